use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::alphabet::Alphabet;
use super::cells::Grid;
use super::draft::{Draft, Field, Notes};
use super::error::ReadError;
use super::forms::prose;
use super::forms::table::Table;
use super::likeness::Likeness;
use super::line::Line;
use super::options::Options;
use super::other_rules;
use super::{attempt, decode, one_line, packed};
use crate::grid::{Puzzle, Solution};

/// Records in input order, from a [`Reader`](super::Reader). Each is a puzzle or an error.
#[derive(Debug, Default)]
pub struct Records {
    puzzles: Vec<Puzzle>,
    entries: Vec<Entry>,
    details: Vec<Details>,
    /// Rows of tables, kept as they came and split only if their fields are asked for.
    rows: Vec<u8>,
    tables: Vec<Arc<Table>>,
    passed_over: Vec<ReadError>,
}

#[derive(Debug)]
struct Entry {
    line: u64,
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    Plain,
    Row { table: u32, bytes: Range<u32> },
    Detailed(u32),
}

#[derive(Debug)]
struct Details {
    error: Option<ReadError>,
    alphabet: Option<Alphabet>,
    notes: Notes,
}

impl Records {
    /// No records.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of records, readable or not.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Forgets the records and keeps their memory.
    pub fn clear(&mut self) {
        if self.details.is_empty() {
            // The fast path gives only classic puzzles, which own no memory. Dropping would visit each.
            std::mem::forget(self.puzzles.drain(..));
        }
        self.puzzles.clear();
        self.entries.clear();
        self.details.clear();
        self.rows.clear();
        self.tables.clear();
        self.passed_over.clear();
    }

    /// The puzzles that could be read, in order, ready for [`Solver::solve_batch`](crate::Solver::solve_batch).
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The places that looked like puzzles and gave no record, each with the reason. A read that finds no
    /// records, the last one included, can still have some.
    pub fn passed_over(&self) -> &[ReadError] {
        &self.passed_over
    }

    /// Every record, in order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Record<'_>> {
        let mut puzzles = self.puzzles.iter();
        self.entries.iter().map_while(move |entry| {
            let puzzle = match self.details(entry).and_then(|details| details.error.as_ref()) {
                Some(error) => Err(error),
                None => Ok(puzzles.next()?),
            };
            Some(Record { records: self, entry, puzzle })
        })
    }

    #[inline]
    fn details(&self, entry: &Entry) -> Option<&Details> {
        match entry.kind {
            Kind::Detailed(index) => self.details.get(index as usize),
            _ => None,
        }
    }

    #[inline(always)]
    fn push_blank(&mut self, entry: Entry) -> &mut Puzzle {
        let index = self.puzzles.len();
        self.entries.push(entry);
        self.puzzles.push(Puzzle::BLANK);
        &mut self.puzzles[index]
    }

    /// Adds a bare 9x9 puzzle, for the caller to fill in.
    #[inline(always)]
    pub(super) fn push_plain(&mut self, line: u64) -> &mut Puzzle {
        self.push_blank(Entry { line, kind: Kind::Plain })
    }

    /// Whether [`Self::push_row`] can still index its text.
    #[inline]
    pub(super) fn has_room_for_rows(&self) -> bool {
        self.rows.len() < 1 << 31
    }

    /// Adds a table's row. The caller fills in its 9x9 puzzle.
    #[inline(always)]
    pub(super) fn push_row(&mut self, line: u64, table: &Arc<Table>, row: &[u8]) -> &mut Puzzle {
        if !self.tables.last().is_some_and(|last| Arc::ptr_eq(last, table)) {
            self.tables.push(table.clone());
        }
        let bytes = self.rows.len() as u32..(self.rows.len() + row.len()) as u32;
        self.rows.extend_from_slice(row);
        self.push_blank(Entry { line, kind: Kind::Row { table: self.tables.len() as u32 - 1, bytes } })
    }

    /// Makes a record of a draft.
    pub(super) fn assemble(&mut self, mut draft: Draft) {
        other_rules::apply(&mut draft);
        let Draft { line, grid, notes } = draft;
        let (error, alphabet) = match grid {
            Ok(Grid { puzzle, alphabet }) => {
                self.puzzles.push(puzzle);
                (None, alphabet)
            }
            Err(error) => (Some(error), None),
        };
        self.entries.push(Entry { line, kind: Kind::Detailed(self.details.len() as u32) });
        self.details.push(Details { error, alphabet, notes });
    }

    pub(super) fn pass_over(&mut self, places: &mut Vec<ReadError>) {
        self.passed_over.append(places);
    }
}

/// One puzzle as it came, or the error in its place.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    records: &'a Records,
    entry: &'a Entry,
    puzzle: Result<&'a Puzzle, &'a ReadError>,
}

