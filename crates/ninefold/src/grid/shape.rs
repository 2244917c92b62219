use std::fmt;
use std::str::FromStr;

use super::{Cell, DigitSet, House};

/// A grid's geometry, given by the height and width of one box. It is written `2x3`.
///
/// ```
/// let shape: ninefold::Shape = "2x3".parse()?;
/// assert_eq!(shape.size(), 6);
/// assert_eq!(ninefold::Shape::of_size(6)?, shape);
/// # Ok::<(), ninefold::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_height: u8,
    box_width: u8,
}

impl Shape {
    /// The most rows in a grid with variant rules.
    pub const MAX_VARIANT_SIZE: usize = 16;

    /// The 9x9 grid.
    pub const CLASSIC: Self = Self { box_height: 3, box_width: 3 };

    pub(crate) const MAX_SIZE: usize = 36;

    /// The grid whose boxes have this many rows and columns.
    ///
    /// # Errors
    /// If a side is under 2, or the grid is larger than 36x36.
    pub fn new(box_height: usize, box_width: usize) -> Result<Self, ShapeError> {
        match box_height.saturating_mul(box_width) {
            _ if box_height < 2 || box_width < 2 => Err(ShapeError(Fault::Thin)),
            size if size > Self::MAX_SIZE => Err(ShapeError(Fault::TooLarge(size))),
            _ => Ok(Self { box_height: box_height as u8, box_width: box_width as u8 }),
        }
    }

    /// The grid with this many rows and the squarest boxes, wider than tall.
    ///
    /// # Errors
    /// If the size is prime, under 4 or over 36.
    pub fn of_size(size: usize) -> Result<Self, ShapeError> {
        if size > Self::MAX_SIZE {
            return Err(ShapeError(Fault::TooLarge(size)));
        }
        let height = (2..=size.isqrt()).rfind(|height| size.is_multiple_of(*height));
        let height = height.ok_or(ShapeError(Fault::NoBoxes(size)))?;
        Self::new(height, size / height)
    }

    /// The grid with this many rows and no boxes, such as a jigsaw's. Its puzzles are variants.
    ///
    /// # Errors
    /// If the size is under 4 or over 16.
    pub fn boxless(size: usize) -> Result<Self, ShapeError> {
        if (4..=16).contains(&size) {
            Ok(Self::without_boxes(size))
        } else {
            Err(ShapeError(Fault::NeedsBoxes))
        }
    }

    /// The number of rows in a box.
    pub const fn box_height(self) -> usize {
        self.box_height as usize
    }

    /// The number of columns in a box.
    pub const fn box_width(self) -> usize {
        self.box_width as usize
    }

    /// The number of rows, of columns, of boxes and of digits.
    pub const fn size(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// Whether the grid has boxes. A variant may have none, and its "boxes" are then its rows.
    pub const fn has_boxes(self) -> bool {
        self.box_height > 1
    }

    /// The cells of a box, a row or a column, in reading order. Only [`Puzzle::cells_of`](crate::Puzzle::cells_of)
    /// knows those of a variant's other houses.
    pub fn cells_of(self, house: House) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let (height, width) = (self.box_height, self.box_width);
        let (top, left, across, count) = match house {
            House::Row(row) => (row, 0, height * width, height * width),
            House::Column(column) => (0, column, 1, height * width),
            House::Box(number) => (number / height * height, number % height * width, width, height * width),
            _ => (0, 0, 1, 0),
        };
        (0..count).map(move |place| Cell::new(top + place / across, left + place % across))
    }

    pub(crate) const fn without_boxes(size: usize) -> Self {
        Self { box_height: 1, box_width: size as u8 }
    }

    /// The grid of a variant: with the usual boxes, or with none if its size is prime.
    pub(crate) fn of_variant(size: usize) -> Result<Self, ShapeError> {
        Self::of_size(size).or_else(|error| Self::boxless(size).map_err(|_| error))
    }

    /// The cell so many rows and columns away, if it is in the grid.
    pub(crate) fn step(self, cell: Cell, rows: i8, columns: i8) -> Option<Cell> {
        let other =
            Cell::new(cell.row().checked_add_signed(rows)?, cell.column().checked_add_signed(columns)?);
        self.index(other).map(|_| other)
    }

    /// Every two cells that are one of these steps apart.
    pub(crate) fn pairs_apart(self, steps: &[(i8, i8)]) -> impl Iterator<Item = [Cell; 2]> {
        let pairs = move |&(rows, columns): &(i8, i8)| {
            self.cells().filter_map(move |cell| Some([cell, self.step(cell, rows, columns)?]))
        };
        steps.iter().flat_map(pairs)
    }

