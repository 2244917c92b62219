//! The parser, in a grid.

use std::mem::take;

use super::Parser;
use super::mode::{Mode, Run};
use crate::text::forms::grid::block::{self, Block};
use crate::text::forms::grid::row::Row;
use crate::text::overlapping;

impl Parser {
    /// The rows that are held. A grid is begun if none is.
    pub(super) fn block(&mut self) -> &mut Block {
        if !matches!(self.mode, Mode::Grid(_)) {
            self.enter(Mode::Grid(Block::default()));
        }
        match &mut self.mode {
            Mode::Grid(block) => block,
            _ => unreachable!("a grid has just been begun"),
        }
    }

    pub(super) fn skip_line(&mut self) {
        if let Mode::Grid(block) = &mut self.mode {
            block.skip_line();
        }
    }

    pub(super) fn grid_row(&mut self, row: Row) {
        let is_puzzle = row.is_too_long() && !overlapping::is_wide_row(row.line().text.trim());
        if is_puzzle || self.block().ends_before(&row) {
            self.finish();
        }
        if !is_puzzle {
            self.block().push(row);
        // A spreadsheet pads its empty rows out to the table's width.
        } else if !row.cells().all(str::is_empty) {
            let grid = block::whole_puzzle(&row, self.options.shape, &self.options);
            self.drafts.push(row.number, grid, take(&mut self.heading).into_label());
        }
    }

    pub(super) fn end_grids(&mut self, block: Block) {
        // `2` above two grids counts them. In a list it is all that is left of a puzzle.
        if block.is_numeral() && matches!(self.run, Run::None) {
            return;
        }
        for (line, grid) in block.into_grids(&self.options) {
            if grid.is_ok() && matches!(self.run, Run::List) {
                self.run = Run::None;
            }
            self.drafts.push(line, grid, take(&mut self.heading).into_label());
        }
    }
}
