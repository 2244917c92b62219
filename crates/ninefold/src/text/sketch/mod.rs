//! Works out the rules of a puzzle that only draws and describes them.
//!
//! ```text
//! strokes, patches -- lines, marks --> what is drawn --+
//!                                                      +-- meanings --> choose --> report
//! words -- sentences ----------------------------------+
//! ```
//!
//! Each kind of rule has its own cues. A reading is a set of meanings, and only one with one solution is trusted.

mod choose;
mod lines;
mod marks;
mod meanings;
mod report;
mod sentences;

pub(super) use choose::apply;
pub(super) use report::NOT_UNDERSTOOD;
pub(super) use sentences::has_other_digits;

use crate::grid::rules::{Colour, Drawn, Look};
use crate::grid::{Cell, Shape};

/// The most strokes, patches and cages that are looked at, of each. Real puzzles have a few hundred at most.
pub(super) const MOST_DRAWN: usize = 1000;

/// Rows and columns from the grid's top left corner, in cells.
pub(super) type Point = [f32; 2];

/// A puzzle's drawings and words.
#[derive(Debug, Default)]
pub(super) struct Sketch {
    pub strokes: Vec<Stroke>,
    pub patches: Vec<Patch>,
    /// Each with its label.
    pub cages: Vec<(Vec<Cell>, String)>,
    pub words: String,
    /// The stored solution, if any, with 0 for a cell that it leaves open.
    pub answer: Vec<u8>,
    /// Whether its format states next to no rules, so that the puzzle is nothing without these.
    pub is_all_there_is: bool,
}

#[derive(Debug)]
pub(super) struct Stroke {
    pub points: Vec<Point>,
    pub colour: Option<Colour>,
    pub has_head: bool,
}

/// A circle, a rectangle or a text.
#[derive(Debug, Default)]
pub(super) struct Patch {
    pub centre: Point,
    pub size: Point,
    pub is_round: bool,
    pub fill: Option<Colour>,
    pub rim: Option<Colour>,
    pub text: String,
    /// Clockwise, in degrees.
    pub angle: i32,
}

impl Sketch {
    fn patches(&self) -> impl Iterator<Item = &Patch> {
        self.patches.iter().take(MOST_DRAWN)
    }

    fn strokes(&self) -> impl Iterator<Item = &Stroke> {
        self.strokes.iter().take(MOST_DRAWN).filter(|stroke| stroke.points.len() > 1)
    }

    /// All that can be made out.
    fn drawn(&self, shape: Shape) -> Vec<Drawn> {
        let mut spots = marks::spots(self, shape);
        let mut all = lines::find(self, &mut spots, shape);
        all.extend(marks::find(self, &spots, shape));
        all.truncate(MOST_DRAWN);
        all
    }
}

fn drawn(look: Look, colour: Option<Colour>, cells: Vec<Cell>, numbers: &[i32]) -> Drawn {
    Drawn { look, colour, cells, numbers: numbers.into() }
}

pub(super) fn cell_at([row, column]: Point, shape: Shape) -> Option<Cell> {
    let cell = Cell::new(row as u8, column as u8);
    (row >= 0.0 && column >= 0.0 && shape.index(cell).is_some()).then_some(cell)
}

pub(super) fn centre_of(cell: Cell) -> Point {
    [f32::from(cell.row()) + 0.5, f32::from(cell.column()) + 0.5]
}

/// The larger of the rows and the columns between two points.
fn gap(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs())
}

/// The point that is so far along the way from one to another.
fn towards(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}
