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

/// Rules that must all hold. Givens share an item, and so do the lines of one automaton, whose key may be long.
fn items(rules: &[Rule]) -> String {
    let share_an_item = |a: &Rule, b: &Rule| {
        a.candidates().and(b.candidates()).is_some()
            || (a.machine.is_some() && (a.kind, &a.machine) == (b.kind, &b.machine))
    };
    let text = |(at, rule): (usize, &Rule)| match rule.candidates() {
        // A lone digit is written twice, or it would read back as a clue.
        Some(digits) => {
            let digits = digits.iter().chain(digits.single()).map(|digit| format!("_{digit}"));
            format!("~{}{}", cell_name(rule.cells[0]), digits.collect::<String>())
        }
        // An `Or`'s rules are alternatives, so each has an item to itself.
        None if rule.kind.is_nest() => {
            let together = if rule.kind.extras.unfold.is_some() { usize::MAX } else { 1 };
            format!("{rule}{}.End", rule.children.chunks(together).map(items).collect::<String>())
        }
        None if at > 0 => format!("~~{}", rule.to_string().splitn(3, '~').last().unwrap_or_default()),
        None => rule.to_string(),
    };
    rules
        .chunk_by(share_an_item)
        .map(|run| format!(".{}", run.iter().enumerate().map(text).collect::<String>()))
        .collect()
}
