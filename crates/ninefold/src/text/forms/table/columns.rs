//! A table whose columns are known, and what each of its rows holds.

use std::sync::Arc;

use crate::text::csv::{Column, split};
use crate::text::draft::{Draft, Field, Notes};
use crate::text::error::{ReadError, Setting};
use crate::text::fields::prompt;
use crate::text::fields::puzzle::{self, Choice, Glance};
use crate::text::likeness::Likeness;
use crate::text::line::Line;
use crate::text::options::Options;

#[derive(Clone, Debug)]
pub struct Table {
    pub(super) delimiter: char,
    /// Empty if there was no header.
    pub(super) names: Vec<String>,
    pub(super) width: usize,
    pub(super) puzzle: usize,
    /// Why that column may be the wrong one, which leaves every row unread.
    pub(super) doubt: Option<String>,
    /// The headings under which its first rows have shown answers.
    pub(super) answer_names: Arc<Vec<String>>,
    /// The column of answers, if no other can hold one.
    pub(super) answer: Option<usize>,
    /// Whether a heading or a whole puzzle has shown the puzzles' column. A damaged row may point at the answers.
    pub(super) is_sure: bool,
    pub(super) options: Options,
}

impl Table {
    pub fn has_header(&self) -> bool {
        !self.names.is_empty()
    }

    pub fn is_wide(&self) -> bool {
        self.width > 1
    }

    pub(super) fn name(&self, column: usize) -> String {
        self.names.get(column).cloned().unwrap_or_else(|| format!("column{}", column + 1))
    }

    pub(super) fn fields<'a>(&self, row: &'a str) -> Vec<&'a str> {
        split(row, self.delimiter).0.into_iter().map(Column::content).collect()
    }

    /// The puzzle's field, as a slice of the row. It is empty if the row is too short.
    pub(super) fn field<'a>(&self, row: &'a str) -> &'a str {
        self.fields(row).get(self.puzzle).copied().unwrap_or(&row[row.len()..])
    }

    pub(super) fn rank(&self, field: &str) -> Likeness {
        Glance::of("", field, &self.options).likeness
    }

    /// The column that a row shows to be the puzzles', and how much its field is like one.
    pub(super) fn choose(&self, fields: &[&str]) -> Option<(Choice, Likeness)> {
        let glance = |column| Glance::of(self.name(column), fields.get(column).unwrap_or(&""), &self.options);
        let glances: Vec<Glance> = (0..fields.len().max(self.names.len())).map(glance).collect();
        let choice = puzzle::choose(&glances, None, &self.options)?;
        let likeness = glances[choice.index].likeness;
        Some((choice, likeness))
    }

    /// `,53..7,,`: whether a row is a bare puzzle, in a list that a spreadsheet has padded.
    pub(super) fn is_padded_line(&self, row: &str) -> bool {
        let is_bare = |(column, field): (usize, &&str)| (column == self.puzzle) != field.is_empty();
        !self.has_header() && self.answer_names.is_empty() && self.fields(row).iter().enumerate().all(is_bare)
    }

    /// The puzzle's field in a row that has no quotes, if it has 81 bytes.
    #[inline(always)]
    pub fn clean_field<'a>(&self, row: &'a [u8]) -> Option<&'a [u8; 81]> {
        if matches!(row.first(), Some(b'#' | b'/')) { None } else { self.clean_column(row, self.puzzle) }
    }

    /// The answer in a row that [`Self::clean_field`] has taken, if it has 81 bytes.
    #[inline]
    pub fn clean_answer<'a>(&self, row: &'a [u8]) -> Option<&'a [u8; 81]> {
        self.clean_column(row, self.answer?)
    }

    #[inline(always)]
    fn clean_column<'a>(&self, mut row: &'a [u8], column: usize) -> Option<&'a [u8; 81]> {
        let delimiter = self.delimiter as u8;
        for before in 0..column {
            // A puzzle before the answer is known to have 81 bytes.
            let length = if before == self.puzzle { 81 } else { memchr::memchr(delimiter, row)? };
            row = row.get(length + 1..)?;
        }
        let (field, after) = row.split_first_chunk()?;
        after.first().is_none_or(|&next| next == delimiter).then_some(field)
    }

    pub fn read(&self, row: Line) -> Draft {
        let draft = match self.complaint(row.text) {
            Some((reason, setting)) => ReadError::at(row, 0, reason).needing(setting).into(),
            None => prompt::read(row, self.field(row.text), &self.options),
        };
        draft.with(self.notes(row.text))
    }

    pub(super) fn named_answer(&self) -> Option<String> {
        (0..self.width.max(self.names.len()))
            .map(|column| self.name(column))
            .find(|name| self.options.names_answer(name))
    }

    /// Whether the caller has named a column that is not there, which leaves every row unread.
    pub(super) fn lacks_chosen_column(&self) -> Option<(&str, Setting)> {
        let Options { puzzle_name, answer_name, .. } = &self.options;
        let has_puzzle = self.options.names_puzzle(&self.name(self.puzzle));
        let puzzle = puzzle_name.as_deref().filter(|_| !has_puzzle).map(|name| (name, Setting::PuzzleName));
        let answer = answer_name.as_deref().filter(|_| self.named_answer().is_none());
        puzzle.or(answer.map(|name| (name, Setting::AnswerName)))
    }

    fn complaint(&self, row: &str) -> Option<(String, Setting)> {
        if let Some((name, setting)) = self.lacks_chosen_column() {
            return Some((format!("the table has no column called {name:?}"), setting));
        }
        let reason = match self.is_sure {
            true => self.doubt.clone(),
            false if self.rank(self.field(row)) != Likeness::None => self.choose(&self.fields(row))?.0.doubt,
            false => self
                .named_answer()
                .map(|name| format!("no column has a puzzle, and {name:?} names an answer")),
        };
        Some((reason?, Setting::PuzzleName))
    }

    /// A row's fields.
    pub fn notes(&self, row: &str) -> Notes {
        let (mut columns, _) = split(row, self.delimiter);
        // Some programs end every line with a delimiter.
        if self.has_header() && columns.len() > self.names.len() {
            columns.pop_if(|last| last.raw.is_empty());
        }
        let field = |(index, column): (usize, &Column)| Field::text(self.name(index), column.value());
        let fields: Vec<Field> = columns.iter().enumerate().map(field).collect();
        let answer_names = self.answer_names.clone();
        Notes { fields, puzzle_column: Some(self.puzzle), answer_names, ..Notes::default() }
    }
}
