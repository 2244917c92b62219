//! One puzzle's search: rounds in the lanes, with turns for the SAT solver if it goes on long.

use super::ledger::Ledger;
use super::rescue::Rescue;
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
    pub(super) rescue: Rescue<'a>,
    rounds: u64,
}

impl<'a> Variant<'a> {
    /// For a puzzle of up to 16 digits.
    pub fn new(setup: &'a Setup, puzzle: &Puzzle, watch: &Watch) -> Result<Self, Stopped> {
        let (model, worker) = Worker::prepare(setup, puzzle, watch)?;
        let rescue = Rescue::new(setup.budgets, &model, worker.stack.nodes.clone());
        let ledger = Ledger::new(worker.packing, setup.budgets.solutions_without_rescue);
        Ok(Self { setup, model, worker, ledger, rescue, rounds: 0 })
    }

    /// Gives the SAT solver a turn if one is due, and otherwise plays a round.
    fn step(&mut self, findings: &mut Findings, watch: &Watch<'a>) -> Result<(), Stopped> {
        if let Some(known) = self.ledger.all().filter(|_| self.rescue.is_due(self.worker.sweeps)) {
            match self.rescue.seek(&self.model, known, watch)? {
                Answer::Solution(grid) => self.ledger.record_rescued(&grid, findings),
                Answer::NoSolution => self.worker.stack = Stack::default(),
                Answer::Unknown => {}
            }
        } else {
            self.rounds += 1;
            if self.rounds == self.setup.budgets.rounds_before_narrowing {
                self.model.narrow(&self.worker.packing.domains(&self.rescue.root));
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
                self.rounds == budgets.rounds_before_threads && budget.is_none() && !findings.is_list;
            let shared =
                if wants_threads { threads.take(|| self.run_on_threads(findings, watch)) } else { None };
            shared.unwrap_or_else(|| self.step(findings, watch))?;
        }
    }
}
