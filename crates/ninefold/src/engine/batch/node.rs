//! One lane's node, in the form that is transposed: the triads in which each digit may still lie.
//!
//! ```text
//! a word for each box
//! bytes 0-2   its rows, with a bit for each of digits 1-8
//! bytes 3-5   its columns, likewise
//! byte 6      digit 9, with a bit for each of those six triads
//! byte 7      in the first box, the branch cell: four bits for its place, and four for its box
//! ```
//!
//! A cell's candidates are the digits whose triads cross there. The rule strikes only whole triads, so this holds
//! all that it finds, in two thirds of the bits that the candidates would take.

use fearless_simd::{prelude::*, u8x16, u8x64, u32x16, u64x2, u64x8};

use crate::engine::each::{each, nine, three};
use crate::engine::tally::Marks;
use crate::engine::triads::{cell_at, twice};
use crate::grid::ones;

/// A box's word before any digit is placed.
const OPEN: u64 = (1 << 54) - 1;

/// The bits of digit 9.
const NINE: u64 = 0x3f << 48;

/// A digit's bit for a triad, both counted from 0.
const fn bit(digit: usize, triad: usize) -> u64 {
    1 << if digit < 8 { 8 * triad + digit } else { 48 + triad }
}

/// What is left of a box's word once a digit stands at a place.
#[inline(always)]
fn placed(place: usize, digit: u8) -> u64 {
    // It is long enough for any byte, which spares a check.
    static TABLE: [u64; 512] = {
        let (mut table, mut entry) = ([OPEN; 512], 0);
        while entry < 9 * 9 * 6 {
            let (place, digit, triad) = (entry / 54, entry / 6 % 9, entry % 6);
            if triad != place / 3 && triad != 3 + place % 3 {
                table[16 * place + digit + 1] &= !bit(digit, triad);
            }
            entry += 1;
        }
        table
    };
    TABLE[16 * place + usize::from(digit)]
}

