//! The second search: clause learning, in turns beside the lanes.
//!
//! It is only ever asked for a solution of the whole puzzle that is not yet known. If there is none the search is over,
//! and otherwise the ledger sees to it that the lanes do not count that one again.

use super::packing::Packing;
use crate::engine::budgets::Budgets;
use crate::engine::clauses::Clauses;
use crate::engine::search::Answer;
use crate::model::Model;
use crate::watch::{Stopped, Watch};

pub(super) struct Learner<'a> {
    /// The candidates that a solution not yet known may have, as far as either search has proved.
    pub root: Vec<u64>,
    clauses: Option<Clauses<'a>>,
    /// How many words of the known solutions the clauses rule out.
    excluded: usize,
    /// What the lanes may do before its first turn, and for each of its propagations.
    head_start: u64,
    work_per_propagation: u64,
    steps: u64,
}

impl<'a> Learner<'a> {
    pub fn new(budgets: &Budgets, model: &Model, root: Vec<u64>) -> Self {
        let favour = if model.suits_learning { 1 } else { budgets.favour_for_lanes };
        let head_start =
            budgets.sweeps_before_learning.saturating_mul(favour * favour * model.weight().max(10_000));
        Self {
            root,
            clauses: None,
            excluded: 0,
            steps: 256,
            head_start,
            work_per_propagation: favour * budgets.work_per_propagation,
        }
    }

    /// Whether the lanes, with so much work, have had their share of the time.
    pub fn is_due(&self, work: u64) -> bool {
        let propagations = self.clauses.as_ref().map_or(0, |clauses| clauses.sat.propagations());
        work > self.head_start.saturating_add(propagations.saturating_mul(self.work_per_propagation))
    }

    /// Takes a turn to look for a solution other than the known ones, which are full nodes.
    pub fn seek(&mut self, model: &Model, known: &[u64], watch: &Watch<'a>) -> Result<Answer, Stopped> {
        let packing = Packing::of(model);
        let clauses = match &mut self.clauses {
            Some(clauses) => clauses,
            none => none.insert(Clauses::of(model, packing.domains(&self.root), watch)?),
        };
        known[self.excluded..].chunks_exact(packing.words).for_each(|it| clauses.exclude(&packing.grid(it)));
        self.excluded = known.len();
        clauses.sat.allow(self.steps);
        self.steps += self.steps / 8;
        loop {
            match clauses.solve_within(&[])? {
                Answer::Solution(grid) if !model.passes_checks(|cell| grid[cell]) => clauses.exclude(&grid),
                answer => {
                    self.root = packing.node(&clauses.candidates_left());
                    return Ok(answer);
                }
            }
        }
    }
}
