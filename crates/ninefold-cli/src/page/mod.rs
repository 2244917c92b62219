//! One chunk's output, in any of the four formats.

mod formula;
mod keys;
mod objects;

use std::error::Error;
use std::sync::Arc;

use ninefold::{Field, Puzzle, Record};
use ninefold_api::Verdict as Cause;
use serde_json::{Value, json};

pub use keys::{candidates, respelled};

use crate::args::{Format, Writing};
use crate::draw::Drawing;
use crate::entry::Entry;
use crate::input::Fault;
use crate::output::Output;
use crate::report::{Findings, Verdict, printable};
use crate::writer::Writer;

/// A page this large is written out without waiting for its end.
const FULL: usize = 3 << 19;

/// What a command makes of its input's rows. Unless they are annotated, the output is a data set that takes the
/// input's place, and a table gains no column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    /// Each gets a result beside it.
    Annotated,
    /// Each is written as it is or not at all. One that is at fault stays.
    Copied,
    /// Each is changed. One that is at fault is left out of a table.
    Rewritten,
}

impl Rows {
    /// The format that keeps what came with a data set's first puzzle, if a line would lose it.
    pub fn format_keeping(self, first: Record) -> Option<Format> {
        match self {
            Self::Annotated => None,
            _ if first.columns().is_some() => Some(Format::Csv),
            _ => first.extra().iter().any(|field| field.name != "label").then_some(Format::Json),
        }
    }
}

/// What all of a run's pages have in common.
#[derive(Clone)]
pub struct Layout {
    format: Format,
    pub is_terminal: bool,
    has_colour: bool,
    quiet: bool,
    has_paragraphs: bool,
    /// The CSV columns: the first record's own, if it is in a table; then the command's.
    columns: Option<Vec<String>>,
    keys: &'static [&'static str],
    rows: Rows,
    prefix: String,
}

impl Layout {
    pub fn new(
        args: &Writing,
        output: &Output,
        keys: &'static [&'static str],
        rows: Rows,
        has_paragraphs: bool,
    ) -> Self {
        let (is_terminal, has_colour) = (output.is_terminal(), output.has_colour());
        Self {
            format: Format::Line,
            is_terminal,
            has_colour,
            quiet: args.quiet,
            has_paragraphs,
            columns: None,
            keys,
            rows,
            prefix: args.prefix.clone().unwrap_or_default(),
        }
    }

    pub fn settled(&self, format: Format, columns: Option<Vec<Field>>) -> Self {
        let columns: Option<Vec<_>> =
            columns.map(|columns| columns.into_iter().map(|column| column.name).collect());
        let keys = if self.rows != Rows::Annotated && columns.is_some() { &[] } else { self.keys };
        Self { format, columns, keys, ..self.clone() }
    }

    /// A table's own columns, if a CSV is to have no others.
    fn only_columns(&self) -> Option<&[String]> {
        self.columns.as_deref().filter(|_| self.format == Format::Csv && self.keys.is_empty())
    }
}

pub struct Page<'a> {
    layout: &'a Layout,
    pub source: &'a Arc<str>,
    writer: &'a Writer,
    turn: u64,
    has_turn: bool,
    bytes: Vec<u8>,
    pub findings: Findings,
    /// How many records came before the one in hand, readable or not.
    pub row: u64,
    /// If the record is a picture's, the cells that may have been misread.
    pub doubts: Option<Value>,
    /// The puzzle and the warning of the record in hand.
    puzzle: Option<&'a Puzzle>,
    warning: Option<&'a str>,
}

impl<'a> Page<'a> {
    pub fn new(
        layout: &'a Layout,
        source: &'a Arc<str>,
        writer: &'a Writer,
        turn: u64,
        bytes: Vec<u8>,
    ) -> Self {
        Self {
            layout,
            source,
            writer,
            turn,
            has_turn: false,
            bytes,
            findings: Findings::default(),
            row: 0,
            doubts: None,
            puzzle: None,
            warning: None,
        }
    }

    #[inline]
    pub fn format(&self) -> Format {
        self.layout.format
    }

    pub fn is_terminal(&self) -> bool {
        self.layout.is_terminal
    }

    #[inline]
    pub fn begin_record(&mut self, record: Record, puzzle: Option<&'a Puzzle>, warning: Option<&'a str>) {
        (self.puzzle, self.warning) = (puzzle, warning);
        self.findings.warn_about(self.source, record, warning);
        if !self.layout.quiet && matches!(self.format(), Format::Line | Format::Grid) {
            self.findings.say_inferred(self.source, record);
        }
    }

    #[inline]
    pub fn end_record(&mut self) {
        match self.format() {
            Format::Line if self.layout.has_paragraphs => self.text(""),
            Format::Grid if !self.bytes.is_empty() && !self.bytes.ends_with(b"\n\n") => self.text(""),
            _ => {}
        }
        self.flush_if_full();
    }

    #[inline]
    pub fn flush_if_full(&mut self) {
        if self.bytes.len() >= FULL {
            self.writer.write_part(self.turn, &mut self.bytes);
        }
    }

    /// Waits until every earlier page is finished.
    pub fn wait_for_turn(&mut self) {
        if !std::mem::replace(&mut self.has_turn, true) {
            self.writer.write_part(self.turn, &mut self.bytes);
        }
    }

    pub fn hand_in(self) -> Vec<u8> {
        self.writer.hand_in(self.turn, self.bytes, self.findings)
    }

