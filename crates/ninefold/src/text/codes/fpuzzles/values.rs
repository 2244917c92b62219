//! The small values of f-puzzles' JSON: numbers, cells and lists.

use serde_json::Value;

use crate::grid::{Cell, Shape};
pub(super) use crate::text::codes::json::{not, number};

/// The ways that a little killer may run, in rows and columns.
pub(super) const DIRECTIONS: [(&str, (i8, i8)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

/// Whether a value is a flag that is on, or a list or an object with something in it.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Bool(flag) => *flag,
        Value::Array(items) => !items.is_empty(),
        Value::Object(keys) => !keys.is_empty(),
        _ => false,
    }
}

pub(super) fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
}

/// An item's number, if it has one.
pub(super) fn clue<T: TryFrom<u64>>(item: &Value) -> Result<Option<T>, String> {
    let value = &item["value"];
    if let Some(key) = ["sum", "total"].into_iter().find(|&key| is_blank(value) && !is_blank(&item[key])) {
        return Err(format!("a number must be called 'value', and not '{key}'"));
    }
    (!is_blank(value))
        .then(|| number(value).ok_or_else(|| not(value, "a number that it can take")))
        .transpose()
}

pub(super) fn list(value: &Value) -> Result<&[Value], String> {
    value.as_array().map(Vec::as_slice).ok_or_else(|| not(value, "a list"))
}

/// `R10C0`: a row and a column, counted from 1. Clues outside the grid have 0, or one more than its size.
pub(super) fn spot(value: &Value) -> Result<(u8, u8), String> {
    let read = || {
        let (row, column) = value.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        row.parse().ok().zip(column.parse().ok())
    };
    read().ok_or_else(|| not(value, "a cell such as R1C2"))
}

pub(super) fn cell(value: &Value, shape: Shape) -> Result<Cell, String> {
    let (row, column) = spot(value)?;
    let cell = Cell::new(row.wrapping_sub(1), column.wrapping_sub(1));
    shape.index(cell).map(|_| cell).ok_or_else(|| not(value, "in the grid"))
}

pub(super) fn cells(value: &Value, shape: Shape) -> Result<Vec<Cell>, String> {
    list(value)?.iter().map(|name| cell(name, shape)).collect()
}

pub(super) fn name(cell: Cell) -> String {
    cell.to_string().to_ascii_uppercase()
}

pub(super) fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().copied().map(name).collect()
}
