//! Dynamic chains by cases: every candidate of a cell, or every place for a digit, leads to one conclusion.

use super::trail::Trail;
use crate::logic::Board;
use crate::logic::candidates::{CandidateSet, Literal};
use crate::logic::reasons::Cases;
use crate::watch::Stopped;

/// The trails of many assumptions on one board.
pub(super) struct Trails<'a> {
    by_assumption: Vec<Option<&'a Trail>>,
}

impl<'a> Trails<'a> {
    pub fn new(trails: &'a [Trail]) -> Self {
        let mut by_assumption = vec![None; Literal::COUNT];
        trails.iter().for_each(|trail| by_assumption[trail.entries[0].0.index()] = Some(trail));
        Self { by_assumption }
    }

    pub fn of(&self, assumption: Literal) -> Option<&'a Trail> {
        self.by_assumption[assumption.index()]
    }

    /// Each set of cases, with each conclusion that all of them reach.
    pub fn conclusions(
        &self,
        board: &Board,
        mut found: impl FnMut(Cases, &[Literal], Literal) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let mut compare = |kind: Cases, cases: &[Literal]| {
            [1, 0].into_iter().try_for_each(|side| {
                let known = |case: &Literal| {
                    self.of(*case).map_or(CandidateSet::default(), |trail| trail.known[side])
                };
                let common = cases.iter().map(known).reduce(|a, b| a & b).filter(|common| !common.is_empty());
                common
                    .into_iter()
                    .flat_map(CandidateSet::iter)
                    .try_for_each(|on| found(kind, cases, if side == 1 { on } else { !on }))
            })
        };
        let mut cases = Vec::new();
        for (cell, marks) in board.marks.iter().enumerate() {
            cases.clear();
            cases.extend(marks.iter().map(|digit| Literal::on(cell, digit)));
            compare(Cases::Cell(board.cell(cell)), &cases)?;
            for &case in cases.iter().filter(|_| cases.len() > 2) {
                compare(Cases::Either, &[case, !case])?;
            }
        }
        for house in board.houses() {
            for (digit, _) in board.places_in(house) {
                cases.clear();
                cases.extend(board.holders(house, digit).map(|cell| Literal::on(cell, digit)));
                compare(Cases::House(board.house(house), digit), &cases)?;
            }
        }
        Ok(())
    }
}
