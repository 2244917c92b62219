use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::alphabet::Alphabet;
use super::cells::Grid;
use super::draft::{Draft, Field, Notes};
use super::error::{ReadError, Setting};
use super::fields::answer::Answers;
use super::fields::reply;
use super::forms::table::Table;
use super::options::Options;
use super::{decode, other_rules, packed, sketch};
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
    /// The reader's, by which a record's answer is chosen when it is asked for.
    pub(super) options: Options,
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

    /// The record of a text that should have one puzzle.
    ///
    /// # Errors
    /// If there is none, or a second follows one that could be read.
    pub fn only(&self) -> Result<Record<'_>, ReadError> {
        let mut records = self.iter();
        let first = records.next().ok_or_else(|| ReadError::unseen(1, 1, "no puzzle found"))?;
        match records.next().filter(|_| first.puzzle.is_ok()) {
            Some(second) => {
                Err(ReadError::unseen(second.line(), 1, "expected one puzzle, but a second starts here"))
            }
            None => Ok(first),
        }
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
        sketch::apply(&mut draft);
        other_rules::apply(&mut draft);
        let Draft { line, grid, notes } = draft;
        let (error, alphabet) = match grid {
            Ok(Grid { puzzle, alphabet, .. }) => {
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

    /// Its label, or its other columns or keys. A prompt that has the puzzle among its words is one of them.
    pub fn extra(&self) -> Vec<Field> {
        let Notes { mut fields, puzzle_column, is_prompt, .. } = self.notes().into_owned();
        if let Some(column) = puzzle_column.filter(|&column| column < fields.len() && !is_prompt) {
            fields.remove(column);
        }
        fields
    }

    /// Every column, the puzzle's too, if it is a row of a table.
    pub fn columns(&self) -> Option<Vec<Field>> {
        let notes = self.notes();
        notes.puzzle_column.map(|_| notes.into_owned().fields)
    }

    /// Which of [`Self::columns`] has the puzzle.
    pub fn puzzle_column(&self) -> Option<usize> {
        self.notes().puzzle_column
    }

    /// The answer that came with the puzzle, if any did, unchecked. It is an error if it is not a grid, or if two
    /// fields are as likely to hold it and differ; that error [needs](ReadError::needs) the answer's name.
    pub fn answer(&self) -> Option<Result<Puzzle, ReadError>> {
        let puzzle = self.puzzle.ok()?;
        self.with_answers(|answers| {
            if let Some(doubt) = answers.doubt() {
                return Some(Err(self.needing_answer_name(doubt)));
            }
            let digits =
                reply::digits(answers.text().filter(|text| !text.is_empty())?, puzzle, self.alphabet());
            let reason = || format!("it has {} cells, not {}", digits.len(), puzzle.shape().area());
            Some(
                Puzzle::from_digits(puzzle.shape(), &digits)
                    .map_err(|_| ReadError::unseen(self.line(), 1, reason())),
            )
        })
    }

    /// The text of that answer, whatever it looks like. It is empty if the answer has a field and is missing.
    pub fn answer_text(&self) -> Option<Cow<'a, str>> {
        self.with_answers(|answers| answers.text().map(|text| text.to_string().into()))
    }

    /// Appends [`Shape::answer_digits`](crate::Shape::answer_digits) of a text, read in the shape of this record's
    /// puzzle, and in its symbols or the usual ones. A damaged record appends nothing.
    pub fn append_answer_digits(&self, text: &str, digits: &mut Vec<u8>) {
        digits.extend(self.puzzle.iter().flat_map(|puzzle| reply::digits(text, puzzle, self.alphabet())));
    }

    /// [`Self::append_answer_digits`] for the answer that is to be scored. False if there is none.
    ///
    /// # Errors
    /// If a second field may hold an answer, since true answers taken for predictions would get full marks.
    #[inline]
    pub fn append_prediction(&self, digits: &mut Vec<u8>) -> Result<bool, ReadError> {
        if let Kind::Row { table, bytes } = &self.entry.kind
            && let row = &self.records.rows[bytes.start as usize..bytes.end as usize]
            && let Some(field) = self.records.tables[*table as usize].clean_answer(row)
            && packed::append_digits(field, digits)
        {
            return Ok(true);
        }
        self.with_answers(|answers| match answers.rival() {
            Some(doubt) => Err(self.needing_answer_name(doubt)),
            None => {
                let text = answers.text().filter(|text| !text.is_empty());
                Ok(text.map(|text| self.append_answer_digits(text, digits)).is_some())
            }
        })
    }

    fn with_answers<T>(&self, ask: impl FnOnce(Answers) -> T) -> T {
        let puzzle = self.puzzle.cloned().unwrap_or(Puzzle::BLANK);
        let grid = Grid { alphabet: self.alphabet().cloned(), ..puzzle.into() };
        ask(Answers::of(&self.notes(), &grid, &self.records.options))
    }

    fn needing_answer_name(&self, doubt: String) -> ReadError {
        ReadError::unseen(self.line(), 1, doubt).needing(Setting::AnswerName)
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

    /// The rules that were worked out from drawings or words, each as a sentence.
    #[inline]
    pub fn inferred(&self) -> &'a [String] {
        self.records.details(self.entry).map_or(&[], |details| &details.notes.inferred)
    }

    /// Why the puzzle cannot be judged, if it is known to lack rules and has no unique solution.
    /// To say that it has no solution, or several, would then blame its setter for what we failed to read.
    #[inline]
    pub fn not_understood(&self, unique_solution: Option<&Solution>) -> Option<&'a str> {
        let notes = &self.records.details(self.entry)?.notes;
        notes.unread.as_deref().filter(|_| notes.is_unfinished && unique_solution.is_none())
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
