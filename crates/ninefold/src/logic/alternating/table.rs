//! Rows of bits, each a set of nodes.

use std::ops::Index;

use crate::grid::ones;

#[derive(Clone)]
pub(super) struct Table {
    /// The words in a row.
    width: usize,
    words: Vec<u64>,
}

impl Table {
    pub fn new(rows: usize, nodes: usize) -> Self {
        let width = nodes.div_ceil(64);
        Self { width, words: vec![0; rows * width] }
    }

    fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }

    pub fn contains(&self, row: usize, node: usize) -> bool {
        self[row][node / 64] >> (node % 64) & 1 != 0
    }

    pub fn insert(&mut self, row: usize, node: usize) {
        self.row_mut(row)[node / 64] |= 1 << (node % 64);
    }

    pub fn add(&mut self, row: usize, nodes: &[u64]) {
        self.row_mut(row).iter_mut().zip(nodes).for_each(|(word, other)| *word |= other);
    }

    pub fn keep(&mut self, row: usize, nodes: &[u64]) {
        self.row_mut(row).iter_mut().zip(nodes).for_each(|(word, other)| *word &= other);
    }

    pub fn retain(&mut self, row: usize, is_kept: impl Fn(usize) -> bool) {
        for (index, word) in self.row_mut(row).iter_mut().enumerate() {
            *word = ones(*word).filter(|bit| is_kept(64 * index + bit)).map(|bit| 1 << bit).sum();
        }
    }

    /// Drops what `seen` has, and adds the rest to it. Says whether there is any.
    pub fn keep_new(&mut self, seen: &mut Self) -> bool {
        let mut any = 0;
        for (word, seen) in self.words.iter_mut().zip(&mut seen.words) {
            *word &= !*seen;
            *seen |= *word;
            any |= *word;
        }
        any != 0
    }
}

impl Index<usize> for Table {
    type Output = [u64];

    fn index(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }
}

/// The nodes in a row.
pub(super) fn nodes_in(words: impl IntoIterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.into_iter().enumerate().flat_map(|(index, word)| ones(word).map(move |bit| 64 * index + bit))
}
