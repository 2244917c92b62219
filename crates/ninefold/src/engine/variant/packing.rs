//! A node is a bit for each candidate, cell after cell, in as many words as that takes.

use crate::grid::DigitSet;
use crate::model::Model;

/// The dimensions of a node. The lanes know nothing of rows and columns.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    pub cells: usize,
    pub digits: usize,
    pub words: usize,
}

impl Packing {
    pub fn of(model: &Model) -> Self {
        let (cells, digits) = (model.cells, model.size);
        Self { cells, digits, words: (cells * digits).div_ceil(64) }
    }

    pub fn candidates(self) -> usize {
        self.cells * self.digits
    }

    /// The number of a candidate, whose digit is counted from 0.
    #[inline]
    pub fn candidate(self, cell: usize, digit: usize) -> usize {
        cell * self.digits + digit
    }

    pub fn node(self, domains: &[DigitSet]) -> Vec<u64> {
        let mut node = vec![0; self.words];
        domains.iter().enumerate().for_each(|(cell, domain)| self.flip(&mut node, cell, domain.0));
        node
    }

    pub fn domains(self, node: &[u64]) -> Vec<DigitSet> {
        (0..self.cells).map(|cell| DigitSet(self.domain(node, cell))).collect()
    }

    /// The node of a full grid.
    pub fn solved(self, grid: &[u8]) -> Vec<u64> {
        self.node(&grid.iter().map(|&digit| DigitSet::only(digit)).collect::<Vec<_>>())
    }

    /// The digits of a full node.
    pub fn grid(self, node: &[u64]) -> Vec<u8> {
        (0..self.cells).map(|cell| self.digit(node, cell)).collect()
    }

    /// A cell's candidates, with bit 0 for digit 1.
    #[inline]
    pub fn domain(self, node: &[u64], cell: usize) -> u64 {
        let (word, bit) = (cell * self.digits / 64, cell * self.digits % 64);
        let both = u128::from(node[word]) | u128::from(node[(word + 1).min(self.words - 1)]) << 64;
        (both >> bit) as u64 & ((1 << self.digits) - 1)
    }

    /// The digit in a cell of a full node.
    pub fn digit(self, node: &[u64], cell: usize) -> u8 {
        self.domain(node, cell).trailing_zeros() as u8 + 1
    }

    /// Adds a copy of a node in which some cells have none but these digits.
    #[inline(always)]
    pub fn push_narrowed(self, nodes: &mut Vec<u64>, node: &[u64], cells: &[usize], digits: u64) {
        let start = nodes.len();
        nodes.extend_from_slice(node);
        cells
            .iter()
            .for_each(|&cell| self.flip(&mut nodes[start..], cell, self.domain(node, cell) & !digits));
    }

    /// Adds those of these digits that a cell lacks, and removes those that it has.
    #[inline]
    pub fn flip(self, node: &mut [u64], cell: usize, digits: u64) {
        let (word, both) = (cell * self.digits / 64, u128::from(digits) << (cell * self.digits % 64));
        node[word] ^= both as u64;
        node[(word + 1).min(self.words - 1)] ^= (both >> 64) as u64;
    }
}
