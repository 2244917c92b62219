//! The rules of variant Sudoku, as data, and the geometry that they give a grid.

mod check;
mod fit;
mod geometry;
mod rule;
mod set;
mod violation;
mod wording;

#[cfg(test)]
mod tests;

pub(crate) use check::Checker;
pub(crate) use fit::LARGEST;
pub(crate) use geometry::{CellSet, Geometry, houses};
pub(crate) use rule::{Kind, Mark, Outside, PairTable, Rule, displaced, third_of};
pub use set::{Rules, RulesError};
pub use violation::Violation;
