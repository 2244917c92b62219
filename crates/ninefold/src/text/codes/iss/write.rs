//! Writes rules and variants as items.

use std::fmt::{self, Display};

use crate::grid::rules::{Rule, cell_name};
use crate::grid::{Puzzle, Rules, Shape};
use crate::names::joined;

/// A variant's line: its shape, its rules in order, and its clues.
pub fn line(puzzle: &Puzzle) -> String {
    let shape = puzzle.shape();
    let (mut line, is_decimal) = (shape_items(shape), !shape.grids().is_empty());
    line += &items(puzzle.rule_list(), is_decimal);
    if puzzle.clue_count() > 0 {
        line.push('.');
        let clues = shape.cells().zip(puzzle.digits()).filter(|&(_, digit)| digit != 0);
        line.extend(
            clues.map(|(cell, digit)| format!("~{}_{}", cell_name(cell, is_decimal), shape.value(digit))),
        );
    }
    line
}

fn shape_items(shape: Shape) -> String {
    let (rows, columns, grids) = (shape.rows(), shape.columns(), shape.grids());
    let digits = match (shape.value(1), shape.size()) {
        (0, size) => format!("~0-{}", size - 1),
        (_, size) if size != rows.max(columns) => format!("~{size}"),
        _ => if shape.has_lines() { "" } else { "~" }.into(),
    };
    let mut items = match (rows, columns, &*digits) {
        _ if !grids.is_empty() => {
            format!(".Grids~{}", joined(grids.iter().map(|&it| cell_name(it, true)), "~"))
        }
        (9, 9, "") => String::new(),
        _ => format!(".Shape~{rows}x{columns}{digits}{}", if shape.has_lines() { "" } else { "~Raw" }),
    };
    items.extend(shape.stated_region_size().map(|size| format!(".RegionSize~{size}")));
    if !shape.has_boxes() && shape.has_lines() {
        items += ".NoBoxes";
    }
    items
}

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&items(self.list(), false))
    }
}

/// Rules that must all hold. Givens share an item, and so do the lines of one automaton, whose key may be long.
fn items(rules: &[Rule], is_decimal: bool) -> String {
    let share_an_item = |a: &Rule, b: &Rule| {
        (a.is_given() && b.is_given())
            || (a.machine.is_some() && (a.kind, &a.machine) == (b.kind, &b.machine))
    };
    let text = |(at, rule): (usize, &Rule)| {
        let item = if is_decimal { format!("{rule:#}") } else { rule.to_string() };
        if rule.is_given() {
            // A lone digit in the grid is written twice, or it would read back as a clue.
            let times = if rule.numbers.len() == 1 && !rule.cells[0].is_variable() { 2 } else { 1 };
            let digits = rule.numbers.repeat(times).into_iter().map(|digit| format!("_{digit}"));
            format!("~{}{}", cell_name(rule.cells[0], is_decimal), digits.collect::<String>())
        } else if rule.kind.is_nest() {
            // An `Or`'s rules are alternatives, so each has an item to itself.
            let together = if rule.kind.extras.unfold.is_some() { usize::MAX } else { 1 };
            format!(
                "{item}{}.End",
                rule.children.chunks(together).map(|it| items(it, is_decimal)).collect::<String>()
            )
        } else if at > 0 {
            format!("~~{}", item.splitn(3, '~').last().unwrap_or_default())
        } else {
            item
        }
    };
    rules
        .chunk_by(share_an_item)
        .map(|run| format!(".{}", run.iter().enumerate().map(text).collect::<String>()))
        .collect()
}
