//! A table with a column for each of 81 cells, as pandas saves an array of puzzles.

use super::record::{Field, Notes};
use super::table::{Column, DELIMITERS, split};

pub(super) struct CellTable {
    delimiter: char,
    /// The names of the columns before the cells.
    before: Vec<String>,
}

impl CellTable {
    /// The table under this line, if the line numbers the cells.
    pub fn headed_by(text: &str) -> Option<Self> {
        let delimiter =
            DELIMITERS.into_iter().find(|&delimiter| text.matches(delimiter).nth(79).is_some())?;
        let (columns, _) = split(text, delimiter);
        let (before, cells) = columns.split_last_chunk::<81>()?;
        let number = |column: &Column| {
            column.content().trim_start_matches(|symbol: char| !symbol.is_ascii_digit()).parse().ok()
        };
        let first: usize = number(&cells[0]).filter(|&first| first <= 1)?;
        let counts_up = cells.iter().zip(first..).all(|(column, expected)| number(column) == Some(expected));
        counts_up
            .then(|| Self { delimiter, before: before.iter().map(|column| column.value().into()).collect() })
    }

    /// The cells and the other fields of a line, if it is a row, whole or not.
    pub fn row<'a>(&self, text: &'a str) -> Option<(Vec<&'a str>, Notes)> {
        let (columns, _) = split(text, self.delimiter);
        let (before, cells) =
            columns.split_at_checked(self.before.len()).filter(|(_, cells)| cells.len() > 9)?;
        let fields = self.before.iter().zip(before).map(|(name, column)| Field::text(name, column.value()));
        let notes = Notes { fields: fields.collect(), ..Notes::default() };
        Some((cells.iter().map(|column| column.content()).collect(), notes))
    }
}
