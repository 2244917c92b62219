//! Seeded rearrangements that keep a puzzle valid, for augmenting a data set.

mod fields;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::generate::random::Random;
use crate::grid::{DigitSet, Oddity, Puzzle, Shape};
use crate::sort::SharedSort;
pub use fields::FieldGrids;

/// For each row or column of the result, how far into the original grid its cells come from.
type Offsets = [u16; Shape::MAX_SIZE];

/// One rearrangement of a grid: its digits renamed, its bands and stacks reordered, the lines within each
/// reordered and, if its boxes are square, perhaps transposed. Each is equally likely.
///
/// ```
/// use ninefold::{Puzzle, Shuffle};
///
/// let puzzle: Puzzle = "1.....3..4.....2".parse()?;
/// let shuffle = Shuffle::new(puzzle.shape(), 7, 0);
/// let answer = shuffle.apply(puzzle.solve()?.as_ref())?;
/// assert!(shuffle.apply(&puzzle)?.is_solved_by(&answer));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Shuffle {
    shape: Shape,
    rows: Offsets,
    columns: Offsets,
    /// What each byte becomes. With all of them here, a look-up needs no test.
    names: [u8; 256],
}

impl Shuffle {
    /// A seed's rearrangement of this number. It is the same on every machine, and in later releases.
    /// The program and the bindings use number `row * copies + copy`, each counted from 0.
    #[inline]
    pub fn new(shape: Shape, seed: u64, number: u64) -> Self {
        // With the shape a constant, the loops unroll.
        match shape {
            Shape::CLASSIC => Self::draw(Shape::CLASSIC, Random::new(seed, number)),
            // No puzzle of such a shape can be shuffled.
            _ if !shape.is_latin() => Self::draw(Shape::CLASSIC, Random::new(seed, number)),
            _ => Self::draw(shape, Random::new(seed, number)),
        }
    }

    #[inline(always)]
    fn draw(shape: Shape, mut random: Random) -> Self {
        let (height, width, size) = (shape.box_height(), shape.box_width(), shape.size());
        let mut names = std::array::from_fn(|byte| byte as u8);
        random.shuffle(&mut names[1..=size]);
        let is_transposed = height == width && random.below(2) == 1;
        let (down, across) = if is_transposed { (1, size) } else { (size, 1) };
        let rows = lines(width, height, down, &mut random);
        let columns = lines(height, width, across, &mut random);
        Self { shape, rows, columns, names }
    }

    /// The puzzle rearranged, with its pencil marks if it has them. An answer is rearranged in the same way.
    ///
    /// # Errors
    /// If the puzzle is a variant, whose rules a shuffle would break, or has another shape.
    pub fn apply(&self, puzzle: &Puzzle) -> Result<Puzzle, ShuffleError> {
        if puzzle.is_variant() {
            let by_rules = || ShuffleError::Variant { rules: rule_names(puzzle) };
            return Err(puzzle.oddity().map_or_else(by_rules, ShuffleError::Oddity));
        }
        if puzzle.shape() != self.shape {
            return Err(ShuffleError::Shape { expected: self.shape, found: puzzle.shape() });
        }
        if let Some(marks) = puzzle.marks() {
            let renamed = |set: DigitSet| set.iter().map(|digit| self.names[usize::from(digit)]).collect();
            let moved = self.sources().map(|source| marks[source]);
            return Ok(puzzle.narrowed(&moved.map(renamed).collect::<Vec<_>>()));
        }
        let mut shuffled = puzzle.clone();
        self.apply_to_digits(puzzle.cells(), shuffled.cells_mut());
        Ok(shuffled)
    }

    /// Rearranges a grid's cells, given row by row. A byte that is no digit of the shape, such as a blank's 0 or a
    /// padding token, moves but keeps its value.
    ///
    /// # Panics
    /// Unless both slices have a byte for each cell of the shape.
    pub fn apply_to_digits(&self, digits: &[u8], shuffled: &mut [u8]) {
        let area = self.shape.area();
        assert!(digits.len() == area && shuffled.len() == area, "a shuffle needs grids of {area} cells");
        match self.shape.size() {
            9 => self.gather(9, digits, shuffled),
            size => self.gather(size, digits, shuffled),
        }
    }

    /// For each cell of the result, the one that it comes from.
    fn sources(&self) -> impl Iterator<Item = usize> {
        let size = self.shape.size();
        (0..size * size).map(move |cell| usize::from(self.rows[cell / size] + self.columns[cell % size]))
    }

    #[inline(always)]
    fn gather(&self, size: usize, digits: &[u8], shuffled: &mut [u8]) {
        for (line, &row) in shuffled.chunks_exact_mut(size).zip(&self.rows) {
            let from = &digits[usize::from(row)..];
            for (cell, &column) in line.iter_mut().zip(&self.columns) {
                *cell = self.names[usize::from(from[usize::from(column)])];
            }
        }
    }
}

/// An order of lines, `stride` cells apart, that keeps each of the `groups` together.
#[inline(always)]
fn lines(groups: usize, per_group: usize, stride: usize, random: &mut Random) -> Offsets {
    let mut order: [u8; Shape::MAX_SIZE] = std::array::from_fn(|group| group as u8);
    random.shuffle(&mut order[..groups]);
    let mut offsets = [0; Shape::MAX_SIZE];
    for (members, &group) in offsets.chunks_exact_mut(per_group).zip(&order[..groups]) {
        for (place, offset) in members.iter_mut().enumerate() {
            *offset = ((usize::from(group) * per_group + place) * stride) as u16;
        }
        random.shuffle(members);
    }
    offsets
}

/// Each kind of rule that a variant has, once.
fn rule_names(puzzle: &Puzzle) -> Vec<String> {
    let mut names: Vec<_> = puzzle.rule_list().iter().map(|rule| rule.kind.noun.to_string()).collect();
    names.shared_sort();
    names.dedup();
    names
}

impl fmt::Debug for Shuffle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shuffle").field("shape", &self.shape).finish_non_exhaustive()
    }
}

/// Why a [`Shuffle`] does not apply to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShuffleError {
    /// The puzzle has rules that a rearrangement would break.
    #[non_exhaustive]
    Variant {
        /// Their names.
        rules: Vec<String>,
    },
    /// The puzzle is no usual square.
    Oddity(Oddity),
    /// The shuffle was made for other boxes.
    #[non_exhaustive]
    Shape {
        /// The shuffle's.
        expected: Shape,
        /// The puzzle's.
        found: Shape,
    },
    /// A record's field has a value for each cell, and it is not plain how they should move.
    #[non_exhaustive]
    Field {
        /// Its name.
        name: String,
    },
}

impl fmt::Display for ShuffleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Variant { rules } if rules.is_empty() => {
                f.write_str("a grid without boxes cannot be shuffled")
            }
            Self::Variant { rules } => {
                write!(f, "a variant cannot be shuffled, as that would break its rules: {}", rules.join(", "))
            }
            Self::Oddity(oddity) => write!(f, "{oddity} cannot be shuffled"),
            Self::Field { name } => write!(
                f,
                "{name:?} has a value for each cell, but is neither digits of this puzzle nor a mask, so it cannot be \
                shuffled; remove it, and work it out again afterwards"
            ),
            Self::Shape { expected, found } => {
                write!(f, "the grid has {found} boxes, and the shuffle is for {expected}")
            }
        }
    }
}

impl std::error::Error for ShuffleError {}
