//! The verbs of search: solve, count and list.

mod answer;
mod batch;
mod board;
mod estimate;
mod one;
mod order;
mod parts;
mod quick;
mod rows;
mod solutions;

#[cfg(test)]
pub(crate) mod tests;
#[cfg(test)]
mod variant_tests;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

pub use board::{BoardError, solve_board};
pub use estimate::Estimate;
pub use quick::quick_count;
pub use rows::RowsError;
pub use solutions::Solutions;

use crate::engine::backend::Backend;
use crate::engine::budgets::Budgets;
use crate::engine::search::Setup;
use crate::grid::{Puzzle, Solution, SolveError};
use crate::logic::Style;
use crate::threads::Threads;
use crate::watch::Limits;

/// The vector instructions in use: `avx512`, `avx2`, `sse4.2`, `sse2`, `neon`, `wasm128` or `portable`.
///
/// It is the best that the CPU has, unless the environment variable `NINEFOLD_BACKEND` names another
/// that it has.
pub fn backend() -> &'static str {
    Backend::current().name
}

/// How to search. Every method gives the same verdicts and counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The fast engines, chosen to suit the work.
    #[default]
    Auto,
    /// The textbook method: fill cells row by row, and undo on failure. It can take very long.
    Backtrack,
    /// The textbook method that keeps candidates and branches on the cell with fewest.
    Candidates,
}

/// The work that a [`Solver`] has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Nodes of search trees visited. It depends on the method, the CPU and the version,
    /// and may miss work that two threads finished at the same instant.
    pub nodes: u64,
}

/// Solves puzzles with a chosen method and a way to be stopped. It can be shared between threads.
///
/// ```
/// use std::time::Duration;
/// use ninefold::{Puzzle, SolveError, Solver};
///
/// let puzzles: Vec<Puzzle> = ["1.....3..4.....2", "11..............", "................"]
///     .iter()
///     .map(|line| line.parse())
///     .collect::<Result<_, _>>()?;
/// let solver = Solver::new().timeout(Duration::from_secs(1));
/// let results = solver.solve_batch(&puzzles);
/// assert_eq!(results[0].as_ref().unwrap().to_string(), "1324423124133142");
/// assert_eq!(results[1], Err(SolveError::NoSolution));
/// assert!(matches!(results[2], Err(SolveError::MultipleSolutions { .. })));
/// assert_eq!(solver.count(&puzzles[2], 1000)?, 288);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    method: Method,
    pub(crate) setup: Setup,
    pub(crate) limits: Limits,
    pub(crate) style: Style,
    pub(crate) is_draft: bool,
    nodes: AtomicU64,
}

impl Solver {
    /// A solver that uses the fast engines on the calling thread, and is never stopped.
    #[inline]
    pub fn new() -> Self {
        Self {
            method: Method::Auto,
            setup: Setup { backend: Backend::current(), budgets: &Budgets::USUAL, threads: Threads::new(1) },
            limits: Limits::NONE,
            style: Style::Player,
            is_draft: false,
            nodes: AtomicU64::new(0),
        }
    }

    /// Searches by this method.
    #[must_use]
    pub fn method(mut self, method: Method) -> Self {
        self.method = method;
        self
    }

    /// Hints and explains in this style. Ratings do not depend on it.
    #[must_use]
    pub fn style(mut self, style: Style) -> Self {
        self.style = style;
        self
    }

    /// Hints and explains a puzzle that has several solutions too, as far as steps hold in all of them. Such an
    /// explanation is incomplete, and none uses a uniqueness technique.
    #[must_use]
    pub fn draft(mut self, is_draft: bool) -> Self {
        self.is_draft = is_draft;
        self
    }

