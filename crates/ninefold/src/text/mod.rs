//! Puzzles as text.
//!
//! ```text
//! bytes -- reader, decode --> lines -- parser --> drafts -- Records::assemble --> records
//!                                        |
//!                                        +-- classify   says what a line looks like
//!                                        +-- forms      list, grid, table, literal, spread: each guesses
//!                                        +-- codes      links and other programs' formats: each has a sure mark
//!                                        +-- sketch     works out rules that are only drawn or described
//!                                        +-- fields     which of a record's fields is its puzzle, and which its answer
//! ```
//!
//! `clean` reads bare lines and plain rows of a table straight into records, when the parser's mode allows it.

mod alphabet;
mod cells;
mod classify;
mod clean;
mod codes;
mod csv;
mod decode;
mod draft;
mod error;
mod fields;
mod forms;
mod likeness;
mod line;
mod locate;
mod markup;
mod mask;
mod one_line;
mod options;
mod other_rules;
mod overlapping;
mod packed;
mod parser;
mod reader;
mod record;
mod section;
mod sketch;
mod symbol;
mod write;

#[cfg(test)]
mod samples;

pub use alphabet::{Alphabet, AlphabetError};
pub(crate) use cells::Scheme;
pub(crate) use codes::is_code;
pub use draft::Field;
pub use error::{ReadError, Setting};
pub(crate) use fields::{answer::keeps_clues, groups, prompt::has_words, stem};
pub(crate) use locate::{Run, runs};
pub(crate) use mask::is_mask;
pub use reader::Reader;
pub use record::{Record, Records};
