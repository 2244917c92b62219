//! The nouns: cells, digits, shapes, houses, puzzles and solutions.

mod cell;
mod clash;
mod classic_answer;
mod digit_set;
mod house;
mod oddity;
mod overlap;
mod puzzle;
pub(crate) mod rules;
mod shape;
mod solution;
mod variant;

pub use cell::{Candidate, Cell};
pub use clash::Clash;
pub(crate) use classic_answer::solves as solves_classic;
pub use digit_set::DigitSet;
pub use house::House;
pub use oddity::Oddity;
pub use puzzle::{GridError, Puzzle};
pub use rules::{Colour, Ends, Figure, Item, Rules, RulesError, Selection, Sign, Tool, Violation};
pub use shape::{Shape, ShapeError};
pub use solution::{Solution, SolveError, Variables};

/// The positions of a word's set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
