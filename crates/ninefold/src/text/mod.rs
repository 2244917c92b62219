//! Puzzles as text.
//!
//! ```text
//!                                               +-- listing: puzzles among a line's words -- list --+
//! bytes -- reader, decode --> lines -- parser --+-- table:   a puzzle to a row of CSV ------ list --+-- cells --> records
//!                                               +-- row:     one line of a grid ----------- block --+
//!                                               +-- literal: JSON and source code ------- harvest --+
//! ```

mod alphabet;
mod block;
mod cell_table;
mod cells;
mod clean;
mod decode;
mod error;
mod harvest;
mod list;
mod listing;
mod literal;
mod margins;
mod markup;
mod parser;
mod reader;
mod record;
mod row;
mod symbol;
mod table;
mod value;
mod write;

pub use alphabet::{Alphabet, AlphabetError};
pub use error::ReadError;
pub use reader::Reader;
pub use record::{Field, Record, Records};

use crate::grid::Shape;

/// The most bytes in one record: a line, or one puzzle's part of a JSON document.
const LONGEST_RECORD: usize = 1 << 20;

/// What the caller has settled, so that the text need not.
#[derive(Clone, Debug, Default)]
struct Options {
    shape: Option<Shape>,
    alphabet: Option<Alphabet>,
}

/// A line of input, with its number counted from 1.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    text: &'a str,
}

impl Line<'_> {
    /// Where a slice of this line starts.
    fn offset_of(self, part: &str) -> usize {
        part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr())
    }
}
