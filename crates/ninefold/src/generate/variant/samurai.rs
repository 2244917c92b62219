//! Five 9x9 grids, of which the middle one shares a box with each of the others.

use super::super::fill::fill;
use super::super::random::Random;
use crate::grid::{Cell, Shape};

pub(in crate::generate) fn shape() -> Shape {
    let corners = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)].map(|(row, column)| Cell::new(row, column));
    Shape::overlapping(&corners).expect("a Samurai is within the limits")
}

/// The cells of each of a figure's grids.
pub(super) fn grids(shape: Shape) -> Vec<Vec<usize>> {
    let cells = |corner: Cell| {
        let moved =
            |cell: Cell| shape.index(Cell::new(corner.row() + cell.row(), corner.column() + cell.column()));
        Shape::CLASSIC.cells().filter_map(moved).collect()
    };
    shape.grids().into_iter().map(cells).collect()
}

/// A random solution, with no search. The middle grid comes first, and each other has its digits renamed to agree with
/// it in their box.
pub(super) fn full_figure(random: &mut Random) -> Vec<u8> {
    let (mut digits, mut grids) = (vec![0; shape().area()], grids(shape()));
    grids.swap(0, 2);
    for cells in grids {
        let (grid, mut names) = (fill(Shape::CLASSIC, random), Vec::from_iter(0..=9));
        for (&cell, digit) in cells.iter().zip(grid.digits()).filter(|(cell, _)| digits[**cell] != 0) {
            names[usize::from(digit)] = digits[cell];
        }
        cells.iter().zip(grid.digits()).for_each(|(&cell, digit)| digits[cell] = names[usize::from(digit)]);
    }
    digits
}
