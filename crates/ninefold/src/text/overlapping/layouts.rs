//! Where a figure's grids lie: in one of the usual layouts, or wherever its outline puts them.

use std::sync::LazyLock;

use crate::grid::{Cell, Shape};

/// The first box of each grid, as a hexadecimal figure for its row and one for its column.
const USUAL: [&[u8]; 11] = [
    &[0x00, 0x11],                                                                   // Sensei
    &[0x00, 0x22],                                                                   // Twodoku
    &[0x00, 0x22, 0x44],                                                             // Triple Doku
    &[0x00, 0x01, 0x10, 0x11],                                                       // Butterfly
    &[0x02, 0x20, 0x24, 0x42],                                                       // Sohei
    &[0x01, 0x10, 0x11, 0x12, 0x21],                                                 // Flower
    &[0x00, 0x04, 0x22, 0x40, 0x44],                                                 // Samurai
    &[0x01, 0x14, 0x22, 0x30, 0x43],                                                 // Windmill
    &[0x00, 0x04, 0x08, 0x22, 0x26, 0x40, 0x44, 0x48],                               // Gattai-8
    &[0x00, 0x04, 0x08, 0x0c, 0x22, 0x26, 0x2a, 0x40, 0x44, 0x48, 0x4c],             // Shogun
    &[0x00, 0x04, 0x08, 0x22, 0x26, 0x40, 0x44, 0x48, 0x62, 0x66, 0x80, 0x84, 0x88], // Sumo
];

/// The usual layouts, each also mirrored and on its side.
pub fn usual() -> &'static [Shape] {
    static ALL: LazyLock<Vec<Shape>> = LazyLock::new(|| {
        let mut all = Vec::new();
        for boxes in USUAL {
            let last = boxes.iter().fold(0, |last, at| last.max(at & 15));
            for turn in 0..3 {
                let corner = |at: &u8| {
                    let (row, column) = (at >> 4, at & 15);
                    let (row, column) = [(row, column), (row, last - column), (column, row)][turn];
                    Cell::new(3 * row, 3 * column)
                };
                let shape = Shape::overlapping(&Vec::from_iter(boxes.iter().map(corner)));
                all.extend(shape.ok().filter(|shape| !all.contains(shape)));
            }
        }
        all
    });
    &ALL
}

/// The figure that has just these cells, which are in reading order: a usual one, or else the only one.
pub fn with_cells(cells: &[Cell]) -> Option<Shape> {
    let has_them = |shape: &Shape| shape.area() == cells.len() && cells.iter().all(|&it| shape.contains(it));
    let is_corner = |corner: &Cell| {
        corner.row().is_multiple_of(3)
            && corner.column().is_multiple_of(3)
            && grid_at(*corner).all(|cell| cells.binary_search(&cell).is_ok())
    };
    usual().iter().copied().find(has_them).or_else(|| {
        let shape = Shape::overlapping(&Vec::from_iter(cells.iter().copied().filter(is_corner))).ok()?;
        // A grid that has no cell to itself may only happen to fit among the others.
        let is_sure = shape.grids().len() > 1 && own_cells(shape).iter().all(|own| !own.is_empty());
        (is_sure && has_them(&shape)).then_some(shape)
    })
}

/// For each grid, its cells that no other has.
pub fn own_cells(shape: Shape) -> Vec<Vec<Cell>> {
    let corners = shape.grids();
    let is_own =
        |&cell: &Cell| corners.iter().filter(|&&corner| place_in(corner, cell).is_some()).count() == 1;
    corners.iter().map(|&corner| grid_at(corner).filter(is_own).collect()).collect()
}

pub fn grid_at(corner: Cell) -> impl Iterator<Item = Cell> {
    (0..81).map(move |at| Cell::new(corner.row() + at / 9, corner.column() + at % 9))
}

/// A cell's position in the grid that has this corner, if it is there.
pub fn place_in(corner: Cell, cell: Cell) -> Option<usize> {
    let (row, column) = (cell.row().wrapping_sub(corner.row()), cell.column().wrapping_sub(corner.column()));
    (row < 9 && column < 9).then(|| usize::from(9 * row + column))
}
