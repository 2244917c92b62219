//! What may take long, and so is asked from a worker. The results are `ninefold-api`'s, but its `call` would link
//! every verb.

use ninefold::{Difficulty, DigitSet, Explanation, Hint, Puzzle, Solver, Variant, Walk};
use ninefold_api::results::{Diagnosis, Estimate, FramedStep, Grade, Step, marks};
use ninefold_api::{Either, Request};
use wasm_bindgen::prelude::*;

use crate::{Answer, json, message, parse};

/// The result of a verb that needs only the puzzle. A count stops at two, and any solution will do, as its digits.
#[wasm_bindgen]
pub fn ask(verb: &str, line: &str) -> Answer {
    let (solver, puzzle) = (Solver::new(), &parse(line)?);
    match verb {
        "count" => json(&solver.count(puzzle, 2).map_err(message)?),
        "estimate" => json(&Estimate::new(solver.estimate_roughly(puzzle).map_err(message)?)),
        "solve" => json(&Vec::from_iter(solver.solve_any(puzzle).map_err(message)?.digits())),
        "candidates" => json(&marks(solver.candidates(puzzle).map_err(message)?)),
        "check" => json(&Diagnosis::new(puzzle, &solver.check(puzzle).map_err(message)?, None)),
        "rate" => json(&Grade::new(solver.rate(puzzle).map_err(message)?)),
        _ => Err(format!("there is no verb {verb}")),
    }
}

/// The next steps from a position with no mistake. `flags` has one for each digit of each cell, or is empty.
#[wasm_bindgen]
pub fn hint(line: &str, digits: &[u8], flags: &[u8], symbols: &str) -> Answer {
    let puzzle = parse(line)?;
    let marked = |(flags, &digit): (&[u8], &u8)| -> DigitSet {
        let is_left = |&(each, &flag): &(u8, &u8)| if digit == 0 { flag != 0 } else { each == digit };
        (1..).zip(flags).filter(is_left).map(|(each, _)| each).collect()
    };
    let marks: Vec<DigitSet> = flags.chunks(puzzle.shape().size()).zip(digits).map(marked).collect();
    let hint = match marks[..] {
        [] => {
            Solver::new().hint(&Puzzle::from_digits(puzzle.shape(), digits).map_err(message)?, Some(&puzzle))
        }
        _ => Solver::new().hint_from_marks(&marks, &puzzle),
    };
    json(&if let Hint::Steps(found) = hint.map_err(message)? { steps(&found, symbols) } else { Vec::new() })
}

/// Every step, and whether they fill the grid.
#[wasm_bindgen]
pub fn explain(line: &str, symbols: &str) -> Answer {
    let found = Solver::new().explain(&parse(line)?).map_err(message)?;
    json(&(steps(&found, symbols), found.is_complete()))
}

fn steps(found: &Explanation, symbols: &str) -> Vec<FramedStep> {
    let (steps, alphabet) = (found.steps().iter().zip(found.positions()), symbols.parse().ok());
    let alphabet = alphabet.as_ref();
    steps
        .map(|(step, before)| {
            FramedStep::new(Step::new(step, Some(&before), alphabet), Walk::new(step, alphabet))
        })
        .collect()
}

/// A new puzzle's line. `kind` is a variant's name or a rule's, `level` a difficulty's or a technique's, and `clues`
/// the fewest and the most.
#[wasm_bindgen]
pub fn generate(seed: u32, height: usize, width: usize, kind: &str, level: &str, clues: &[usize]) -> Answer {
    let (is_variant, is_difficulty) =
        (Variant::from_name(kind).is_some(), Difficulty::from_name(level).is_some());
    let request = Request {
        seed: Some(Either::First(seed.into())),
        r#box: Some((height, width)),
        variant: is_variant.then(|| kind.into()),
        rules: (!is_variant && !kind.is_empty()).then(|| Either::First(kind.into())),
        symmetry: kind.is_empty().then(|| "rotate180".into()),
        difficulty: is_difficulty.then(|| Either::First(level.into())),
        technique: (!is_difficulty && !level.is_empty()).then(|| level.into()),
        clues: clues.try_into().ok().map(Either::Second),
        ..Request::default()
    };
    Ok(ninefold_api::generate(&request, &Solver::new()).map_err(|failure| failure.message)?.to_string())
}
