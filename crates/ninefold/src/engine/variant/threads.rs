//! One search on several threads. Each has a stack of its own, and gives half of it to any that has run dry. The first
//! leaves its stack to the others whenever clause learning is due a turn, which is always if the two are equals.

use std::sync::{Condvar, Mutex, MutexGuard};

use super::learner::Learner;
use super::ledger::Ledger;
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
    /// How many threads are playing a round, and how many wait for nodes.
    busy: usize,
    idle: usize,
    /// What the lanes have done, on all threads.
    work: u64,
    /// The learner's root, and how many times it has narrowed.
    root: (Vec<u64>, usize),
    outcome: Option<Result<(), Stopped>>,
}

impl<'a> Variant<'a> {
    /// Finishes the search, up to the limit. It cannot be taken up again afterwards.
    pub(super) fn run_on_threads(
        &mut self,
        findings: &mut Findings,
        watch: &Watch<'a>,
    ) -> Result<(), Stopped> {
        if self.rounds < self.setup.budgets.rounds_before_narrowing {
            self.narrow_model();
        }
        let Self { setup, model, worker, ledger, learner, .. } = self;
        let spare = vec![std::mem::take(&mut worker.stack)];
        let shared = Shared {
            ledger,
            findings,
            spare,
            busy: 0,
            idle: 0,
            work: std::mem::take(&mut worker.work),
            root: (learner.root.clone(), 0),
            outcome: None,
        };
        let team = Team { model, shared: Mutex::new(shared), has_news: Condvar::new() };
        let (packing, costs, new_watch) = (worker.packing, worker.costs.clone(), watch.share());
        let help = || {
            let mut helper = Worker::new(setup, packing);
            helper.costs = costs.clone();
            team.work(&mut helper, None, &new_watch());
        };
        with_helpers(setup.threads.count() - 1, &help, &mut || team.work(worker, Some(learner), watch));
        worker.stack = Stack::default();
        worker.solutions.clear();
        team.lock().outcome.unwrap_or(Ok(()))
    }
}

impl<'a> Team<'a> {
    fn lock(&self) -> MutexGuard<'_, Shared<'a>> {
        self.shared.lock().expect("no thread panics with the lock")
    }

    fn work<'w>(&self, worker: &mut Worker, mut learner: Option<&mut Learner<'w>>, watch: &Watch<'w>) {
        let (mut shared, mut narrowings) = (self.lock(), 0);
        while shared.outcome.is_none() {
            let Shared { ledger, findings, .. } = &mut *shared;
            ledger.record(&std::mem::take(&mut worker.solutions), findings);
            findings.nodes += std::mem::take(&mut worker.nodes);
            shared.work += std::mem::take(&mut worker.work);
            let due = learner.as_deref_mut().filter(|it| it.is_due(shared.work)).zip(shared.ledger.all());
            let due = due.map(|(learner, known)| (learner, known.to_vec()));
            shared.trade(worker, due.is_some());
            if std::mem::replace(&mut narrowings, shared.root.1) != narrowings {
                worker.stack.narrow(&shared.root.0);
            }
            let has_nodes = worker.stack.len() > 0;
            if shared.findings.is_full() || (!has_nodes && shared.busy == 0 && shared.spare.is_empty()) {
                shared.outcome = Some(Ok(()));
            } else if due.is_none() && !has_nodes {
                shared.idle += 1;
                shared = self.has_news.wait(shared).expect("no thread panics with the lock");
                shared.idle -= 1;
                continue;
            } else {
                shared.busy += usize::from(has_nodes);
                if shared.idle > 0 && !shared.spare.is_empty() {
                    self.has_news.notify_all();
                }
                drop(shared);
                let outcome = watch.poll().and_then(|()| match due {
                    Some((learner, known)) => self.learn(learner, &known, watch),
                    None => {
                        worker.play(self.model);
                        Ok(())
                    }
                });
                shared = self.lock();
                shared.busy -= usize::from(has_nodes);
                shared.outcome = shared.outcome.or(outcome.err().map(Err));
            }
        }
        self.has_news.notify_all();
    }

    fn learn<'w>(&self, learner: &mut Learner<'w>, known: &[u64], watch: &Watch<'w>) -> Result<(), Stopped> {
        let answer = learner.seek(self.model, known, watch)?;
        let Shared { ledger, findings, root, outcome, .. } = &mut *self.lock();
        match answer {
            Answer::NoSolution => *outcome = outcome.or(Some(Ok(()))),
            Answer::Solution(grid) => ledger.record_learnt(&grid, findings),
            Answer::Unknown if root.0 != learner.root => *root = (learner.root.clone(), root.1 + 1),
            Answer::Unknown => {}
        }
        Ok(())
    }
}

impl Shared<'_> {
    /// A worker that is leaving gives up its nodes. Otherwise it takes some if it has none, or shares if it has many.
    fn trade(&mut self, worker: &mut Worker, is_leaving: bool) {
        match worker.stack.len() {
            0 if is_leaving => {}
            0 => worker.stack = self.spare.pop().unwrap_or_default(),
            _ if is_leaving => self.spare.push(std::mem::take(&mut worker.stack)),
            nodes if nodes > worker.lanes.width() && self.idle > self.spare.len() => {
                self.spare.push(worker.stack.split(worker.packing));
            }
            _ => {}
        }
    }
}
