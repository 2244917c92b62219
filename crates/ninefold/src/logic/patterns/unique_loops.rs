//! Unique rectangles and loops: an even ring of cells that share two digits, with two or none of its
//! cells in every house, one at an odd step and one at an even. The two digits could be exchanged around it.

use super::deadly::Deadly;
use crate::grid::DigitSet;
use crate::logic::bits::count;
use crate::logic::{Board, Step, Technique};

pub(super) fn easiest(board: &Board) -> Option<Step> {
    // The search for longer loops grows too fast in larger grids.
    let longest = if board.size() <= 9 { 2 * board.size() } else { 4 };
    let mut search =
        Search { board, digits: DigitSet::default(), ring: Vec::new(), visited: [0; 2], longest, best: None };
    for start in (0..board.marks.len()).filter(|&cell| count(board.marks[cell].0) == 2) {
        search.digits = board.marks[start];
        search.visit(start, 0, DigitSet::default());
    }
    search.best
}

struct Search<'a> {
    board: &'a Board,
    digits: DigitSet,
    ring: Vec<usize>,
    /// The houses that have a cell at an even step of the ring, and at an odd one.
    visited: [u128; 2],
    longest: usize,
    best: Option<Step>,
}

impl Search<'_> {
    /// Adds a cell to the ring, which has so many `guarded` cells with these `guardians`.
    fn visit(&mut self, cell: usize, guarded: usize, guardians: DigitSet) {
        let (board, parity) = (self.board, self.ring.len() % 2);
        let extra = board.marks[cell] - self.digits;
        let (guarded, guardians) = (guarded + usize::from(!extra.is_empty()), guardians | extra);
        let houses: u128 = board.geometry.homes[cell].iter().map(|&(house, _)| 1 << house).sum();
        // A ring is found from its first bivalue cell.
        let is_earlier = extra.is_empty() && self.ring.first().is_some_and(|&start| cell < start);
        if self.visited[parity] & houses != 0 || is_earlier || (guarded > 2 && guardians.single().is_none()) {
            return;
        }
        self.ring.push(cell);
        self.visited[parity] |= houses;
        if self.visited[0] == self.visited[1] {
            self.judge();
        } else if self.ring.len() < self.longest {
            // Only a house that still lacks its second cell can carry the ring on.
            for (house, _) in board.geometry.homes[cell] {
                if self.visited[1 - parity] >> house & 1 == 0 {
                    let places =
                        self.digits.iter().fold(u64::MAX, |both, digit| both & board.places(house, digit));
                    for next in board.geometry.cells_at(house, places).filter(|&next| next != cell) {
                        self.visit(next, guarded, guardians);
                    }
                }
            }
        }
        self.visited[parity] &= !houses;
        self.ring.pop();
    }

    fn judge(&mut self) {
        let (technique, length_bonus) = match self.ring.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let guarded = self.ring.iter().map(|&cell| (cell, self.board.marks[cell] - self.digits));
        let guarded = guarded.filter(|(_, extra)| !extra.is_empty()).collect();
        let deadly = Deadly { board: self.board, technique, cells: &self.ring, digits: self.digits, guarded };
        let with_subset = |size: usize| {
            let hidden = deadly.hidden_set(size).map(|step| step.harder_by(size - 2));
            hidden.or_else(|| Some(deadly.naked_set(size, None)?.harder_by(size - 1)))
        };
        let step = deadly.one_cell().or_else(|| deadly.one_digit()).or_else(|| deadly.locked());
        let step = step.or_else(|| (2..=4).find_map(with_subset)).map(|step| step.harder_by(length_bonus));
        self.best = self.best.take().into_iter().chain(step).min_by_key(Step::rating);
    }
}
