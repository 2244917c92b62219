use std::fmt;

use super::line::Line;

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
    needs: Option<Setting>,
    is_of_rules: bool,
}

/// Something that a [`Reader`](super::Reader) can be told, where the text leaves it in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// [`Reader::shape`](super::Reader::shape).
    Shape,
    /// [`Reader::alphabet`](super::Reader::alphabet).
    Alphabet,
    /// [`Reader::puzzle_name`](super::Reader::puzzle_name).
    PuzzleName,
    /// [`Reader::answer_name`](super::Reader::answer_name).
    AnswerName,
    /// [`Reader::fetch`](super::Reader::fetch).
    Fetch,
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
        Self(Box::new(Details {
            line: line.number,
            column,
            reason: reason.into(),
            excerpt,
            caret,
            needs: None,
            is_of_rules: false,
        }))
    }

    /// An error at a place whose text is no longer at hand.
    pub(super) fn unseen(line: u64, column: usize, reason: impl Into<String>) -> Self {
        Self(Box::new(Details {
            line,
            column,
            reason: reason.into(),
            excerpt: String::new(),
            caret: 0,
            needs: None,
            is_of_rules: false,
        }))
    }

    /// The same error, in text that was taken from this place.
    pub(super) fn moved_to(mut self, line: u64, column: usize) -> Self {
        (self.0.line, self.0.column) = (line, column);
        self
    }

    /// The same error, with the setting that would mend it.
    pub(super) fn needing(mut self, setting: impl Into<Option<Setting>>) -> Self {
        self.0.needs = setting.into();
        self
    }

    /// The same place, as one whose rules came too late for the records that they belong to.
    pub(super) fn of_rules(mut self) -> Self {
        self.0.is_of_rules = true;
        self
    }

    /// Whether it is a place that was passed over and may hold rules for the records before it.
    pub fn is_of_rules(&self) -> bool {
        self.0.is_of_rules
    }

    /// The setting that would mend it, for a caller to name in its own terms.
    pub fn needs(&self) -> Option<Setting> {
        self.0.needs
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
