use std::ops::{BitAnd, BitOr, Sub};

use crate::grid::{Cell, Shape, ones};

/// A set of cells of a grid of up to 16x16, by their positions in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellSet([u64; 4]);

impl CellSet {
    pub const EMPTY: Self = Self([0; 4]);

    pub fn only(cell: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[cell / 64] = 1 << (cell % 64);
        set
    }

    pub fn of(shape: Shape, cells: &[Cell]) -> Self {
        cells.iter().filter_map(|&cell| shape.index(cell)).collect()
    }

    pub fn contains(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn first(self) -> Option<usize> {
        self.0
            .iter()
            .position(|&word| word != 0)
            .map(|word| 64 * word + self.0[word].trailing_zeros() as usize)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..4).flat_map(move |word| ones(self.0[word]).map(move |bit| 64 * word + bit))
    }

    /// Every two of its cells, the earlier first.
    pub fn pairs(self) -> impl Iterator<Item = [usize; 2]> {
        self.iter().flat_map(move |a| self.iter().filter(move |&b| a < b).map(move |b| [a, b]))
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.0[cell / 64] |= 1 << (cell % 64));
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
