//! A picture as an input: the puzzle that was read from it, and how far to trust that.

use std::io;

use ninefold::{Candidate, Reader};
use ninefold_picture::{Doubt, Reading};

use crate::draw::Drawing;
use crate::report::printable;
use crate::source::Bytes;

pub struct Picture {
    reading: Reading,
    pub warning: Option<String>,
}

impl Picture {
    pub fn read(file: &[u8]) -> io::Result<Self> {
        let reading = ninefold_picture::read(file).map_err(io::Error::other)?;
        Ok(Self { warning: warning(&reading.doubts), reading })
    }

    /// Its one record. The options for reading text have no say in it.
    pub fn reader(&self) -> Reader<Bytes> {
        Reader::new(Box::new(io::Cursor::new(self.reading.puzzle.to_string())))
    }

    pub fn doubts(&self) -> Vec<Candidate> {
        self.reading.doubts.iter().map(|&Doubt { cell, digit, .. }| Candidate { cell, digit }).collect()
    }

    /// The grid as it was read, with its doubts marked.
    pub fn drawn(&self, source: &str) -> String {
        let Reading { puzzle, doubts, .. } = &self.reading;
        let drawing = match Drawing::new(puzzle, puzzle, None) {
            plain if doubts.is_empty() => plain,
            plain => plain.marking(|cell| doubts.iter().any(|doubt| doubt.cell == cell)),
        };
        format!("{} was read as:\n{}\n", printable(source), drawing.render(true).trim_end())
    }
}

fn warning(doubts: &[Doubt]) -> Option<String> {
    let name = |doubt: &Doubt| match doubt.digit {
        0 => format!("{} as blank", doubt.cell),
        digit => format!("{} as {digit}", doubt.cell),
    };
    let names: Vec<String> = doubts.iter().map(name).collect();
    (!names.is_empty())
        .then(|| format!("compare with the picture, which was read with doubts: {}", names.join(", ")))
}
