//! The first few solutions, by which one that both the lanes and the SAT solver find is counted once.

use super::packing::Packing;
use crate::engine::search::Findings;

pub(super) struct Ledger {
    packing: Packing,
    room: usize,
    first: Vec<Vec<u64>>,
}

impl Ledger {
    pub fn new(packing: Packing, room: usize) -> Self {
        Self { packing, room, first: Vec::new() }
    }

    /// Every solution so far, while they are few. A new one can then be told from them, whoever finds it.
    pub fn all(&self) -> Option<&[Vec<u64>]> {
        (self.first.len() < self.room).then_some(&self.first)
    }

    /// Takes the SAT solver's solution, unless other threads have found so many meanwhile that it could be counted
    /// twice.
    pub fn record_rescued(&mut self, grid: &[u8], findings: &mut Findings) {
        if self.all().is_some() {
            self.record(&self.packing.solved(grid), findings);
        }
    }

    /// Takes full nodes, one after another.
    pub fn record(&mut self, solutions: &[u64], findings: &mut Findings) {
        for solution in solutions.chunks_exact(self.packing.words) {
            if !self.first.iter().any(|known| known == solution) {
                findings.add(|| self.packing.grid(solution));
                if self.first.len() < self.room {
                    self.first.push(solution.into());
                }
            }
        }
    }
}
