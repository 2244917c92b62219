//! The vector half of a round: transpose, sweep, judge, and transpose back.

use fearless_simd::prelude::*;

use super::boxed;
use super::judge::Widths;
use super::planes::Planes;
use super::transpose::Nodes;
use crate::engine::vector::{apart, population};

/// Sweeping goes on while more than this share of the lanes, in percent, gains by it.
const SWEEP_CUTOFF: usize = 33;

/// What a round made of the lanes. One in none of these is still progressing, and keeps its node.
pub(super) struct Fates<V> {
    pub solved: V,
    /// Solved or dead.
    pub ended: V,
    /// It must branch.
    pub stuck: V,
    /// It must branch, and its two children have equally many solutions.
    ///
    /// Every open cell is a pair, and each digit is in an even number of a house's pairs. Giving every
    /// pair its other digit then turns a solution into a solution, under the other child.
    pub mirrored: V,
}

pub(super) struct Round<S: Simd> {
    planes: Planes<S>,
    widths: Widths<S::u64s>,
}

impl<S: Simd> Round<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = S::u64s::splat(simd, 0);
        Self {
            planes: Planes::new(simd),
            widths: Widths { pairs: boxed([none; 9]), narrow: boxed([none; 9]) },
        }
    }

    #[inline(always)]
    pub fn play(&mut self, simd: S, nodes: &mut Nodes<S>, busy: S::u64s) -> Fates<S::u64s> {
        let Self { planes, widths } = self;
        apart!(simd, nodes.transpose_to(&mut planes.triads));
        apart!(simd, planes.start(busy));
        let is_worth_a_sweep = |lanes| 100 * population::<S>(lanes) > SWEEP_CUTOFF * population::<S>(busy);
        let mut progressing = apart!(simd, planes.sweep());
        if is_worth_a_sweep(progressing) {
            apart!(simd, planes.fill_triads());
        }
        while is_worth_a_sweep(progressing) {
            progressing = apart!(simd, planes.sweep());
        }
        let unsolved = apart!(simd, planes.unsolved());
        let (mut solved, stuck) = (planes.alive & !unsolved, unsolved & !progressing);
        if population::<S>(solved) > 0 {
            solved &= apart!(simd, planes.covered());
        }
        let (mut all_pairs, mut branch_cells) = (planes.none(), [planes.none(); 8]);
        if population::<S>(stuck) > 0 {
            apart!(simd, planes.survey(widths));
            all_pairs = stuck & apart!(simd, planes.all_pairs(&widths.pairs));
            branch_cells = apart!(simd, planes.branch_cells(widths));
        }
        // A grid of pairs that is not balanced has a hidden single, so it is not stuck.
        let mut mirrored = all_pairs;
        if population::<S>(mirrored) > 0 {
            mirrored &= apart!(simd, planes.balanced());
        }
        apart!(simd, nodes.transpose_from(&planes.triads, branch_cells));
        Fates { solved, ended: busy & !unsolved, stuck: stuck & !all_pairs, mirrored }
    }
}