impl<'a> Record<'a> {
    /// The line on which it starts, counted from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        self.entry.line
    }

    /// The puzzle.
    ///
    /// # Errors
    /// If it is damaged.
    #[inline]
    pub fn puzzle(&self) -> Result<&'a Puzzle, &'a ReadError> {
        self.puzzle
    }

    /// The symbols that it was written in, unless those were numbers.
    pub fn alphabet(&self) -> Option<&'a Alphabet> {
        self.records.details(self.entry)?.alphabet.as_ref()
    }

    /// Its label, or its other columns or keys.
    pub fn extra(&self) -> Vec<Field> {
        let Notes { mut fields, puzzle_column, .. } = self.notes().into_owned();
        if let Some(column) = puzzle_column.filter(|&column| column < fields.len()) {
            fields.remove(column);
        }
        fields
    }

    /// Every column, the puzzle's too, if it is a row of a table.
    pub fn columns(&self) -> Option<Vec<Field>> {
        let notes = self.notes();
        notes.puzzle_column.map(|_| notes.into_owned().fields)
    }

    /// The answer that came with the puzzle, if any did, unchecked. It is an error if it is not a grid.
    pub fn answer(&self) -> Option<Result<Puzzle, ReadError>> {
        let (shape, alphabet) = (Some(self.puzzle.ok()?.shape()), self.alphabet().cloned());
        let notes = self.notes();
        let text = notes.answer.as_ref().filter(|answer| !answer.is_empty())?;
        let options = Options { shape, alphabet, ..Options::default() };
        let text = &prose::grid_in(text, Likeness::Full, &options);
        Some(one_line::read(Line { number: self.line(), text }, text, &options).map(|grid| grid.puzzle))
    }

    /// The text of that answer, whatever it looks like. It is empty if the answer has a field and is missing.
    pub fn answer_text(&self) -> Option<Cow<'a, str>> {
        match self.notes() {
            Cow::Borrowed(notes) => notes.answer.as_deref().map(Cow::from),
            Cow::Owned(notes) => notes.answer.map(Cow::from),
        }
    }

    /// Appends [`Shape::answer_digits`](crate::Shape::answer_digits) of a text, read in the shape and the symbols
    /// of this record's puzzle. A damaged record appends nothing.
    #[inline]
    pub fn append_answer_digits(&self, text: &str, digits: &mut Vec<u8>) {
        if let Ok(puzzle) = self.puzzle {
            attempt::append_digits(text, puzzle.shape(), self.alphabet(), digits);
        }
    }

    /// [`Self::append_answer_digits`] for its own answer. False if it has none.
    #[doc(hidden)]
    #[inline]
    pub fn append_own_answer(&self, digits: &mut Vec<u8>) -> bool {
        if let Kind::Row { table, bytes } = &self.entry.kind
            && let row = &self.records.rows[bytes.start as usize..bytes.end as usize]
            && let Some(field) = self.records.tables[*table as usize].clean_answer(row)
            && packed::append_digits(field, digits)
        {
            return true;
        }
        let text = self.answer_text().filter(|text| !text.is_empty());
        text.map(|text| self.append_answer_digits(&text, digits)).is_some()
    }

    /// Whether it has a column or a key for an answer, even an empty one.
    #[doc(hidden)]
    pub fn expects_answer(&self) -> bool {
        self.notes().answer.is_some()
    }

    /// If it is a saved game, the clues together with the player's digits or pencil marks.
    pub fn position(&self) -> Option<&'a Puzzle> {
        self.records.details(self.entry)?.notes.position.as_ref()
    }

    /// Why the puzzle may not be what the record meant.
    #[inline]
    pub fn warning(&self) -> Option<&'a str> {
        self.warning_given(None)
    }

    /// The warning that still stands once the puzzle is solved. Words and drawings are taken to add no rule if
    /// the puzzle has a unique solution, and the record's own answer, if any, is the same.
    #[inline]
    pub fn warning_given(&self, unique_solution: Option<&Solution>) -> Option<&'a str> {
        let notes = &self.records.details(self.entry)?.notes;
        notes.warning.as_deref().or_else(|| self.unread_rules(unique_solution))
    }

    /// The warning of rules that were not read, if one still stands. Any result may then be wrong.
    #[inline]
    pub fn unread_rules(&self, unique_solution: Option<&Solution>) -> Option<&'a str> {
        let notes = &self.records.details(self.entry)?.notes;
        let is_settled = |solution: &Solution| {
            self.answer().is_none_or(|answer| answer.is_ok_and(|own| own.digits().eq(solution.digits())))
        };
        (notes.unapplied.as_deref())
            .or_else(|| notes.unread.as_deref().filter(|_| !unique_solution.is_some_and(is_settled)))
    }

    fn notes(&self) -> Cow<'a, Notes> {
        match &self.entry.kind {
            Kind::Plain => Cow::Owned(Notes::default()),
            Kind::Detailed(index) => Cow::Borrowed(&self.records.details[*index as usize].notes),
            Kind::Row { table, bytes } => {
                let row = decode::text(&self.records.rows[bytes.start as usize..bytes.end as usize]);
                Cow::Owned(self.records.tables[*table as usize].notes(&row))
            }
        }
    }
}

impl std::fmt::Debug for Record<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Record")
            .field("line", &self.line())
            .field("puzzle", &self.puzzle)
            .finish_non_exhaustive()
    }
}
