//! What every way of searching one puzzle has in common.

use std::collections::VecDeque;

use super::backend::Backend;
use super::budgets::Budgets;
use crate::threads::Threads;
use crate::watch::{Stopped, Watch};

/// One puzzle's search, which can be left and taken up again.
pub(crate) trait Search<'a>: Send {
    /// Adds solutions, each once, until the findings are full or there are no more.
    ///
    /// Given a budget of nodes, it may return [`Progress::NotYet`] instead: once those are spent, or sooner if it has
    /// stalled. Without one, it calls on the SAT solver and on threads as it needs them.
    fn run(
        &mut self,
        findings: &mut Findings,
        budget: Option<u64>,
        watch: &Watch<'a>,
    ) -> Result<Progress, Stopped>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    Done,
    NotYet,
}

/// What a search runs with.
pub(crate) struct Setup {
    pub backend: Backend,
    pub budgets: &'static Budgets,
    pub threads: Threads,
}

#[derive(Default)]
pub(crate) struct Findings {
    /// The solutions found. It may pass the limit.
    pub count: u64,
    pub limit: u64,
    /// A list keeps every solution, and raises the limit by one whenever it has taken them all. Otherwise only the
    /// first is kept, and the limit stays.
    pub is_list: bool,
    pub solutions: VecDeque<Vec<u8>>,
    pub nodes: u64,
}

impl Findings {
    pub fn is_full(&self) -> bool {
        self.count >= self.limit
    }

    /// Counts a solution. Its digits are worked out only if it is to be kept.
    #[inline]
    pub fn add(&mut self, digits: impl FnOnce() -> Vec<u8>) {
        if self.is_list || self.count == 0 {
            self.solutions.push_back(digits());
        }
        self.count += 1;
    }
}

/// What came of looking for one solution.
pub(crate) enum Answer {
    Solution(Vec<u8>),
    NoSolution,
    /// The budget was spent first.
    Unknown,
}
