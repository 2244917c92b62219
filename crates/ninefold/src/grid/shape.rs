use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::overlap::{MOST_GRIDS, Overlap, WIDEST};
use super::{Cell, DigitSet, House};

/// A grid's geometry. A classic one is given by the height and width of one box, and written `2x3`. A variant's may
/// also be any rectangle, with other digits, or several grids that overlap.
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
    rows: u8,
    columns: u8,
    /// The number of digits, and what the first is worth.
    size: u8,
    lowest: u8,
    /// The number of cells in a region, if the puzzle states one that does not go without saying; or else 0.
    region_size: u8,
    has_lines: bool,
    area: u16,
    overlap: Overlap,
}

impl Shape {
    /// The most rows in a grid with variant rules.
    pub const MAX_VARIANT_SIZE: usize = 16;

    /// The 9x9 grid.
    pub const CLASSIC: Self = Self::of_boxes(3, 3);

    pub(crate) const MAX_SIZE: usize = 36;

    /// The grid whose boxes have this many rows and columns.
    ///
    /// # Errors
    /// If a side is under 2, or the grid is larger than 36x36.
    pub fn new(box_height: usize, box_width: usize) -> Result<Self, ShapeError> {
        match box_height.saturating_mul(box_width) {
            _ if box_height < 2 || box_width < 2 => Err(ShapeError(Fault::Thin)),
            size if size > Self::MAX_SIZE => Err(ShapeError(Fault::TooLarge(size))),
            _ => Ok(Self::of_boxes(box_height as u8, box_width as u8)),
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

    /// The figure of 9x9 grids whose top left cells these are.
    ///
    /// ```
    /// use ninefold::{Cell, Shape};
    ///
    /// let samurai = Shape::overlapping(&[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)].map(|(r, c)| Cell::new(r, c)))?;
    /// assert_eq!((samurai.rows(), samurai.columns(), samurai.cells().len()), (21, 21, 369));
    /// # Ok::<(), ninefold::ShapeError>(())
    /// ```
    ///
    /// # Errors
    /// If there are none or over 20, or they span more than 99 rows or columns.
    pub fn overlapping(corners: &[Cell]) -> Result<Self, ShapeError> {
        let overlap = Overlap::of(corners).filter(|it| !it.is_none()).ok_or(ShapeError(Fault::Grids))?;
        let [rows, columns] =
            [0, 1].map(|axis| overlap.corners().iter().fold(0, |end, it| end.max(it[axis] + 9)));
        Ok(match overlap.corners() {
            [[0, 0]] => Self::CLASSIC,
            _ => Self { rows, columns, area: overlap.cells_above(rows) as u16, overlap, ..Self::CLASSIC },
        })
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The top left cell of each of its overlapping grids, in reading order. Any other shape has none.
    pub fn grids(self) -> Vec<Cell> {
        self.overlap.corners().iter().map(|&[row, column]| Cell::new(row, column)).collect()
    }

    /// What a digit is worth, and is written as. Digits always count from 1, so that 0 can stand for a blank; in a
    /// grid of 0 to 8, the digit 1 is the zero.
    pub const fn value(self, digit: u8) -> u8 {
        digit.wrapping_add(self.lowest).wrapping_sub(1)
    }

    /// The digit that has a [value](Self::value), if any does.
    pub fn digit(self, value: u8) -> Option<u8> {
        value.checked_sub(self.lowest).filter(|&index| index < self.size).map(|index| index + 1)
    }

    /// Whether it is one square whose every row and column holds each digit from 1 to its size, as every box does.
    pub const fn is_latin(self) -> bool {
        let is_square = self.rows == self.size && self.columns == self.size && self.overlap.is_none();
        is_square && self.lowest == 1 && self.has_lines && self.region_size == 0
    }

    /// Whether it is that, with boxes.
    #[inline]
    pub(crate) const fn is_classic(self) -> bool {
        self.has_boxes() && self.is_latin()
    }

    /// Whether no digit may repeat in a row or a column. Only a variant may say otherwise.
    pub const fn has_lines(self) -> bool {
        self.has_lines
    }

    /// Whether a cell is in the grid.
    pub fn contains(self, cell: Cell) -> bool {
        self.index(cell).is_some()
    }

    /// The number of rows in a box.
    pub const fn box_height(self) -> usize {
        self.box_height as usize
    }

    /// The number of columns in a box.
    pub const fn box_width(self) -> usize {
        self.box_width as usize
    }

    /// The number of digits. In a classic grid it is that of the rows, of the columns and of the boxes too.
    pub const fn size(self) -> usize {
        self.size as usize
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
        let (rows, columns, boxes_across) = (self.rows, self.columns, self.columns / width);
        let (top, left, across, count) = match house {
            House::Row(row) => (row, 0, columns, columns),
            House::Column(column) => (0, column, 1, rows),
            House::Box(number) => {
                (number / boxes_across * height, number % boxes_across * width, width, height * width)
            }
            House::BoxAt(row, column) => (row, column, 3, 9),
            House::RowFrom(row, column) => (row, column, 9, 9),
            House::ColumnFrom(row, column) => (row, column, 1, 9),
            _ => (0, 0, 1, 0),
        };
        (0..count).map(move |place| Cell::new(top + place / across, left + place % across))
    }

    const fn of_boxes(box_height: u8, box_width: u8) -> Self {
        let size = box_height * box_width;
        let (rows, columns, area, overlap) = (size, size, size as u16 * size as u16, Overlap::NONE);
        Self {
            box_height,
            box_width,
            rows,
            columns,
            size,
            lowest: 1,
            region_size: 0,
            has_lines: true,
            area,
            overlap,
        }
    }

    pub(crate) const fn without_boxes(size: usize) -> Self {
        Self::of_boxes(1, size as u8)
    }

    /// A rectangle of up to 16 each way, with up to 16 digits from 0 or from 1. It has the usual boxes, if it has lines.
    pub(crate) fn rectangle([rows, columns]: [u8; 2], values: RangeInclusive<u8>, has_lines: bool) -> Self {
        let (size, lowest, area) =
            (values.len() as u8, *values.start(), u16::from(rows) * u16::from(columns));
        Self { rows, columns, size, lowest, has_lines, area, ..Self::CLASSIC }.with_regions(None, has_lines)
    }

    /// The same grid with regions of another size, which are boxes if they are to be and can be.
    pub(crate) fn with_regions(self, size: Option<u8>, are_boxes: bool) -> Self {
        let is_usual =
            |size: u8| size == self.size && (size == self.rows.max(self.columns) || !self.overlap.is_none());
        let shape = Self { region_size: size.filter(|&size| !is_usual(size)).unwrap_or(0), ..self };
        let boxes = shape.boxes_of(shape.region_size()).filter(|_| are_boxes);
        let (height, width) = boxes.unwrap_or((1, self.columns()));
        Self { box_height: height as u8, box_width: width as u8, ..shape }
    }

    /// The number of cells that a region has, if the puzzle states it.
    pub(crate) fn stated_region_size(self) -> Option<u8> {
        (self.region_size > 0).then_some(self.region_size)
    }

    pub(crate) fn region_size(self) -> usize {
        let grid = self.one_grid();
        self.stated_region_size().unwrap_or(grid.rows.max(grid.columns)).into()
    }

    /// The squarest boxes of so many cells that tile a grid, wider than tall if they can be.
    pub(crate) fn boxes_of(self, cells: usize) -> Option<(usize, usize)> {
        let (grid, sides) =
            (self.one_grid(), (2..=cells.isqrt()).rev().filter(|side| cells.is_multiple_of(*side)));
        let tiles =
            |&(height, width): &(usize, usize)| grid.rows() % height == 0 && grid.columns() % width == 0;
        sides.flat_map(|side| [(side, cells / side), (cells / side, side)]).find(tiles)
    }

    /// Itself, or one of its overlapping grids.
    pub(crate) const fn one_grid(self) -> Self {
        if self.overlap.is_none() { self } else { Self::CLASSIC }
    }

    /// The digits' values, in order.
    pub(crate) fn values(self) -> RangeInclusive<i32> {
        self.lowest.into()..=self.value(self.size).into()
    }

    /// The grid of a variant: with the usual boxes, or with none if its size is prime.
    pub(crate) fn of_variant(size: usize) -> Result<Self, ShapeError> {
        Self::of_size(size).or_else(|error| Self::boxless(size).map_err(|_| error))
    }

    /// The cell so many rows and columns away, if it is in the grid.
    pub(crate) fn step(self, cell: Cell, rows: i8, columns: i8) -> Option<Cell> {
        let other =
            Cell::new(cell.row().checked_add_signed(rows)?, cell.column().checked_add_signed(columns)?);
        (self.contains(other) && !cell.is_variable()).then_some(other)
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
        self.area as usize
    }

    pub(crate) const fn digits(self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    #[inline]
    pub(crate) fn cell(self, index: usize) -> Cell {
        match self.overlap.is_none() {
            true => Cell::new((index / self.columns()) as u8, (index % self.columns()) as u8),
            false => self.overlap.cell(index),
        }
    }

    /// The cell's position in reading order, if it is in the grid.
    #[inline]
    pub(crate) fn index(self, cell: Cell) -> Option<usize> {
        match cell.row() < self.rows && cell.column() < self.columns && !cell.is_variable() {
            true if self.overlap.is_none() => Some(self.place_of(cell)),
            true => self.overlap.index(cell),
            false => None,
        }
    }

    /// A cell's position in the whole rectangle.
    fn place_of(self, cell: Cell) -> usize {
        usize::from(cell.row()) * self.columns() + usize::from(cell.column())
    }

    /// The boxes, then the rows, then the columns, each with the positions of its cells.
    pub(crate) fn houses(self) -> Vec<(House, Vec<usize>)> {
        if !self.overlap.is_none() {
            let numbers = self.overlap.numbers(self.rows, self.columns);
            let cells =
                |house| (house, self.cells_of(house).map(|cell| numbers[self.place_of(cell)]).collect());
            let is_own = |house: &House| self.has_boxes() || !matches!(house, House::BoxAt(..));
            return self.overlap.houses().into_iter().filter(is_own).map(cells).collect();
        }
        let boxes = if self.has_boxes() { self.area() / (self.box_height() * self.box_width()) } else { 0 };
        let lines = (0..self.rows).map(House::Row).chain((0..self.columns).map(House::Column));
        let houses = (0..boxes as u8).map(House::Box).chain(lines.filter(|_| self.has_lines));
        houses.map(|house| (house, self.cells_of(house).map(|cell| self.place_of(cell)).collect())).collect()
    }

    /// In a Latin square: a cell's box, row and column, as positions among the boxes, then the rows, then the columns.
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

    /// In a Latin square: the other cells that share a house with this one.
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
    Grids,
    TooLarge(usize),
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fault::Syntax => f.write_str("expected the rows and columns of one box, such as 2x3"),
            Fault::Thin => f.write_str("a box needs at least 2 rows and 2 columns"),
            Fault::NoBoxes(size) => write!(f, "a {size}x{size} grid cannot be divided into boxes"),
            Fault::NeedsBoxes => f.write_str("a grid without boxes must be from 4x4 to 16x16"),
            Fault::Grids => {
                write!(f, "there must be from 1 to {MOST_GRIDS} grids, within {WIDEST} rows and columns")
            }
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
    fn overlapping_grids_number_the_cells_that_exist() {
        for (corners, area, houses) in
            [(&[(0, 0), (6, 6)][..], 153, 53), (&[(4, 1), (0, 5), (20, 90)], 218, 81)]
        {
            let corners: Vec<Cell> = corners.iter().map(|&(row, column)| Cell::new(row, column)).collect();
            let shape = Shape::overlapping(&corners).unwrap();
            assert_eq!((shape.area(), shape.houses().len()), (area, houses));
            assert!(
                shape.cells().is_sorted()
                    && shape.cells().map(|cell| shape.index(cell)).eq((0..area).map(Some))
            );
            assert!(shape.houses().into_iter().all(|(house, cells)| shape.members(house).eq(cells)));
        }
        assert_eq!(Shape::overlapping(&[Cell::new(0, 0)]), Ok(Shape::CLASSIC));
        assert!(Shape::overlapping(&[]).is_err() && Shape::overlapping(&[Cell::new(0, 91)]).is_err());
    }

    #[test]
    fn houses_and_peers_agree() {
        for shape in ["3x3", "2x3", "4x2"].map(|text| text.parse::<Shape>().unwrap()) {
            for (number, (_, cells)) in shape.houses().into_iter().enumerate() {
                assert!(cells.into_iter().all(|cell| shape.houses_of(cell).contains(&number)));
            }
            let peers = 3 * shape.size() - shape.box_height() - shape.box_width() - 1;
            assert!((0..shape.area()).all(|cell| shape.peers(cell).count() == peers));
        }
    }
}
