//! The strings of Interactive Sudoku Solver, bare or in a link: `.Shape~4x4.Cage~7~R1C1~R1C2.~R1C1_3`.
//!
//! Each item is a dot, a type, and arguments that each follow a `~`. An item with no type has givens.

mod items;
mod nests;
mod shape;
mod write;

use std::borrow::Cow;
use std::str::FromStr;

pub use nests::{change_in_depth, outer_items};
pub use shape::shape;
pub use write::line;

use super::game::Game;
use super::link;
use crate::grid::rules::{Rule, cell_in, displaced};
use crate::grid::{Cell, Puzzle, Rules, RulesError, Shape};
use crate::text::csv::DELIMITERS;
use crate::text::symbol::is_padding;

const SITE: &str = "Interactive-Sudoku-Solver";

/// What people call the rules that need no cells, without spaces or hyphens.
const NICKNAMES: [(&str, &str); 4] = [
    ("diagonal", ".Diagonal~1.Diagonal~-1"),
    ("disjoint", ".DisjointSets"),
    ("disjointgroups", ".DisjointSets"),
    ("nonconsecutive", ".AntiConsecutive"),
];

pub fn has_mark(word: &str) -> bool {
    is_string(word) || link::parameter(word, SITE, "q").is_some()
}

/// Dots and letters are cells too, so a string must have an argument or the name of a rule.
pub fn is_string(word: &str) -> bool {
    let ([b'.', b'A'..=b'Z' | b'~', ..] | [b'.', b'.', b'A'..=b'Z' | b'~', ..]) = word.as_bytes() else {
        return false;
    };
    let is_item = |item: &str| match item.split_once('~') {
        Some((name, rest)) => {
            cell_of(rest).is_some() || (name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic()))
        }
        None => item.len() > 6 && items::kind_of(item.trim()).is_some(),
    };
    let has_only_names = || word.trim_matches('.').split('.').all(is_name);
    !word.contains(DELIMITERS) && (word.split('.').any(is_item) || has_only_names()) && !has_label(word)
}

