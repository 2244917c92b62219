//! The forms that people write puzzles in. None has a sure mark, so each guesses.

pub mod grid;
pub mod list;
pub mod literal;
pub mod spread;
pub mod table;
