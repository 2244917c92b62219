//! A player's position, compared with the puzzle that it began as.

use std::borrow::Cow;
use std::fmt;

use super::{Hint, LogicError};
use crate::grid::rules::Rule;
use crate::grid::{Candidate, DigitSet, Puzzle, Solution};
use crate::logic::Wording;
use crate::text::Alphabet;

/// A place where a player's position has left the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// This digit was entered, and is wrong.
    WrongDigit(Candidate),
    /// This candidate is missing from the pencil marks, and is the right one.
    RemovedCandidate(Candidate),
}

impl Mistake {
    /// The cell, and the digit that was wrongly entered or removed.
    pub fn candidate(self) -> Candidate {
        let (Self::WrongDigit(candidate) | Self::RemovedCandidate(candidate)) = self;
        candidate
    }

    /// The mistake as a sentence, with its digit in an alphabet's symbols or else, as in `Display`, as a number.
    pub fn text(self, alphabet: Option<&Alphabet>) -> String {
        let (cell, digit) = (self.candidate().cell, Wording(alphabet).symbol(self.candidate().digit));
        match self {
            Self::WrongDigit(_) => format!("The {digit} in {cell} is wrong."),
            Self::RemovedCandidate(_) => format!("The candidate {digit} was wrongly removed from {cell}."),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(None))
    }
}

/// A position may be plain digits or pencil marks whatever the puzzle's rules, but can add none of its own.
pub(super) fn require_match(position: &Puzzle, puzzle: &Puzzle) -> Result<(), LogicError> {
    let (own, its) = (position.shape(), puzzle.shape());
    if own != its && (its.has_boxes() || !puzzle.can_be_answered_by(position)) {
        return Err(LogicError::ShapesDiffer);
    }
    match added_rules(position, puzzle).all(|rule| rule.is_given()) {
        true => Ok(()),
        false => Err(LogicError::RulesDiffer),
    }
}

/// Whether a position has pencil marks, and so can record an elimination. A variant keeps them among its rules.
/// Lists that are the puzzle's own count too if most open cells have one, and none has a digit that a clue rules out.
pub(super) fn has_marks(position: &Puzzle, puzzle: &Puzzle) -> bool {
    let lists = position.rule_list().iter().filter(|rule| rule.is_given()).count();
    let is_kept_up = || position.plain_candidates() == position.allowed_everywhere();
    position.has_pencil_marks()
        || added_rules(position, puzzle).next().is_some()
        || (2 * lists > position.shape().area() - position.clue_count()
            && position.clue_count() > 0
            && is_kept_up())
}

fn added_rules<'a>(position: &'a Puzzle, puzzle: &'a Puzzle) -> impl Iterator<Item = &'a Rule> {
    position.rule_list().iter().filter(|rule| !puzzle.rule_list().contains(rule))
}

/// Where marks are candidates, an unmarked cell allows every digit. Where they are notes, only the digits count.
pub(super) fn as_a_player_means(position: &Puzzle) -> Cow<'_, Puzzle> {
    let Some(marks) = position.marks() else { return Cow::Borrowed(position) };
    if !Hint::takes_as_candidates(&Vec::from_iter(marks.iter().copied().filter(|marks| marks.len() != 1))) {
        return Cow::Owned(position.without_marks());
    }
    let open = |&marks: &DigitSet| if marks.is_empty() { position.shape().digits() } else { marks };
    Cow::Owned(position.narrowed(&marks.iter().map(open).collect::<Vec<_>>()))
}

pub(super) fn mistakes(position: &Puzzle, solution: &Solution) -> Vec<Mistake> {
    let cells = position.shape().cells().zip(solution.digits());
    let wrong = cells.filter(|&(cell, digit)| !position.allowed(cell).contains(digit));
    wrong
        .map(|(cell, right)| match position.get(cell) {
            Some(digit) => Mistake::WrongDigit(Candidate { cell, digit }),
            None => Mistake::RemovedCandidate(Candidate { cell, digit: right }),
        })
        .collect()
}

/// The puzzle, with all that a position adds to it. Its clues stay.
pub(super) fn merged(position: &Puzzle, puzzle: &Puzzle) -> Puzzle {
    if has_marks(position, puzzle) || puzzle.has_pencil_marks() {
        let both = position.allowed_everywhere().into_iter().zip(puzzle.allowed_everywhere());
        return puzzle.narrowed(&both.map(|(own, its)| own & its).collect::<Vec<_>>());
    }
    let mut merged = puzzle.clone();
    let entered =
        position.digits().enumerate().filter(|&(cell, digit)| digit != 0 && puzzle.cells()[cell] == 0);
    entered.for_each(|(cell, digit)| merged.set(cell, digit));
    merged
}
