//! What unique loops and the BUG have in common. A deadly pattern could be filled in two ways, which a
//! puzzle with one solution cannot allow; so one of the extra candidates, its guardians, is true.
//!
//! That needs the second filling to be a solution too, which pencil marks could forbid. These
//! techniques are never used on pencil-mark puzzles.

use std::ops::ControlFlow;

use super::closed_sets::closed_sets;
use super::subsets::subset;
use crate::grid::{Candidate, DigitSet};
use crate::logic::reasons::{Escape, Pattern};
use crate::logic::sink::{Sink, first_of, offer};
use crate::logic::{Board, Step, Technique};

pub(super) struct Deadly<'a> {
    pub board: &'a Board,
    pub technique: Technique,
    /// A loop's cells and its two digits; a BUG has neither.
    pub cells: &'a [usize],
    pub digits: DigitSet,
    /// Each cell that has guardians, with their digits.
    pub guarded: Vec<(usize, DigitSet)>,
}

impl Deadly<'_> {
    pub fn step(&self, eliminations: Vec<Candidate>, escape: impl FnOnce() -> Escape) -> Option<Step> {
        Step::eliminating(self.technique, eliminations, || Pattern::Deadly {
            cells: self.cells.iter().map(|&cell| self.board.cell(cell)).collect(),
            digits: self.digits,
            guardians: self
                .guarded
                .iter()
                .flat_map(|&(cell, digits)| self.board.among([cell], digits))
                .collect(),
            escape: escape(),
        })
    }

    fn guardians(&self) -> DigitSet {
        self.guarded.iter().fold(DigitSet::default(), |all, &(_, digits)| all | digits)
    }

    /// The houses that have all the guarded cells, with their places there.
    fn common_houses(&self) -> impl Iterator<Item = (usize, u64)> {
        (0..3).filter_map(|kind| {
            let mut homes = self.guarded.iter().map(|&(cell, _)| self.board.geometry.homes[cell][kind]);
            let house = homes.clone().next()?.0;
            homes
                .try_fold(0, |places, (own, place)| (own == house).then_some(places | 1 << place))
                .map(|places| (house, places))
        })
    }

    /// Type 1: one cell has all the guardians, so it holds one of them.
    pub fn one_cell(&self) -> Option<Step> {
        let &[(cell, guardians)] = &self.guarded[..] else { return None };
        self.step(self.board.among([cell], DigitSet(!guardians.0)), || Escape::Direct)
    }

    /// Type 2: the guardians are one digit, which no cell that sees them all can hold.
    pub fn one_digit(&self) -> Option<Step> {
        let digit = self.guardians().single()?;
        let cells: Vec<usize> = self.guarded.iter().map(|&(cell, _)| cell).collect();
        self.step(self.board.seen_by_all(&cells, digit), || Escape::Direct)
    }

    /// Type 4: of two guarded cells, one holds a guardian and the other a digit that their house has
    /// nowhere else. They can hold nothing more.
    pub fn locked(&self) -> Option<Step> {
        let &[(a, extra_a), (b, extra_b)] = &self.guarded[..] else { return None };
        let shared = (self.board.marks[a] - extra_a) & (self.board.marks[b] - extra_b);
        self.common_houses().find_map(|(house, places)| {
            let digit = shared.iter().find(|&digit| self.board.places(house, digit) == places)?;
            let spare = |&(cell, extra): &(usize, DigitSet)| {
                self.board.among([cell], DigitSet(!(extra | DigitSet::only(digit)).0))
            };
            self.step(self.guarded.iter().flat_map(spare).collect(), || {
                Escape::Locked(self.board.house(house), digit)
            })
        })
    }

    /// Type 3: the guardians, taken as one cell, make a naked subset of `size` with others in their house.
    /// Only a box (0), a row (1) or a column (2) is tried if `kind` is given.
    pub fn naked_sets(&self, size: usize, kind: Option<usize>, sink: &mut Sink) -> ControlFlow<()> {
        let board = self.board;
        for (house, guarded) in
            self.common_houses().filter(|(house, _)| kind.is_none_or(|kind| house / board.size() == kind))
        {
            let marks = board.geometry.members[house].iter().enumerate();
            let marks =
                marks.map(|(place, &cell)| if guarded >> place & 1 == 1 { 0 } else { board.marks[cell].0 });
            closed_sets([self.guardians().0].into_iter().chain(marks), size, &mut |chosen, digits| {
                if chosen & 1 == 0 {
                    return ControlFlow::Continue(());
                }
                let (places, digits) = (chosen >> 1, DigitSet(digits));
                let others =
                    board.geometry.cells_at(house, board.geometry.shape.digits().0 & !(places | guarded));
                let escape = || Escape::NakedSet(subset(board, house, places, digits), Vec::new());
                offer(self.step(board.among(others, digits), escape), sink)
            })?;
        }
        ControlFlow::Continue(())
    }

    /// The first of [`Self::naked_sets`].
    pub fn naked_set(&self, size: usize, kind: Option<usize>) -> Option<Step> {
        first_of(|sink| self.naked_sets(size, kind, sink))
    }

    /// Type 3, hidden: only one of a loop's two guarded cells can hold a loop digit, so the two count as
    /// one place in a hidden subset of `size` that has both those digits.
    pub fn hidden_set(&self, size: usize) -> Option<Step> {
        let board = self.board;
        // The scale looks only for a subset that is as large as the guardians, and under half the open cells.
        let applies = |house| {
            self.guarded.len() == 2 && size >= self.guardians().len() && 2 * size < board.empty_cells(house)
        };
        self.common_houses().filter(|&(house, _)| applies(house)).find_map(|(house, guarded)| {
            let second = guarded & (guarded - 1);
            let places = |(digit, places): (u8, u64)| match digit {
                _ if self.digits.contains(digit) => board.places_of(house, self.digits) & !second,
                _ if places & guarded == 0 => places,
                _ => 0,
            };
            first_of(|sink| {
                closed_sets(board.places_in(house).map(places), size, &mut |digits, places| {
                    let (places, digits) = (places & !guarded, DigitSet(digits));
                    if !(self.digits - digits).is_empty() {
                        return ControlFlow::Continue(());
                    }
                    let eliminations =
                        board.among(board.geometry.cells_at(house, places), DigitSet(!digits.0));
                    offer(
                        self.step(eliminations, || Escape::HiddenSet(subset(board, house, places, digits))),
                        sink,
                    )
                })
            })
        })
    }
}
