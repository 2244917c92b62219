use std::fmt;

use super::rules::{Outline, Rules};
use super::{Cell, DigitSet, Shape, Solution, Variables};

/// A grid to be solved: its shape, its clues, a variant's rules and, in a pencil-mark puzzle, each cell's candidates.
///
/// Parse one from text or build one from numbers. Its clues may clash; it then has no solution.
/// `Display` gives the one-line form.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle(Repr);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Classic([u8; 81]),
    Other(Box<Other>),
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Other {
    shape: Shape,
    digits: Box<[u8]>,
    marks: Option<Box<[DigitSet]>>,
    /// A variant keeps its pencil marks among these.
    rules: Option<Rules>,
    /// Only a solution has these.
    variables: Vec<Variables>,
}

impl Puzzle {
    pub(crate) const BLANK: Self = Self(Repr::Classic([0; 81]));

    /// A puzzle from its digits, row by row, with 0 for a blank.
    ///
    /// ```
    /// use ninefold::{Puzzle, Shape};
    ///
    /// let digits = [1, 0, 0, 0, 0, 0, 3, 0, 0, 4, 0, 0, 0, 0, 0, 2];
    /// let puzzle = Puzzle::from_digits(Shape::of_size(4)?, &digits)?;
    /// assert_eq!(puzzle.to_string(), "1.....3..4.....2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the number of cells is wrong for the shape, or a digit is too large for it.
    #[inline]
    pub fn from_digits(shape: Shape, digits: &[u8]) -> Result<Self, GridError> {
        if digits.len() != shape.area() {
            return Err(GridError::Length { expected: shape.area(), found: digits.len() });
        }
        // The maximum vectorises; a search for the offender would not.
        let largest = digits.iter().fold(0, |largest, &digit| largest.max(digit));
        if usize::from(largest) > shape.size() {
            let index = digits.iter().position(|&digit| usize::from(digit) > shape.size()).unwrap_or(0);
            return Err(GridError::Digit { cell: shape.cell(index), largest: shape.size() as u8 });
        }
        Ok(Self::new(shape, digits))
    }

    /// A 9x9 pencil-mark puzzle (Sukaku) from each cell's candidates, row by row.
    /// A cell with one candidate counts as a clue.
    ///
    /// # Errors
    /// If there are not 81 cells, or a candidate is not from 1 to 9.
    pub fn from_pencil_marks(marks: &[DigitSet]) -> Result<Self, GridError> {
        let shape = Shape::CLASSIC;
        if marks.len() != shape.area() {
            return Err(GridError::Length { expected: shape.area(), found: marks.len() });
        }
        if let Some(index) = marks.iter().position(|&set| !(set - shape.digits()).is_empty()) {
            return Err(GridError::Digit { cell: shape.cell(index), largest: 9 });
        }
        Ok(Self::marked(marks))
    }

    /// For digits that are known to fit the shape.
    #[inline]
    pub(crate) fn new(shape: Shape, digits: &[u8]) -> Self {
        match digits.try_into() {
            Ok(classic) if shape == Shape::CLASSIC => Self(Repr::Classic(classic)),
            _ => Self::other(shape, digits, None, None),
        }
    }

    fn other(shape: Shape, digits: &[u8], marks: Option<Box<[DigitSet]>>, rules: Option<Rules>) -> Self {
        Self(Repr::Other(Box::new(Other {
            shape,
            digits: digits.into(),
            marks,
            rules,
            variables: Vec::new(),
        })))
    }

    /// A full grid, with the variables of the solution that it is part of.
    pub(super) fn filled(shape: Shape, digits: &[u8], variables: Vec<Variables>) -> Self {
        if variables.is_empty() {
            return Self::new(shape, digits);
        }
        Self(Repr::Other(Box::new(Other {
            shape,
            digits: digits.into(),
            marks: None,
            rules: None,
            variables,
        })))
    }

