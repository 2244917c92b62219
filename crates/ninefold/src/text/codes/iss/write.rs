//! Writes rules and variants as items.

use std::fmt::{self, Display};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::items::NUMERALS;
use super::types::name_of;
use crate::grid::rules::{Kind, Outside, PairTable, Rule};
use crate::grid::{Cell, House, Puzzle, Rules, Shape};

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
        line.extend(shape.cells().filter_map(|cell| Some(format!("~{}_{}", name(cell), puzzle.get(cell)?))));
    }
    line
}

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&items(self.list()))
    }
}

fn items(rules: &[Rule]) -> String {
    let are_givens = |a: &Rule, b: &Rule| matches!((&a.kind, &b.kind), (Kind::OneOf(_), Kind::OneOf(_)));
    rules.chunk_by(are_givens).map(|run| format!(".{}", joined(run.iter().map(item), ""))).collect()
}

/// An item without its dot.
fn item(rule: &Rule) -> String {
    let cells: String = rule.cells.iter().map(|&cell| format!("~{}", name(cell))).collect();
    let each =
        |mark: char, numbers: &[u8]| joined(numbers.iter().map(|number| format!("{mark}{number}")), "");
    let regular = |argument: &dyn Display| format!("{}~{argument}{cells}", name_of(&rule.kind));
    match &rule.kind {
        Kind::Cage(sum) | Kind::Lunchbox(sum) | Kind::LittleKiller(sum) => regular(sum),
        Kind::SameValues(count)
        | Kind::PillArrow(count)
        | Kind::NumberArrow(count)
        | Kind::Whisper(count)
        | Kind::Lockout(count)
        | Kind::Modular(count) => regular(count),
        Kind::ContainAtLeast(digits) | Kind::ContainExact(digits) => regular(&joined(digits, "_")),
        // A lone digit is written twice, or it would read back as a clue.
        Kind::OneOf(digits) => cells + &each('_', &Vec::from_iter(digits.iter().chain(digits.single()))),
        Kind::Jigsaw(regions) => {
            format!("Jigsaw~{}", joined(regions.iter().map(|&region| numeral(region)), ""))
        }
        Kind::Diagonal { is_rising } => format!("Diagonal~{}", if *is_rising { 1 } else { -1 }),
        Kind::Indexing { by_row } => format!("Indexing~{}{cells}", if *by_row { 'R' } else { 'C' }),
        Kind::Sum { total, weights } if weights.is_empty() => format!("Sum~{total}{cells}"),
        Kind::Sum { total, weights } => format!("Sum~{total}_=_{}{cells}", joined(weights, "_")),
        Kind::SumLine { sum, is_loop } => {
            format!("SumLine~{sum}{cells}{}", if *is_loop { "~LOOP" } else { "" })
        }
        Kind::Quad(digits) => format!("Quad{cells}{}", each('~', digits)),
        Kind::Pair { table, name, binds_all } => {
            let (all, mark) = (if *binds_all { "X" } else { "" }, if name.is_empty() { "" } else { "_" });
            format!("Pair{all}~{}~{mark}{}{cells}", key(*table), utf8_percent_encode(name, NON_ALPHANUMERIC))
        }
        Kind::Outside { clue: Outside::Sandwich, value, line, .. } => {
            format!("Sandwich~{value}~{}", lane(*line))
        }
        Kind::Outside { value, line, is_at_end, .. } => {
            regular(&format!("{}~{}{value}", lane(*line), if *is_at_end { "~" } else { "" }))
        }
        kind => format!("{}{cells}", name_of(kind)),
    }
}

fn joined(parts: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(between)
}

/// Only rules that fit no grid have numbers too large for a character.
fn numeral(number: u8) -> char {
    char::from_digit(number.into(), 36).unwrap_or('?')
}

fn name(cell: Cell) -> String {
    format!("R{}C{}", numeral(cell.row().saturating_add(1)), numeral(cell.column().saturating_add(1)))
}

/// Unlike a cell's row and column, it is in decimal.
fn lane(line: House) -> String {
    match line {
        House::Row(row) => format!("R{}", usize::from(row) + 1),
        House::Column(column) => format!("C{}", usize::from(column) + 1),
        _ => "?".into(),
    }
}

fn key(table: PairTable) -> String {
    let bit = |index: usize| table.0.get(index / 64).map_or(0, |word| (word >> (index % 64) & 1) as usize);
    let numeral = |first: usize| NUMERALS.as_bytes()[(0..6).map(|n| bit(first + n) << n).sum::<usize>()];
    let key: String = (0..256).step_by(6).map(numeral).map(char::from).collect();
    key.trim_end_matches('A').into()
}
