//! The links that we write carry the puzzle's own line, so that they read back exactly. It is sealed with a checksum
//! of the rest, since a link that was then edited elsewhere is another puzzle.

use serde_json::Value;

use super::iss;
use crate::grid::{Puzzle, RulesError};
use crate::text::line::{LONGEST_RECORD, Line};
use crate::text::one_line;
use crate::text::options::Options;

pub const KEY: &str = "ninefold";

/// What may change and leave the puzzle as it is.
const UNSEALED: [&str; 5] = [KEY, "id", "title", "author", "solution"];

/// Eight numerals, a colon and the line.
pub fn of(puzzle: &Puzzle, json: &Value) -> String {
    let line = if puzzle.is_variant() { iss::line(puzzle) } else { puzzle.to_string() };
    format!("{:08x}:{line}", of_text(&line).wrapping_add(checksum(json)))
}

/// The puzzle that is sealed among some keys of a document, if the seal is whole.
pub fn open(json: &Value, keys: &Value) -> Option<Puzzle> {
    let (sum, line) = keys[KEY].as_str()?.split_once(':')?;
    let is_whole = u32::from_str_radix(sum, 16) == Ok(of_text(line).wrapping_add(checksum(json)));
    match (is_whole, iss::is_string(line)) {
        (false, _) => None,
        (true, true) => iss::read(line).ok().map(|game| game.puzzle),
        (true, false) => one_line::read(Line { number: 1, text: line }, line, &Options::default())
            .ok()
            .map(|grid| grid.puzzle),
    }
}

/// It survives SudokuPad's own rewriting, which reorders keys, drops empty lists and makes numbers of numerals. Links
/// depend on it, so it may never change.
fn checksum(value: &Value) -> u32 {
    let of_number = |number: f64| (number * 1000.0).round() as i32 as u32;
    match value {
        Value::Null => 0,
        &Value::Bool(flag) => flag.into(),
        Value::Number(number) => number.as_f64().map_or(0, of_number),
        Value::String(text) => {
            text.parse::<i32>().map_or_else(|_| of_text(text), |number| of_number(number.into()))
        }
        Value::Array(items) => items.iter().fold(0, |sum, item| mixed(sum, checksum(item))),
        Value::Object(keys) => {
            let sealed = keys.iter().filter(|(key, _)| !UNSEALED.contains(&key.as_str()));
            sealed
                .fold(0, |sum, (key, value)| sum.wrapping_add(checksum(value).wrapping_mul(of_text(key) | 1)))
        }
    }
}

fn of_text(text: &str) -> u32 {
    text.bytes().fold(0, |sum, byte| mixed(sum, byte.into()))
}

fn mixed(sum: u32, next: u32) -> u32 {
    (sum.rotate_left(5) ^ next).wrapping_mul(0x9e37_79b1).wrapping_add(1)
}

/// Refuses the grids that no link is written for.
pub fn require_square(puzzle: &Puzzle, program: &str) -> Result<(), RulesError> {
    let shape = puzzle.shape();
    let what = match () {
        () if !shape.grids().is_empty() => "overlapping grids".into(),
        () if shape.rows() != shape.columns() => format!("a {}x{} grid", shape.rows(), shape.columns()),
        () if !shape.is_latin() => "a grid whose houses do not each hold 1 to its size".into(),
        () if puzzle.has_variables() => "cells outside the grid (Var), or regions to be found".into(),
        () => return Ok(()),
    };
    Err(RulesError(format!("a link to {program} cannot carry {what}")))
}

/// The keys that a caller adds to a link.
pub fn object(keys: &str) -> Result<Value, RulesError> {
    serde_json::from_str(keys)
        .ok()
        .filter(Value::is_object)
        .ok_or(RulesError("a link's keys must be a JSON object".into()))
}

pub fn packed(json: &Value) -> Result<String, RulesError> {
    let text = json.to_string();
    let fits = text.len() <= LONGEST_RECORD;
    fits.then(|| lz_str::compress_to_base64(&text))
        .ok_or(RulesError("the link would unpack to more than the limit of 1 MiB".into()))
}
