//! Where the 9x9 grids of a figure such as a Samurai lie. Its cells are those of any of them, in reading order.

use super::{Cell, House};
use crate::sort::SharedSort;

/// The most grids, and the most rows or columns that they may span.
pub(super) const MOST_GRIDS: usize = 20;
pub(super) const WIDEST: usize = 99;

/// The row and the column of each grid's first cell, in reading order. An ordinary grid has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Overlap {
    count: u8,
    corners: [[u8; 2]; MOST_GRIDS],
}

impl Overlap {
    pub const NONE: Self = Self { count: 0, corners: [[0; 2]; MOST_GRIDS] };

    /// `None` if they are past a limit.
    pub fn of(corners: &[Cell]) -> Option<Self> {
        let (mut overlap, mut corners) = (Self::NONE, corners.to_vec());
        corners.shared_sort();
        corners.dedup();
        for (at, corner) in corners.into_iter().enumerate() {
            let fits = !corner.is_variable() && usize::from(corner.row().max(corner.column())) + 9 <= WIDEST;
            *overlap.corners.get_mut(at).filter(|_| fits)? = [corner.row(), corner.column()];
            overlap.count += 1;
        }
        Some(overlap)
    }

    pub const fn is_none(&self) -> bool {
        self.count == 0
    }

    pub fn corners(&self) -> &[[u8; 2]] {
        &self.corners[..self.count.into()]
    }

    /// A bit for each column in which a row has a cell.
    fn columns_in(&self, row: u8) -> u128 {
        let crossed = self.corners().iter().filter(|[top, _]| row.wrapping_sub(*top) < 9);
        crossed.fold(0, |columns, [_, left]| columns | 0x1ff << left)
    }

    /// How many cells lie above a row.
    pub fn cells_above(&self, row: u8) -> usize {
        (0..row).map(|row| self.columns_in(row).count_ones() as usize).sum()
    }

    #[inline(never)]
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let (columns, own) = (self.columns_in(cell.row()), 1 << cell.column());
        (columns & own != 0)
            .then(|| self.cells_above(cell.row()) + (columns & (own - 1)).count_ones() as usize)
    }

    #[inline(never)]
    pub fn cell(&self, mut index: usize) -> Cell {
        let mut row = 0;
        while let Some(rest) = index.checked_sub(self.columns_in(row).count_ones() as usize) {
            (index, row) = (rest, row + 1);
        }
        let columns = (0..index).fold(self.columns_in(row), |columns, _| columns & (columns - 1));
        Cell::new(row, columns.trailing_zeros() as u8)
    }

    /// The boxes, then the rows, then the columns. Two grids may share a box.
    pub fn houses(&self) -> Vec<House> {
        let of_grid = |&[top, left]: &[u8; 2]| {
            (0..9).flat_map(move |at| {
                let boxed = House::BoxAt(top + at / 3 * 3, left + at % 3 * 3);
                [boxed, House::RowFrom(top + at, left), House::ColumnFrom(top, left + at)]
            })
        };
        let mut houses: Vec<House> = self.corners().iter().flat_map(of_grid).collect();
        houses.shared_sort();
        houses.dedup();
        houses
    }

    /// For each place in the rectangle around them, row by row, the number of cells before it.
    pub fn numbers(&self, rows: u8, columns: u8) -> Vec<usize> {
        let (mut numbers, mut count) = (Vec::with_capacity(usize::from(rows) * usize::from(columns)), 0);
        for own in (0..rows).map(|row| self.columns_in(row)) {
            for column in 0..columns {
                numbers.push(count);
                count += (own >> column & 1) as usize;
            }
        }
        numbers
    }
}
