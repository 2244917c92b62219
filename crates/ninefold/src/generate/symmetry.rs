use crate::grid::rules::CellSet;
use crate::grid::{Cell, Shape};
use crate::names::folded;

/// A pattern that a puzzle's clues keep, and the cages, regions or lines that are made for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    #[default]
    None,
    /// The same after a half turn, as in most newspapers.
    Rotate180,
    /// The same after a quarter turn.
    Rotate90,
    /// The same on the left as on the right.
    Mirror,
    /// The same on both sides of the diagonal from the top left.
    Diagonal,
}

impl Symmetry {
    /// The symmetry called `none`, `rotate180`, `rotate90`, `mirror` or `diagonal`, whatever its case, spaces
    /// and hyphens.
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match folded(name).as_str() {
            "none" => Self::None,
            "rotate180" => Self::Rotate180,
            "rotate90" => Self::Rotate90,
            "mirror" => Self::Mirror,
            "diagonal" => Self::Diagonal,
            _ => return None,
        })
    }

    /// The groups of cells that are clues together or blanks together.
    pub(super) fn orbits(self, shape: Shape) -> Vec<Vec<usize>> {
        let images = self.images(shape);
        (0..shape.area())
            .filter(|&first| images.of_cell(first).all(|cell| cell >= first))
            .map(|first| images.of_cell(first).collect())
            .collect()
    }

    /// For a shape that has this symmetry itself.
    pub(super) fn images(self, shape: Shape) -> Images {
        let last = shape.rows() as u8 - 1;
        let image = |(own, cell): (usize, Cell)| {
            let (row, column) = match (self, cell.row(), cell.column()) {
                (Self::None, ..) => return own,
                (Self::Rotate180, row, column) => (last - row, last - column),
                (Self::Rotate90, row, column) => (column, last - row),
                (Self::Mirror, row, column) => (row, last - column),
                (Self::Diagonal, row, column) => (column, row),
            };
            shape.index(Cell::new(row, column)).unwrap_or(own)
        };
        Images { next: shape.cells().enumerate().map(image).collect(), is_identity: self == Self::None }
    }
}

/// Where a symmetry takes cells, when it is applied again and again. Each list starts with the thing itself, and has
/// nothing twice.
pub(super) struct Images {
    /// Each cell's image.
    pub next: Vec<usize>,
    is_identity: bool,
}

impl Images {
    pub fn of_cell(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.cycle(cell, |&cell| self.next[cell])
    }

    pub fn of_set(&self, cells: CellSet) -> impl Iterator<Item = CellSet> {
        self.cycle(cells, |cells| cells.iter().map(|cell| self.next[cell]).collect())
    }

    pub fn of_line(&self, cells: Vec<usize>) -> impl Iterator<Item = Vec<usize>> {
        self.cycle(cells, |cells| cells.iter().map(|&cell| self.next[cell]).collect())
    }

    /// Some cells and all their images.
    pub fn spread(&self, cells: CellSet) -> CellSet {
        self.of_set(cells).fold(CellSet::EMPTY, |all, image| &all | &image)
    }

    fn cycle<T: Clone + PartialEq>(&self, first: T, step: impl Fn(&T) -> T) -> impl Iterator<Item = T> {
        let next =
            move |first: &T, last: &T| (!self.is_identity).then(|| step(last)).filter(|it| it != first);
        std::iter::successors(Some(first.clone()), move |last| next(&first, last))
    }
}
