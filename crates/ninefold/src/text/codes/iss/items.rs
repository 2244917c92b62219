//! Reads an item's arguments. Whether they fit the grid is for the puzzle to say.

use std::str::FromStr;

use crate::grid::rules::{Kind, Outside, PairTable, Rule};
use crate::grid::{Cell, House};
use crate::sort::Arrange;
use crate::text::cells::quoted;
use crate::text::codes::link;

pub(super) const NUMERALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
pub(super) const OLD_NUMERALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

/// A table's name is copied to each of its lines, so it is cut to this many characters.
const LONGEST_NAME: usize = 64;

type Read = Result<Vec<Rule>, String>;

/// What follows a type's name. Unless it is irregular, its cells come last.
pub(super) enum Form {
    /// No argument.
    Plain(Kind),
    Sum(fn(i32) -> Kind),
    Count(fn(u8) -> Kind),
    /// `1_1_2`
    Digits(fn(Vec<u8>) -> Kind),
    /// `R3~a~b`: a row or a column, and the clues at its two ends.
    Ends(Outside),
    /// It is read by a function of its own, and written by its own arm in `write`.
    Irregular(fn(&[&str]) -> Read),
}

pub(super) fn read(form: &Form, arguments: &[&str]) -> Read {
    let (first, rest) = split(arguments);
    match form {
        Form::Plain(kind) => on(kind.clone(), arguments),
        Form::Sum(make) if make(0) == Kind::Cage(0) => {
            cage(if first.is_empty() { 0 } else { number(first)? }, rest)
        }
        Form::Sum(make) => on(make(number(first)?), rest),
        Form::Count(make) if cell(first).is_ok() && make(5) == Kind::Whisper(5) => on(make(5), arguments),
        Form::Count(make) => on(make(number(first)?), rest),
        Form::Digits(make) => on(make(numbers(first.split('_').filter(|_| !first.is_empty()))?), rest),
        Form::Ends(clue) => ends(*clue, first, rest),
        Form::Irregular(read) => read(arguments),
    }
}

fn split<'a>(arguments: &'a [&'a str]) -> (&'a str, &'a [&'a str]) {
    arguments.split_first().map_or(("", &[]), |(first, rest)| (first, rest))
}

fn on(kind: Kind, cells: &[&str]) -> Read {
    Ok(vec![Rule { kind, cells: cells.iter().map(|text| cell(text)).collect::<Result<_, _>>()? }])
}

fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("{} is not a number that it can take", quoted(text)))
}

fn numbers<'a, T: FromStr>(texts: impl Iterator<Item = &'a str>) -> Result<Vec<T>, String> {
    texts.map(number).collect()
}

/// A row or a column, from 0. It is written `1` to `9`, then `a` onwards.
fn coordinate(symbol: u8) -> Option<u8> {
    (char::from(symbol).to_digit(36)? as u8).checked_sub(1)
}

pub(super) fn cell_in(text: &[u8]) -> Option<Cell> {
    let &[b'R' | b'r', row, b'C' | b'c', column] = text else { return None };
    Some(Cell::new(coordinate(row)?, coordinate(column)?))
}

fn cell(text: &str) -> Result<Cell, String> {
    cell_in(text.as_bytes()).ok_or_else(|| format!("{} is not a cell such as R1C2", quoted(text)))
}

/// `R10` as ISS has it, or `Ra` as in a cell.
fn line(text: &str) -> Result<House, String> {
    let line = match *text.as_bytes() {
        [b'R' | b'r', row] => coordinate(row).map(House::Row),
        [b'C' | b'c', column] => coordinate(column).map(House::Column),
        [b'R' | b'r', b'1', units @ b'0'..=b'9'] => Some(House::Row(9 + units - b'0')),
        [b'C' | b'c', b'1', units @ b'0'..=b'9'] => Some(House::Column(9 + units - b'0')),
        _ => None,
    };
    line.ok_or_else(|| format!("{} is not a row or a column such as R3 or C3", quoted(text)))
}

/// `R1C2_3_4`: a cell and its digits.
pub(super) fn given(text: &str) -> Result<(Cell, Vec<u8>), String> {
    let mut parts = text.split('_');
    Ok((cell(parts.next().unwrap_or(""))?, numbers(parts)?))
}

