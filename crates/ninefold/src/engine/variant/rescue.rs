//! The SAT solver's turns beside the lanes.
//!
//! It is only ever asked for a solution of the whole puzzle that is not yet known. If there is none the search is over,
//! and otherwise the ledger sees to it that the lanes do not count that one again.

use super::packing::Packing;
use crate::engine::budgets::Budgets;
use crate::engine::clauses::Clauses;
use crate::engine::search::Answer;
use crate::model::Model;
use crate::watch::{Stopped, Watch};

pub(super) struct Rescue<'a> {
    budgets: &'a Budgets,
    pub root: Vec<u64>,
    clauses: Option<Clauses<'a>>,
    /// How many of the known solutions the clauses rule out.
    excluded: usize,
    /// The vector operations in a sweep.
    weight: u64,
    /// How many times more time than usual the SAT solver gets.
    favour: u64,
    /// The length of the next turn.
    steps: u64,
}

impl<'a> Rescue<'a> {
    pub fn new(budgets: &'a Budgets, model: &Model, root: Vec<u64>) -> Self {
        let favour = if model.suits_learning { budgets.favour_for_learning } else { 1 };
        Self { budgets, favour, root, clauses: None, excluded: 0, weight: model.weight(), steps: 256 }
    }

    /// Whether the lanes, with so many sweeps, have paid for all the SAT solver's work so far.
    pub fn is_due(&self, sweeps: u64) -> bool {
        let propagations = self.clauses.as_ref().map_or(0, |clauses| clauses.sat.propagations());
        sweeps * self.weight * self.favour
            > self.budgets.work_before_rescue + propagations * self.budgets.work_per_propagation
    }

    /// Takes a turn, half as long again as the last, to look for a solution other than the known ones.
    pub fn seek(&mut self, model: &Model, known: &[Vec<u64>], watch: &Watch<'a>) -> Result<Answer, Stopped> {
        let packing = Packing::of(model);
        let clauses = match &mut self.clauses {
            Some(clauses) => clauses,
            none => none.insert(Clauses::of(model, packing.domains(&self.root), watch)?),
        };
        known[self.excluded..].iter().for_each(|solution| clauses.exclude(&packing.grid(solution)));
        self.excluded = known.len();
        clauses.sat.allow(self.steps);
        self.steps = self.steps.saturating_add(self.steps / 2);
        loop {
            match clauses.solve_within(&[])? {
                Answer::Solution(grid) if !model.passes_checks(|cell| grid[cell]) => clauses.exclude(&grid),
                answer => return Ok(answer),
            }
        }
    }
}
