//! Turns a node for each lane into a plane for each of its bits, and back.
//!
//! Each 64-bit element of a vector is a 64x64 bit matrix of its own, so the transposition needs only
//! shifts and masks, and is the same at every vector width.
//!
//! ```text
//! nodes    vector [row][box],          element e          = that word of lane (row, e)
//! planes   vector [box][digit][triad], element e, bit row = that triad in lane (row, e)
//! ```

use fearless_simd::prelude::*;

use super::node::{Fork, Node};
use super::planes::{Square, Triads};
use crate::engine::each::{eight, nine};
use crate::engine::vector::transpose;

/// A lane's number is `64 * element + row`.
pub(super) struct Nodes<S: Simd>(Box<[[S::u64s; 9]; 64]>);

impl<S: Simd> Nodes<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self(super::boxed([S::u64s::splat(simd, 0); 9]))
    }

    /// A lane's row and element. Finding them once for all its words saves reloading the box after each store.
    #[inline(always)]
    fn locate(&mut self, lane: usize) -> (&mut [S::u64s; 9], usize) {
        (&mut self.0[lane % 64], lane / 64 % S::u64s::LEN)
    }

    #[inline(always)]
    pub fn get(&mut self, lane: usize) -> Node {
        let (row, element) = self.locate(lane);
        Node(nine!(|number| row[number][element]))
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, node: &Node) {
        let (row, element) = self.locate(lane);
        for number in 0..9 {
            row[number][element] = node.0[number];
        }
    }

    /// Makes a fork of a lane's node, and moves the lane to its first child.
    #[inline(always)]
    pub fn descend(&mut self, lane: usize, fork: &mut Fork) {
        let (row, element) = self.locate(lane);
        let (number, kept) = fork.open(|number| row[number][element]);
        row[number][element] &= kept;
    }

    /// Moves a lane to a fork's next child.
    #[inline(always)]
    pub fn resume(&mut self, lane: usize, fork: &mut Fork) {
        let (number, kept) = fork.next_child();
        let (row, element) = self.locate(lane);
        for number in 0..9 {
            row[number][element] = fork.parent.0[number];
        }
        row[number][element] &= kept;
    }

    #[inline(always)]
    pub fn transpose_to(&self, planes: &mut Square<Triads<S::u64s>>) {
        let mut bytes = [[self.0[0][0]; 8]; 8];
        for (number, digits) in planes.iter_mut().enumerate() {
            for i in 0..8 {
                bytes[i] = transpose::<S, 8>(eight!(|j| self.0[8 * j + i][number]));
            }
            for triad in 0..6 {
                let bits = transpose::<S, 1>(eight!(|i| bytes[i][triad]));
                for digit in 0..8 {
                    digits[digit][triad / 3][triad % 3] = bits[digit];
                }
            }
            let [a, b, c, d, e, f, ..] = transpose::<S, 1>(eight!(|i| bytes[i][6]));
            digits[8] = [[a, b, c], [d, e, f]];
        }
    }

    #[inline(always)]
    pub fn transpose_from(&mut self, planes: &Square<Triads<S::u64s>>, branch_cell: [S::u64s; 8]) {
        let mut bytes = [transpose::<S, 1>(branch_cell); 8];
        let none = S::u64s::splat(branch_cell[0].token(), 0);
        for (number, digits) in planes.iter().enumerate() {
            for triad in 0..6 {
                bytes[triad] = transpose::<S, 1>(eight!(|digit| digits[digit][triad / 3][triad % 3]));
            }
            let [[a, b, c], [d, e, f]] = digits[8];
            bytes[6] = transpose::<S, 1>([a, b, c, d, e, f, none, none]);
            for i in 0..8 {
                let rows = transpose::<S, 8>(eight!(|byte| bytes[byte][i]));
                for j in 0..8 {
                    self.0[8 * j + i][number] = rows[j];
                }
            }
        }
    }
}
