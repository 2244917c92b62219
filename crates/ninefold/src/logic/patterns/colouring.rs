//! Simple colouring: where a house has two places for a digit, give them opposite colours. In a connected
//! cluster, all the cells of one colour hold the digit, and none of the other.

use std::ops::ControlFlow;

use crate::grid::DigitSet;
use crate::logic::bits::count;
use crate::logic::reasons::Pattern;
use crate::logic::sink::{Sink, offer};
use crate::logic::{Board, Step, Technique};
use crate::sort::SharedSort;

/// A smaller cluster shows no more than locked candidates do.
const SMALLEST_CLUSTER: usize = 4;

pub(super) fn find(board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    let mut is_coloured = vec![false; board.marks.len()];
    let mut cluster = Cluster { board, digit: 0, cells: Vec::new() };
    for digit in 1..=board.size() as u8 {
        is_coloured.fill(false);
        cluster.digit = digit;
        for start in (0..board.marks.len()).filter(|&cell| board.marks[cell].contains(digit)) {
            if !is_coloured[start] {
                cluster.grow(start, &mut is_coloured);
                if cluster.cells.len() >= SMALLEST_CLUSTER {
                    offer(cluster.wrap(), sink)?;
                    offer(cluster.trap(), sink)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

struct Coloured {
    cell: usize,
    colour: usize,
    /// The cell that it took the opposite colour of.
    partner: usize,
}

struct Cluster<'a> {
    board: &'a Board,
    digit: u8,
    cells: Vec<Coloured>,
}

impl Cluster<'_> {
    fn grow(&mut self, start: usize, is_coloured: &mut [bool]) {
        let board = self.board;
        self.cells.clear();
        self.cells.push(Coloured { cell: start, colour: 0, partner: start });
        is_coloured[start] = true;
        let mut next = 0;
        while let Some(&Coloured { cell: partner, colour, .. }) = self.cells.get(next) {
            next += 1;
            for (house, place) in board.geometry.all_homes(partner) {
                let others = board.places(house, self.digit) & !(1 << place);
                if count(others) == 1 {
                    let cell = board.geometry.members[house][others.trailing_zeros() as usize];
                    if !std::mem::replace(&mut is_coloured[cell], true) {
                        self.cells.push(Coloured { cell, colour: 1 - colour, partner });
                    }
                }
            }
        }
    }

    fn of_colour(&self, colour: usize) -> impl Iterator<Item = usize> {
        self.cells.iter().filter(move |it| it.colour == colour).map(|it| it.cell)
    }

    fn seen_from(&self, cell: usize, colour: usize) -> Option<usize> {
        self.of_colour(colour).find(|&other| self.board.geometry.sees(cell, other))
    }

    /// Two cells of one colour see each other, so that colour is the false one.
    fn wrap(&self) -> Option<Step> {
        self.cells.iter().find_map(|&Coloured { cell, colour, .. }| {
            let clash = [cell, self.seen_from(cell, colour)?];
            self.step(self.of_colour(colour), colour, Some(clash))
        })
    }

    /// A cell outside the cluster that sees both colours cannot hold the digit.
    fn trap(&self) -> Option<Step> {
        let is_trapped = |&cell: &usize| {
            self.board.marks[cell].contains(self.digit)
                && self.cells.iter().all(|it| it.cell != cell)
                && (0..2).all(|colour| self.seen_from(cell, colour).is_some())
        };
        self.step((0..self.board.marks.len()).filter(is_trapped), 0, None)
    }

    fn step(
        &self,
        victims: impl Iterator<Item = usize>,
        first: usize,
        clash: Option<[usize; 2]>,
    ) -> Option<Step> {
        let (board, digit) = (self.board, self.digit);
        let reason = || {
            let cells = |colour| {
                let mut cells: Vec<_> = self.of_colour(colour).map(|cell| board.cell(cell)).collect();
                cells.shared_sort();
                cells
            };
            let pair = |it: &Coloured| [it.partner, it.cell].map(|cell| board.cell(cell));
            Pattern::Colouring {
                digit,
                colours: [first, 1 - first].map(cells),
                pairs: self.cells[1..].iter().map(pair).collect(),
                clash: clash.map(|cells| cells.map(|cell| board.cell(cell))),
            }
        };
        let step = Step::eliminating(
            Technique::SimpleColouring,
            board.among(victims, DigitSet::only(digit)),
            reason,
        );
        step.map(|step| step.of_size(self.cells.len()))
    }
}
