//! The names of the grids that only some verbs take.

use std::fmt;

use super::Puzzle;

/// How a puzzle differs from one square whose rows and columns each hold the digits from 1. It displays as a phrase,
/// such as `a grid with a zero`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Oddity {
    /// Its rules have cells outside the grid.
    Variables,
    /// Its rows and columns may repeat digits.
    Raw,
    /// It has more rows than columns, or fewer.
    Rectangle,
    /// Its digits start at 0.
    Zero,
    /// It has more digits than rows.
    SpareDigits,
    /// Its regions are not as large as its rows.
    RegionSize,
    /// It is several 9x9 grids.
    Overlapping,
}

impl Puzzle {
    /// The first that it has, if it has any.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle = ".Shape~4x6".parse()?;
    /// assert_eq!(puzzle.oddity().unwrap().to_string(), "a grid that is not square");
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn oddity(&self) -> Option<Oddity> {
        let grid = self.shape().one_grid();
        Some(match () {
            () if self.has_variables() => Oddity::Variables,
            () if self.shape().is_latin() => return None,
            () if !grid.has_lines() => Oddity::Raw,
            () if grid.rows() != grid.columns() => Oddity::Rectangle,
            () if grid.value(1) == 0 => Oddity::Zero,
            () if grid.size() != grid.rows() => Oddity::SpareDigits,
            () if self.shape().stated_region_size().is_some() => Oddity::RegionSize,
            () => Oddity::Overlapping,
        })
    }
}

impl fmt::Display for Oddity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Variables => "a puzzle with cells outside the grid",
            Self::Raw => "a Raw grid",
            Self::Rectangle => "a grid that is not square",
            Self::Zero => "a grid with a zero",
            Self::SpareDigits => "a grid with more digits than rows",
            Self::RegionSize => "a grid with regions of another size",
            Self::Overlapping => "overlapping grids",
        })
    }
}
