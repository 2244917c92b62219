//! A large 9x9 count on all threads: the open nodes are split, and dealt out in groups.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Relay;
use crate::engine::single::{self, Root};
use crate::engine::tally::{Marks, Tally};
use crate::watch::{Stopped, Watch};

impl<'a> Relay<'a> {
    /// Searches here and, if the open nodes prove to hold many solutions, on all threads.
    pub(super) fn run_with_threads(&mut self, tally: &mut Tally, watch: &Watch<'a>) -> Result<(), Stopped> {
        let (setup, limit) = (self.setup, tally.limit);
        (tally.limit, tally.resumable) = (tally.found + setup.budgets.solutions_before_threads, true);
        self.run_here(tally, watch)?;
        (tally.limit, tally.resumable, tally.found) = (limit, false, tally.found.min(limit));
        let shared =
            if self.open.is_empty() { None } else { setup.threads.take(|| self.share_out(tally, watch)) };
        shared.unwrap_or_else(|| self.run_here(tally, watch))
    }

    fn share_out(&mut self, tally: &mut Tally, watch: &Watch) -> Result<(), Stopped> {
        let (setup, threads) = (self.setup, self.setup.threads.count());
        let (mut open, groups) = (std::mem::take(&mut self.open), 4 * threads);
        // Splitting breadth first, a few dozen levels do for any tree that is worth sharing.
        for _ in 0..64 {
            if open.len() < 128 * groups {
                for node in std::mem::take(&mut open) {
                    single::search(setup.backend, Root::Marks(&node), 1, tally, &mut open);
                }
            }
        }
        // Neighbours are alike in size, so dealing them out makes the groups even.
        let deal = |group| open.iter().skip(group).step_by(groups).copied().collect();
        let groups: Vec<Vec<Marks>> = (0..groups).map(deal).collect();
        let (limit, found, new_watch) = (tally.limit, AtomicU64::new(tally.found), watch.share());
        let outcomes = setup.threads.each(&groups, |group| {
            let (mut relay, watch, mut nodes) = (Relay::new(setup, group.clone()), new_watch(), 0);
            // Short turns, so that each thread soon learns that the others have reached the limit.
            while !relay.open.is_empty() && found.load(Relaxed) < limit {
                let share = limit.saturating_sub(found.load(Relaxed)).div_ceil(threads as u64);
                let wanted = share.max(setup.budgets.solutions_before_threads);
                let mut part = Tally { resumable: true, ..Tally::up_to(wanted) };
                relay.run_here(&mut part, &watch)?;
                found.fetch_add(part.found, Relaxed);
                nodes += part.nodes;
            }
            Ok(nodes)
        });
        tally.found = found.into_inner().min(limit);
        tally.nodes += outcomes.into_iter().sum::<Result<u64, Stopped>>()?;
        Ok(())
    }
}