    pub(crate) fn variables(&self) -> &[Variables] {
        match &self.0 {
            Repr::Classic(_) => &[],
            Repr::Other(other) => &other.variables,
        }
    }

    pub(crate) fn empty(shape: Shape) -> Self {
        Self::new(shape, &vec![0; shape.area()])
    }

    /// For marks that are known to fit a 9x9 grid.
    pub(crate) fn marked(marks: &[DigitSet]) -> Self {
        Self::BLANK.narrowed(marks)
    }

    /// For rules that are known to fit the shape.
    pub(super) fn ruled(shape: Shape, digits: &[u8], rules: Rules) -> Self {
        Self::other(shape, digits, None, Some(rules))
    }

    /// This puzzle with only these of its candidates. It may have any size and rules, so it is fit to be
    /// searched but not to be written.
    pub(crate) fn narrowed(&self, marks: &[DigitSet]) -> Self {
        let digits: Vec<u8> = marks.iter().map(|set| set.single().unwrap_or(0)).collect();
        Self::other(self.shape(), &digits, Some(marks.into()), self.rules().cloned())
    }

    /// Its digits and its rules alone.
    pub(crate) fn without_marks(&self) -> Self {
        match self.rules() {
            Some(rules) => Self::other(self.shape(), self.cells(), None, Some(rules.clone())),
            None => Self::new(self.shape(), self.cells()),
        }
    }

    /// Its rules, if it is a variant.
    pub fn rules(&self) -> Option<&Rules> {
        match &self.0 {
            Repr::Classic(_) => None,
            Repr::Other(other) => other.rules.as_ref(),
        }
    }

    /// The grid's geometry.
    #[inline]
    pub fn shape(&self) -> Shape {
        match &self.0 {
            Repr::Classic(_) => Shape::CLASSIC,
            Repr::Other(other) => other.shape,
        }
    }

