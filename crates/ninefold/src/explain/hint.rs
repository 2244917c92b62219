use std::borrow::Cow;

use super::{Explanation, LogicError, Mistake, game};
use crate::grid::{DigitSet, Puzzle};
use crate::logic::{Path, Step, Style};
use crate::solve::Solver;

/// What a player should do next.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// Put these right first.
    Mistakes(Vec<Mistake>),
    /// The next step, if the position has pencil marks. If it has only digits, which cannot record an
    /// elimination, the steps up to the next placement: in [`Style::Player`], the shortest way to any.
    Steps(Explanation),
    /// Nothing: the grid is full and right.
    Solved,
}

impl Hint {
    /// Whether a player's marks, given for each open cell, are its candidates: they are if nearly every cell has some.
    /// Fewer are notes, such as a digit's two places in a box, which do not say what a cell cannot be.
    pub fn takes_as_candidates(marks: &[DigitSet]) -> bool {
        10 * marks.iter().filter(|marks| marks.is_empty()).count() <= marks.len()
    }
}

impl Solver {
    /// [`Puzzle::hint`], with this solver's limits and style. In [`Style::Player`], a cell with no pencil
    /// marks is one that the player has yet to mark. If more than a tenth of the open cells are, the marks are only
    /// notes, and the hint starts from the digits.
    ///
    /// ```
    /// use ninefold::{Hint, Puzzle, Solver, Style};
    ///
    /// let position: Puzzle = "1.....3..4.....2".parse()?;
    /// let Hint::Steps(hint) = Solver::new().style(Style::Player).hint(&position, None)? else { unreachable!() };
    /// assert_eq!(hint.steps().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for that, or if the work was stopped.
    pub fn hint(&self, position: &Puzzle, original: Option<&Puzzle>) -> Result<Hint, LogicError> {
        let position = &*self.as_meant(position);
        let has_marks = game::has_marks(position, original.unwrap_or(position));
        let is_enough = |step: &Step| has_marks || !step.placements().is_empty();
        self.hint_by(position, original, |path| {
            let steps = Explanation::along(path, is_enough)?;
            match self.style {
                _ if self.is_draft && !steps.steps().is_empty() && !steps.steps().iter().any(is_enough) => {
                    Ok(steps.first_step())
                }
                _ if !steps.steps().last().is_some_and(is_enough) => Err(LogicError::OutOfTechniques),
                Style::Player if !has_marks => Ok(steps.pruned(path)?),
                _ => Ok(steps),
            }
        })
    }

    /// [`Self::hint`] for each cell's pencil marks, row by row, which a [`Puzzle`] can hold only at 9x9.
    ///
    /// ```
    /// use ninefold::{Hint, Puzzle, Solver};
    ///
    /// let original: Puzzle = "1.....3..4.....2".parse()?;
    /// let mut marks = original.plain_candidates();
    /// marks[1] = [2, 4].into_iter().collect();
    /// assert!(matches!(Solver::new().hint_from_marks(&marks, &original)?, Hint::Mistakes(_)));
    /// assert!(Solver::new().hint_from_marks(&marks[1..], &original).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for that. The marks must be for the original's cells and digits.
    pub fn hint_from_marks(&self, marks: &[DigitSet], original: &Puzzle) -> Result<Hint, LogicError> {
        self.hint(&marked(marks, original)?, Some(original))
    }

    /// [`Self::hint_all`] for pencil marks, as [`Self::hint_from_marks`] takes them.
    ///
    /// # Errors
    /// As for that.
    pub fn hint_all_from_marks(&self, marks: &[DigitSet], original: &Puzzle) -> Result<Hint, LogicError> {
        self.hint_all(&marked(marks, original)?, Some(original))
    }

