//! The unique rectangle, by the types that players number.
//!
//! Its corners need not still have both digits. Were they filled with those alone, the swapped filling would
//! satisfy the clues just as well, whichever candidates have been ruled out on the way.

use std::ops::ControlFlow;

use super::deadly::Deadly;
use crate::grid::{DigitSet, ones};
use crate::logic::bits::count;
use crate::logic::reasons::Escape;
use crate::logic::sink::{Sink, offer};
use crate::logic::{Board, Step, Technique};
use crate::sort::SharedSort;

pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    let geometry = &board.geometry;
    for start in (0..board.marks.len()).filter(|&cell| count(board.marks[cell].0) == 2) {
        let (digits, [_, (row, across), (column, down)]) = (board.marks[start], geometry.homes[start]);
        let either = |house| board.places_of(house, digits);
        for below in geometry.cells_at(column, either(column) & !(1 << down)) {
            let other_row = geometry.homes[below][1].0;
            for place in ones(either(row) & either(other_row) & !(1 << across)) {
                let corners =
                    [start, geometry.members[row][place], geometry.members[other_row][place], below];
                let rectangle = Rectangle { board, technique, corners, digits };
                // It is found from its first corner that has just the two digits.
                let is_repeat = corners.iter().any(|&cell| cell < start && board.marks[cell] == digits);
                if !is_repeat && rectangle.is_deadly() {
                    rectangle.steps(sink)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

struct Rectangle<'a> {
    board: &'a Board,
    technique: Technique,
    /// In order around it, the first two in one row.
    corners: [usize; 4],
    digits: DigitSet,
}

impl Rectangle<'_> {
    fn corner(&self, index: usize) -> usize {
        self.corners[index % 4]
    }

    /// Whether a corner has no candidates besides the rectangle's two digits.
    fn is_bare(&self, index: usize) -> bool {
        (self.board.marks[self.corner(index)] - self.digits).is_empty()
    }

    /// Whether the two digits alone could fill it, and swapping them would leave every house as it was.
    fn is_deadly(&self) -> bool {
        let (geometry, marks) = (&self.board.geometry, self.corners.map(|cell| self.board.marks[cell]));
        let (even, odd) = (marks[0] & marks[2] & self.digits, marks[1] & marks[3] & self.digits);
        let has =
            |house: usize, index: usize| geometry.all_homes(self.corner(index)).any(|home| home.0 == house);
        let is_balanced = |house: usize| {
            let count = |first: usize| usize::from(has(house, first)) + usize::from(has(house, first + 2));
            count(0) == count(1)
        };
        !even.is_empty()
            && !odd.is_empty()
            && even | odd == self.digits
            && self.corners.iter().all(|&cell| geometry.all_homes(cell).all(|(house, _)| is_balanced(house)))
    }

    fn as_deadly(&self) -> Deadly<'_> {
        let &Self { board, technique, digits, .. } = self;
        let extras = self.corners.iter().map(|&cell| (cell, board.marks[cell] - digits));
        let guarded = extras.filter(|(_, extra)| !extra.is_empty()).collect();
        Deadly { board, technique, cells: &self.corners, digits, guarded }
    }

    fn steps(&self, sink: &mut Sink) -> ControlFlow<()> {
        use Technique::*;
        let (deadly, digits) = (self.as_deadly(), self.digits);
        let has_several = deadly.guarded.len() > 1;
        // Whether the corners with extra candidates are the two of one side.
        let is_side = (0..2).all(|index| self.is_bare(index) != self.is_bare(index + 2));
        match self.technique {
            UniqueRectangle1 => offer(deadly.one_cell(), sink),
            UniqueRectangle2 if is_side => offer(deadly.one_digit(), sink),
            UniqueRectangle3 if is_side => (2..=4).try_for_each(|size| deadly.naked_sets(size, None, sink)),
            UniqueRectangle4 if is_side => offer(deadly.locked(), sink),
            UniqueRectangle5 if !is_side && has_several => offer(deadly.one_digit(), sink),
            UniqueRectangle6 => digits.iter().try_for_each(|digit| offer(self.with_x_wing(digit), sink)),
            HiddenUniqueRectangle if has_several => (0..4)
                .flat_map(|corner| digits.iter().map(move |digit| (corner, digit)))
                .try_for_each(|(corner, digit)| offer(self.hidden(corner, digit), sink)),
            _ => ControlFlow::Continue(()),
        }
    }

    /// The line from a corner to the next.
    fn side(&self, index: usize) -> usize {
        self.board.geometry.homes[self.corner(index)][1 + index % 2].0
    }

    /// Whether a digit has no place in a side's line but its two corners.
    fn is_confined(&self, digit: u8, side: usize) -> bool {
        self.board.holders(self.side(side), digit).all(|cell| self.corners.contains(&cell))
    }

    /// Type 6: with two bare corners on a diagonal, a digit that is confined in opposite sides must take those.
    fn with_x_wing(&self, digit: u8) -> Option<Step> {
        let side = (0..2).find(|&side| self.is_confined(digit, side) && self.is_confined(digit, side + 2))?;
        let applies = self.is_bare(2) && !self.is_bare(1) && !self.is_bare(3);
        applies.then(|| self.step(&[1, 3], digit, digit, [side, side + 2]))?
    }

    /// Opposite a bare corner, a digit that is confined in both sides rules out the other digit.
    fn hidden(&self, corner: usize, digit: u8) -> Option<Step> {
        let (sides, other) = ([corner + 3, corner], (self.digits - DigitSet::only(digit)).single()?);
        let applies = self.is_bare(corner + 2) && sides.iter().all(|&side| self.is_confined(digit, side));
        applies.then(|| self.step(&[corner], other, digit, sides))?
    }

    fn step(&self, victims: &[usize], removed: u8, confined: u8, sides: [usize; 2]) -> Option<Step> {
        let board = self.board;
        let eliminations =
            board.among(victims.iter().map(|&index| self.corner(index)), DigitSet::only(removed));
        self.as_deadly().step(eliminations, || {
            let mut lines = sides.map(|side| board.house(self.side(side)));
            lines.shared_sort();
            Escape::Confined(lines, confined)
        })
    }
}
