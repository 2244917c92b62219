//! Measures a grid's digits, since small print and pencil marks differ only beside each other.

use std::ops::Range;

use crate::grey::{PATCH_SIDE, Patch, quantile};

/// A cell's side in an unzoomed patch, in pixels.
const CELL: f32 = 25.6;

/// A mark differs from its ground by at least so many shades.
const FAINTEST: f32 = 24.0;

/// A puzzle has 17 digits or more, so the mark of this rank is one, whatever is highlighted or pencilled.
const RANK: usize = 12;

/// The height of the mark in the middle of each upright patch, as a share of its cell's. It is 0 where there is none.
pub fn heights(patches: &[Patch], zoom: f32) -> Vec<f32> {
    patches.iter().map(|patch| height(patch, zoom) / (CELL * zoom)).collect()
}

/// The height of a digit, or 0 if there are too few marks to tell.
pub fn usual(heights: &[f32]) -> f32 {
    quantile(heights.iter().copied(), 1.0 - RANK as f32 / 81.0)
}

fn height(patch: &Patch, zoom: f32) -> f32 {
    let around = |share: f32| -> Range<usize> {
        let reach = ((share * CELL * zoom) as usize).min(PATCH_SIDE / 2);
        PATCH_SIDE / 2 - reach..PATCH_SIDE / 2 + reach
    };
    let row =
        |y: usize, share: f32| patch[y * PATCH_SIDE..][around(share)].iter().map(|&shade| f32::from(shade));
    let ground = quantile(around(0.4).flat_map(|y| row(y, 0.4)), 0.5);
    let ink = |y: usize| row(y, 0.2).map(|shade| (shade - ground).abs()).fold(0.0, f32::max);
    let boldest = around(0.1).map(ink).fold(0.0, f32::max);
    // A row counts in part where the mark ends within it.
    let cover = |y: usize| (1.5 * ink(y) / boldest).min(1.0);
    let is_inked = |cover: &f32| *cover > 0.25;
    let Range { start, end } = around(0.4);
    let up = (start..PATCH_SIDE / 2).rev().map(cover).take_while(is_inked);
    let down = (PATCH_SIDE / 2..end).map(cover).take_while(is_inked);
    if boldest < FAINTEST { 0.0 } else { up.chain(down).sum() }
}