    /// As [`Self::hint_from_marks`], but with the steps from there to the end, or as far as the techniques go.
    ///
    /// ```
    /// use ninefold::{Hint, Puzzle, Solver};
    ///
    /// let original: Puzzle = "1.....3..4.....2".parse()?;
    /// let marks = "13....3..4.....2".parse::<Puzzle>()?.plain_candidates();
    /// let Hint::Steps(rest) = Solver::new().explain_from_marks(&marks, &original)? else { unreachable!() };
    /// assert!(rest.is_complete() && rest.steps().len() < original.explain()?.steps().len());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for that, but not if the techniques run out.
    pub fn explain_from_marks(&self, marks: &[DigitSet], original: &Puzzle) -> Result<Hint, LogicError> {
        let position = marked(marks, original)?;
        self.hint_by(&self.as_meant(&position), Some(original), |path| {
            Ok(Explanation::along(path, |_| false)?)
        })
    }

    /// As [`Self::hint`], but with every step that can be taken now, plainest first. A technique gives each
    /// conclusion once, and a forcing chain is given only if there is nothing else.
    ///
    /// # Errors
    /// As for that.
    pub fn hint_all(&self, position: &Puzzle, original: Option<&Puzzle>) -> Result<Hint, LogicError> {
        self.hint_by(&self.as_meant(position), original, |path| {
            let steps = Explanation::alternatives(path)?;
            if steps.steps().is_empty() { Err(LogicError::OutOfTechniques) } else { Ok(steps) }
        })
    }

    fn as_meant<'a>(&self, position: &'a Puzzle) -> Cow<'a, Puzzle> {
        if self.style == Style::Player { game::as_a_player_means(position) } else { Cow::Borrowed(position) }
    }

    /// Asks `find` for the steps, if the position is right and unfinished.
    fn hint_by(
        &self,
        position: &Puzzle,
        original: Option<&Puzzle>,
        find: impl FnOnce(&mut Path) -> Result<Explanation, LogicError>,
    ) -> Result<Hint, LogicError> {
        let (watch, puzzle) = (self.limits.watch(), original.unwrap_or(position));
        game::require_match(position, puzzle)?;
        let (mut solution, is_unique) = self.solution_to_follow(puzzle, &watch)?;
        let merged = game::merged(position, puzzle);
        if !is_unique {
            // In a draft no one digit is wrong, so the position only has to lead to some solution.
            solution = self.solve_any(&merged)?;
        }
        let mistakes = game::mistakes(position, &solution);
        if !mistakes.is_empty() {
            return Ok(Hint::Mistakes(mistakes));
        }
        let mut path = self.styled(Path::new(&merged, puzzle, &solution, &watch), is_unique);
        if path.board.is_full() { Ok(Hint::Solved) } else { find(&mut path).map(Hint::Steps) }
    }
}

/// The position that has these marks, if they fit.
fn marked(marks: &[DigitSet], original: &Puzzle) -> Result<Puzzle, LogicError> {
    let shape = original.shape();
    let fit = marks.len() == shape.area() && marks.iter().all(|&set| (set - shape.digits()).is_empty());
    fit.then(|| original.narrowed(marks)).ok_or(LogicError::ShapesDiffer)
}

impl Puzzle {
    /// The next step from this position, which may have a player's digits and pencil marks. Given the
    /// puzzle that it began as, the hint first points out any mistakes. The original also gives a variant's
    /// rules, and lets uniqueness techniques be used on pencil marks.
    ///
    /// ```
    /// use ninefold::{Hint, Puzzle};
    ///
    /// let (original, position): (Puzzle, Puzzle) = ("1.....3..4.....2".parse()?, "12....3..4.....2".parse()?);
    /// let Hint::Mistakes(mistakes) = position.hint(Some(&original))? else { unreachable!() };
    /// assert_eq!(mistakes[0].to_string(), "The 2 in r1c2 is wrong.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the original, or the position without one, has no solution or several; if the two differ in
    /// shape, or the position has rules that the original lacks; or if the techniques run out.
    pub fn hint(&self, original: Option<&Puzzle>) -> Result<Hint, LogicError> {
        Solver::plain().hint(self, original)
    }
}