    /// The clue in a cell; `None` for a blank, or a cell outside the grid.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.shape().index(cell).map(|index| self.cells()[index]).filter(|&digit| digit != 0)
    }

    /// Every cell's clue, row by row, with 0 for a blank.
    #[inline]
    pub fn digits(&self) -> impl ExactSizeIterator<Item = u8> + Clone {
        self.cells().iter().copied()
    }

    /// What the puzzle itself allows in a cell, before any deduction: its clue, its pencil marks,
    /// or every digit.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        self.shape().index(cell).map(|index| self.allowed_at(index)).unwrap_or_default()
    }

    /// Whether the puzzle was given as pencil marks.
    pub fn has_pencil_marks(&self) -> bool {
        self.marks().is_some()
    }

    /// The number of clues.
    pub fn clue_count(&self) -> usize {
        self.digits().filter(|&digit| digit != 0).count()
    }

    /// This puzzle with other clues, as for [`Self::from_digits`]. Its rules stay, and so do the pencil marks of
    /// each cell that does not change.
    ///
    /// ```
    /// let diagonal: ninefold::Puzzle = ".Shape~4x4.Diagonal~1".parse()?;
    /// let begun = diagonal.with_digits(&[1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])?;
    /// assert_eq!((begun.clue_count(), begun.rules()), (4, diagonal.rules()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the digits do not fit its shape.
    pub fn with_digits(&self, digits: &[u8]) -> Result<Self, GridError> {
        Self::from_digits(self.shape(), digits)?;
        let mut changed =
            if self.variables().is_empty() { self.clone() } else { Self::new(self.shape(), digits) };
        let changes = self.digits().zip(digits).enumerate().filter(|&(_, (old, &new))| old != new);
        changes.for_each(|(cell, (_, &digit))| changed.set(cell, digit));
        Ok(changed)
    }

    /// This puzzle with another clue in one cell, or with none if `digit` is 0.
    pub(crate) fn with(&self, cell: usize, digit: u8) -> Self {
        let mut changed = self.clone();
        changed.set(cell, digit);
        changed
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: usize, digit: u8) {
        match &mut self.0 {
            Repr::Classic(digits) => digits[cell] = digit,
            Repr::Other(other) => {
                other.digits[cell] = digit;
                if let Some(marks) = &mut other.marks {
                    marks[cell] = if digit == 0 { other.shape.digits() } else { DigitSet::only(digit) };
                }
            }
        }
    }

    #[inline]
    pub(crate) fn cells(&self) -> &[u8] {
        match &self.0 {
            Repr::Classic(digits) => digits,
            Repr::Other(other) => &other.digits,
        }
    }

    /// For a puzzle that has no pencil marks, which would have to change too.
    #[inline]
    pub(crate) fn cells_mut(&mut self) -> &mut [u8] {
        match &mut self.0 {
            Repr::Classic(digits) => digits,
            Repr::Other(other) => &mut other.digits,
        }
    }

    /// The digits of a 9x9 puzzle that has no pencil marks.
    #[inline]
    pub(crate) fn classic(&self) -> Option<&[u8; 81]> {
        match &self.0 {
            Repr::Classic(digits) => Some(digits),
            Repr::Other(_) => None,
        }
    }

    #[inline]
    pub(crate) fn classic_mut(&mut self) -> Option<&mut [u8; 81]> {
        match &mut self.0 {
            Repr::Classic(digits) => Some(digits),
            Repr::Other(_) => None,
        }
    }

    pub(crate) fn marks(&self) -> Option<&[DigitSet]> {
        match &self.0 {
            Repr::Classic(_) => None,
            Repr::Other(other) => other.marks.as_deref(),
        }
    }

    /// [`Self::allowed_at`] for every cell, in one pass over the rules.
    pub(crate) fn allowed_everywhere(&self) -> Vec<DigitSet> {
        self.allowed_in(&Outline::new(self.shape(), &[]))
    }

    /// The same, and then for the variables of an outline.
    pub(crate) fn allowed_in(&self, outline: &Outline) -> Vec<DigitSet> {
        let shape = self.shape();
        let by_clue = |digit| if digit == 0 { shape.digits() } else { DigitSet::only(digit) };
        let mut allowed = self.marks().map_or_else(|| self.digits().map(by_clue).collect(), Vec::from);
        allowed.resize(outline.count(), shape.digits());
        for rule in self.rule_list() {
            if let Some((digits, cell)) =
                rule.candidates(shape).and_then(|it| Some((it, outline.index(rule.cells[0])?)))
            {
                allowed[cell] = allowed[cell] & digits;
            }
        }
        allowed
    }

    pub(crate) fn allowed_at(&self, index: usize) -> DigitSet {
        match (self.marks(), self.cells()[index]) {
            (Some(marks), _) => marks[index],
            (None, digit) => {
                let own = self.rule_list().iter().filter(|rule| rule.cells == [self.shape().cell(index)]);
                let limits = own.filter_map(|rule| rule.candidates(self.shape()));
                limits.fold(if digit == 0 { self.shape().digits() } else { DigitSet::only(digit) }, |a, b| {
                    a & b
                })
            }
        }
    }
}

impl From<Solution> for Puzzle {
    fn from(solution: Solution) -> Self {
        solution.0
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({self})")
    }
}

/// Why numbers do not make a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridError {
    /// There are too few cells or too many.
    #[non_exhaustive]
    Length {
        /// How many the shape has.
        expected: usize,
        /// How many were given.
        found: usize,
    },
    /// A cell holds a number that is not one of the grid's digits.
    #[non_exhaustive]
    Digit {
        /// The first such cell.
        cell: Cell,
        /// The grid's largest digit.
        largest: u8,
    },
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { expected, found } => write!(f, "the grid has {found} cells, not {expected}"),
            Self::Digit { cell, largest } => write!(f, "{cell} is not a digit from 1 to {largest}"),
        }
    }
}

impl std::error::Error for GridError {}