/// A cell that is listed twice counts twice towards the sum, and need not differ from itself.
fn cage(total: i32, cells: &[&str]) -> Read {
    let cells: Vec<Cell> = cells.iter().map(|text| cell(text)).collect::<Result<_, _>>()?;
    let mut distinct = cells.clone();
    distinct.arrange();
    distinct.dedup();
    if distinct.len() == cells.len() {
        return Ok(vec![Kind::Cage(total).on(cells)]);
    }
    let sum = (total != 0).then(|| Kind::Sum { total, weights: Vec::new() }.on(cells));
    Ok([Kind::Cage(0).on(distinct)].into_iter().chain(sum).collect())
}

fn ends(clue: Outside, first: &str, values: &[&str]) -> Read {
    let line = line(first)?;
    if values.len() > 2 || values.iter().all(|value| value.is_empty()) {
        return Err("it needs a clue for one end or for both".into());
    }
    let clues = values.iter().zip([false, true]).filter(|(value, _)| !value.is_empty());
    clues
        .map(|(value, is_at_end)| Ok(Kind::Outside { clue, value: number(value)?, line, is_at_end }.on([])))
        .collect()
}

pub(super) fn sandwich(arguments: &[&str]) -> Read {
    let [sum, line] = arguments else { return Err("it needs a sum, and a row or a column".into()) };
    ends(Outside::Sandwich, line, &[sum])
}

pub(super) fn jigsaw(arguments: &[&str]) -> Read {
    // Older strings repeat the grid's size first.
    let ([layout] | [_, layout]) = arguments else { return Err("it needs a region for each cell".into()) };
    on(Kind::jigsaw(layout.chars()), &[])
}

pub(super) fn diagonal(arguments: &[&str]) -> Read {
    match arguments {
        [slope @ ("1" | "-1")] => on(Kind::Diagonal { is_rising: *slope == "1" }, &[]),
        _ => Err("it needs 1 for the rising diagonal, or -1 for the falling one".into()),
    }
}

pub(super) fn indexing(arguments: &[&str]) -> Read {
    match split(arguments) {
        ("R" | "r", cells) => on(Kind::Indexing { by_row: true }, cells),
        ("C" | "c", cells) => on(Kind::Indexing { by_row: false }, cells),
        _ => Err("it needs R or C before its cells".into()),
    }
}

/// `12`, or with weights `12_=_2_-1`.
pub(super) fn sum(arguments: &[&str]) -> Read {
    let (first, cells) = split(arguments);
    let (total, weights) = match first.split_once("_=_") {
        Some((total, weights)) => (total, numbers(weights.split('_'))?),
        None => (first, Vec::new()),
    };
    on(Kind::Sum { total: number(total)?, weights }, cells)
}

pub(super) fn sum_line(arguments: &[&str]) -> Read {
    let (sum, cells) = split(arguments);
    let open = cells.strip_suffix(&["LOOP"]);
    on(Kind::SumLine { sum: number(sum)?, is_loop: open.is_some() }, open.unwrap_or(cells))
}

pub(super) fn quad(arguments: &[&str]) -> Read {
    let (corner, digits) = split(arguments);
    on(Kind::Quad(numbers(digits.iter().copied())?), &[corner])
}

/// A table, and its lines. An empty argument starts a line, and so does `_name`, which names those from there on.
pub(super) fn pairs(arguments: &[&str], numerals: &str, binds_all: bool) -> Read {
    let (key, rest) = split(arguments);
    let table = table(key, numerals).ok_or_else(|| format!("{} is not a table of pairs", quoted(key)))?;
    let (mut rules, mut name) = (Vec::new(), String::new());
    let is_break = |argument: &str| argument.is_empty() || argument.starts_with('_');
    for line in rest.chunk_by(|_, next| !is_break(next)) {
        if let Some(own) = line[0].strip_prefix('_') {
            name = link::decoded(own).chars().take(LONGEST_NAME).collect();
        }
        let cells = &line[usize::from(is_break(line[0]))..];
        if !cells.is_empty() {
            rules.extend(on(Kind::Pair { table, name: name.clone(), binds_all }, cells)?);
        }
    }
    if rules.is_empty() { Err("it has no cells".into()) } else { Ok(rules) }
}

/// Six bits to a character, the lowest first.
fn table(key: &str, numerals: &str) -> Option<PairTable> {
    let mut table = PairTable::default();
    for (index, symbol) in key.chars().enumerate() {
        for bit in crate::grid::ones(numerals.find(symbol)? as u64).map(|bit| 6 * index + bit) {
            *table.0.get_mut(bit / 64)? |= 1 << (bit % 64);
        }
    }
    Some(table)
}
