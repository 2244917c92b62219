//! The verbs of logic: explain, hint and rate. In one style all three follow one path, so they never disagree.

mod error;
mod explanation;
mod game;
mod hint;

#[cfg(test)]
mod tests;

pub use error::LogicError;
pub use explanation::{Explanation, Position};
pub use game::Mistake;
pub use hint::Hint;

use crate::grid::{Oddity, Puzzle, Solution, SolveError};
use crate::logic::{Difficulty, MAX_CHAIN_SIZE, Path, Rating, Technique};
use crate::solve::Solver;
use crate::watch::{Stopped, Watch};

/// How hard a puzzle is: Sudoku Explainer's three figures, and the technique behind the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of the hardest step.
    pub rating: Rating,
    /// That step's technique; `None` for a full grid.
    pub technique: Option<Technique>,
    /// The hardest rating up to and including the first placement.
    pub first_placement: Rating,
    /// The rating of the first step.
    pub first_step: Rating,
}

impl Solver {
    /// [`Puzzle::explain`], with this solver's limits and style.
    ///
    /// # Errors
    /// If there is no solution or more than one, or the work was stopped.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, SolveError> {
        let watch = self.limits.watch();
        let (solution, is_unique) = self.solution_to_follow(puzzle, &watch)?;
        let mut path = self.styled(Path::new(puzzle, puzzle, &solution, &watch), is_unique);
        Ok(Explanation::along(&mut path, |_| false)?)
    }

    /// [`Puzzle::rate`], with this solver's limits.
    ///
    /// # Errors
    /// If there is no solution or more than one, the techniques run out, or the work was stopped.
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Grade, LogicError> {
        let watch = self.limits.watch();
        let solution = self.solution_to_explain(puzzle, &watch)?;
        grade(puzzle, &solution, Rating(u8::MAX), &watch)?.ok_or(LogicError::OutOfTechniques)
    }

    /// [`Self::rate`] for each puzzle.
    pub fn rate_batch(&self, puzzles: &[Puzzle]) -> Vec<Result<Grade, LogicError>> {
        self.each(
            puzzles,
            |puzzle| if self.limits.cancelled() { Err(Stopped.into()) } else { self.rate(puzzle) },
        )
    }

    /// For each puzzle, the name of the rating that [`Self::rate`] gives. The hardest take a small part of
    /// the time, as the work ends at the first extreme step.
    pub fn difficulty_batch(&self, puzzles: &[Puzzle]) -> Vec<Result<Difficulty, LogicError>> {
        self.each(puzzles, |puzzle| {
            if puzzle.is_variant() {
                // Its techniques can run out, so a ceiling would prove nothing.
                return Ok(self.rate(puzzle)?.rating.difficulty());
            }
            let watch = self.limits.watch();
            watch.poll()?;
            let solution = self.unique_solution(puzzle, &watch)?;
            match grade(puzzle, &solution, *Difficulty::Expert.ratings().end(), &watch)? {
                Some(grade) => Ok(grade.rating.difficulty()),
                None if puzzle.shape().size() <= MAX_CHAIN_SIZE => Ok(Difficulty::Extreme),
                None => Err(LogicError::OutOfTechniques),
            }
        })
    }

    /// The puzzle's one solution or, of a draft, any; and whether it is the only one.
    fn solution_to_follow(&self, puzzle: &Puzzle, watch: &Watch) -> Result<(Solution, bool), SolveError> {
        match self.solution_to_explain(puzzle, watch) {
            Err(SolveError::MultipleSolutions { .. }) if self.is_draft => {
                Ok((self.solve_any(puzzle)?, false))
            }
            found => Ok((found?, true)),
        }
    }

    fn styled<'a>(&self, mut path: Path<'a>, is_unique: bool) -> Path<'a> {
        path.style = self.style;
        path.may_assume_uniqueness &= !self.is_draft;
        // Ever deeper chains would be sought in vain, once all that is left is true in some solution.
        if !is_unique {
            path.ceiling = *Difficulty::Extreme.ratings().start();
        }
        path
    }

    /// The techniques need every house to hold the digits from 1, and know no cells but the grids'.
    fn solution_to_explain(&self, puzzle: &Puzzle, watch: &Watch) -> Result<Solution, SolveError> {
        match puzzle.is_variant().then(|| puzzle.oddity()).flatten() {
            None | Some(Oddity::Overlapping) => self.unique_solution(puzzle, watch),
            Some(oddity) => Err(SolveError::Unexplainable(oddity)),
        }
    }

    pub(crate) fn unique_solution(&self, puzzle: &Puzzle, watch: &Watch) -> Result<Solution, SolveError> {
        self.search(puzzle, 2, watch, &mut 0)?.verdict()
    }
}

/// The grade of a puzzle with one solution; `None` if that is above the ceiling, or the techniques run out.
pub(crate) fn grade(
    puzzle: &Puzzle,
    solution: &Solution,
    ceiling: Rating,
    watch: &Watch,
) -> Result<Option<Grade>, Stopped> {
    let mut path = Path::new(puzzle, puzzle, solution, watch);
    path.ceiling = ceiling;
    let (mut grade, mut has_placed) = (Grade::default(), false);
    while grade.rating <= ceiling
        && let Some(step) = path.step()?
    {
        if grade.technique.is_none() {
            grade.first_step = step.rating();
        }
        if step.rating() > grade.rating {
            (grade.rating, grade.technique) = (step.rating(), Some(step.technique()));
        }
        if !has_placed {
            (grade.first_placement, has_placed) = (grade.rating, !step.placements().is_empty());
        }
    }
    Ok((path.board.is_full() && grade.rating <= ceiling).then_some(grade))
}

impl Puzzle {
    /// The steps by which a person can solve it, easiest first, with no guess.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let explanation = puzzle.explain()?;
    /// assert_eq!(explanation.steps()[0].to_string(), "r1c6 is 8: it is the only place for an 8 in box 2.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no solution or more than one, or it has an [`Oddity`] other than overlapping grids.
    pub fn explain(&self) -> Result<Explanation, SolveError> {
        Solver::plain().explain(self)
    }

    /// Its difficulty on Sudoku Explainer's scale: that of the hardest step in [`Style::Explainer`](crate::Style).
    /// For a variant the scale is our own.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let rating = puzzle.rate()?.rating;
    /// assert_eq!(format!("{rating} {}", rating.difficulty()), "1.2 easy");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no solution or more than one, or the techniques run out.
    pub fn rate(&self) -> Result<Grade, LogicError> {
        Solver::plain().rate(self)
    }
}
