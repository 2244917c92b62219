//! Where the cells of one square grid lie.

use crate::grid::{Cell, House};

/// A whole puzzle, or one of its overlapping grids. It numbers its own cells in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    corner: [u8; 2],
    size: u8,
    pub is_one_of_several: bool,
}

impl Square {
    pub fn whole(size: usize) -> Self {
        Self { corner: [0, 0], size: size as u8, is_one_of_several: false }
    }

    pub fn at(corner: Cell) -> Self {
        Self { corner: [corner.row(), corner.column()], size: 9, is_one_of_several: true }
    }

    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        let ([top, left], size) = (self.corner, usize::from(self.size));
        Cell::new(top + (index / size) as u8, left + (index % size) as u8)
    }

    /// For one of its own cells.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        let [top, left] = self.corner;
        usize::from(cell.row() - top) * usize::from(self.size) + usize::from(cell.column() - left)
    }

    pub fn contains(self, cell: Cell) -> bool {
        let [top, left] = self.corner;
        cell.row().wrapping_sub(top) < self.size && cell.column().wrapping_sub(left) < self.size
    }

    /// Of an overlapping grid: its boxes, its rows and its columns.
    pub fn houses(self) -> [[House; 9]; 3] {
        let ([top, left], places) = (self.corner, [0, 1, 2, 3, 4, 5, 6, 7, 8]);
        [
            places.map(|at| House::BoxAt(top + at / 3 * 3, left + at % 3 * 3)),
            places.map(|at| House::RowFrom(top + at, left)),
            places.map(|at| House::ColumnFrom(top, left + at)),
        ]
    }
}
