use std::fmt;
use std::iter::FusedIterator;

use super::Solver;
use super::order::Searches;
use crate::engine::search::Findings;
use crate::grid::{Puzzle, Solution, SolveError};
use crate::watch::Watch;

/// A puzzle's solutions, from [`Solver::solutions`].
pub struct Solutions<'a> {
    solver: &'a Solver,
    puzzle: Puzzle,
    watch: Watch<'a>,
    /// `None` once the list has ended.
    searches: Option<Searches<'a>>,
    findings: Findings,
}

impl<'a> Solutions<'a> {
    pub(crate) fn new(solver: &'a Solver, puzzle: &Puzzle, watch: Watch<'a>) -> Self {
        let (searches, findings) =
            (Searches::new(solver, puzzle), Findings { is_list: true, ..Findings::default() });
        Self { solver, puzzle: puzzle.clone(), watch, searches: Some(searches), findings }
    }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Solution, SolveError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut searches = self.searches.take()?;
        if self.findings.solutions.is_empty() {
            self.findings.limit = self.findings.count + 1;
            let outcome = searches.run(&self.puzzle, &mut self.findings, &self.watch);
            self.solver.tracked(|nodes| *nodes = std::mem::take(&mut self.findings.nodes));
            if let Err(stopped) = outcome {
                return Some(Err(stopped.into()));
            }
        }
        let digits = self.findings.solutions.pop_front()?;
        self.searches = Some(searches);
        Some(Ok(Solution::of(&self.puzzle, &digits)))
    }
}

impl FusedIterator for Solutions<'_> {}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
