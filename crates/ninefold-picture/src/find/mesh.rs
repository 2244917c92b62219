//! A grid that was found, and the cutting of its cells from the picture.

use std::array::from_fn;

use super::lattice::Lattice;
use super::point::{Point, Quad};
use super::pyramid::Pyramid;
use crate::grey::{Grey, PATCH_SIDE, Patch};
use crate::picture::Chroma;

/// The share of a cell that a patch shows beyond each of its sides.
const MARGIN: f32 = 1.0 / 8.0;
/// The side of a patch, in cells.
const SPAN: f32 = 1.0 + 2.0 * MARGIN;

/// The share of a cell, each way, that a usual digit spans.
const DIGIT: f32 = 0.5;

/// Where the ten lines each way cross, in the picture's pixels. Its rows are the lines nearer to level.
#[derive(Clone, Debug)]
pub struct Mesh {
    pub(super) crossings: [[Point; 10]; 10],
    /// Whether its cells were seen, and not only its boxes.
    pub is_ruled: bool,
}

impl Mesh {
    /// The mesh of a lattice of nine rows and columns.
    pub(super) fn new(mut lattice: Lattice, is_ruled: bool) -> Mesh {
        let turns = [(); 4].map(|()| {
            lattice.turn();
            let crossings = from_fn(|row| from_fn(|column| lattice.crossing(row, column)));
            Mesh { crossings, is_ruled }
        });
        let uprightness = |mesh: &Mesh| {
            let outline = mesh.outline();
            let (across, down) =
                (outline.at(1.0, 0.5) - outline.at(0.0, 0.5), outline.at(0.5, 1.0) - outline.at(0.5, 0.0));
            across.x / across.length() + down.y / down.length()
        };
        let [first, rest @ ..] = turns;
        rest.into_iter()
            .fold(first, |best, mesh| if uprightness(&mesh) > uprightness(&best) { mesh } else { best })
    }

    /// Numbers the columns from the right, as a mirror image needs.
    pub fn mirror(&mut self) {
        self.crossings.iter_mut().for_each(|line| line.reverse());
    }

    /// The corners, clockwise from the top left.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.outline().0.map(|corner| [corner.x, corner.y])
    }

    /// The 81 cells in row order, each enlarged about its centre by `zoom`.
    pub fn patches(&self, grey: &Grey, zoom: f32) -> Vec<Patch> {
        let pyramid = Pyramid::new(grey);
        let cut = |cell: Quad| {
            let pixel = cell.area().abs().sqrt() * SPAN / PATCH_SIDE as f32;
            // A patch's pixel covers under three of this level's each way, which two interpolated samples span.
            let level = pyramid.showing(pixel, 1.5);
            patch(&cell, |point| level.shade(point))
        };
        self.cells().map(|cell| cut(cell.shrunk(zoom))).collect()
    }

    /// The same cells in one axis of colour, which is smooth enough to need no pyramid.
    pub fn chroma_patches(&self, chroma: &Chroma, zoom: f32) -> Vec<Patch> {
        let shade = |Point { x, y }| chroma.shade(x, y);
        self.cells().map(|cell| patch(&cell.shrunk(zoom), shade)).collect()
    }

    /// The whole grid squared up, with so many pixels to a cell. Its lines run through the pixels' centres.
    pub fn flattened(&self, grey: &Grey, cell: usize) -> Grey {
        let (pyramid, side) = (Pyramid::new(grey), 9 * cell + 1);
        let level = pyramid.showing(self.outline().area().abs().sqrt(), 0.8 * side as f32);
        let split = |at: usize| {
            let line = (at / cell).min(8);
            (line, (at - line * cell) as f32 / cell as f32)
        };
        let shade = |pixel: usize| {
            let ((row, down), (column, across)) = (split(pixel / side), split(pixel % side));
            level.shade(self.square(row, column, 1).at(across, down)) as u8
        };
        Grey { width: side, height: side, pixels: (0..side * side).map(shade).collect() }
    }

    /// For each cell in row order, whether the picture ends before its digit would.
    pub fn cut_off(&self, grey: &Grey) -> Vec<bool> {
        let is_shown =
            |Point { x, y }| (0.0..grey.width as f32).contains(&x) && (0.0..grey.height as f32).contains(&y);
        self.cells().map(|cell| !cell.shrunk(1.0 / DIGIT).0.into_iter().all(is_shown)).collect()
    }

    pub(super) fn outline(&self) -> Quad {
        self.square(0, 0, 9)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Quad> {
        (0..81).map(|cell| self.square(cell / 9, cell % 9, 1))
    }

    fn square(&self, row: usize, column: usize, side: usize) -> Quad {
        Quad([(0, 0), (0, side), (side, side), (side, 0)].map(|(r, c)| self.crossings[row + r][column + c]))
    }
}

fn patch(cell: &Quad, shade: impl Fn(Point) -> f32) -> Patch {
    let share = |sample: usize| (sample as f32 + 0.5) * SPAN / (2 * PATCH_SIDE) as f32 - MARGIN;
    let mut sums = [0.0; PATCH_SIDE * PATCH_SIDE];
    for y in 0..2 * PATCH_SIDE {
        let (left, right) = (cell.at(0.0, share(y)), cell.at(1.0, share(y)));
        for x in 0..2 * PATCH_SIDE {
            sums[y / 2 * PATCH_SIDE + x / 2] += shade(left.towards(right, share(x)));
        }
    }
    sums.map(|sum| (sum / 4.0 + 0.5) as u8)
}
