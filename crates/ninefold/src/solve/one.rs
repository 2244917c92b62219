//! Searches one puzzle up to a limit. A plain 9x9 one has its first turn inline, since most end there and any set-up
//! would show in their time.

use super::order::Searches;
use super::{Method, Solver};
use crate::engine::relay::Relay;
use crate::engine::search::Findings;
use crate::engine::single::{self, Root};
use crate::engine::tally::Tally;
use crate::grid::{Puzzle, Shape, Solution, SolveError};
use crate::watch::{Stopped, Watch};

/// The result of a search up to some limit.
pub(crate) struct Found {
    pub count: u64,
    pub first: Option<Solution>,
}

impl Found {
    /// The verdict of a search that went up to one solution or two.
    #[inline]
    pub fn verdict(self) -> Result<Solution, SolveError> {
        match self.count {
            0 | 1 => self.first.ok_or(SolveError::NoSolution),
            _ => Err(SolveError::MultipleSolutions {}),
        }
    }
}

impl From<&Tally> for Found {
    #[inline]
    fn from(tally: &Tally) -> Self {
        Self {
            count: tally.found,
            first: (tally.found > 0).then(|| Solution::new(Shape::CLASSIC, &tally.first)),
        }
    }
}

impl Solver {
    /// A solution, if there is only one among the first `limit`.
    ///
    /// This is `search` and `verdict` in one. Apart, they copy the solution four times, which shows on easy puzzles.
    #[inline(never)]
    pub(super) fn find(&self, puzzle: &Puzzle, limit: u64, nodes: &mut u64) -> Result<Solution, SolveError> {
        let (Method::Auto, Some(digits)) = (self.method, puzzle.classic()) else {
            return self.find_other(puzzle, limit, nodes);
        };
        let mut tally = Tally::up_to(limit);
        self.search_classic(digits, &mut tally, &self.limits.watch(), nodes)?;
        match tally.found {
            0 => Err(SolveError::NoSolution),
            1 => Ok(Solution::new(Shape::CLASSIC, &tally.first)),
            _ => Err(SolveError::MultipleSolutions {}),
        }
    }

    #[inline(never)]
    fn find_other(&self, puzzle: &Puzzle, limit: u64, nodes: &mut u64) -> Result<Solution, SolveError> {
        self.search_other(puzzle, limit, &self.limits.watch(), nodes)?.verdict()
    }

    #[inline(always)]
    pub(crate) fn search(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        watch: &Watch,
        nodes: &mut u64,
    ) -> Result<Found, Stopped> {
        let (Method::Auto, Some(digits), 1..) = (self.method, puzzle.classic(), limit) else {
            return self.search_other(puzzle, limit, watch, nodes);
        };
        let mut tally = Tally::up_to(limit);
        self.search_classic(digits, &mut tally, watch, nodes).map(|()| Found::from(&tally))
    }

    #[inline(always)]
    fn search_classic(
        &self,
        digits: &[u8; 81],
        tally: &mut Tally,
        watch: &Watch,
        nodes: &mut u64,
    ) -> Result<(), Stopped> {
        let mut open = Vec::new();
        let turn = self.setup.budgets.nodes_in_a_turn;
        single::search(self.setup.backend, Root::Digits(digits), turn, tally, &mut open);
        let outcome =
            if open.is_empty() { Ok(()) } else { Relay::new(&self.setup, open).finish(tally, watch) };
        *nodes += tally.nodes;
        outcome
    }

    #[inline(never)]
    fn search_other(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        watch: &Watch,
        nodes: &mut u64,
    ) -> Result<Found, Stopped> {
        let mut findings = Findings { limit, ..Findings::default() };
        let outcome = Searches::new(self, puzzle).run(puzzle, &mut findings, watch);
        *nodes += findings.nodes;
        let first = findings.solutions.front().map(|digits| Solution::of(puzzle, digits));
        outcome.map(|()| Found { count: findings.count.min(limit), first })
    }

    /// Whether a puzzle that is one of many being tried has exactly one solution.
    pub(crate) fn is_unique(&self, puzzle: &Puzzle, watch: &Watch) -> Result<bool, SolveError> {
        watch.poll()?;
        Ok(self.search(puzzle, 2, watch, &mut 0)?.count == 1)
    }
}
