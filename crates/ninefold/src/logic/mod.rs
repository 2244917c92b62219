//! Deductions as a person makes them, on Sudoku Explainer's scale.
//!
//! A technique is a function from a [`Board`] to [`Step`]s, which are data; `wording` turns them into
//! sentences. [`Path`] takes the easiest step again and again, and explaining, hinting and rating are
//! three views of it.

mod board;
mod chains;
mod geometry;
mod lesson;
mod lines;
mod links;
mod needed;
mod path;
mod patterns;
mod player;
mod rating;
mod reason;
mod rules;
mod step;
mod technique;
mod walk;
mod wording;

#[cfg(test)]
mod library_tests;
#[cfg(test)]
mod tests;

pub(crate) use board::Board;
pub(crate) use path::{MAX_CHAIN_SIZE, Path};
pub use player::Style;
pub use rating::{Difficulty, Rating};
pub use step::{Link, Step};
pub use technique::Technique;
pub use walk::{Frame, Walk};
pub(crate) use wording::Wording;
