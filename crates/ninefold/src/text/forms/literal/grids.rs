//! Reads a value as a row or as grids.

use super::value::{Kind, Look, Value};
use crate::text::cells::{Content, Grid};
use crate::text::draft::{Draft, Notes};
use crate::text::error::ReadError;
use crate::text::fields::prompt;
use crate::text::fields::puzzle::Glance;
use crate::text::forms::grid::block::{self, Found};
use crate::text::forms::grid::row::Row;
use crate::text::forms::list;
use crate::text::likeness::{Likeness, without_fillers};
use crate::text::line::Line;
use crate::text::options::Options;

/// A value as one row of a grid: `[5, 3, 0, 0]` or `"53..7...."`.
pub fn row(value: &Value) -> Option<Row> {
    let is_cell = |cell: &Value| cell.is_atom() && cell.text.len() < 12;
    let row = match value.kind {
        Kind::String if value.text.len() < 200 => {
            let row = Row::of(Line { number: value.line, text: &value.text });
            Row::from_cells(value.line, value.column, row.cells())
        }
        Kind::List if value.items.iter().all(is_cell) => {
            Row::from_cells(value.line, value.column, value.items.iter().map(|cell| cell.text.as_str()))
        }
        _ => return None,
    };
    let unknown = row.cells().filter(|cell| matches!(Content::of(cell), Content::Unknown)).count();
    let is_cells = row.width() >= 3 && 2 * unknown < row.width();
    (is_cells && (value.kind == Kind::List || row.is_plausible(Some(4), None))).then_some(row)
}

/// The grids that a list is, as a flat list of cells or as rows. There may be none.
pub fn in_list(list: &Value, options: &Options) -> Vec<Found> {
    if list.kind != Kind::List || list.items.iter().any(|item| item.likeness() > Likeness::Small) {
        return Vec::new();
    }
    let rows: Vec<Row> = list.items.iter().filter_map(row).collect();
    if 2 * rows.len() > list.items.len() && rows.iter().map(Row::width).sum::<usize>() >= 12 {
        return block::grids(rows, options);
    }
    let is_short = |cell: &Value| cell.text.trim_end_matches(".0").len() <= 2;
    let is_flat = rows.is_empty() && list.items.len() > 40 && list.items.iter().any(is_short);
    let cells = is_flat.then(|| row(list)).flatten();
    cells.map(|cells| (list.line, block::whole_puzzle(&cells, options.shape, options))).into_iter().collect()
}

/// Reads a value that must be a puzzle, whatever it looks like. There is at least one grid or error.
pub fn read(value: &Value, options: &Options) -> Vec<Draft> {
    if value.look == Look::Prose && !value.is_atom() {
        return vec![read_line(&value.string_here(&value.prompt()), options)];
    } else if value.is_atom() {
        return vec![read_line(value, options)];
    }
    let mut grids = in_list(value, options);
    if grids.is_empty() {
        let grid = match row(value) {
            Some(cells) => block::whole_puzzle(&cells, options.shape, options),
            None if value.is_object() => Err(value.error("this object has no puzzle")),
            None => Err(value.error("this list is not a grid")),
        };
        grids.push((value.line, grid));
    }
    grids.into_iter().map(draft).collect()
}

pub fn draft((line, grid): Found) -> Draft {
    Draft { line, grid, notes: Notes::default() }
}

fn read_line(atom: &Value, options: &Options) -> Draft {
    let text = if atom.text == "null" { "" } else { &atom.text };
    let shift = atom.column - usize::from(atom.kind == Kind::Word);
    let moved = |error: ReadError| {
        let column = shift + error.column();
        error.moved_to(atom.line, column)
    };
    let draft = prompt::read(Line { number: atom.line, text }, text, options);
    // Its quotes show where it ends.
    Draft { grid: draft.grid.map(|grid| Grid { is_open_ended: false, ..grid }).map_err(moved), ..draft }
}

/// What a member seems to hold.
pub fn glance(member: &Value, options: &Options) -> Glance {
    match member.look {
        Look::Grid(likeness) => Glance { name: member.name().into(), likeness, cells: packed(member) },
        _ if member.is_atom() || member.look == Look::Prose => {
            Glance::of(member.name(), &member.prompt(), options)
        }
        _ if member.items.len() > 9 && row(member).is_some() && options.names_puzzle(member.name()) => {
            Glance { name: member.name().into(), likeness: Likeness::Damaged, cells: packed(member) }
        }
        _ => Glance { name: member.name().into(), likeness: Likeness::None, cells: member.prompt() },
    }
}

/// A grid's cells as one word, for comparing it with another. Numbers above 9 wrap round, to stay one symbol.
pub fn packed(value: &Value) -> String {
    let cell = |item: &Value| match Content::of(&item.text) {
        _ if !item.is_atom() => packed(item),
        Content::Blank | Content::Number(0) => ".".into(),
        _ if item.text.starts_with('-') => ".".into(),
        Content::Number(number) => ((number - 1) % 9 + 1).to_string(),
        _ => packed(item),
    };
    if value.is_atom() {
        without_fillers(&list::cells(&value.text)).into()
    } else {
        value.items.iter().map(cell).collect()
    }
}