    /// A line of our own words.
    pub fn text(&mut self, text: &str) {
        self.bytes.extend(text.as_bytes());
        self.bytes.push(b'\n');
    }

    /// Sentences for a person, wrapped, with the lines after the first indented so far.
    pub fn prose(&mut self, text: &str, indent: usize) {
        self.text(&textwrap::fill(text, textwrap::Options::new(80).subsequent_indent(&" ".repeat(indent))));
    }

    #[inline]
    pub fn line(&mut self, grid: &Puzzle) {
        grid.write_line(&mut self.bytes);
        self.bytes.push(b'\n');
    }

    pub fn draw(&mut self, drawing: &Drawing) {
        self.bytes.extend(drawing.render(self.layout.has_colour).bytes());
    }

    /// A record's label, above its grid.
    pub fn caption(&mut self, record: Record) {
        self.caption_among(&record.extra());
    }

    pub fn caption_among(&mut self, fields: &[Field]) {
        for field in fields.iter().filter(|field| field.name == "label") {
            self.text(&format!("# {}", printable(field.value.trim_start_matches(['#', ' ']))));
        }
    }

    /// A word or a number that is the record's result, in a format of lines or drawings.
    pub fn short_result(&mut self, record: Record, text: &str) {
        if self.format() == Format::Grid {
            self.caption(record);
        }
        self.text(text);
    }

    /// [`Self::short_result`] for a word, a tab and `49/51`. `format!` would take as long as solving an easy puzzle.
    #[inline]
    pub fn fraction(&mut self, record: Record, word: &str, part: usize, whole: usize) {
        if self.format() == Format::Grid {
            self.caption(record);
        }
        let mut number = itoa::Buffer::new();
        self.bytes.extend(word.as_bytes());
        self.bytes.push(b'\t');
        self.bytes.extend(number.format(part).as_bytes());
        self.bytes.push(b'/');
        self.text(number.format(whole));
    }

    /// A grid that is the record's result: a line, a drawing, or an object with the keys from `keys`.
    #[inline]
    pub fn result(&mut self, entry: Entry, grid: &Puzzle, keys: impl FnOnce() -> Value) {
        match self.format() {
            Format::Line => self.line(grid),
            Format::Grid => {
                self.caption(entry.record);
                self.draw(&Drawing::of(grid, entry).listing_rules(entry.puzzle));
            }
            Format::Json | Format::Csv => self.object(entry.record, keys()),
        }
    }

    /// A note on standard error about one record.
    pub fn note(&mut self, record: Record, message: impl FnOnce() -> String) {
        if !self.layout.quiet {
            self.findings.message(|| format!("{}:{}: {}", printable(self.source), record.line(), message()));
        }
    }

    /// A puzzle's result. If it has none, the page says why.
    #[inline]
    pub fn result_of<'b, T>(
        &mut self,
        entry: Entry,
        outcome: &'b Result<T, impl Error + 'static>,
    ) -> Option<&'b T> {
        outcome.as_ref().map_err(|error| self.failed(entry, error)).ok()
    }

    /// A puzzle that gave no result, and why.
    pub fn failed(&mut self, entry: Entry, error: &(impl Error + 'static)) {
        let verdict = match Cause::of(error) {
            Cause::None => Verdict::None,
            Cause::Multiple => Verdict::Multiple,
            Cause::Timeout => Verdict::Timeout,
            Cause::Unrated => Verdict::Unrated,
            Cause::Invalid => return self.unsuitable(entry.record, &error.to_string()),
        };
        let reason = || match (verdict, entry.broken_rule()) {
            // The fault may be ours, and not the setter's.
            (Verdict::None | Verdict::Multiple, _) if entry.record.unread_rules(None).is_some() => {
                format!("{error} under the rules that were read")
            }
            (Verdict::None, Some(broken)) => format!("no solution: {broken}"),
            (Verdict::None, None) => "no solution; `ninefold check` names the suspect clues".into(),
            (Verdict::Multiple, _) => {
                "more than one solution; `ninefold check` says what would settle it".into()
            }
            (Verdict::Timeout, _) => "timed out".into(),
            _ => error.to_string(),
        };
        self.findings.count(verdict);
        self.note(entry.record, reason);
        let keys = match (self.format(), verdict) {
            (Format::Line | Format::Grid, _) => return self.short_result(entry.record, verdict.word()),
            (_, Verdict::Unrated) => json!({ "verdict": Verdict::Done.word(), "error": reason() }),
            (_, Verdict::None) if entry.broken_rule().is_some() => {
                json!({ "verdict": verdict.word(), "error": reason() })
            }
            _ => json!({ "verdict": verdict.word() }),
        };
        self.object(entry.record, keys);
    }

    pub fn invalid(&mut self, record: Record, fault: Fault) {
        self.findings.message(|| fault.message(self.source, record));
        self.refuse(record, &fault.reason());
    }

    /// A puzzle that was read, but is not of a kind that the command takes.
    pub fn unsuitable(&mut self, record: Record, reason: &str) {
        self.findings
            .message(|| format!("{}:{}: {}", printable(self.source), record.line(), printable(reason)));
        self.refuse(record, reason);
    }

    fn refuse(&mut self, record: Record, error: &str) {
        self.findings.count(Verdict::Invalid);
        match self.format() {
            Format::Line | Format::Grid => self.short_result(record, Verdict::Invalid.word()),
            _ if self.layout.rows == Rows::Rewritten && self.layout.only_columns().is_some() => {}
            _ => self.object(record, json!({ "verdict": Verdict::Invalid.word(), "error": error })),
        }
    }
}
