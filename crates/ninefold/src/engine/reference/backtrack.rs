//! Plain backtracking: visit the cells row by row, try each digit that the cell's houses have not
//! used and a variant's rules accept, and undo on failure.

use std::ops::ControlFlow;

use super::Visitor;
use crate::grid::rules::Checker;
use crate::grid::{DigitSet, Puzzle};

struct Search<'a> {
    checker: Option<Checker<'a>>,
    allowed: Vec<DigitSet>,
    grid: Vec<u8>,
    blanks: Vec<usize>,
    /// Each cell's box, row and column. A variant's may have more houses, or fewer.
    houses: &'a [Vec<usize>],
    /// Whether a house has used a digit.
    used: Vec<[bool; 64]>,
}

/// Visits every solution of a puzzle whose clues do not clash.
pub(crate) fn search(puzzle: &Puzzle, visit: &mut Visitor) -> ControlFlow<()> {
    let (outline, all) = (puzzle.outline(), puzzle.shape().houses());
    let mut houses = vec![Vec::new(); outline.count()];
    for (house, (_, cells)) in all.iter().enumerate() {
        cells.iter().for_each(|&cell| houses[cell].push(house));
    }
    let (checker, allowed) = (puzzle.is_variant().then(|| Checker::of(puzzle)), puzzle.allowed_in(&outline));
    let (grid, used) = (puzzle.cells_and_variables_of(puzzle), vec![[false; 64]; all.len()]);
    let mut search =
        Search { checker, allowed, grid: grid.clone(), blanks: Vec::new(), houses: &houses, used };
    for (cell, digit) in grid.into_iter().enumerate() {
        match digit {
            0 => search.blanks.push(cell),
            _ => search.mark(cell, digit, true),
        }
    }
    search.fill(0, visit)
}

impl Search<'_> {
    fn fill(&mut self, filled: usize, visit: &mut Visitor) -> ControlFlow<()> {
        let Some(&cell) = self.blanks.get(filled) else {
            return visit(Some(&self.grid));
        };
        visit(None)?;
        for digit in self.allowed[cell].iter() {
            if self.houses[cell].iter().all(|&house| !self.used[house][usize::from(digit)]) {
                self.grid[cell] = digit;
                if self.checker.as_ref().is_none_or(|checker| checker.accepts(cell, &self.grid)) {
                    self.mark(cell, digit, true);
                    self.fill(filled + 1, visit)?;
                    self.mark(cell, digit, false);
                }
            }
        }
        self.grid[cell] = 0;
        ControlFlow::Continue(())
    }

    fn mark(&mut self, cell: usize, digit: u8, used: bool) {
        for &house in &self.houses[cell] {
            self.used[house][usize::from(digit)] = used;
        }
    }
}
