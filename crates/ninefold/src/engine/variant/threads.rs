//! One search on several threads. Each has a stack of its own, and gives half of it to any that has run dry.

use std::sync::{Condvar, Mutex, MutexGuard};

use super::ledger::Ledger;
use super::rescue::Rescue;
use super::search::Variant;
use super::worker::{Stack, Worker};
use crate::engine::search::{Answer, Findings};
use crate::model::Model;
use crate::threads::with_helpers;
use crate::watch::{Stopped, Watch};

struct Team<'a> {
    model: &'a Model,
    shared: Mutex<Shared<'a>>,
    has_news: Condvar,
}

struct Shared<'a> {
    ledger: &'a mut Ledger,
    findings: &'a mut Findings,
    /// Work that has been given away and not yet taken.
    spare: Vec<Stack>,
    /// How many threads have work, and how many wait for some.
    busy: usize,
    idle: usize,
    outcome: Option<Result<(), Stopped>>,
}

impl<'a> Variant<'a> {
    /// Finishes the search, up to the limit. It cannot be taken up again afterwards.
    pub(super) fn run_on_threads(
        &mut self,
        findings: &mut Findings,
        watch: &Watch<'a>,
    ) -> Result<(), Stopped> {
        let Self { setup, model, worker, ledger, rescue, .. } = self;
        let spare = vec![std::mem::take(&mut worker.stack)];
        let shared = Shared { ledger, findings, spare, busy: 0, idle: 0, outcome: None };
        let team = Team { model, shared: Mutex::new(shared), has_news: Condvar::new() };
        let (packing, costs, new_watch) = (worker.packing, worker.costs.clone(), watch.share());
        let help = || {
            let mut helper = Worker::new(setup, packing);
            helper.costs = costs.clone();
            team.work(&mut helper, None, &new_watch());
        };
        with_helpers(setup.threads.count() - 1, &help, &mut || team.work(worker, Some(rescue), watch));
        worker.stack = Stack::default();
        worker.solutions.clear();
        team.lock().outcome.unwrap_or(Ok(()))
    }
}

impl<'a> Team<'a> {
    fn lock(&self) -> MutexGuard<'_, Shared<'a>> {
        self.shared.lock().expect("no thread panics with the lock")
    }

    fn work<'w>(&self, worker: &mut Worker, mut rescue: Option<&mut Rescue<'w>>, watch: &Watch<'w>) {
        while let Some(stack) = self.wait_for_work() {
            worker.stack = stack;
            let outcome = self.search(worker, rescue.as_deref_mut(), watch);
            let mut shared = self.lock();
            shared.busy -= 1;
            if outcome != Ok(false) || (shared.busy == 0 && shared.spare.is_empty()) {
                shared.outcome.get_or_insert(outcome.map(|_| ()));
                self.has_news.notify_all();
            }
        }
    }

    fn wait_for_work(&self) -> Option<Stack> {
        let mut shared = self.lock();
        shared.idle += 1;
        let waiting =
            self.has_news.wait_while(shared, |shared| shared.outcome.is_none() && shared.spare.is_empty());
        shared = waiting.expect("no thread panics with the lock");
        (shared.idle, shared.busy) = (shared.idle - 1, shared.busy + 1);
        shared.spare.pop().filter(|_| shared.outcome.is_none())
    }

    /// Empties the worker's stack. True if the whole search is over before that.
    fn search<'w>(
        &self,
        worker: &mut Worker,
        mut rescue: Option<&mut Rescue<'w>>,
        watch: &Watch<'w>,
    ) -> Result<bool, Stopped> {
        while worker.stack.len() > 0 {
            watch.poll()?;
            worker.play(self.model);
            let mut shared = self.lock();
            let Shared { ledger, findings, .. } = &mut *shared;
            ledger.record(&worker.solutions, findings);
            findings.nodes += std::mem::take(&mut worker.nodes);
            if shared.outcome.is_some() || shared.findings.is_full() {
                return Ok(true);
            }
            if shared.idle > shared.spare.len() && worker.stack.len() > worker.lanes.width() {
                shared.spare.push(worker.stack.split(worker.packing));
                self.has_news.notify_one();
            }
            if let Some(rescue) = rescue.as_deref_mut().filter(|rescue| rescue.is_due(worker.sweeps))
                && let Some(known) = shared.ledger.all().map(Vec::from)
            {
                // The others may take over this thread's nodes meanwhile.
                shared.spare.push(std::mem::take(&mut worker.stack));
                self.has_news.notify_one();
                drop(shared);
                match rescue.seek(self.model, &known, watch)? {
                    Answer::NoSolution => return Ok(true),
                    Answer::Solution(grid) => {
                        let Shared { ledger, findings, .. } = &mut *self.lock();
                        ledger.record_rescued(&grid, findings);
                    }
                    Answer::Unknown => {}
                }
            }
        }
        Ok(self.lock().findings.is_full())
    }
}
