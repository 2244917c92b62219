//! Writes rules and variants as items.

use std::fmt::{self, Display};

use crate::grid::rules::{Rule, cell_name};
use crate::grid::{Puzzle, Rules, Shape};

/// A variant's line: its shape, its rules in order, and its clues.
pub fn line(puzzle: &Puzzle) -> String {
    let shape = puzzle.shape();
    let mut line = String::new();
    if shape.size() != Shape::CLASSIC.size() {
        line += &format!(".Shape~{0}x{0}", shape.size());
    }
    if !shape.has_boxes() {
        line += ".NoBoxes";
    }
    line += &items(puzzle.rule_list());
    if puzzle.clue_count() > 0 {
        line.push('.');
        line.extend(
            shape.cells().filter_map(|cell| Some(format!("~{}_{}", cell_name(cell), puzzle.get(cell)?))),
        );
    }
    line
}

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&items(self.list()))
    }
}

fn items(rules: &[Rule]) -> String {
    let item = |rule: &Rule| match rule.candidates() {
        // A lone digit is written twice, or it would read back as a clue.
        Some(digits) => {
            let digits = digits.iter().chain(digits.single()).map(|digit| format!("_{digit}"));
            format!("~{}{}", cell_name(rule.cells[0]), digits.collect::<String>())
        }
        None => rule.to_string(),
    };
    let are_givens = |a: &Rule, b: &Rule| a.candidates().and(b.candidates()).is_some();
    rules.chunk_by(are_givens).map(|run| format!(".{}", run.iter().map(item).collect::<String>())).collect()
}
