//! Cells, rows and columns, as items name them.

use crate::grid::{Cell, House};
use crate::names::quoted;

/// Only rules that fit no grid have numbers too large for a character.
pub fn numeral(number: u32) -> char {
    char::from_digit(number, 36).unwrap_or('?')
}

/// A row or a column, from 0. It is written `1` to `9` and then `a` onwards, or else in decimal.
fn coordinate(text: &[u8]) -> Option<u8> {
    let figure = |symbol: u8, base| char::from(symbol).to_digit(base).map(|figure| figure as u8);
    match *text {
        [symbol] => figure(symbol, 36)?.checked_sub(1),
        [tens @ b'1'..=b'9', units] => Some(10 * (tens - b'0') + figure(units, 10)? - 1),
        _ => None,
    }
}

/// Only overlapping grids, which ISS lacks, are in decimal.
pub(crate) fn cell_name(cell: Cell, is_decimal: bool) -> String {
    if cell.is_variable() || is_decimal || cell.row().max(cell.column()) >= 16 {
        return cell.to_string().to_ascii_uppercase();
    }
    format!("R{}C{}", numeral(u32::from(cell.row()) + 1), numeral(u32::from(cell.column()) + 1))
}

/// A variable's name starts with `V`, or with the letters of the rule that brings it.
pub(crate) fn cell_in(text: &[u8]) -> Option<Cell> {
    match text {
        [b'R' | b'r', rest @ ..] => {
            let (row, column) = rest.split_at(1 + rest.iter().skip(1).position(|it| b"Cc".contains(it))?);
            Some(Cell::new(coordinate(row)?, coordinate(&column[1..])?))
        }
        [b'V', b'A'..=b'Z', ..] | [b'C', b'C', ..] | [b'D', b'G', ..] => {
            let text = str::from_utf8(text).ok()?;
            let (name, number) = text.split_at(text.trim_end_matches(|it: char| it.is_ascii_digit()).len());
            let number: u16 =
                if number.is_empty() { 0 } else { number.parse().ok().filter(|&number| number > 0)? };
            Some(Cell::named(name)?.numbered(number.into()))
        }
        _ => None,
    }
}

pub(in crate::grid::rules) fn cell(text: &str) -> Result<Cell, String> {
    cell_in(text.as_bytes()).ok_or_else(|| format!("{} is not a cell such as R1C2", quoted(text)))
}

/// `R10` as ISS has it, or `Ra` as in a cell.
pub fn line(text: &str) -> Result<House, String> {
    let line = match *text.as_bytes() {
        [b'R' | b'r', ref row @ ..] => coordinate(row).map(House::Row),
        [b'C' | b'c', ref column @ ..] => coordinate(column).map(House::Column),
        _ => None,
    };
    line.ok_or_else(|| format!("{} is not a row or a column such as R3 or C3", quoted(text)))
}
