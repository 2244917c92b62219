//! Gives one puzzle to the engine that suits it.

use std::ops::ControlFlow;

use super::route::Route;
use super::{Method, Solver};
use crate::engine::general::Answer;
use crate::engine::relay::{PATIENCE, Relay};
use crate::engine::single::{self, Root};
use crate::engine::tally::{Marks, Tally};
use crate::engine::{general, reference, variant};
use crate::grid::{Puzzle, Shape, Solution, SolveError};
use crate::watch::{Stopped, Watch};

/// The general engine hands a grid of up to 16x16 to the variant engine if it stalls, or finds many solutions in this many nodes.
const SHORT_SEARCH: u64 = 4096;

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
        single::search(self.backend, Root::Digits(digits), PATIENCE, tally, &mut open);
        let outcome = if open.is_empty() { Ok(()) } else { self.finish(open, tally, watch) };
        *nodes += tally.nodes;
        outcome
    }

    /// Searches the open nodes of a 9x9 puzzle.
    pub(super) fn finish(&self, open: Vec<Marks>, tally: &mut Tally, watch: &Watch) -> Result<(), Stopped> {
        #[cfg(feature = "threads")]
        if self.threads > 1 {
            return self.finish_on_threads(open, tally, watch);
        }
        Relay::new(self.backend, open).run(tally, watch)
    }

    fn search_other(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        watch: &Watch,
        nodes: &mut u64,
    ) -> Result<Found, Stopped> {
        let mut found = Found { count: 0, first: None };
        let mut record = |digits: &[u8]| {
            found.first.get_or_insert_with(|| Solution::of(puzzle, digits));
            found.count += 1;
            if found.count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        match self.route(puzzle) {
            _ if limit == 0 => {}
            Route::Classic(marks) => {
                let mut tally = Tally::up_to(limit);
                let mut open = Vec::new();
                single::search(self.backend, Root::Marks(&marks), PATIENCE, &mut tally, &mut open);
                // Hard pencil marks repay starting again, with every lane of the variant engine on the one puzzle.
                if !open.is_empty() && tally.found < limit.min(2) && general::Search::of(puzzle).is_possible()
                {
                    return self.search_variant(puzzle, limit, watch, nodes);
                }
                let outcome = self.finish(open, &mut tally, watch);
                *nodes += tally.nodes;
                return outcome.map(|()| Found::from(&tally));
            }
            Route::Variant => return self.search_variant(puzzle, limit, watch, nodes),
            Route::General if puzzle.shape().size() <= crate::Shape::MAX_VARIANT_SIZE => {
                let mut search = general::Search::of(puzzle);
                loop {
                    match search.search(watch)? {
                        Answer::Solution(digits) if record(&digits).is_break() => break,
                        Answer::NoSolution => break,
                        Answer::Solution(_) if search.nodes < SHORT_SEARCH => {}
                        _ => return self.search_variant(puzzle, limit, watch, nodes),
                    }
                }
                *nodes += search.nodes;
            }
            Route::General => {
                let mut search = general::Search::of(puzzle);
                while search.next_solution(watch)?.is_some_and(|digits| record(&digits).is_continue()) {}
                *nodes += search.nodes;
            }
            Route::Textbook => self.search_by_textbook(puzzle, watch, nodes, &mut record)?,
        }
        Ok(found)
    }

    fn search_variant(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        watch: &Watch,
        nodes: &mut u64,
    ) -> Result<Found, Stopped> {
        let mut search = self.start_variant(puzzle, 1, watch)?;
        #[cfg(feature = "threads")]
        self.spread_variant(&mut search, limit, watch)?;
        search.run(limit, u64::MAX, watch)?;
        *nodes += search.take_nodes();
        let first = search.take_solution().map(|digits| Solution::of(puzzle, &digits));
        Ok(Found { count: search.count().min(limit), first })
    }

    pub(super) fn start_variant<'a>(
        &self,
        puzzle: &Puzzle,
        kept: usize,
        watch: &Watch,
    ) -> Result<variant::Search<'a>, Stopped> {
        let search = variant::Search::new(self.backend, puzzle, kept, watch)?;
        #[cfg(test)]
        let search = if self.rescues_at_once { search.rescued_at_once() } else { search };
        Ok(search)
    }

    /// Gives each solution to `record`, always in the same order, until that breaks off.
    pub(super) fn search_by_textbook(
        &self,
        puzzle: &Puzzle,
        watch: &Watch,
        nodes: &mut u64,
        record: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        if puzzle.has_clash() {
            return Ok(());
        }
        let search = match self.method {
            Method::Backtrack => reference::backtrack::search,
            _ => reference::candidates::search,
        };
        let mut outcome = Ok(());
        let _ = search(puzzle, &mut |solution| {
            *nodes += 1;
            if (*nodes).is_multiple_of(1024) {
                outcome = watch.poll();
            }
            match (outcome, solution) {
                (Err(Stopped), _) => ControlFlow::Break(()),
                (_, Some(digits)) => record(digits),
                (_, None) => ControlFlow::Continue(()),
            }
        });
        outcome
    }
}
