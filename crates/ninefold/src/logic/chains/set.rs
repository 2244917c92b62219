//! Literals, and sets of candidates, for grids up to 9x9.

use std::ops::{BitAnd, BitOr, Not, Sub};

use crate::grid::ones;
use crate::logic::Board;
use crate::logic::reason::Fact;

/// A candidate being on (true) or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Literal(u16);

impl Literal {
    pub const COUNT: usize = 9 << 8;

    #[inline]
    pub fn on(cell: usize, digit: u8) -> Self {
        Self((u16::from(digit) - 1) << 8 | (cell as u16) << 1 | 1)
    }

    /// Every candidate in the cells that have a choice.
    pub fn all_on(board: &Board) -> impl Iterator<Item = Self> {
        let open = board.marks.iter().enumerate().filter(|(_, marks)| marks.single().is_none());
        open.flat_map(|(cell, marks)| marks.iter().map(move |digit| Self::on(cell, digit)))
    }

    #[inline]
    pub fn cell(self) -> usize {
        usize::from(self.0 >> 1 & 127)
    }

    #[inline]
    pub fn digit(self) -> u8 {
        (self.0 >> 8) as u8 + 1
    }

    #[inline]
    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn fact(self, board: &Board) -> Fact {
        Fact { candidate: board.candidate(self.cell(), self.digit()), holds: self.is_on() }
    }
}

impl Not for Literal {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The members of a set of cells.
#[inline]
pub(in crate::logic) fn cells_in(mut cells: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        lowest
    })
}

/// Candidates: a set of cells for each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Set(pub [u128; 9]);

impl Set {
    pub fn only(literal: Literal) -> Self {
        let mut set = Self::default();
        set.insert(literal);
        set
    }

    #[inline]
    pub fn of_digit(&self, digit: u8) -> u128 {
        self.0[usize::from(digit) - 1]
    }

    #[inline]
    pub fn insert(&mut self, literal: Literal) {
        self.0[usize::from(literal.digit()) - 1] |= 1 << literal.cell();
    }

    #[inline]
    pub fn contains(&self, literal: Literal) -> bool {
        self.of_digit(literal.digit()) >> literal.cell() & 1 == 1
    }

    /// The indices of the digits that it has. Looping over these alone spares mispredicted branches.
    #[inline]
    pub fn digits(&self) -> impl Iterator<Item = usize> + use<> {
        ones((0..9).fold(0, |digits, index| digits | u64::from(self.0[index] != 0) << index))
    }

    /// The cells that have any of the candidates.
    #[inline]
    pub fn cells(&self) -> u128 {
        self.0.iter().fold(0, |all, cells| all | cells)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells() == 0
    }

    /// The candidates, as literals that are on.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Literal> {
        self.digits().flat_map(move |index| {
            cells_in(self.0[index]).map(move |cell| Literal::on(cell, index as u8 + 1))
        })
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident |$a:ident, $b:ident| $cells:expr) => {
        impl $operator for Set {
            type Output = Self;
            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for (cells, $b) in self.0.iter_mut().zip(other.0) {
                    let $a = *cells;
                    *cells = $cells;
                }
                self
            }
        }
    };
}

set_operator!(BitAnd bitand |a, b| a & b);
set_operator!(BitOr bitor |a, b| a | b);
set_operator!(Sub sub |a, b| a & !b);
