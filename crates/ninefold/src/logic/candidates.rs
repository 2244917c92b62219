//! Literals, and sets of candidates, for grids up to 9x9.

use std::ops::{BitAnd, BitOr, Not, Sub};

use super::Board;
use super::bits::cells_in;
use super::reasons::Fact;
use crate::grid::ones;

/// A candidate being on (true) or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(u16);

impl Literal {
    pub const COUNT: usize = 9 << 8;

    #[inline]
    pub fn on(cell: usize, digit: u8) -> Self {
        Self((u16::from(digit) - 1) << 8 | (cell as u16) << 1 | 1)
    }

    /// The candidates of every cell that has several, as literals that are on.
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

    pub fn fact(self, board: &Board) -> Fact {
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

/// Candidates: a set of cells for each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CandidateSet(pub [u128; 9]);

impl CandidateSet {
    /// All that a board has.
    pub fn of(board: &Board) -> Self {
        let mut set = Self::default();
        for (cell, marks) in board.marks.iter().enumerate() {
            marks.iter().for_each(|digit| set.insert(Literal::on(cell, digit)));
        }
        set
    }

    /// Every digit in these cells.
    #[inline(always)]
    pub fn in_cells(cells: u128) -> Self {
        Self([cells; 9])
    }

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
        impl $operator for CandidateSet {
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
