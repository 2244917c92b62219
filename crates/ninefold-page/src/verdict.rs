//! How many solutions a puzzle has, and what would mend it. These search, and so are asked from a worker.

use ninefold::{Candidate, Detail, Solver, Variables};
use ninefold_api::results::Estimate;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::{Answer, json, message, parse, positions};

/// The number of solutions, up to two.
#[wasm_bindgen]
pub fn count(line: &str) -> Answer {
    json(&Solver::new().count(&parse(line)?, 2).map_err(message)?)
}

/// Their number, roughly.
#[wasm_bindgen]
pub fn estimate(line: &str) -> Answer {
    json(&Estimate::new(Solver::new().estimate_roughly(&parse(line)?).map_err(message)?))
}

/// Any solution's digits, and in words those of its cells outside the grid.
#[wasm_bindgen]
pub fn solve(line: &str) -> Answer {
    let solution = Solver::new().solve_any(&parse(line)?).map_err(message)?;
    let variables: Value = solution.variables().iter().map(Variables::to_string).collect();
    Ok(fields! { digits: Vec::from_iter(solution.digits()), variables: variables }.to_string())
}

/// The clues and rules that are wrong, missing or spare.
#[wasm_bindgen]
pub fn check(line: &str) -> Answer {
    let puzzle = parse(line)?;
    let found = Solver::new().check(&puzzle).map_err(message)?;
    let (positions, texts, items) = (positions(puzzle.shape()), puzzle.rule_texts(), puzzle.items());
    let fix = |fix: &Candidate| fields! { cell: positions(&[fix.cell])[0].take(), digit: fix.digit };
    // One sign of an item that has several is no rule of its own, and has no number.
    let rule = |text: &String| {
        let number = texts.iter().position(|own| own == text);
        fields! { text: &**text, number: number, cells: positions(number.map_or(&[], |it| &items[it].cells)) }
    };
    let diagnosis = fields! {
        fixes: found.suspects.iter().chain(&found.additions).map(fix).collect::<Value>(),
        suspectRules: found.suspect_rules.iter().map(rule).collect::<Value>(),
        spareClues: positions(&found.redundant),
        spareRules: found.spare_rules.iter().map(rule).collect::<Value>(),
        isCutShort: found.unfinished.iter().any(|&detail| detail != Detail::Count),
    };
    Ok(diagnosis.to_string())
}