    /// The cells from this one on, a step apart, as far as the grid goes.
    pub(crate) fn ray(self, first: Cell, (rows, columns): (i8, i8)) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(first), move |&cell| self.step(cell, rows, columns))
    }

    /// The rows and columns from each cell to the next, if they are a whole diagonal in order.
    pub fn diagonal_step(self, cells: &[Cell]) -> Option<(i8, i8)> {
        let first = *cells.first()?;
        let runs_along = |&(rows, columns): &(i8, i8)| {
            self.step(first, -rows, -columns).is_none()
                && self.ray(first, (rows, columns)).eq(cells.iter().copied())
        };
        [(1, 1), (1, -1), (-1, -1), (-1, 1)].into_iter().find(runs_along)
    }

    pub(crate) const fn area(self) -> usize {
        self.size() * self.size()
    }

    pub(crate) const fn digits(self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new((index / self.size()) as u8, (index % self.size()) as u8)
    }

    /// The cell's position in reading order, if it is in the grid.
    pub(crate) fn index(self, cell: Cell) -> Option<usize> {
        let (row, column) = (usize::from(cell.row()), usize::from(cell.column()));
        (row < self.size() && column < self.size()).then(|| row * self.size() + column)
    }

    /// The boxes, then the rows, then the columns.
    pub(super) fn houses(self) -> impl Iterator<Item = House> {
        let numbers = 0..self.size() as u8;
        [House::Box, House::Row, House::Column].into_iter().flat_map(move |kind| numbers.clone().map(kind))
    }

    /// A cell's box, row and column, as positions among the boxes, then the rows, then the columns.
    /// A variant's cell may have other houses too.
    pub(crate) const fn houses_of(self, index: usize) -> [usize; 3] {
        let (row, column) = (index / self.size(), index % self.size());
        let number = row / self.box_height() * self.box_height() + column / self.box_width();
        [number, self.size() + row, 2 * self.size() + column]
    }

    /// The positions of a house's cells.
    pub(crate) fn members(self, house: House) -> impl Iterator<Item = usize> + Clone {
        self.cells_of(house).filter_map(move |cell| self.index(cell))
    }

    /// The other cells that share a house with this one.
    pub(super) fn peers(self, index: usize) -> impl Iterator<Item = usize> {
        let (cell, home) = (self.cell(index), self.houses_of(index)[0]);
        let lines = self.members(House::Row(cell.row())).chain(self.members(House::Column(cell.column())));
        let outside = lines.filter(move |&peer| self.houses_of(peer)[0] != home);
        self.members(House::Box(home as u8)).filter(move |&peer| peer != index).chain(outside)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_height, self.box_width)
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let (height, width) = text.split_once(['x', 'X', '×']).ok_or(ShapeError(Fault::Syntax))?;
        let side = |text: &str| text.parse().map_err(|_| ShapeError(Fault::Syntax));
        Self::new(side(height)?, side(width)?)
    }
}

/// Why there is no such [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShapeError(Fault);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    Syntax,
    Thin,
    NoBoxes(usize),
    NeedsBoxes,
    TooLarge(usize),
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fault::Syntax => f.write_str("expected the rows and columns of one box, such as 2x3"),
            Fault::Thin => f.write_str("a box needs at least 2 rows and 2 columns"),
            Fault::NoBoxes(size) => write!(f, "a {size}x{size} grid cannot be divided into boxes"),
            Fault::NeedsBoxes => f.write_str("a grid without boxes must be from 4x4 to 16x16"),
            Fault::TooLarge(size) => {
                write!(f, "a {size}x{size} grid is over the limit of {0}x{0}", Shape::MAX_SIZE)
            }
        }
    }
}

impl std::error::Error for ShapeError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn default_boxes_are_squarest_and_wide() {
        let boxes = [4, 6, 8, 12, 18, 36].map(|size| Shape::of_size(size).unwrap().to_string());
        assert_eq!(boxes, ["2x2", "2x3", "2x4", "3x4", "3x6", "6x6"]);
        assert!([0, 1, 3, 7, 37].into_iter().all(|size| Shape::of_size(size).is_err()));
        assert!(Shape::new(7, 7).unwrap_err().to_string().contains("36x36"));
    }

    #[test]
    fn houses_and_peers_agree() {
        for shape in ["3x3", "2x3", "4x2"].map(|text| text.parse::<Shape>().unwrap()) {
            for (number, house) in shape.houses().enumerate() {
                assert!(shape.members(house).all(|cell| shape.houses_of(cell).contains(&number)));
            }
            let peers = 3 * shape.size() - shape.box_height() - shape.box_width() - 1;
            assert!((0..shape.area()).all(|cell| shape.peers(cell).count() == peers));
        }
    }
}
