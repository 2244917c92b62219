//! The first solutions, by which one that both the lanes and the SAT solver find is counted once.

use super::packing::Packing;
use crate::engine::search::Findings;

pub(super) struct Ledger {
    packing: Packing,
    room: usize,
    /// Full nodes, one after another.
    first: Vec<u64>,
    /// Those that the SAT solver found before the lanes did.
    learnt: Vec<Vec<u64>>,
}

impl Ledger {
    pub fn new(packing: Packing, room: usize) -> Self {
        Self { packing, room: room * packing.words, first: Vec::new(), learnt: Vec::new() }
    }

    /// Every solution so far, while they are few. A new one can then be told from them, whoever finds it.
    pub fn all(&self) -> Option<&[u64]> {
        (self.first.len() < self.room).then_some(&self.first)
    }

    /// Takes the SAT solver's solution, unless other threads have found it meanwhile, or so many that they may have.
    pub fn record_learnt(&mut self, grid: &[u8], findings: &mut Findings) {
        let solution = self.packing.solved(grid);
        if self.all().is_some_and(|all| all.chunks_exact(solution.len()).all(|known| known != solution)) {
            self.record(&solution, findings);
            self.learnt.insert(self.learnt.partition_point(|other| *other < solution), solution);
        }
    }

    /// Takes full nodes, one after another.
    pub fn record(&mut self, solutions: &[u64], findings: &mut Findings) {
        for solution in solutions.chunks_exact(self.packing.words) {
            if self.learnt.binary_search_by(|other| other[..].cmp(solution)).is_err() {
                findings.add(|| self.packing.grid(solution));
                if self.first.len() < self.room {
                    self.first.extend_from_slice(solution);
                }
            }
        }
    }
}
