//! A variant's cells and their numbers: the grid's in reading order, and then its variables, group by group.

use std::ops::Range;

use super::cell_set::CellSet;
use super::kind::Rule;
use crate::grid::{Cell, Shape};

/// The most cells in a puzzle, variables included.
pub(super) const MOST_CELLS: usize = 2000;

/// Cells outside the grid. They stand in rows of their own, so that some are side by side.
#[derive(Clone, Copy)]
pub(crate) struct VariableGroup {
    pub name: Cell,
    pub count: usize,
    pub columns: usize,
    /// The number of its first cell.
    first: usize,
}

impl VariableGroup {
    pub const fn new(name: Cell, count: usize, columns: usize) -> Self {
        Self { name, count, columns, first: 0 }
    }

    pub fn numbers(&self) -> Range<usize> {
        self.first..self.first + self.count
    }

    /// Its cell at a position. One that is alone in its group has no number.
    pub fn cell(&self, at: usize) -> Cell {
        self.name.numbered(at + usize::from(self.count > 1))
    }

    fn position(&self, cell: Cell) -> Option<usize> {
        let at = cell.number().checked_sub(usize::from(self.count > 1))?;
        (cell.numbered(0) == self.name && at < self.count).then_some(at)
    }
}

pub(crate) struct Outline {
    pub shape: Shape,
    pub groups: Vec<VariableGroup>,
}

impl Outline {
    pub fn new(shape: Shape, rules: &[Rule]) -> Self {
        let mut outline = Self { shape, groups: Vec::new() };
        for rule in rules {
            for group in rule.kind.extras.variables.map_or(Vec::new(), |variables| variables(rule, shape)) {
                outline.groups.push(VariableGroup { first: outline.count(), ..group });
            }
        }
        outline
    }

    /// Why there can be no such cells.
    pub fn fault(&self) -> Option<String> {
        if self.count() > MOST_CELLS {
            return Some(format!(
                "the puzzle's cells, with its variables, are over the limit of {MOST_CELLS}"
            ));
        }
        let twin =
            self.groups.iter().find(|it| self.group(it.name).is_some_and(|first| first.first != it.first))?;
        Some(format!("there are two groups of cells called {}", twin.name))
    }

    pub fn count(&self) -> usize {
        self.groups.last().map_or(self.shape.area(), |last| last.numbers().end)
    }

    /// The group that a variable is in, or that has its name.
    pub fn group(&self, cell: Cell) -> Option<&VariableGroup> {
        self.groups.iter().find(|group| group.name == cell.numbered(0))
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> Option<usize> {
        self.shape
            .index(cell)
            .or_else(|| self.groups.iter().find_map(|it| Some(it.first + it.position(cell)?)))
    }

    pub fn cell(&self, number: usize) -> Cell {
        let group = self.groups.iter().find(|group| group.numbers().contains(&number));
        group.map_or_else(|| self.shape.cell(number), |group| group.cell(number - group.first))
    }

    pub fn number(&self, cell: Cell) -> usize {
        self.index(cell).expect("a rule that fits its grid has no other cells")
    }

    pub fn numbers(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| self.number(cell)).collect()
    }

    pub fn set_of(&self, cells: &[Cell]) -> CellSet {
        cells.iter().filter_map(|&cell| self.index(cell)).collect()
    }

    /// A cell's row and column, in the grid or in its group.
    pub fn place(&self, cell: Cell) -> [i32; 2] {
        match self.group(cell).and_then(|group| Some((group.position(cell)?, group.columns))) {
            Some((at, columns)) => [(at / columns) as i32, (at % columns) as i32],
            None => [cell.row().into(), cell.column().into()],
        }
    }

    /// The cell so many rows and columns away, in the grid or in the same group.
    pub fn step(&self, cell: Cell, rows: i32, columns: i32) -> Option<Cell> {
        let [row, column] = self.place(cell);
        let [row, column] = [row + rows, column + columns].map(usize::try_from);
        let (row, column) = (row.ok()?, column.ok()?);
        match self.group(cell) {
            Some(group) => {
                let at = row * group.columns + column;
                (column < group.columns && at < group.count).then(|| group.cell(at))
            }
            None => Some(Cell::new(row.try_into().ok()?, column.try_into().ok()?))
                .filter(|&it| self.shape.contains(it)),
        }
    }

    /// The cells that are side by side with one.
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(move |(down, across)| self.step(cell, down, across))
    }

    /// [`Rule::neighbours`], variables included.
    pub fn neighbours(&self, rule: &Rule) -> impl Iterator<Item = [Cell; 2]> {
        rule.pairs_where(|a, b| a.touches(b) || (a.is_variable() && self.around(a).any(|other| other == b)))
    }
}
