//! True candidates: the digits that each cell has in some solution.

use super::COUNT_LIMIT;
use super::coverage::Coverage;
use crate::grid::{DigitSet, Puzzle, Solution, SolveError};
use crate::solve::{Solutions, Solver};
use crate::watch::Allowance;

/// A wide search may poll once for so many cells of the grid. It is only a short cut, so it must not be long.
const CELLS_A_POLL: usize = 4;

impl Puzzle {
    /// The digits that each cell, row by row, has in some solution; `None` if there is no solution.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle = "12343412........".parse()?;
    /// let candidates = puzzle.candidates().unwrap();
    /// assert_eq!(candidates[8].iter().collect::<Vec<_>>(), [2, 4]);
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn candidates(&self) -> Option<Vec<DigitSet>> {
        Solver::plain().candidates(self).ok()
    }
}

impl Solver {
    /// [`Puzzle::candidates`], with this solver's limits.
    ///
    /// # Errors
    /// If there is no solution, or the search was stopped.
    pub fn candidates(&self, puzzle: &Puzzle) -> Result<Vec<DigitSet>, SolveError> {
        self.candidates_after(puzzle, COUNT_LIMIT)
    }

    /// Lists so many solutions, which settles a puzzle that has fewer, and then seeks what those lack.
    pub(crate) fn candidates_after(
        &self,
        puzzle: &Puzzle,
        listed: usize,
    ) -> Result<Vec<DigitSet>, SolveError> {
        let (area, allowance) = (puzzle.shape().area(), Allowance::unlimited());
        let limits = self.limits.within(&allowance);
        let watch = limits.watch();
        watch.poll()?;
        let first: Vec<Solution> =
            Solutions::new(self, puzzle, watch.clone()).take(listed).collect::<Result<_, _>>()?;
        if first.is_empty() {
            return Err(SolveError::NoSolution);
        }
        let are_all = first.len() < listed;
        let mut coverage = Coverage::of(puzzle, first, are_all);

        // Listed solutions are much alike. While they come easily, ask for ones that are new in many cells.
        let mut width = area;
        while width > 1 {
            match allowance
                .spend((area / CELLS_A_POLL) as u64, || coverage.seek_widely(width, self, &watch))?
            {
                Some(true) => {}
                Some(false) | None => width /= 2,
            }
        }
        (0..area).try_for_each(|cell| coverage.settle(cell, |coverage| &coverage.once, self, &watch))?;
        Ok(coverage.once)
    }
}
