//! Backtracking over candidates: branch on the cell with fewest, strike the digit from its peers,
//! and undo from a trail. A variant's other rules only accept or reject each digit.

use std::ops::ControlFlow;

use super::Visitor;
use crate::grid::rules::Checker;
use crate::grid::{DigitSet, Puzzle};

struct Search<'a> {
    checker: Option<Checker<'a>>,
    grid: Vec<u8>,
    candidates: Vec<DigitSet>,
    peers: Vec<Vec<usize>>,
    /// Each cell that lost a candidate, with the candidates that it had before.
    trail: Vec<(usize, DigitSet)>,
}

/// Visits every solution of a puzzle whose clues do not clash.
pub(crate) fn search(puzzle: &Puzzle, visit: &mut Visitor) -> ControlFlow<()> {
    let outline = puzzle.outline();
    let mut search = Search {
        checker: puzzle.is_variant().then(|| Checker::of(puzzle)),
        grid: vec![0; outline.count()],
        candidates: puzzle.allowed_in(&outline),
        peers: puzzle.peer_lists(),
        trail: Vec::new(),
    };
    for (cell, digit) in puzzle.digits().enumerate().filter(|&(_, digit)| digit != 0) {
        search.place(cell, digit);
    }
    search.branch(visit)
}

impl Search<'_> {
    fn branch(&mut self, visit: &mut Visitor) -> ControlFlow<()> {
        let blanks = (0..self.grid.len()).filter(|&cell| self.grid[cell] == 0);
        let Some(cell) = blanks.min_by_key(|&cell| self.candidates[cell].len()) else {
            return visit(Some(&self.grid));
        };
        visit(None)?;
        let checkpoint = self.trail.len();
        for digit in self.candidates[cell].iter() {
            self.place(cell, digit);
            if self.checker.as_ref().is_none_or(|checker| checker.accepts(cell, &self.grid)) {
                self.branch(visit)?;
            }
            self.undo(cell, checkpoint);
        }
        ControlFlow::Continue(())
    }

    fn place(&mut self, cell: usize, digit: u8) {
        self.grid[cell] = digit;
        for &peer in &self.peers[cell] {
            let before = self.candidates[peer];
            if before.contains(digit) {
                self.trail.push((peer, before));
                self.candidates[peer] = before - DigitSet::only(digit);
            }
        }
    }

    fn undo(&mut self, cell: usize, checkpoint: usize) {
        self.grid[cell] = 0;
        for (peer, before) in self.trail.drain(checkpoint..) {
            self.candidates[peer] = before;
        }
    }
}
