//! The fast path's 81 digits and dots. Neither function has a branch for each cell, and both take
//! sixteen at a time with the odd cell apart, so they vectorise whole.

use crate::grid::Puzzle;

#[inline(always)]
fn digit(symbol: u8) -> u8 {
    if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') }
}

#[inline(always)]
pub(super) fn is_classic(symbols: &[u8; 81]) -> bool {
    let mut largest = [digit(symbols[80]); 16];
    for symbols in symbols.as_chunks::<16>().0 {
        largest = std::array::from_fn(|i| largest[i].max(digit(symbols[i])));
    }
    largest.iter().fold(true, |is_valid, &digit| is_valid & (digit <= 9))
}

/// Overwrites a classic puzzle where it lies. Returned by value, part of it would be moved a byte at a time.
#[inline(always)]
pub(super) fn read_classic(symbols: &[u8; 81], puzzle: &mut Puzzle) {
    let Some(digits) = puzzle.classic_mut() else { return };
    for (digits, symbols) in digits.as_chunks_mut::<16>().0.iter_mut().zip(symbols.as_chunks::<16>().0) {
        *digits = symbols.map(digit);
    }
    digits[80] = digit(symbols[80]);
}
