//! Deductions as a person makes them, on Sudoku Explainer's scale.
//!
//! A technique is a function from a [`Board`] to [`Step`]s, which are data; `wording` turns them into
//! sentences. [`Path`] takes the easiest step again and again, and explaining, hinting and rating are
//! three views of it. A file uses only those before it in this table:
//!
//! | Files | Job |
//! |---|---|
//! | `bits`, `rating`, `technique` | Helpers for sets of bits; the scale; each technique's name and rating |
//! | `square`, `geometry`, `compiled` | What stays the same while a puzzle is solved: houses, peers and a variant's rules |
//! | `reasons`, `step` | A deduction and why it is sound, as data |
//! | `wording` | The same in sentences |
//! | `board`, `candidates`, `sink` | A position; sets of its candidates; where a technique puts the steps that it finds |
//! | `patterns`, `alternating`, `rules`, `forcing` | The techniques |
//! | `player`, `ladder`, `path` | The orders in which they are tried |
//! | `lesson`, `shortest` | Which technique a puzzle teaches; the shortest way to a digit |

mod alternating;
mod bits;
mod board;
mod candidates;
mod compiled;
mod forcing;
mod geometry;
mod ladder;
mod lesson;
mod path;
mod patterns;
mod player;
mod rating;
mod reasons;
mod rules;
mod shortest;
mod sink;
mod square;
mod step;
mod technique;
mod wording;

#[cfg(test)]
mod library_tests;
#[cfg(test)]
mod overlap_tests;
#[cfg(test)]
mod tests;

pub(crate) use board::Board;
pub(crate) use geometry::MAX_CHAIN_SIZE;
pub(crate) use path::Path;
pub use player::Style;
pub use rating::{Difficulty, Rating};
pub use reasons::Link;
pub use step::Step;
pub use technique::Technique;
pub(crate) use wording::Wording;
pub use wording::{Frame, Walk};
