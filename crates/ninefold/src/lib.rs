//! A very fast Sudoku solver that proves its answers.
//!
//! ```
//! use ninefold::Puzzle;
//!
//! let puzzle: Puzzle =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let solution = puzzle.solve()?; // An error unless there is exactly one.
//! assert!(solution.to_string().starts_with("534678912"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`Puzzle`] is a grid of any [`Shape`] from 4x4 to 36x36, or 9x9 pencil marks.
//! - [`Rules`] make it a variant, such as a killer or a jigsaw.
//! - [`Solver`] adds batches, which are several times faster again, a choice of [`Method`], timeouts
//!   and cancelling.
//! - [`Puzzle::explain`], [`Puzzle::hint`] and [`Puzzle::rate`] solve as a person would, and
//!   [`Puzzle::check`] finds a mistyped clue.
//! - [`Generator`] makes puzzles; [`Puzzle::minimize`] and [`Puzzle::canonical`] tidy them.
//! - [`Puzzle::suggest`] ranks what a setter could add to a draft.
//! - [`Shuffle`] augments a data set, and [`Solver::score_batch`] marks a model's answers.
//! - [`Reader`] reads files of puzzles, in whatever form they come.
//! - [`solve_board`] is LeetCode 37's call.
//!
//! The vector instructions are chosen at run time, so no build flags are needed. The `threads`
//! feature adds `Solver::threads`.

mod canonical;
mod diagnose;
mod effort;
mod engine;
mod explain;
mod generate;
mod grid;
mod logic;
mod model;
mod names;
mod score;
mod shuffle;
mod solve;
mod sort;
mod text;
mod threads;
mod watch;

#[cfg(test)]
mod testing;

pub use diagnose::{Addition, Detail, Diagnosis, Suggestion, Suggestions};
pub use effort::EffortError;
pub use explain::{Explanation, Grade, Hint, LogicError, Mistake, Position};
pub use generate::{GenerateError, Generated, Generator, Symmetry, Variant};
pub use grid::{
    Candidate, Cell, Clash, Colour, DigitSet, Ends, Figure, GridError, House, Item, Oddity, Puzzle, Rules,
    RulesError, Selection, Shape, ShapeError, Sign, Solution, SolveError, Tool, Variables, Violation,
};
pub use logic::{Difficulty, Frame, Link, Rating, Step, Style, Technique, Walk};
pub use score::Score;
pub use shuffle::{FieldGrids, Shuffle, ShuffleError};
pub use solve::{
    BoardError, Estimate, Method, RowsError, Solutions, Solver, Statistics, backend, quick_count, solve_board,
};
pub use text::{Alphabet, AlphabetError, Field, ReadError, Reader, Record, Records, Setting};
