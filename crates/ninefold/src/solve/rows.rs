//! Solves 9x9 grids that lie in an array. Making a puzzle and a solution for each would take half as long again as
//! solving an easy one.

use std::fmt;

use super::{Method, Solver};
use crate::engine::batch::{self, Tallies, Work};
use crate::grid::{Puzzle, Shape};
use crate::watch::{Limits, Stopped};

/// Why [`Solver::solve_rows`] did not finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RowsError {
    /// A cell is above 9. Nothing was written.
    Digit,
    /// The timeout, the cancel flag or the stop callback ended a search. The solutions are not to be trusted.
    Stopped,
}

impl fmt::Display for RowsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Digit => "a cell is above 9",
            Self::Stopped => "the search was stopped before it finished",
        })
    }
}

impl std::error::Error for RowsError {}

impl Solver {
    /// Solves 9x9 puzzles that are rows of digits, with 0 for a blank, and counts each one's solutions up to 2.
    /// A puzzle that has any gets one in its row of `solutions`, if there is such a row.
    ///
    /// ```
    /// let mut solutions = [[0; 81]; 2];
    /// assert_eq!(ninefold::Solver::new().solve_rows(&[[0; 81], [1; 81]], &mut solutions)?, [2, 0]);
    /// assert!(!solutions[0].contains(&0) && solutions[1] == [0; 81]);
    /// # Ok::<(), ninefold::RowsError>(())
    /// ```
    ///
    /// # Errors
    /// If a cell is above 9, or the work was stopped.
    pub fn solve_rows(&self, rows: &[[u8; 81]], solutions: &mut [[u8; 81]]) -> Result<Vec<u64>, RowsError> {
        if rows.as_flattened().iter().fold(0, |largest, &digit| digit.max(largest)) > 9 {
            return Err(RowsError::Digit);
        }
        let mut counts = vec![0; rows.len()];
        let mut tallies = Tallies {
            limit: 2,
            counts: &mut counts,
            firsts: &mut [],
            rows: solutions,
            unfinished: Vec::new(),
            nodes: 0,
        };
        self.search_rows(rows, &mut tallies).map_err(|_| RowsError::Stopped)?;
        self.tracked(|nodes| *nodes = tallies.nodes);
        Ok(counts)
    }

    fn search_rows(&self, rows: &[[u8; 81]], tallies: &mut Tallies) -> Result<(), Stopped> {
        if self.method == Method::Auto && rows.len() >= batch::shortest(self.setup.backend) {
            // As for any batch, the timeout starts when a lane hands its puzzle back.
            let untimed = Limits { timeout: None, ..self.limits.clone() };
            batch::search(&self.setup, Work::Rows(rows), tallies, &untimed.watch())?;
        } else {
            tallies.unfinished.extend((0..rows.len()).map(|job| (job, Vec::new())));
        }
        for (job, open) in std::mem::take(&mut tallies.unfinished) {
            self.finish_job(&Puzzle::new(Shape::CLASSIC, &rows[job]), job, open, tallies)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Generator;
    use crate::solve::tests::solvers;

    #[test]
    fn rows_get_the_counts_of_their_puzzles_and_a_true_solution() {
        let mut rows: Vec<[u8; 81]> = Vec::new();
        for (index, puzzle) in Generator::new(1).puzzles().unwrap().take(600).enumerate() {
            let mut row = *puzzle.classic().unwrap();
            // A third lose a clue, and a third have one changed.
            let clue = row.iter_mut().find(|digit| **digit != 0).unwrap();
            *clue = [*clue, 0, *clue % 9 + 1][index % 3];
            rows.push(row);
        }
        for (solver, length) in solvers().map(|it| (it, rows.len())).chain([(Solver::new(), 9)]) {
            let mut solutions = vec![[0; 81]; length];
            let counts = solver.solve_rows(&rows[..length], &mut solutions).unwrap();
            for ((row, solution), count) in rows.iter().zip(&solutions).zip(counts) {
                let [puzzle, answer] = [row, solution].map(|digits| Puzzle::new(Shape::CLASSIC, digits));
                assert_eq!(count, puzzle.count_solutions(2), "{puzzle}");
                assert!(
                    if count == 0 { *solution == [0; 81] } else { puzzle.is_solved_by(&answer) },
                    "{puzzle}"
                );
            }
        }
        assert_eq!(Solver::new().solve_rows(&[[10; 81]], &mut []), Err(RowsError::Digit));
    }
}
