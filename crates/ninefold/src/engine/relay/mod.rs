//! Passes the open nodes of one 9x9 puzzle between engines: the one-puzzle engine by default, the batch
//! engine for a large count, and the general engine at a stall.
//!
//! The open nodes are always disjoint and hold exactly the solutions not yet tallied, so no hand-over
//! can lose one or count it twice.

mod threads;

use super::batch::{self, Tallies, Work};
use super::general::{General, Node};
use super::search::{Answer, Findings, Progress, Search, Setup};
use super::single::{self, Root};
use super::tally::{Marks, Tally};
use crate::grid::{DigitSet, Shape};
use crate::watch::{Stopped, Watch};

pub(crate) struct Relay<'a> {
    setup: &'a Setup,
    open: Vec<Marks>,
    rescuer: Option<Box<General<'a>>>,
    /// Rescues that have run out of steps. After each, both engines get longer turns, since either may be the better
    /// by far.
    failures: u32,
}

impl<'a> Search<'a> for Relay<'a> {
    /// It overruns a budget once it has two solutions, as a puzzle with many is counted fastest here.
    fn run(
        &mut self,
        findings: &mut Findings,
        budget: Option<u64>,
        watch: &Watch<'a>,
    ) -> Result<Progress, Stopped> {
        let mut tally =
            Tally { resumable: findings.is_list, ..Tally::up_to(findings.limit - findings.count) };
        let mut progress = Progress::Done;
        if let Some(budget) = budget {
            let roots = self.open.clone();
            self.take_turn(budget, &mut tally);
            let has_stalled = !self.open.is_empty() && !tally.is_full() && findings.count + tally.found < 2;
            let roots = || General::new(self.setup.budgets, Shape::CLASSIC, roots.iter().map(node_of));
            // A pigeonhole is left to the rescue, which sees it at once.
            if has_stalled && roots().is_possible() {
                progress = Progress::NotYet;
            }
        }
        if progress == Progress::Done {
            self.finish(&mut tally, watch)?;
        }
        if tally.found > 0 {
            findings.add(|| tally.first.into());
            findings.count += tally.found - 1;
        }
        findings.nodes += tally.nodes;
        Ok(progress)
    }
}

impl<'a> Relay<'a> {
    #[inline]
    pub fn new(setup: &'a Setup, open: Vec<Marks>) -> Self {
        Self { setup, open, rescuer: None, failures: 0 }
    }

    /// Searches until the tally is full or no node is open.
    pub fn finish(&mut self, tally: &mut Tally, watch: &Watch<'a>) -> Result<(), Stopped> {
        let is_large = tally.limit - tally.found > 8 * self.setup.budgets.solutions_before_threads;
        if self.setup.threads.count() > 1 && is_large {
            self.run_with_threads(tally, watch)
        } else {
            self.run_here(tally, watch)
        }
    }

    fn run_here(&mut self, tally: &mut Tally, watch: &Watch<'a>) -> Result<(), Stopped> {
        let budgets = self.setup.budgets;
        while !self.open.is_empty() && !tally.is_full() {
            let before = tally.found;
            // The one-puzzle engine's turns grow sixteenfold, up to a fifth of a second.
            for _ in 0..2 * 16u32.pow(self.failures.min(2)) {
                if tally.found == before && !self.open.is_empty() {
                    watch.poll()?;
                    self.take_turn(budgets.nodes_in_a_turn, tally);
                }
            }
            if tally.is_full() || self.open.is_empty() {
                break;
            } else if tally.found == before {
                self.rescue(tally, watch)?;
            } else if tally.found.min(tally.limit - tally.found) >= budgets.solutions_before_lanes {
                self.count_in_lanes(tally, watch)?;
            }
        }
        Ok(())
    }

    /// The one-puzzle engine's.
    fn take_turn(&mut self, nodes: u64, tally: &mut Tally) {
        let end = tally.nodes + nodes;
        while tally.nodes < end
            && !tally.is_full()
            && let Some(node) = self.open.pop()
        {
            single::search(self.setup.backend, Root::Marks(&node), end - tally.nodes, tally, &mut self.open);
        }
    }

    fn count_in_lanes(&mut self, tally: &mut Tally, watch: &Watch) -> Result<(), Stopped> {
        let counts = &mut [tally.found];
        let mut tallies = Tallies {
            limit: tally.limit,
            counts,
            firsts: &mut [],
            rows: &mut [],
            unfinished: Vec::new(),
            nodes: 0,
        };
        batch::search(self.setup, Work::Nodes(&self.open), &mut tallies, watch)?;
        self.open = tallies.unfinished.into_iter().flat_map(|(_, nodes)| nodes).collect();
        tally.nodes += tallies.nodes;
        tally.found = if tally.resumable { counts[0] } else { counts[0].min(tally.limit) };
        Ok(())
    }

    #[cold]
    fn rescue(&mut self, tally: &mut Tally, watch: &Watch<'a>) -> Result<(), Stopped> {
        let budgets = self.setup.budgets;
        let rescuer = self.rescuer.get_or_insert_with(|| Box::new(General::new(budgets, Shape::CLASSIC, [])));
        self.open.drain(..).for_each(|marks| rescuer.push(node_of(&marks)));
        match rescuer.rescue(budgets.steps_in_a_rescue << self.failures.min(32), watch)? {
            Answer::Solution(solution) => {
                if tally.found == 0 {
                    tally.first.copy_from_slice(&solution);
                }
                tally.found += 1;
            }
            Answer::NoSolution => {}
            Answer::Unknown => self.failures += 1,
        }
        tally.nodes += std::mem::take(&mut rescuer.nodes);
        self.open.extend(rescuer.drain().map(|node| std::array::from_fn(|cell| node[cell].0 as u16)));
        Ok(())
    }
}

fn node_of(marks: &Marks) -> Node {
    marks.iter().map(|&candidates| DigitSet(candidates.into())).collect()
}
