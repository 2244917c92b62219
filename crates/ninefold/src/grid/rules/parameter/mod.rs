//! The arguments of a rule's item: how each is read and written, and what it needs of a grid.

mod cell_names;
mod fault;
mod read;
mod write;

use std::sync::Arc;

pub(super) use cell_names::cell;
pub(crate) use cell_names::{cell_in, cell_name};
pub(super) use fault::{NEEDS_LINES, fault, has_plain_lines};
pub(super) use read::{read, region_numbers};
pub(super) use write::write;

use super::machine::Machine;
use crate::grid::{Cell, House, Shape};

const NUMERALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// A rule's arguments, once they are read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Arguments {
    /// Those of each parameter in turn.
    pub numbers: Vec<i32>,
    /// The cells that its text names.
    pub cells: Vec<Cell>,
    /// What its setter calls it, or nothing.
    pub name: String,
    pub machine: Option<Arc<Machine>>,
}

/// What follows a `~` in an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parameter {
    /// A number from 0.
    Number,
    /// The same, which is this one if it is left empty or, unless this is 0, left out.
    NumberOr(i32),
    /// One of these words, each of which stands for a number.
    Choice(&'static [(&'static str, i32)]),
    /// 1 if this word is the last argument, or else 0.
    Flag(&'static str),
    /// `1_1_2`
    Digits,
    /// `1~1~2`
    DigitsApart,
    /// `0412`: each numeral is a number.
    Numerals,
    /// `12`, or `12_=_2_-1` with a weight for each cell.
    WeightedTotal,
    /// A character for each cell of the grid. Its regions are numbered in order of first appearance.
    Regions,
    /// `R3`: a row or a column. It is a [`Side`] and a line, counted from 0.
    Line,
    /// `R3~a~b`: that, with a clue at each end or at one. Each is a rule, whose number comes first.
    ClueAtEachEnd,
    /// A table of pairs, as six bits to a number, and then lines of cells, each of which is a rule. An empty argument
    /// starts a line, and so does `_name`, which names those from there on.
    TableAndLines,
    /// An automaton, and then lines likewise. Each is in [`Self::Sets`].
    AutomatonAndLines,
    /// The same with a regular expression, and no names.
    PatternAndLines,
    /// A bit for each cell from a first one on, as six to a number, and then that cell, which is R1C1 if it is left out.
    CellsFrom,
    /// The items that follow, up to an `End`.
    Nested,
    /// One cell.
    OneCell,
    /// At least so many cells.
    Cells(usize),
    /// Sets of cells with `-` between them. Their lengths are its numbers.
    Sets,
    /// `A~Shading~9x9`: the letters after a group's `V`, a name, and how many cells it has or its rows and columns. Its
    /// numbers are that count and the columns, or 0 for the grid's.
    Declaration,
    /// `VA~1_2~5`: a group of variables or nothing for the grid, digits, and perhaps a count. That comes first among its
    /// numbers, and is 0 if there is none.
    LayerDigitsAndCount,
    /// `R1C2~1~CC1~CC2~-~CC1~CC10`: a cell, 0 or 1, and perhaps [`Self::Sets`]. The cell is its first, and the 0 or 1
    /// its first number.
    ControlAndSets,
}

/// Where a clue stands outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Side {
    pub line: House,
    /// Whether it is at the right or the bottom.
    pub is_at_end: bool,
}

impl Side {
    /// From the numbers of a rule that has a [`Parameter::Line`] or a [`Parameter::ClueAtEachEnd`].
    pub fn of(numbers: &[i32]) -> Self {
        let line = if numbers[1] < 2 { House::Row } else { House::Column };
        Self { line: line(numbers[2] as u8), is_at_end: numbers[1] % 2 == 1 }
    }

    /// The numbers of such a rule, whose clue is given.
    pub fn numbers(self, clue: i32) -> [i32; 3] {
        match self.line {
            House::Row(row) => [clue, self.is_at_end.into(), row.into()],
            House::Column(column) => [clue, 2 + i32::from(self.is_at_end), column.into()],
            _ => unreachable!("only rows and columns have clues outside"),
        }
    }

    /// The line's cells, from the clue on.
    pub fn cells(self, shape: Shape) -> Vec<Cell> {
        let mut cells: Vec<Cell> = shape.cells_of(self.line).collect();
        if self.is_at_end {
            cells.reverse();
        }
        cells
    }
}

/// The items of a rule that has [`Parameter::Sets`], one for each of its cells, set by set.
pub(super) fn sets<'a, T>(items: &'a [T], lengths: &'a [i32]) -> impl Iterator<Item = &'a [T]> {
    lengths.iter().scan(items, |rest, &length| rest.split_off(..length as usize))
}
