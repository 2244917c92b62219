//! Narrows the root before any search: each open candidate is tried in a lane of its own. Easy puzzles end here.

use super::lanes::{Fate, Report};
use super::packing::Packing;
use super::worker::Worker;
use crate::engine::search::Setup;
use crate::grid::rules::Sum;
use crate::grid::{Puzzle, ones};
use crate::model::{Builder, Model};
use crate::watch::{Stopped, Watch};

/// Sweeping goes on while more than this share of the lanes, in percent, gains by it.
const PROBE_CUTOFF: usize = 25;

impl Worker {
    /// Compiles a puzzle and narrows its root, which ends up on the stack, among the solutions, or dead.
    pub fn prepare(setup: &Setup, puzzle: &Puzzle, watch: &Watch) -> Result<(Model, Self), Stopped> {
        watch.poll()?;
        let builder = Builder::of(puzzle, true, watch)?;
        let mut worker = Self::new(setup, Packing::of(&builder.model));
        Ok((worker.narrow_root(builder, watch)?, worker))
    }

    fn narrow_root(&mut self, mut builder: Builder, watch: &Watch) -> Result<Model, Stopped> {
        let mut root = self.packing.node(&builder.domains);
        let mut report = self.settle(&builder.model, &mut root);
        if report.fate == Fate::Stuck {
            builder.imply(self.packing.domains(&root));
            root = self.packing.node(&builder.domains);
            report = self.settle(&builder.model, &mut root);
        }
        // Where cells have totals to make, a filled cell says more than a placed digit.
        if builder.has_equal_sums || builder.sums.iter().any(Sum::is_plain) {
            self.costs.favour_cells();
        }
        let model = builder.model;
        self.costs.add_sets(model.sets);
        while report.fate == Fate::Stuck {
            watch.poll()?;
            let before = report.freedom;
            self.probe(&model, &mut root, before);
            report = self.settle(&model, &mut root);
            // Past this point, searching gains more than probing again.
            if report.fate == Fate::Stuck && 20 * u32::from(report.freedom) > 19 * u32::from(before) {
                break;
            }
        }
        match report.fate {
            Fate::Dead => {}
            Fate::Full if model.checks.is_empty() => self.solutions = root,
            _ => self.stack.push(&root, None),
        }
        Ok(model)
    }

    fn settle(&mut self, model: &Model, node: &mut [u64]) -> Report {
        self.nodes += 1;
        self.work += self.lanes.play(model, node, 0, None);
        self.lanes.reports()[0]
    }

    /// One of each cell's candidates is true, so whatever all of them remove can go.
    fn probe(&mut self, model: &Model, root: &mut [u64], freedom: u16) {
        let (packing, width) = (self.packing, self.lanes.width());
        let (mut nodes, mut tried) = (Vec::with_capacity(width * packing.words), Vec::with_capacity(width));
        let mut cells = (0..packing.cells).peekable();
        while cells.peek().is_some() {
            nodes.clear();
            tried.clear();
            while let Some(cell) =
                cells.next_if(|&cell| tried.len() + packing.domain(root, cell).count_ones() as usize <= width)
            {
                let digits = packing.domain(root, cell);
                for digit in ones(digits).filter(|_| !digits.is_power_of_two()) {
                    packing.push_narrowed(&mut nodes, root, &[cell], 1 << digit);
                    tried.push((cell, digit));
                }
            }
            if tried.is_empty() {
                return;
            }
            self.nodes += tried.len() as u64;
            self.work += self.lanes.play(model, &mut nodes, PROBE_CUTOFF, None);
            let mut results = nodes.chunks_exact(packing.words).zip(self.lanes.reports());
            let mut kept = vec![0; packing.words];
            for of_one_cell in tried.chunk_by(|a, b| a.0 == b.0) {
                for (&(cell, digit), (node, &report)) in of_one_cell.iter().zip(&mut results) {
                    self.costs.set(packing.candidate(cell, digit), freedom, report);
                    if report.fate != Fate::Dead {
                        kept.iter_mut().zip(node).for_each(|(kept, word)| *kept |= word);
                    }
                }
                root.iter_mut().zip(&mut kept).for_each(|(word, kept)| *word &= std::mem::take(kept));
            }
        }
    }
}