/// `AntiKing`: a type, known or not. Cells that are letters are all in one case.
pub fn is_name(item: &str) -> bool {
    matches!(item.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', rest @ ..] if rest.iter().all(u8::is_ascii_alphanumeric))
}

/// `.AntiKing.~R1C1_4 Monday`: whether a line ends in words that are no part of its string.
fn has_label(text: &str) -> bool {
    text.contains(' ') && !text.contains('\n') && spaced(text).len() < text.trim_end_matches(is_padding).len()
}

/// The string that a text starts with, which may have spaces within it.
pub fn spaced(text: &str) -> &str {
    let is_end = |symbol: char| is_padding(symbol) || DELIMITERS.contains(&symbol);
    let mut string = text.split(is_end).next().unwrap_or(text);
    loop {
        let rest = text[string.len()..].trim_start_matches(' ');
        match rest.split(is_end).next() {
            Some(word) if !word.is_empty() && goes_on(string, word) => {
                string = &text[..text.len() - rest.len() + word.len()];
            }
            _ => return string,
        }
    }
}

/// Whether a word is more of the string before it, and not a label or another puzzle.
pub fn goes_on(string: &str, word: &str) -> bool {
    let name = word.split('.').next().unwrap_or(word);
    // An unknown type must be refused, and is told from a sentence's first word by its inner capital.
    let is_type = items::kind_of(name).is_some() || (is_name(name) && name[1..].contains(char::is_uppercase));
    let is_apart = word.contains("://") || (word.starts_with(".Shape~") && string.contains(".Shape~"));
    !is_apart
        && (word.starts_with('.')
            || word.contains('~')
            || string.ends_with(['~', '_'])
            || (string.ends_with('.') && is_type))
}

/// `2~R3C3.Cage~7~R`: whether a text has a cell as an argument, as only a part of a string would.
pub fn is_part(text: &str) -> bool {
    text.split('~').skip(1).any(|argument| cell_of(argument).is_some())
}

/// The cell that an argument starts with.
pub fn cell_of(argument: &str) -> Option<Cell> {
    (4..=6).find_map(|length| cell_in(argument.as_bytes().get(..length)?)).filter(|cell| !cell.is_variable())
}

pub fn read(word: &str) -> Result<Game, String> {
    let text = link::parameter(word, SITE, "q").unwrap_or(Cow::Borrowed(word));
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let text: String = lines.flat_map(str::split_whitespace).collect();
    let is_shape = |item: &&str| matches!(item.split('~').next(), Some("Shape" | "Grids"));
    let mut shapes = text.split('.').filter(is_shape).map(shape);
    let shape = shapes.next().unwrap_or(Ok(Shape::CLASSIC))?;
    if shapes.any(|other| other != Ok(shape)) {
        return Err("the string has two different Shape or Grids items".into());
    }
    let mut clues = vec![0; shape.area()];
    // A cell's second clue stays a rule, so that the two intersect.
    let mut take_clue =
        |cell, value| match (shape.index(cell).map(|index| &mut clues[index]), shape.digit(value)) {
            (Some(clue), Some(digit)) if [0, digit].contains(clue) => {
                *clue = digit;
                true
            }
            _ => false,
        };
    let mut rules = nests::read(text.split('.').filter(|item| !is_shape(item)), &mut take_clue)?;
    let bare_cell = rules.iter().find(|rule| rule.is_given() && rule.numbers.is_empty());
    let warning =
        bare_cell.map(|rule| format!("the given {} has no digit; the string may be cut", rule.cells[0]));
    let first_lost = drop_displaced(&mut rules).map(|rule| Rules::of([rule]));
    let mut game = Game::of(Puzzle::new(shape, &clues)).under(rules)?;
    game.notes.unapplied = warning;
    game.notes.warning = first_lost.map(|item| format!("as in ISS, a later clue replaces {item}"));
    Ok(game)
}

/// Drops each clue whose place is taken by a later one that must hold with it, and returns one of them.
fn drop_displaced(rules: &mut Vec<Rule>) -> Option<Rule> {
    let (lost, mut positions) = (displaced(rules), 0..);
    let mut first = lost.first().map(|&at| rules[at].clone());
    rules.retain(|_| positions.next().is_none_or(|at| lost.binary_search(&at).is_err()));
    let mut nests: Vec<&mut Rule> = rules.iter_mut().collect();
    while let Some(rule) = nests.pop() {
        match rule.kind.extras.unfold {
            Some(_) => first = first.or(drop_displaced(&mut rule.children)),
            None => nests.extend(&mut rule.children),
        }
    }
    first
}

/// Reads items such as `Thermo~R1C1~R1C2` with dots between them, or a name such as `diagonal` (which is both),
/// `windoku`, `disjoint`, `anti-knight`, `anti-king` or `non-consecutive`.
///
/// ```
/// let rules: ninefold::Rules = "Anti-Knight.Thermo~r1c1~r1c2".parse()?;
/// assert_eq!(rules.to_string(), ".AntiKnight.Thermo~R1C1~R1C2");
/// # Ok::<(), ninefold::RulesError>(())
/// ```
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text: String = text.split_whitespace().collect();
        let mut items = String::new();
        for item in text.split('.') {
            let (name, arguments) = item.split_at(item.find('~').unwrap_or(item.len()));
            let item = name.replace(['-', '_'], "") + arguments;
            if name == "Shape" || name == "Grids" {
                return Err(RulesError(format!("a rule cannot change the grid's {name}")));
            }
            let nickname = NICKNAMES.iter().find(|(nickname, _)| nickname.eq_ignore_ascii_case(&item));
            items.extend([".", nickname.map_or(&*item, |(_, items)| items)]);
        }
        nests::read(items.split('.'), &mut |_, _| false).map(Self::of).map_err(RulesError)
    }
}
