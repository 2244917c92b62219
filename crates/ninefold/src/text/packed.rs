//! A 9x9 grid that is just 81 digits and dots, read by vectors.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::grid::Puzzle;

/// The puzzle, if the text is just 81 digits and dots.
pub(super) fn read_one(text: &[u8]) -> Option<Puzzle> {
    let (symbols, mut puzzle) = (text.as_array()?, Puzzle::BLANK);
    dispatch!(Level::new(), simd => Digits::of(simd, symbols).map(|digits| digits.store(&mut puzzle)))?;
    Some(puzzle)
}

/// Appends the digits, and says so, if the text is just 81 digits and dots.
#[inline]
pub(super) fn append_digits(text: &[u8], digits: &mut Vec<u8>) -> bool {
    let Some(symbols) = text.as_array() else { return false };
    dispatch!(Level::new(), simd => Digits::of(simd, symbols).map(|own| own.append_to(digits)).is_some())
}

/// The first 64 of 81 digits, and the last 64.
pub(super) struct Digits<S: Simd>([u8x64<S>; 2]);

impl<S: Simd> Digits<S> {
    #[inline(always)]
    pub fn of(simd: S, symbols: &[u8; 81]) -> Option<Self> {
        let (head, tail) = (u8x64::from_slice(simd, &symbols[..64]), u8x64::from_slice(simd, &symbols[17..]));
        let blank = u8x64::splat(simd, 0);
        // With no dot there is nothing to replace.
        if (head - b'0').max(tail - b'0').simd_le(9).all_true() {
            return Some(Self([head - b'0', tail - b'0']));
        }
        // Beside dots a 0 may be a digit, which is for the parser to judge.
        let (head_dots, tail_dots) = (head.simd_eq(b'.'), tail.simd_eq(b'.'));
        let largest = head_dots.select(blank, head - b'1').max(tail_dots.select(blank, tail - b'1'));
        let digits = [head_dots.select(blank, head - b'0'), tail_dots.select(blank, tail - b'0')];
        largest.simd_le(8).all_true().then_some(Self(digits))
    }

    /// Overwrites a classic puzzle where it lies. Returned by value, part of it would be moved a byte at a time.
    #[inline(always)]
    pub fn store(self, puzzle: &mut Puzzle) {
        if let Some(digits) = puzzle.classic_mut() {
            self.write(digits);
        }
    }

    #[inline(always)]
    fn append_to(self, digits: &mut Vec<u8>) {
        let start = digits.len();
        digits.extend([0; 81]);
        self.write(&mut digits[start..]);
    }

    #[inline(always)]
    fn write(self, digits: &mut [u8]) {
        self.0[0].store_slice(&mut digits[..64]);
        self.0[1].store_slice(&mut digits[17..]);
    }
}
