//! A random full grid, with no search.
//!
//! Band by band, each box first deals its digits out to its columns, and then each row takes one digit
//! from every column. Both are matchings in a regular bipartite graph, which always has one (König), so
//! there is no dead end at any size. Every grid can come out, though not all equally often.

use super::random::Random;
use crate::engine::variant::MOST_DIGITS;
use crate::grid::{Shape, Solution};

pub(super) fn fill(shape: Shape, random: &mut Random) -> Solution {
    let (size, height, width) = (shape.size(), shape.box_height(), shape.box_width());
    let mut digits = Vec::with_capacity(shape.area());
    let mut unused = [shape.digits().0; MOST_DIGITS];
    for _band in 0..width {
        let mut dealt = [0; MOST_DIGITS];
        for first in (0..size).step_by(width) {
            let column = |place: usize| first + place / height;
            let options: [u64; MOST_DIGITS] =
                std::array::from_fn(|place| unused[column(place.min(size - 1))]);
            for (digit, place) in matching(&options[..size], random).into_iter().enumerate().take(size) {
                dealt[column(place)] |= 1 << digit;
                unused[column(place)] &= !(1 << digit);
            }
        }
        for _row in 0..height {
            let start = digits.len();
            digits.resize(start + size, 0);
            for (digit, column) in matching(&dealt[..size], random).into_iter().enumerate().take(size) {
                digits[start + column] = digit as u8 + 1;
                dealt[column] &= !(1 << digit);
            }
        }
    }
    Solution::new(shape, &digits)
}

/// Gives each taker a different one of its options. Returns the taker of each digit.
fn matching(options: &[u64], random: &mut Random) -> [usize; MOST_DIGITS] {
    let mut matching = Matching { options, takers: [0; MOST_DIGITS], taken: 0, tried: 0, random };
    for taker in 0..options.len() {
        matching.tried = 0;
        matching.serve(taker);
    }
    matching.takers
}

struct Matching<'a> {
    options: &'a [u64],
    takers: [usize; MOST_DIGITS],
    taken: u64,
    tried: u64,
    random: &'a mut Random,
}

impl Matching<'_> {
    /// Finds a taker a free digit, or one whose holder can be moved to another.
    fn serve(&mut self, taker: usize) -> bool {
        let free = self.options[taker] & !self.taken;
        while self.options[taker] & !self.tried != 0 {
            let digit = self.random.one_of(if free != 0 { free } else { self.options[taker] & !self.tried });
            self.tried |= 1 << digit;
            if free != 0 || self.serve(self.takers[digit]) {
                self.taken |= 1 << digit;
                self.takers[digit] = taker;
                return true;
            }
        }
        false
    }
}
