//! Tells a variant's shaded cells from an app's highlights.

use super::flat::{DIAGONALS, Flat, SIDE_BY_SIDE, neighbours, share_a_box};
use crate::grey::quantile;

/// The least difference in ink between two cells' grounds that is shading.
const STEP: f32 = 0.05;

/// Many classic grids shade every other box, so only neighbours in one box are compared.
fn pairs() -> impl Iterator<Item = [usize; 2]> {
    neighbours(&SIDE_BY_SIDE).filter(|&pair| share_a_box(pair))
}

/// Of two neighbours, the one that is shaded. Unlike uneven light, shading changes right at their side, all along it.
fn shaded(flat: &Flat, pair: [usize; 2]) -> Option<usize> {
    let view = flat.between(pair);
    let steps =
        [[-18, -12], [-3, 3], [12, 18]].map(|along| view.mean([5, 7], along) - view.mean([-7, -5], along));
    let whole = flat.ground(pair[1]) - flat.ground(pair[0]);
    let rises = |sign: f32| steps.iter().chain([&whole]).all(|step| sign * step > STEP);
    [-1.0, 1.0].into_iter().position(rises).map(|side| pair[side])
}

/// Whether the shading is that of a windoku's windows, or of diagonals, and next to nothing else.
pub fn shows_houses(flat: &Flat) -> bool {
    let steps: Vec<bool> = pairs().map(|pair| shaded(flat, pair).is_some()).collect();
    let windows = |cell: usize| !(cell / 9).is_multiple_of(4) && !(cell % 9).is_multiple_of(4);
    let cross = |cell: usize| DIAGONALS.iter().any(|is_on| is_on(cell));
    [windows, cross, DIAGONALS[0], DIAGONALS[1]].iter().any(|is_in| {
        let borders = || pairs().map(|[from, to]| is_in(from) != is_in(to));
        let misfits = borders().zip(&steps).filter(|&(is_border, &is_step)| is_border != is_step).count();
        3 * misfits <= borders().filter(|&is_border| is_border).count()
    })
}

/// The shaded blank cells, but for a row and a column that an app may have selected. Apps shade digits for many reasons.
pub fn blanks(flat: &Flat) -> usize {
    let is_blank =
        |&cell: &usize| flat.centre(cell, [1, 0]).mean([-8, 8], [-8, 8]) < flat.ground(cell) + STEP;
    let mut cells: Vec<usize> = (0..81).filter(is_blank).collect();
    if cells.is_empty() {
        return 0;
    }
    let paper = quantile(cells.iter().map(|&cell| flat.ground(cell)), 0.25);
    let shaded: Vec<usize> = pairs().filter_map(|pair| shaded(flat, pair)).collect();
    cells.retain(|&cell| shaded.contains(&cell) && flat.ground(cell) > paper + STEP);
    let away_from = |at: usize| cells.iter().filter(|&cell| cell / 9 != at / 9 && cell % 9 != at % 9).count();
    (0..81).map(away_from).min().unwrap_or(0)
}
