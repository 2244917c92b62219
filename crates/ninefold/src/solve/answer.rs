//! Whether an answer is right. One that leaves out the puzzle's variables is right if they can be filled.

use super::Solver;
use crate::grid::{Puzzle, solves_classic};

impl Puzzle {
    /// Whether `answer` is a full grid that obeys the rules and fits this puzzle. A variant's answer may be any
    /// grid of its size, since a line of digits does not say what its boxes are. If the rules have cells outside the
    /// grid and the answer lacks them, it takes a search to see whether they can be filled.
    pub fn is_solved_by(&self, answer: &Puzzle) -> bool {
        let is_whole = || !self.has_variables() || !self.cells_and_variables_of(answer).contains(&0);
        self.admits(answer)
            && (is_whole() || self.with_digits(answer.cells()).is_ok_and(|it| it.count_solutions(1) > 0))
    }

    /// The same for bytes, of any number and any values.
    #[inline]
    pub(crate) fn is_solved_by_digits(&self, digits: &[u8]) -> bool {
        match (self.classic(), digits.as_array()) {
            (Some(clues), Some(digits)) => solves_classic(clues, digits),
            _ => Self::from_digits(self.shape(), digits).is_ok_and(|answer| self.is_solved_by(&answer)),
        }
    }
}

impl Solver {
    /// [`Puzzle::is_solved_by`] for each puzzle and the answer beside it. A missing answer is wrong.
    pub fn check_answers(&self, puzzles: &[Puzzle], answers: &[Puzzle]) -> Vec<bool> {
        let pairs: Vec<_> =
            puzzles.iter().enumerate().map(|(index, puzzle)| (puzzle, answers.get(index))).collect();
        let is_right = |&(puzzle, answer): &(&Puzzle, Option<&Puzzle>)| {
            answer.is_some_and(|answer| puzzle.is_solved_by(answer))
        };
        self.in_parts(&pairs, |part| part.iter().map(is_right).collect())
    }
}
