use std::fmt;

use super::Line;

/// Where and why a puzzle could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: u64,
    column: usize,
    reason: String,
    excerpt: String,
    caret: usize,
}

/// The characters of a line that an excerpt keeps: a 9x9 puzzle and a little more.
const EXCERPT: usize = 96;

impl ReadError {
    /// An error at a byte offset in a line.
    pub(super) fn at(line: Line, offset: usize, reason: impl Into<String>) -> Self {
        let before = line.text.get(..offset).unwrap_or(line.text).chars().count();
        let skipped = if before < EXCERPT - 8 { 0 } else { before - EXCERPT / 2 };
        let visible = |symbol: char| match symbol {
            '\t' | '\n' => ' ',
            _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
            _ => symbol,
        };
        let excerpt = line.text.chars().skip(skipped).take(EXCERPT).map(visible).collect();
        let (column, caret) = (before + 1, before - skipped);
        Self(Box::new(Details { line: line.number, column, reason: reason.into(), excerpt, caret }))
    }

    /// An error at a place whose text is no longer at hand.
    pub(super) fn unseen(line: u64, column: usize, reason: impl Into<String>) -> Self {
        Self(Box::new(Details { line, column, reason: reason.into(), excerpt: String::new(), caret: 0 }))
    }

    /// The same error, in text that was taken from this place.
    pub(super) fn moved_to(mut self, line: u64, column: usize) -> Self {
        (self.0.line, self.0.column) = (line, column);
        self
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The column, counted from 1 in characters.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// The cause, without the place.
    pub fn reason(&self) -> &str {
        &self.0.reason
    }

    /// The text around the place, free of control characters, and how many of its characters come
    /// before the place. It may be empty.
    pub fn excerpt(&self) -> (&str, usize) {
        (&self.0.excerpt, self.0.caret)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.reason())
    }
}

impl std::error::Error for ReadError {}
