//! Which candidates the solutions use, found with far fewer searches than there are candidates.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::grid::{DigitSet, Puzzle, Solution, SolveError};
use crate::solve::{Solutions, Solver};
use crate::sort::SharedSort;
use crate::watch::Watch;

/// The known solutions of a puzzle, and what is left to look for.
pub(super) struct Coverage<'a> {
    puzzle: &'a Puzzle,
    known: HashSet<Solution>,
    /// For each cell, the digits that it has in a known solution, and those that it has in two.
    pub once: Vec<DigitSet>,
    pub twice: Vec<DigitSet>,
    /// For each cell, the digits that it may have in a solution not yet known.
    possible: Vec<DigitSet>,
}

impl<'a> Coverage<'a> {
    pub fn of(puzzle: &'a Puzzle, solutions: Vec<Solution>, are_all: bool) -> Self {
        let none = vec![DigitSet::default(); puzzle.shape().area()];
        let possible = if are_all { none.clone() } else { puzzle.plain_candidates() };
        let mut coverage = Self { puzzle, known: HashSet::new(), once: none.clone(), twice: none, possible };
        solutions.into_iter().for_each(|solution| coverage.add(solution));
        coverage
    }

    fn add(&mut self, solution: Solution) {
        for (cell, digit) in solution.digits().map(DigitSet::only).enumerate() {
            self.twice[cell] = self.twice[cell] | (self.once[cell] & digit);
            self.once[cell] = self.once[cell] | digit;
        }
        self.known.insert(solution);
    }

    /// Finds solutions until a cell's entry in `tally`, which is `once` or `twice`, can grow no more. One search
    /// asks for any of the digits that it lacks, so one failure rules them all out.
    pub fn settle(
        &mut self,
        cell: usize,
        tally: impl Fn(&Self) -> &[DigitSet],
        solver: &Solver,
        watch: &Watch,
    ) -> Result<(), SolveError> {
        loop {
            let wanted = self.possible[cell] - tally(self)[cell];
            if wanted.is_empty() {
                return Ok(());
            }
            if !self.seek(&[(cell, wanted)], solver, watch)? {
                self.possible[cell] = self.possible[cell] - wanted;
            }
        }
    }

    /// Looks for one solution with a digit not yet seen in each of `width` cells: those with the most left to see.
    pub fn seek_widely(&mut self, width: usize, solver: &Solver, watch: &Watch) -> Result<bool, SolveError> {
        let unseen = self.possible.iter().zip(&self.once).map(|(&possible, &once)| possible - once);
        let mut wishes: Vec<(usize, DigitSet)> =
            unseen.enumerate().filter(|(_, set)| !set.is_empty()).collect();
        wishes.shared_sort_by_key(|(_, set)| Reverse(set.len()));
        wishes.get(..width).map_or(Ok(false), |wishes| self.seek(wishes, solver, watch))
    }

    /// Adds a new solution in which these cells have these digits, if there is one.
    fn seek(
        &mut self,
        wishes: &[(usize, DigitSet)],
        solver: &Solver,
        watch: &Watch,
    ) -> Result<bool, SolveError> {
        watch.poll()?;
        let mut marks = self.possible.clone();
        wishes.iter().for_each(|&(cell, digits)| marks[cell] = digits);
        for solution in Solutions::new(solver, &self.puzzle.narrowed(&marks), watch.clone()) {
            let solution = solution?;
            if !self.known.contains(&solution) {
                self.add(solution);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