/// The digits whose triads cross at a place.
#[inline(always)]
fn candidates(word: u64, place: usize) -> u64 {
    // The shifts to each place's row and column.
    const TRIADS: [[u8; 2]; 16] = {
        let (mut triads, mut place) = ([[0; 2]; 16], 0);
        while place < 9 {
            triads[place as usize] = [8 * (place / 3), 8 * (3 + place % 3)];
            place += 1;
        }
        triads
    };
    let [row, column] = TRIADS[place];
    let has_nine = !word & placed(place, 9) & NINE == 0;
    (word >> row) & (word >> column) & 0xff | u64::from(has_nine) << 8
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node(pub [u64; 9]);

impl Node {
    const NO_SOLUTION: Self = Self([0; 9]);

    /// As [`placed`] would make it, but with a band in each 128 bits and a box in each 32, whose low three bytes are a
    /// row's cells or the box's triads.
    #[inline(always)]
    pub fn from_digits<S: Simd>(simd: S, digits: &[u8; 81]) -> Self {
        const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
        let none = u32x16::splat(simd, 0);
        let (mut struck_rows, mut columns, mut struck_by_nines) = (none, none, none);
        three!(|row| {
            // The last rows are read from further back, to stay within the grid.
            let back = if row == 2 { 7 } else { 0 };
            let [a, b, c] =
                three!(|band| u8x16::from_slice(simd, &digits[27 * band + 9 * row - back..][..16]));
            let by_box =
                u8x16::simd_from(simd, [0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0]) + back as u8;
            let cells =
                a.combine(b).combine(c.combine(c)).swizzle_dyn_within_blocks(u8x64::block_splat(by_box));
            let bits: u32x16<S> =
                u8x64::block_splat(BITS.simd_into(simd)).swizzle_dyn_within_blocks(cells).bitcast();
            struck_rows |= (bits | other_two(bits)) & (0xff_ffff ^ 0xff << (8 * row));
            columns |= bits;
            let [x, y, z] = three!(|column| 0x3f ^ (1 << row) ^ (8 << column));
            let if_nine: u8x64<S> = u32x16::splat(simd, x | y << 8 | z << 16).bitcast();
            struck_by_nines |= cells.simd_eq(9).select(if_nine, none.bitcast()).bitcast::<u32x16<S>>();
        });
        let (struck_columns, nines) = (other_two(columns), struck_by_nines | other_two(struck_by_nines));
        let low = !(struck_rows | struck_columns << 24);
        let high = !(struck_columns >> 8 & 0xffff | nines & 0xff_0000) & 0x3f_ffff;
        let (first, last) = low.interleave(high);
        let words: [u64x8<S>; 2] = [first.bitcast(), last.bitcast()];
        Self(nine!(|number| words[number / 6][number / 3 % 2 * 4 + number % 3]))
    }

    /// The digits of a solved node, in which a cell with none of 1-8 holds 9.
    #[inline(always)]
    pub fn to_digits<S: Simd>(self, simd: S) -> [u8; 81] {
        // A byte's digit is the sum, wrapping, of an entry for each of its halves.
        const BY_LOW: [u8; 16] = [9, 1, 2, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0];
        const BY_HIGH: [u8; 16] = [0, 252, 253, 0, 254, 0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0];
        // For each cell, the byte of its row among its band's words, and that of its column.
        const SOURCES: [[u8; 80]; 2] = {
            let (mut sources, mut cell) = ([[0; 80]; 2], 0);
            while cell < 80 {
                sources[0][cell] = (cell % 9 / 3 * 8 + cell / 9 % 3) as u8;
                sources[1][cell] = (cell % 9 / 3 * 8 + 3 + cell % 3) as u8;
                cell += 1;
            }
            sources
        };
        let (by_low, by_high) = (u8x16::simd_from(simd, BY_LOW), u8x16::simd_from(simd, BY_HIGH));
        let mut digits = [(candidates(self.0[8], 8).trailing_zeros() + 1) as u8; 81];
        each!(part in [0 1 2 3 4] {
            // Sixteen cells may lie in two bands.
            let bands = each!(end in [0 15] (16 * part + end) / 27);
            let [first, last] = each!(end in [0 1] {
                let [a, b, c] = three!(|stack| self.0[3 * bands[end] + stack]);
                let left: u8x16<S> = u64x2::simd_from(simd, [a, b]).bitcast();
                let right: u8x16<S> = u64x2::simd_from(simd, [c, 0]).bitcast();
                let [rows, columns] = each!(side in [0 1] {
                    left.concat_swizzle_dyn(right, u8x16::from_slice(simd, &SOURCES[side][16 * part..][..16]))
                });
                rows & columns
            });
            let numbers = u8x16::from_fn(simd, |byte| (16 * part + byte) as u8);
            let cells = numbers.simd_lt(27 * bands[1] as u8).select(first, last);
            let sum =
                by_low.swizzle_dyn_within_blocks(cells & 15) + by_high.swizzle_dyn_within_blocks(cells >> 4);
            sum.store_slice(&mut digits[16 * part..][..16]);
        });
        digits
    }

    /// The node with just the solutions of some marks, or else the cells that lack a digit which the triads allow.
    pub fn from_marks(marks: &Marks) -> Result<Self, Vec<usize>> {
        let (mut words, mut lacking) = ([0; 9], Vec::new());
        for (number, word) in words.iter_mut().enumerate() {
            let (own, mut singles) = (nine!(|place| u64::from(marks[cell_at(number, place)])), OPEN);
            for place in 0..9 {
                for digit in ones(own[place]) {
                    *word |= bit(digit, place / 3) | bit(digit, 3 + place % 3);
                    singles &= if own[place] == 1 << digit { placed(place, digit as u8 + 1) } else { OPEN };
                }
            }
            *word &= singles;
            let crossed = nine!(|place| candidates(*word, place));
            if (0..9).any(|place| crossed[place] & own[place] == 0) {
                return Ok(Self::NO_SOLUTION);
            }
            // A digit with one place keeps all others from it.
            let is_lacking = |&place: &usize| {
                crossed[place] & !own[place] != 0 && crossed[place] & own[place] & !twice(&crossed) == 0
            };
            lacking.extend((0..9).filter(is_lacking).map(|place| cell_at(number, place)));
        }
        if lacking.is_empty() { Ok(Self(words)) } else { Err(lacking) }
    }

    /// Disjoint nodes with just the solutions of some marks, if a few will do. Another engine's guesses leave a cell
    /// or two lacking a digit, and each such cell is split.
    pub fn all_from_marks(marks: &Marks) -> Option<Vec<Self>> {
        let cell = match Self::from_marks(marks) {
            Ok(node) => return Some(vec![node]),
            Err(lacking) => lacking.first().copied().filter(|_| lacking.len() <= 2)?,
        };
        let (mut child, mut nodes) = (*marks, Vec::new());
        for digit in ones(marks[cell].into()) {
            child[cell] = 1 << digit;
            nodes.extend(Self::all_from_marks(&child)?);
        }
        Some(nodes)
    }

    pub fn to_marks(self) -> Marks {
        let mut marks = [0; 81];
        for (number, word) in self.0.into_iter().enumerate() {
            (0..9).for_each(|place| marks[cell_at(number, place)] = candidates(word, place) as u16);
        }
        marks
    }
}

/// For each of the low three bytes of every 32 bits, the other two together.
#[inline(always)]
fn other_two<S: Simd>(bytes: u32x16<S>) -> u32x16<S> {
    let [next, last] = each!(by in [1 2] {
        let turned = u8x64::from_fn(bytes.simd, |byte| (byte % 16 / 4 * 4 + (byte % 4 + by) % 3) as u8);
        bytes.swizzle_dyn_within_blocks(turned)
    });
    next | last
}

/// A node at which a lane branched. Each child has another digit in the branch cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Fork {
    pub parent: Node,
    /// The digits of the children that wait.
    digits: u64,
}

