//! A grid squared up, as ink on paper. Lengths are in pixels, of which a cell has fifty each way.

use std::array::from_fn;

use crate::grey::{Grey, quantile};

pub const CELL: i32 = 50;

/// Ink is 1 where the grid is boldest, and 0 on its usual ground, whether that is light or dark.
pub struct Flat {
    side: i32,
    ink: Vec<f32>,
    grounds: [f32; 81],
}

/// A frame of reference on a [`Flat`].
#[derive(Clone, Copy)]
pub struct View<'a> {
    flat: &'a Flat,
    origin: [i32; 2],
    /// The step of one pixel forwards. Sideways is a quarter turn from it.
    heading: [i32; 2],
}

impl Flat {
    pub fn new(grid: &Grey) -> Self {
        let shades = || grid.pixels.iter().map(|&shade| f32::from(shade));
        let [dark, ground, light] = [0.01, 0.5, 0.99].map(|share| quantile(shades().step_by(7), share));
        let contrast = if ground - dark >= light - ground { dark - ground - 1.0 } else { light - ground };
        let ink = shades().map(|shade| (shade - ground) / contrast).collect();
        let flat = Self { side: grid.width as i32, ink, grounds: [0.0; 81] };
        let steps = || (-18..=18).step_by(4);
        let grounds = from_fn(|cell| {
            let view = flat.centre(cell, [1, 0]);
            quantile(steps().flat_map(|x| steps().map(move |y| view.ink(x, y))), 0.4)
        });
        Self { grounds, ..flat }
    }

    /// From the centre of a cell, heading so many cells across and down.
    pub fn centre(&self, cell: usize, heading: [i32; 2]) -> View<'_> {
        View { flat: self, origin: [cell % 9, cell / 9].map(|at| at as i32 * CELL + CELL / 2), heading }
    }

    /// From halfway between two neighbours, heading for the second.
    pub fn between(&self, [from, to]: [usize; 2]) -> View<'_> {
        let heading = [to as i32 % 9 - from as i32 % 9, to as i32 / 9 - from as i32 / 9];
        self.centre(from, heading).moved(CELL / 2, 0)
    }

    /// The ink of a cell's ground, which marks cover under half of.
    pub fn ground(&self, cell: usize) -> f32 {
        self.grounds[cell]
    }
}

impl View<'_> {
    pub fn moved(self, forwards: i32, sideways: i32) -> Self {
        let ([x, y], [across, down]) = (self.origin, self.heading);
        Self {
            origin: [x + forwards * across - sideways * down, y + forwards * down + sideways * across],
            ..self
        }
    }

    /// On a slant, steps sideways pass over every other pixel. This is the view of those.
    pub fn nudged(self) -> Self {
        Self { origin: [self.origin[0] + 1, self.origin[1]], ..self }
    }

    pub fn ink(self, forwards: i32, sideways: i32) -> f32 {
        let Flat { side, ink, .. } = self.flat;
        let [x, y] = self.moved(forwards, sideways).origin.map(|at| at.clamp(0, side - 1));
        ink[(y * side + x) as usize]
    }

    /// The mean ink of a rectangle, given its first and last pixels each way.
    pub fn mean(self, [near, far]: [i32; 2], [left, right]: [i32; 2]) -> f32 {
        let row = |forwards| (left..=right).map(|sideways| self.ink(forwards, sideways)).sum::<f32>();
        (near..=far).map(row).sum::<f32>() / ((far - near + 1) * (right - left + 1)) as f32
    }

    /// How much more ink a stretch has at `sideways` than at either of its `flanks`.
    pub fn ridge(self, stretch: [i32; 2], sideways: i32, flanks: [i32; 2]) -> f32 {
        let ink = |sideways| self.mean(stretch, [sideways; 2]);
        ink(sideways) - ink(flanks[0]).max(ink(flanks[1]))
    }
}

/// Every two cells that are one of these steps apart, across and down.
pub fn neighbours(steps: &[[i32; 2]]) -> impl Iterator<Item = [usize; 2]> {
    steps.iter().flat_map(|&[across, down]| {
        let fits = move |cell: &i32| (0..9).contains(&(cell % 9 + across)) && cell / 9 + down < 9;
        (0..81).filter(fits).map(move |cell| [cell as usize, (cell + 9 * down + across) as usize])
    })
}

pub const SIDE_BY_SIDE: [[i32; 2]; 2] = [[1, 0], [0, 1]];
pub const CORNER_TO_CORNER: [[i32; 2]; 2] = [[1, 1], [-1, 1]];

pub fn share_a_box([first, second]: [usize; 2]) -> bool {
    (first / 27, first % 9 / 3) == (second / 27, second % 9 / 3)
}

/// Whether a cell is on the falling diagonal, and on the rising one.
pub const DIAGONALS: [fn(usize) -> bool; 2] = [|cell| cell / 9 == cell % 9, |cell| cell / 9 + cell % 9 == 8];
