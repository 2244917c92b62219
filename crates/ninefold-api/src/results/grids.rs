//! Cells, puzzles and a file's records.

use std::collections::BTreeMap;

use ninefold::{DigitSet, Puzzle, Record};

results! {
    /// A place in the grid, counted from 0.
    struct Cell(cell: &ninefold::Cell) {
        row: u8 = cell.row(),
        column: u8 = cell.column(),
    }

    /// A digit in a cell.
    struct Candidate(candidate: &ninefold::Candidate) {
        row: u8 = candidate.cell.row(),
        column: u8 = candidate.cell.column(),
        digit: u8 = candidate.digit,
    }

    struct Grid(puzzle: &Puzzle) {
        /// The one-line form.
        line: String = puzzle.to_string(),
        size: usize = puzzle.shape().size(),
        /// The rows and columns of one box. A grid without boxes has `[1, size]`.
        r#box: [usize; 2] = [puzzle.shape().box_height(), puzzle.shape().box_width()],
        /// Row by row, with 0 for a blank.
        digits: Vec<u8> = puzzle.digits().collect(),
        /// Each cell's candidates, if the puzzle is pencil marks.
        marks: Option<Vec<Vec<u8>>> =
            puzzle.has_pencil_marks().then(|| marks(puzzle.shape().cells().map(|cell| puzzle.allowed(cell)))),
        /// Each rule in words, if the puzzle is a variant.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        rules: Option<Vec<String>> = puzzle.rules().map(|_| puzzle.rule_texts()),
    }

    /// One puzzle of a file, with its label or other columns.
    struct Entry(record: Record) {
        line: u64 = record.line(),
        extra: BTreeMap<String, String> = record.extra().into_iter().map(|it| (it.name, it.value)).collect(),
        /// Why the puzzle may not be what the record meant.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        warning: Option<String> = record.warning().map(String::from),
        #[serde(flatten)]
        content: Content = match record.puzzle() {
            Ok(puzzle) => Content::Puzzle(puzzle.to_string()),
            Err(error) => Content::Error(error.to_string()),
        },
    }
}

/// A puzzle's line, or why it cannot be read.
#[derive(Debug, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Content {
    Puzzle(String),
    Error(String),
}

/// Each cell's candidates as a list.
pub fn marks(cells: impl IntoIterator<Item = DigitSet>) -> Vec<Vec<u8>> {
    cells.into_iter().map(|digits| digits.iter().collect()).collect()
}
