use std::fmt;

/// A place in the grid, or a variable: one of the cells that a variant may have outside it. Rows and columns count
/// from 0 here, and from 1 when displayed.
///
/// ```
/// assert_eq!(ninefold::Cell::new(1, 6).to_string(), "r2c7");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u64); // A row and a column in a byte each or, below the letters of its group, a variable's number.

impl Cell {
    /// The most letters in the name of a group of variables, which has a figure in base 27 for each.
    pub(crate) const LONGEST_NAME: usize = 10;

    /// The cell at this row and column, counted from 0 at the top left.
    pub const fn new(row: u8, column: u8) -> Self {
        Self((row as u64) << 8 | column as u64)
    }

    /// The row, counted from 0. A variable's means nothing.
    pub const fn row(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// The column, counted from 0. A variable's means nothing.
    pub const fn column(self) -> u8 {
        self.0 as u8
    }

    /// Whether it is outside the grid. It is then displayed as its group's name and its number, such as `VA3`.
    pub const fn is_variable(self) -> bool {
        self.0 >> 16 != 0
    }

    /// The variable that has this name, in capitals, and no number. It stands for its group too.
    pub(crate) const fn named(name: &str) -> Option<Self> {
        let (letters, mut at, mut figures) = (name.as_bytes(), 0, 0);
        while at < letters.len() && at < Self::LONGEST_NAME && letters[at].is_ascii_uppercase() {
            (figures, at) = (27 * figures + (letters[at] - b'@') as u64, at + 1);
        }
        if at > 0 && at == letters.len() { Some(Self(figures << 16)) } else { None }
    }

    /// The variable of the same group that has this number, from 1, or with 0 none.
    pub(crate) const fn numbered(self, number: usize) -> Self {
        Self(self.0 >> 16 << 16 | number as u16 as u64)
    }

    pub(crate) const fn number(self) -> usize {
        self.0 as u16 as usize
    }

    /// Whether two cells of the grid are side by side.
    pub(crate) fn touches(self, other: Self) -> bool {
        let steps = [self.row().abs_diff(other.row()), self.column().abs_diff(other.column())];
        matches!(steps, [0, 1] | [1, 0]) && !self.is_variable() && !other.is_variable()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_variable() {
            return write!(f, "r{}c{}", usize::from(self.row()) + 1, usize::from(self.column()) + 1);
        }
        let (mut name, mut figures) = (String::new(), self.0 >> 16);
        while figures > 0 {
            name.insert(0, char::from(b'@' + (figures % 27) as u8));
            figures /= 27;
        }
        if self.number() == 0 { f.write_str(&name) } else { write!(f, "{name}{}", self.number()) }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A digit in a cell: one that may go there, is placed there or is ruled out. It is written `r2c7=9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit, from 1. See [`Shape::value`](crate::Shape::value) for a grid that has a zero.
    pub digit: u8,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}