impl Fork {
    /// Starts again from the node that has these words, and takes its first child.
    #[inline(always)]
    pub fn open(&mut self, word: impl Fn(usize) -> u64) -> (usize, u64) {
        let (number, place) = branch_cell(word(0));
        self.digits = candidates(word(number), place);
        for number in 0..9 {
            self.parent.0[number] = word(number);
        }
        (number, self.place_lowest(place))
    }

    /// Takes the next child, as the number of the one word in which it differs and the bits that it keeps there.
    #[inline(always)]
    pub fn next_child(&mut self) -> (usize, u64) {
        let (number, place) = branch_cell(self.parent.0[0]);
        (number, self.place_lowest(place))
    }

    #[inline(always)]
    pub fn is_spent(&self) -> bool {
        self.digits == 0
    }

    #[inline(always)]
    fn place_lowest(&mut self, place: usize) -> u64 {
        let digit = self.digits.trailing_zeros() as u8 + 1;
        self.digits &= self.digits.wrapping_sub(1);
        placed(place, digit)
    }
}

/// Its box and its place, from a node's first word.
#[inline(always)]
fn branch_cell(word: u64) -> (usize, usize) {
    ((word >> 60) as usize, (word >> 56) as usize % 16)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::tally::marks_of;
    use crate::testing::{config, puzzles};
    use crate::{DigitSet, Puzzle, Shape};

    fn count(marks: Marks) -> u64 {
        let marks = marks.map(|digits| DigitSet(digits.into()));
        if marks.iter().any(|digits| digits.is_empty()) {
            0
        } else {
            Puzzle::marked(&marks).count_solutions(300)
        }
    }

    proptest! {
        #![proptest_config(config(100))]

        #[test]
        fn marks_become_nodes_with_the_same_solutions(
            puzzle in puzzles(Shape::CLASSIC),
            struck in prop::collection::vec((0..81usize, 0..9u8), 0..3),
        ) {
            let mut marks = marks_of(&puzzle).unwrap();
            struck.into_iter().for_each(|(cell, digit)| marks[cell] &= !(1 << digit));
            let Some(nodes) = Node::all_from_marks(&marks) else { return Err(TestCaseError::fail("two cells can be split")) };
            prop_assert_eq!(nodes.into_iter().map(|node| count(node.to_marks())).sum::<u64>().min(300), count(marks));
        }
    }
}
