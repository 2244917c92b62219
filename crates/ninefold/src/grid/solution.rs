use std::fmt;

use super::rules::VariableGroup;
use super::{Cell, Oddity, Puzzle, Shape};
use crate::names::joined;

/// A full grid that obeys the rules. `Display` gives the one-line form, which leaves out any variables.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Solution(pub(crate) Puzzle);

/// The digits of a group of cells outside the grid, in one solution. It is displayed as `VA: 1 2 / 3 4`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Variables {
    /// The name that its cells start with, such as `VA`.
    pub name: String,
    /// How many of them stand in a row.
    pub columns: usize,
    /// The [value](Shape::value) in each, in order.
    pub values: Vec<u8>,
}

impl fmt::Display for Variables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.values.chunks(self.columns.max(1)).map(|row| joined(row, " "));
        write!(f, "{}: {}", self.name, joined(rows, " / "))
    }
}

impl Solution {
    #[inline]
    pub(crate) fn new(shape: Shape, digits: &[u8]) -> Self {
        let grid = Puzzle::new(shape, digits);
        debug_assert!(grid.clue_count() == shape.area() && !grid.has_clash(), "{grid} is no solution");
        Self(grid)
    }

    /// For digits that a search of this puzzle found: the grid's, and then the variables'.
    pub(crate) fn of(puzzle: &Puzzle, digits: &[u8]) -> Self {
        let shape = puzzle.shape();
        let variables = |group: &VariableGroup| Variables {
            name: group.name.to_string(),
            columns: group.columns,
            values: digits[group.numbers()].iter().map(|&digit| shape.value(digit)).collect(),
        };
        let groups = if digits.len() > shape.area() { puzzle.outline().groups } else { Vec::new() };
        let grid = Puzzle::filled(shape, &digits[..shape.area()], groups.iter().map(variables).collect());
        debug_assert!(puzzle.admits(&grid), "{grid} {:?} does not solve {puzzle}", grid.variables());
        Self(grid)
    }

    /// The digits outside the grid, group by group. Two solutions may differ in these alone.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle = ".Shape~1x1~4.Var~A~~2.Thermo~VA1~VA2~R1C1.~R1C1_3".parse()?;
    /// let solution = puzzle.solve()?;
    /// assert_eq!((&*solution.variables()[0].name, &solution.variables()[0].values[..]), ("VA", &[1, 2][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn variables(&self) -> &[Variables] {
        self.0.variables()
    }

    /// The grid's geometry.
    pub fn shape(&self) -> Shape {
        self.0.shape()
    }

    /// The digit in a cell; `None` for a cell outside the grid.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.0.get(cell)
    }

    /// Every cell's digit, row by row.
    #[inline]
    pub fn digits(&self) -> impl ExactSizeIterator<Item = u8> + Clone {
        self.0.digits()
    }
}

/// A solution is also a puzzle with no blanks.
impl AsRef<Puzzle> for Solution {
    fn as_ref(&self) -> &Puzzle {
        &self.0
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}

/// Why a puzzle did not give its one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// No grid fits the clues. [`Puzzle::clashes`] names any that break a rule outright.
    NoSolution,
    /// At least two grids fit the clues. [`Puzzle::solutions`] lists them.
    #[non_exhaustive]
    MultipleSolutions {},
    /// The timeout, the cancel flag or the stop callback ended the search first.
    Stopped,
    /// Only from `estimate`: there are too many solutions to count, and the grid is over 16x16 or sampling met
    /// too few of them.
    Uncountable,
    /// Only from `explain`, `hint` and `rate`: the techniques do not work on such a puzzle.
    Unexplainable(Oddity),
    /// Only from `suggest`: there are more solutions than its limit.
    Unlistable,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSolution => "the puzzle has no solution",
            Self::MultipleSolutions {} => "the puzzle has more than one solution",
            Self::Stopped => "the search was stopped before it finished",
            Self::Uncountable => "the puzzle has too many solutions to count, and they cannot be sampled",
            Self::Unlistable => "the puzzle has more solutions than the limit, too many to list",
            Self::Unexplainable(oddity) => return write!(f, "{oddity} cannot be explained, hinted or rated"),
        })
    }
}

impl std::error::Error for SolveError {}
