//! What a form or a code has found, before it becomes a record.

use std::sync::Arc;

use super::cells::Grid;
use super::error::ReadError;
use super::sketch::Sketch;
use crate::grid::Puzzle;

/// A named value that came with a puzzle: a column, a JSON key or a label.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// The column's heading or the key. Without one it is `column1`, `column2` and so on, or `label`.
    pub name: String,
    /// The text, as it came.
    pub value: String,
    /// Whether `value` came as a JSON number, list, object or constant, and not as a string.
    pub is_json: bool,
}

impl Field {
    pub(super) fn text(name: impl Into<String>, value: impl Into<String>) -> Self {
        Self { name: name.into(), value: value.into(), is_json: false }
    }
}

/// What a record has beside its puzzle.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    pub fields: Vec<Field>,
    /// In a table's row, which of the fields is the puzzle.
    pub puzzle_column: Option<usize>,
    /// Whether that field has words beside the puzzle.
    pub is_prompt: bool,
    /// The answer that a code stores, or our own solution. One in a field comes first.
    pub answer: Option<String>,
    /// The names under which other records have shown answers.
    pub answer_names: Arc<Vec<String>>,
    /// How far a player has got, if the record is a saved game.
    pub position: Option<Puzzle>,
    /// Why the puzzle may not be what the record meant.
    pub warning: Option<String>,
    /// A warning of rules that the record has or names, and its puzzle lacks.
    pub unapplied: Option<String>,
    /// A warning of words or drawings that may hold other rules, which the solution can lift.
    pub unread: Option<String>,
    /// Drawings and words that are yet to be made into rules. That takes a search, so it waits for the record.
    pub sketch: Option<Arc<Sketch>>,
    /// The rules that they gave, each as a sentence.
    pub inferred: Vec<String>,
    /// Whether the puzzle is known to have all of its rules, whatever its fields say.
    pub is_whole: bool,
    /// Whether it is known to lack some, so that no result but a unique solution means anything.
    pub is_unfinished: bool,
    /// For a short link, the path on SudokuPad's server that gives its puzzle.
    pub path_on_server: Option<String>,
    /// What a collection around the record says of its rules.
    pub around: Option<Arc<Doubt>>,
}

/// A warning that a field calls for.
#[derive(Clone, Debug)]
pub(super) struct Doubt {
    pub text: String,
    /// Whether the field names a variant, and so is more than words or drawings that may hold one.
    pub names_variant: bool,
}

impl Notes {
    pub fn label(label: Option<String>) -> Self {
        Self {
            fields: label.map(|label| Field::text("label", label)).into_iter().collect(),
            ..Self::default()
        }
    }
}

/// A puzzle or the error in its place, with what came beside it.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    /// The line on which it starts.
    pub line: u64,
    pub grid: Result<Grid, ReadError>,
    pub notes: Notes,
}

impl Draft {
    /// The same draft with what stood beside it, such as a label.
    pub fn with(self, beside: Notes) -> Self {
        let own = self.notes;
        // A table's row has the fields of its columns and no others.
        let fields = own.fields.into_iter().filter(|_| beside.puzzle_column.is_none());
        let notes = Notes {
            fields: beside.fields.into_iter().chain(fields).collect(),
            puzzle_column: beside.puzzle_column,
            answer: beside.answer.or(own.answer),
            answer_names: beside.answer_names,
            warning: own.warning.or(beside.warning),
            unapplied: own.unapplied.or(beside.unapplied),
            around: beside.around,
            ..own
        };
        Self { notes, ..self }
    }
}

impl From<ReadError> for Draft {
    fn from(error: ReadError) -> Self {
        Self { line: error.line(), grid: Err(error), notes: Notes::default() }
    }
}

/// What some lines have given, in input order.
#[derive(Debug, Default)]
pub(super) struct Drafts {
    pub found: Vec<Draft>,
    /// What looked like puzzles and gave no record.
    pub passed_over: Vec<ReadError>,
}

impl Drafts {
    pub fn push(&mut self, line: u64, grid: Result<Grid, ReadError>, notes: Notes) {
        self.found.push(Draft { line, grid, notes });
    }

    pub fn push_error(&mut self, error: ReadError) {
        self.found.push(error.into());
    }
}
