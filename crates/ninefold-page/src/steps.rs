//! Ratings, hints and explanations.

use ninefold::{DigitSet, Hint, LogicError, Solver, Walk};
use ninefold_api::results::{FramedStep, Grade, Step};
use wasm_bindgen::prelude::*;

use crate::{Answer, json, message, parse};

/// The rating of a puzzle that has one solution.
#[wasm_bindgen]
pub fn later_rate(line: &str) -> Answer {
    json(&Grade::new(Solver::new().rate(&parse(line)?).map_err(message)?))
}

/// Each cell's marks, from a flag for each digit of each cell.
fn marks_of(flags: &[u8], size: usize) -> Vec<DigitSet> {
    let marks =
        |flags: &[u8]| (1..).zip(flags).filter(|(_, flag)| **flag != 0).map(|(digit, _)| digit).collect();
    flags.chunks(size).map(marks).collect()
}

/// Whether the marks of the open cells are candidates, or only notes.
#[wasm_bindgen]
pub fn are_candidates(flags: &[u8], size: usize) -> bool {
    Hint::takes_as_candidates(&marks_of(flags, size))
}

/// The steps from a position with no mistake, in which a digit is its cell's only mark, and whether they fill the grid.
/// They are a hint's, or else all. In a draft they are those that hold in every solution.
#[wasm_bindgen]
pub fn later_steps(line: &str, flags: &[u8], symbols: &str, is_hint: bool, is_draft: bool) -> Answer {
    let (puzzle, alphabet) = (parse(line)?, symbols.parse().ok());
    let find = if is_hint { Solver::hint_from_marks } else { Solver::explain_from_marks };
    let found = match find(&Solver::new().draft(is_draft), &marks_of(flags, puzzle.shape().size()), &puzzle) {
        Ok(Hint::Steps(found)) => found,
        Ok(_) => return json(&([(); 0], true)),
        Err(LogicError::OutOfTechniques) => return json(&([(); 0], false)),
        Err(error) => return Err(message(error)),
    };
    let steps = found.steps().iter().zip(found.positions()).map(|(step, before)| {
        FramedStep::new(Step::new(step, Some(&before), alphabet.as_ref()), Walk::new(step, alphabet.as_ref()))
    });
    json(&(Vec::from_iter(steps), found.is_complete()))
}
