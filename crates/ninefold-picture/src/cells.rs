//! Reads a grid's cells, from as close as its digits need.

use std::ops::Range;

use crate::check::{Checked, check};
use crate::find::Mesh;
use crate::grey::Grey;
use crate::picture::Chroma;
use crate::upright::Upright;
use crate::{PictureError, colour, size};

/// The network takes digits for pencil marks as they fall below this share of a cell's height.
const SMALL: f32 = 0.45;

/// Smaller print is enlarged to this share, by no more than leaves `colour` some ground around it.
const ENLARGED: f32 = 0.55;
const MOST_ZOOM: f32 = 1.75;

/// Marks with these shares of a digit's height are print. Smaller ones are pencil marks, and larger ones handwriting.
const ALIKE: Range<f32> = 0.75..1.3;

pub fn read(
    grey: &Grey,
    chroma: Option<&[Chroma; 2]>,
    mesh: &Mesh,
) -> Result<(Upright, Checked), PictureError> {
    let look = |zoom| {
        let mut patches = mesh.patches(grey, zoom);
        if let Some(chroma) = chroma {
            colour::reveal(&mut patches, mesh, chroma, zoom);
        }
        Upright::new(mesh.corners(), patches, mesh.cut_off(grey))
    };
    let mut grid = look(1.0);
    let height = size::usual(&size::heights(&grid.patches, 1.0));
    if height > 0.0 && height < SMALL {
        let zoom = (ENLARGED / height).min(MOST_ZOOM);
        let close = look(zoom);
        grid.turn_like(&close);
        let heights = size::heights(&close.patches, zoom);
        let usual = size::usual(&heights);
        for (cell, height) in heights.into_iter().enumerate() {
            let (share, is_unseen) = (height / usual, grid.odds[cell][0] > 0.5);
            // Without its lines a bare cell is only grain, so a mark that has no height must be a clear digit.
            let is_clear = close.odds[cell][1..].iter().any(|&odds| odds > 0.98);
            if ALIKE.contains(&share) || (is_unseen && is_clear && (share == 0.0 || share >= ALIKE.end)) {
                grid.odds[cell] = close.odds[cell];
            }
        }
    }
    check(&grid.odds).map(|checked| (grid, checked))
}
