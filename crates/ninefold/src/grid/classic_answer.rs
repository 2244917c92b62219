//! Judges a classic 9x9 answer. That has to cost far less than solving an easy puzzle.

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

/// A bit for each digit but 9, which would not fit a byte.
const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];

/// Whether bytes of any values are a solution that keeps the clues.
#[inline]
pub(crate) fn solves(clues: &[u8; 81], digits: &[u8; 81]) -> bool {
    dispatch!(Level::new(), simd => keeps(clues, digits) && fills_every_house(simd, digits))
}

#[inline(always)]
fn keeps(clues: &[u8; 81], digits: &[u8; 81]) -> bool {
    clues.iter().zip(digits).fold(true, |all, (&clue, &digit)| all & ((clue == 0) | (clue == digit)))
}

/// If every house has 1 to 8, then nine 9s can only be in the nine cells that are left, one to a house.
#[inline(always)]
fn fills_every_house<S: Simd>(simd: S, digits: &[u8; 81]) -> bool {
    let none = u8x16::splat(simd, 0);
    let (mut rows, mut boxes, mut columns) = (!none, !none, none);
    for band in 0..3 {
        let mut stacks = none;
        for row in 3 * band..3 * band + 3 {
            let row = match digits.get(9 * row..9 * row + 16) {
                Some(row_and_more) => u8x16::from_slice(simd, row_and_more),
                None => u8x16::from_slice(simd, &digits[65..]).shift_elements_left::<7>(0),
            };
            let bits = u8x16::from_slice(simd, &BITS).swizzle_dyn_within_blocks(row);
            let triads = bits | bits.shift_elements_left::<1>(0) | bits.shift_elements_left::<2>(0);
            rows &= triads | triads.shift_elements_left::<3>(0) | triads.shift_elements_left::<6>(0);
            stacks |= triads;
            columns |= bits;
        }
        boxes &= stacks;
    }
    let are_full = |houses: u8x16<S>, lanes: u64| houses.simd_eq(u8::MAX).to_bitmask() & lanes == lanes;
    (are_full(rows, 1) & are_full(boxes, 0b100_1001) & are_full(columns, 0x1ff))
        && digits.iter().map(|&digit| u8::from(digit == 9)).sum::<u8>() == 9
        // The look-up may take a larger byte for a digit.
        && digits.iter().fold(0, |largest, &digit| digit.max(largest)) == 9
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Shape;

    #[test]
    fn it_agrees_with_the_plain_check_on_every_small_change() {
        let line = b"534678912672195348198342567859761423426853791713924856961537284287419635345286179";
        let solution = line.map(|symbol| symbol - b'0');
        let check = |digits: [u8; 81]| {
            let is_right =
                digits.iter().all(|digit| (1..=9).contains(digit)) && !Shape::CLASSIC.has_clash(&digits);
            assert_eq!(solves(&[0; 81], &digits), is_right, "{digits:?}");
        };
        for cell in 0..81 {
            for byte in 0..=u8::MAX {
                check(std::array::from_fn(|own| if own == cell { byte } else { solution[own] }));
            }
            for other in 0..cell {
                let mut digits = solution;
                digits.swap(cell, other);
                check(digits);
            }
            // Lines that change places break only boxes, if anything.
            let (a, b) = (cell / 9, cell % 9);
            let swapped = |line: usize| {
                if line == a {
                    b
                } else if line == b {
                    a
                } else {
                    line
                }
            };
            check(std::array::from_fn(|own| solution[9 * swapped(own / 9) + own % 9]));
            check(std::array::from_fn(|own| solution[own / 9 * 9 + swapped(own % 9)]));
        }
    }
}
