//! One puzzle's search: rounds in the lanes, and turns for clause learning.

use super::learner::Learner;
use super::ledger::Ledger;
use super::worker::{Stack, Worker};
use crate::engine::search::{Answer, Findings, Progress, Search, Setup};
use crate::grid::Puzzle;
use crate::model::Model;
use crate::watch::{Stopped, Watch};

pub(crate) struct Variant<'a> {
    pub(super) setup: &'a Setup,
    pub(super) model: Model,
    pub(super) worker: Worker,
    pub(super) ledger: Ledger,
    pub(super) learner: Learner<'a>,
    pub(super) rounds: u64,
}

impl<'a> Variant<'a> {
    /// For a puzzle of up to 16 digits.
    pub fn new(setup: &'a Setup, puzzle: &Puzzle, watch: &Watch) -> Result<Self, Stopped> {
        let (model, worker) = Worker::prepare(setup, puzzle, watch)?;
        let learner = Learner::new(setup.budgets, &model, worker.stack.nodes.clone());
        let ledger = Ledger::new(worker.packing, setup.budgets.solutions_without_learning);
        Ok(Self { setup, model, worker, ledger, learner, rounds: 0 })
    }

    /// The open nodes always lie within the learner's root.
    pub(super) fn narrow_model(&mut self) {
        self.model.narrow(&self.worker.packing.domains(&self.learner.root));
    }

    /// Gives the SAT solver a turn if one is due, and otherwise plays a round.
    fn step(&mut self, findings: &mut Findings, watch: &Watch<'a>) -> Result<(), Stopped> {
        if let Some(known) = self.ledger.all().filter(|_| self.learner.is_due(self.worker.work)) {
            match self.learner.seek(&self.model, known, watch)? {
                Answer::Solution(grid) => self.ledger.record_learnt(&grid, findings),
                Answer::NoSolution => self.worker.stack = Stack::default(),
                Answer::Unknown => {}
            }
            self.worker.stack.narrow(&self.learner.root);
        } else {
            self.rounds += 1;
            if self.rounds == self.setup.budgets.rounds_before_narrowing {
                self.narrow_model();
            }
            self.worker.play(&self.model);
        }
        Ok(())
    }
}

impl<'a> Search<'a> for Variant<'a> {
    fn run(
        &mut self,
        findings: &mut Findings,
        budget: Option<u64>,
        watch: &Watch<'a>,
    ) -> Result<Progress, Stopped> {
        let (Setup { budgets, threads, .. }, before) = (self.setup, findings.nodes);
        loop {
            self.ledger.record(&self.worker.solutions, findings);
            self.worker.solutions.clear();
            findings.nodes += std::mem::take(&mut self.worker.nodes);
            if self.worker.stack.len() == 0 || findings.is_full() {
                return Ok(Progress::Done);
            }
            if budget.is_some_and(|budget| findings.nodes - before >= budget) {
                return Ok(Progress::NotYet);
            }
            watch.poll()?;
            let wants_threads =
                self.worker.work > budgets.work_before_threads && budget.is_none() && !findings.is_list;
            let shared =
                if wants_threads { threads.take(|| self.run_on_threads(findings, watch)) } else { None };
            shared.unwrap_or_else(|| self.step(findings, watch))?;
        }
    }
}
