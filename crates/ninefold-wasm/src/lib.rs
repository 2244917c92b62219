//! The library's calls for JavaScript. Structured results and errors cross as JSON; `web/package`
//! parses them and gives them their types.

mod json;

use ninefold::{
    Alphabet, Difficulty, Generator, Hint, LogicError, Puzzle, Rating, ReadError, Reader, Shape, SolveError,
    Solver, Symmetry,
};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

/// An error's verdict and message.
pub struct Failure(&'static str, String);

impl From<Failure> for JsValue {
    fn from(Failure(verdict, message): Failure) -> Self {
        json!({ "verdict": verdict, "message": message }).to_string().into()
    }
}

impl From<LogicError> for Failure {
    fn from(error: LogicError) -> Self {
        let verdict = match error {
            LogicError::Unsolved(SolveError::NoSolution) => "none",
            LogicError::Unsolved(SolveError::MultipleSolutions { .. }) => "multiple",
            LogicError::Unsolved(_) => "timeout",
            LogicError::OutOfTechniques => "unrated",
            _ => "invalid",
        };
        Self(verdict, error.to_string())
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        LogicError::from(error).into()
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        invalid(error)
    }
}

fn invalid(error: impl ToString) -> Failure {
    Failure("invalid", error.to_string())
}

type Answer = Result<String, Failure>;

/// A solver that stops after so many seconds.
fn solver(timeout: Option<f64>) -> Solver {
    let deadline = timeout.map(|seconds| now() + 1000.0 * seconds);
    deadline.into_iter().fold(Solver::new(), |solver, deadline| solver.stop_when(move || now() >= deadline))
}

/// The symbols that a puzzle is written in, unless they are numbers.
fn alphabet_of(puzzle: &str) -> Option<Alphabet> {
    Reader::new(puzzle.as_bytes()).read_all().ok()?.iter().next()?.alphabet().cloned()
}

/// Every record in a file's bytes.
#[wasm_bindgen]
pub fn read(bytes: &[u8]) -> Answer {
    let records = Reader::new(bytes).read_all().map_err(invalid)?;
    Ok(json!(records.iter().map(json::record).collect::<Vec<_>>()).to_string())
}

/// A puzzle's shape and cells.
#[wasm_bindgen]
pub fn grid(puzzle: &str) -> Answer {
    Ok(json::grid(&puzzle.parse()?).to_string())
}

/// The solution's line.
#[wasm_bindgen]
pub fn solve(puzzle: &str, any: bool, timeout: Option<f64>) -> Answer {
    let (puzzle, solver) = (puzzle.parse()?, solver(timeout));
    Ok(if any { solver.solve_any(&puzzle) } else { solver.solve(&puzzle) }?.to_string())
}

/// The number of solutions, up to a limit.
#[wasm_bindgen]
pub fn count(puzzle: &str, limit: f64, timeout: Option<f64>) -> Result<f64, Failure> {
    Ok(solver(timeout).count(&puzzle.parse()?, limit as u64)? as f64)
}

/// A diagnosis.
#[wasm_bindgen]
pub fn check(puzzle: &str, timeout: Option<f64>) -> Answer {
    let puzzle = puzzle.parse()?;
    Ok(json::diagnosis(&puzzle, &solver(timeout).check(&puzzle)?).to_string())
}

/// Mistakes, or else the next steps.
#[wasm_bindgen]
pub fn hint(position: &str, original: Option<String>, timeout: Option<f64>) -> Answer {
    let original = original.map(|original| original.parse::<Puzzle>()).transpose()?;
    let alphabet = alphabet_of(position);
    let mistake = |mistake| json::mistake(mistake, alphabet.as_ref());
    let (mistakes, steps) = match solver(timeout).hint(&position.parse()?, original.as_ref())? {
        Hint::Mistakes(mistakes) => (mistakes.into_iter().map(mistake).collect(), Vec::new()),
        Hint::Steps(steps) => (Vec::new(), json::steps(&steps, alphabet.as_ref())),
        _ => Default::default(),
    };
    Ok(json!({ "mistakes": mistakes, "steps": steps }).to_string())
}

/// Every step.
#[wasm_bindgen]
pub fn explain(puzzle: &str, timeout: Option<f64>) -> Answer {
    let explanation = solver(timeout).explain(&puzzle.parse()?)?;
    let steps = json::steps(&explanation, alphabet_of(puzzle).as_ref());
    Ok(json!({ "steps": steps, "complete": explanation.is_complete() }).to_string())
}

/// A grade.
#[wasm_bindgen]
pub fn rate(puzzle: &str, timeout: Option<f64>) -> Answer {
    Ok(json::grade(&solver(timeout).rate(&puzzle.parse()?)?).to_string())
}

/// A new puzzle's line. `ratings` is a range's two ends, or empty.
#[wasm_bindgen]
pub fn generate(
    seed: u64,
    boxes: &str,
    symmetry: &str,
    difficulty: Option<String>,
    ratings: &[f64],
    timeout: Option<f64>,
) -> Answer {
    let symmetry =
        Symmetry::from_name(symmetry).ok_or_else(|| invalid(format!("there is no symmetry {symmetry:?}")))?;
    let generator = Generator::new(seed).shape(boxes.parse::<Shape>().map_err(invalid)?).symmetry(symmetry);
    let generator = match (difficulty, ratings) {
        (Some(name), _) => generator.difficulty(
            Difficulty::from_name(&name)
                .ok_or_else(|| invalid(format!("there is no difficulty {name:?}")))?,
        ),
        (None, &[low, high]) => generator.ratings(Rating::new(low)..=Rating::new(high)),
        (None, _) => generator,
    };
    let puzzle =
        solver(timeout).generate(&generator).map_err(invalid)?.next().unwrap_or(Err(SolveError::Stopped))?;
    Ok(puzzle.to_string())
}
