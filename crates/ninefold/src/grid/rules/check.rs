//! Whether digits obey a puzzle's rules, by each kind's own plain test. It judges answers and is the tests' referee,
//! so it shares no reasoning with the engine.

use std::collections::HashSet;

use super::kind::Rule;
use super::layout::Layout;
use crate::grid::{Cell, Puzzle};

/// A rule, or a piece of one that can be judged from these cells alone.
pub(crate) struct Piece<'a> {
    pub rule: &'a Rule,
    pub cells: Vec<Cell>,
}

/// A puzzle's rules beyond the rows, columns and boxes.
pub(crate) struct Checker<'a> {
    /// A grid with no rules may be too large for one.
    layout: Option<Layout>,
    pieces: Vec<Piece<'a>>,
    /// For each cell, the pieces that read it.
    readers: Vec<Vec<usize>>,
}

impl<'a> Checker<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let layout = puzzle.rules().map(|_| puzzle.layout());
        let (mut pieces, mut readers, mut seen) =
            (Vec::new(), vec![Vec::new(); puzzle.outline().count()], HashSet::new());
        for (rule, layout) in
            puzzle.rule_list().iter().filter(|&rule| seen.insert(rule)).zip(layout.iter().cycle())
        {
            for cells in (rule.kind.extras.pieces)(rule, layout) {
                cells.iter().for_each(|&cell| readers[layout.number(cell)].push(pieces.len()));
                pieces.push(Piece { rule, cells });
            }
        }
        Self { layout, pieces, readers }
    }

    /// The pieces that a grid breaks. It has 0 for a blank, and goes on with the variables.
    pub fn broken(&self, grid: &[u8]) -> impl Iterator<Item = &Piece<'a>> {
        self.pieces.iter().filter(|piece| !self.holds(piece, grid))
    }

    /// Whether a grid breaks no piece that reads this cell.
    pub fn accepts(&self, cell: usize, grid: &[u8]) -> bool {
        self.readers[cell].iter().all(|&piece| self.holds(&self.pieces[piece], grid))
    }

    fn holds(&self, Piece { rule, cells }: &Piece, grid: &[u8]) -> bool {
        self.layout.iter().all(|layout| rule.holds(cells, grid, layout))
    }
}
