//! The small values of other programs' JSON.

use serde_json::Value;

use crate::grid::{Cell, Shape};
use crate::names::quoted;

/// More rules than a puzzle may have. A few bytes can stand for many, so reading stops here.
pub const TOO_MANY: usize = 20_000;

/// The items of a list. Anything else has none.
pub fn each(list: &Value) -> std::slice::Iter<'_, Value> {
    list.as_array().map_or(&[][..], Vec::as_slice).iter()
}

/// A number, which some programs write as a string.
pub fn number<T: TryFrom<u64>>(value: &Value) -> Option<T> {
    value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())?.try_into().ok()
}

/// A string, a number or a flag. Anything else is empty.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        _ => String::new(),
    }
}

pub fn not(value: &Value, what: &str) -> String {
    format!("{} is not {what}", quoted(&value.as_str().map_or_else(|| value.to_string(), String::from)))
}

/// A clue's number, which is never large.
pub fn small(value: &Value) -> Result<i32, String> {
    number::<u16>(value).map(i32::from).ok_or_else(|| not(value, "a number that it can take"))
}

/// Cells that are numbered in reading order, from 0.
pub fn numbered_cells(list: &Value, shape: Shape) -> Result<Vec<Cell>, String> {
    let cell = |value| {
        number(value)
            .filter(|&at| at < shape.area())
            .map(|at| shape.cell(at))
            .ok_or_else(|| not(value, "a cell"))
    };
    list.as_array().ok_or_else(|| not(list, "a list of cells"))?.iter().map(cell).collect()
}

/// A line's cells for a rule in which each counts once, though a loop is drawn back to its first.
pub fn each_once(mut cells: Vec<Cell>) -> Vec<Cell> {
    let mut seen = rustc_hash::FxHashSet::default();
    cells.retain(|&cell| seen.insert(cell));
    cells
}