    /// Gives up on a puzzle after this long, with [`SolveError::Stopped`]. Each puzzle has its own time.
    /// Browsers have no clock that this can read; use [`Self::stop_when`] there.
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.limits.timeout = Some(timeout);
        self
    }

    /// Stops all work once the flag is set.
    #[must_use]
    pub fn cancel_flag(self, flag: Arc<AtomicBool>) -> Self {
        self.stop_when(move || flag.load(Ordering::Relaxed))
    }

    /// Stops all work once the callback returns true. It is called every millisecond or so, so a
    /// puzzle that takes less than that may be finished without a call.
    #[must_use]
    pub fn stop_when(mut self, should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.limits.callbacks.push(Arc::new(should_stop));
        self
    }

    /// Spreads batches, large counts and hard variants over this many threads; 0 means one for each core.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.setup.threads = Threads::new(if threads == 0 { cores() } else { threads });
        self
    }

    /// The work done so far.
    pub fn statistics(&self) -> Statistics {
        Statistics { nodes: self.nodes.load(Ordering::Relaxed) }
    }

    /// The solution, proved to be the only one.
    ///
    /// # Errors
    /// If there is no solution or more than one, or the search was stopped.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solution, SolveError> {
        self.tracked(|nodes| self.find(puzzle, 2, nodes))
    }

    /// A solution, without the proof that it is the only one. Which one is unspecified.
    ///
    /// # Errors
    /// If there is no solution, or the search was stopped.
    pub fn solve_any(&self, puzzle: &Puzzle) -> Result<Solution, SolveError> {
        self.tracked(|nodes| self.find(puzzle, 1, nodes))
    }

    /// The number of solutions, or `limit` if there are at least that many.
    ///
    /// # Errors
    /// Only if the search was stopped.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<u64, SolveError> {
        self.tracked(|nodes| Ok(self.search(puzzle, limit, &self.limits.watch(), nodes)?.count))
    }

    /// Every solution once, found as they are asked for, in no particular order.
    /// If the search is stopped, the last item is an error.
    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions<'_> {
        Solutions::new(self, puzzle, self.limits.watch())
    }

    /// [`Self::solve`] for each puzzle. From a few hundred 9x9 puzzles on, it is several times faster.
    pub fn solve_batch(&self, puzzles: &[Puzzle]) -> Vec<Result<Solution, SolveError>> {
        self.in_parts(puzzles, |part| self.find_all(part, 2))
    }

    /// [`Self::solve_any`] for each puzzle.
    pub fn solve_any_batch(&self, puzzles: &[Puzzle]) -> Vec<Result<Solution, SolveError>> {
        self.in_parts(puzzles, |part| self.find_all(part, 1))
    }

    /// [`Self::count`] for each puzzle.
    pub fn count_batch(&self, puzzles: &[Puzzle], limit: u64) -> Vec<Result<u64, SolveError>> {
        self.in_parts(puzzles, |part| self.count_all(part, limit))
    }

    /// Adds the nodes of some work to the statistics.
    pub(crate) fn tracked<T>(&self, work: impl FnOnce(&mut u64) -> T) -> T {
        let mut nodes = 0;
        let result = work(&mut nodes);
        // An atomic addition would stall the pipeline for a fifth of an easy puzzle's time.
        self.nodes.store(self.nodes.load(Ordering::Relaxed) + nodes, Ordering::Relaxed);
        result
    }

    /// The solver behind `Puzzle`'s own methods.
    #[inline]
    pub(crate) fn plain() -> &'static Self {
        static PLAIN: std::sync::LazyLock<Solver> = std::sync::LazyLock::new(Solver::new);
        &PLAIN
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solver");
        fields.field("method", &self.method).field("timeout", &self.limits.timeout).finish_non_exhaustive()
    }
}

impl Puzzle {
    /// The solution, proved to be the only one.
    ///
    /// # Errors
    /// If there is no solution, or more than one.
    pub fn solve(&self) -> Result<Solution, SolveError> {
        Solver::plain().find(self, 2, &mut 0)
    }

    /// A solution, without the proof that it is the only one. Which one is unspecified.
    ///
    /// # Errors
    /// If there is no solution.
    pub fn solve_any(&self) -> Result<Solution, SolveError> {
        Solver::plain().find(self, 1, &mut 0)
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count_solutions(&self, limit: u64) -> u64 {
        let solver = Solver::plain();
        let found = solver.search(self, limit, &solver.limits.watch(), &mut 0);
        found.expect("nothing stops the plain solver").count
    }

    /// Every solution once, found as they are asked for, in no particular order.
    ///
    /// ```
    /// let empty: ninefold::Puzzle = ".".repeat(81).parse()?;
    /// assert_eq!(empty.solutions().take(3).count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solutions(&self) -> impl Iterator<Item = Solution> + use<> {
        Solver::plain().solutions(self).flatten()
    }
}
