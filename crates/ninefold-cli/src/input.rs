//! All of a command's inputs, as one stream of chunks.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::sync::Arc;

use indicatif::ProgressBar;
use ninefold::{Puzzle, ReadError, Reader, Record, Records, Rules, RulesError};

use crate::args::{Common, Reading};
use crate::picture::Picture;
use crate::report::{self, Findings, Report, Severity, Status};
use crate::source::{Bytes, Content, Source, server};

/// Consecutive records of one input.
#[derive(Default)]
pub struct Chunk {
    pub source: Arc<str>,
    pub records: Records,
    /// How many records came before these, in all the inputs.
    pub first_row: u64,
    /// Why the input could not be read any further.
    pub failure: Option<String>,
    /// The picture that its one record was read from.
    pub picture: Option<Picture>,
    ruled: Option<Ruled>,
}

/// A chunk's puzzles under `--rule`.
struct Ruled {
    puzzles: Vec<Puzzle>,
    /// For each puzzle that was read, why the rules do not fit it.
    misfits: Vec<Option<RulesError>>,
}

impl Ruled {
    fn new(read: &[Puzzle], rules: &Rules) -> Self {
        let mut puzzles = Vec::new();
        let misfits =
            read.iter().map(|puzzle| puzzle.with_rules(rules).map(|ruled| puzzles.push(ruled)).err());
        Self { misfits: misfits.collect(), puzzles }
    }
}

/// Why a record gives no puzzle.
#[derive(Clone, Copy)]
pub enum Fault<'a> {
    Unreadable(&'a ReadError),
    Misfit(&'a RulesError),
}

impl Fault<'_> {
    pub fn reason(self) -> String {
        match self {
            Self::Unreadable(error) => format!("{error}{}", report::remedy(error)),
            Self::Misfit(error) => format!("--rule does not fit the puzzle: {error}"),
        }
    }

    pub fn message(self, source: &str, record: Record) -> String {
        match self {
            Self::Unreadable(error) => report::pointed(source, Severity::Error, error),
            Self::Misfit(_) => report::located(source, record, Severity::Error, &self.reason()),
        }
    }
}

impl Chunk {
    /// The puzzles of [`Self::entries`], in order.
    pub fn puzzles(&self) -> &[Puzzle] {
        self.ruled.as_ref().map_or(self.records.puzzles(), |ruled| &ruled.puzzles)
    }

    /// Each record with its puzzle, under any added rules.
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = (Record<'_>, Result<&Puzzle, Fault<'_>>)> {
        let mut puzzles = self.puzzles().iter();
        let mut misfits = self.ruled.as_ref().map_or(&[][..], |ruled| &ruled.misfits).iter();
        self.records.iter().map_while(move |record| {
            let puzzle = match record.puzzle().map(|_| misfits.next()) {
                Err(error) => Err(Fault::Unreadable(error)),
                Ok(Some(Some(error))) => Err(Fault::Misfit(error)),
                Ok(_) => Ok(puzzles.next()?),
            };
            Some((record, puzzle))
        })
    }

    /// Why a record's puzzle may not be what was meant.
    pub fn warning<'a>(&'a self, record: Record<'a>) -> Option<&'a str> {
        record.warning().or(self.picture_warning())
    }

    #[inline]
    pub fn picture_warning(&self) -> Option<&str> {
        self.picture.as_ref()?.warning.as_deref()
    }

    /// What there is to say of the input itself, apart from its records.
    pub fn findings(&self) -> Findings {
        let mut findings = Findings::default();
        findings.failure.clone_from(&self.failure);
        findings.picture = self.picture.as_ref().map(|picture| picture.drawn(&self.source));
        self.records.passed_over().iter().for_each(|place| findings.pass_over(&self.source, place));
        findings
    }

    fn is_empty(&self) -> bool {
        self.records.is_empty() && self.records.passed_over().is_empty() && self.failure.is_none()
    }
}

pub struct Inputs {
    options: Reading,
    waiting: VecDeque<Source>,
    current: Option<Open>,
    rows: u64,
    /// Counts the bytes read.
    progress: ProgressBar,
}

struct Open {
    name: Arc<str>,
    reader: Reader<Bytes>,
    /// It goes to the chunk with its record.
    picture: Option<Picture>,
    has_records: bool,
    /// Whether any record has had a field for an answer.
    has_answers: bool,
    /// Whether it is an argument, which may have been meant as a file's name.
    is_typed: bool,
}

impl Inputs {
    pub fn new(options: &Reading) -> Self {
        let mut waiting: VecDeque<Source> = options.inputs.iter().map(|input| Source::of(input)).collect();
        if waiting.is_empty() {
            waiting.push_back(Source::Stdin);
        }
        let progress = ProgressBar::hidden();
        match waiting.iter().map(Source::length).sum() {
            Some(length) => progress.set_length(length),
            None => progress.unset_length(),
        }
        Self { options: options.clone(), waiting, current: None, rows: 0, progress }
    }

    /// Starts the report: with a prompt if a person is about to type the puzzles, or else with progress.
    pub fn start_report(&self, quiet: bool) -> Report {
        let report = Report::new(self.progress.clone(), quiet);
        if !(matches!(self.waiting.front(), Some(Source::Stdin)) && io::stdin().is_terminal()) {
            report.show_progress();
        } else if !quiet {
            let end = if cfg!(windows) { "Ctrl-Z then Enter" } else { "Ctrl-D" };
            report::note(&format!("Type or paste puzzles; {end} ends."));
        }
        report
    }

    /// Those that are yet to be opened.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.waiting.iter()
    }

    /// Whether every input has been opened.
    pub fn is_on_last(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Fills the chunk with about `wanted` records, or with why there are none. False when all input has been read.
    pub fn read(&mut self, chunk: &mut Chunk, wanted: usize) -> bool {
        chunk.records.clear();
        (chunk.failure, chunk.picture) = (None, None);
        while chunk.is_empty() {
            let outcome = match self.current.take() {
                Some(open) => self.read_from(open, chunk, wanted),
                None => match self.waiting.pop_front() {
                    Some(source) => self.open(&source, chunk),
                    None => return false,
                },
            };
            chunk.failure = outcome.err().map(|error| format!("{}: {}", chunk.source, describe(&error)));
        }
        chunk.first_row = self.rows;
        self.rows += chunk.records.len() as u64;
        chunk.ruled = self.options.variant.rules().map(|rules| Ruled::new(chunk.records.puzzles(), &rules));
        true
    }

    fn open(&mut self, source: &Source, chunk: &mut Chunk) -> io::Result<()> {
        chunk.source = source.name().into();
        let (reader, picture) = match source.open(&self.progress)? {
            Content::Text(bytes) => (self.text_reader(bytes), None),
            Content::Picture(file) => {
                Picture::read(&file).map(|picture| (picture.reader(), Some(picture)))?
            }
        };
        let is_typed = matches!(source, Source::Typed(_));
        let reader = if is_typed || self.options.fetch { reader.fetch(server::fetch) } else { reader };
        let name = chunk.source.clone();
        self.current = Some(Open { name, reader, picture, has_records: false, has_answers: false, is_typed });
        Ok(())
    }

    fn text_reader(&self, bytes: Bytes) -> Reader<Bytes> {
        let reader = self.options.shape.into_iter().fold(Reader::new(bytes), Reader::shape);
        let reader = self.options.alphabet.clone().into_iter().fold(reader, Reader::alphabet);
        let reader = self.options.puzzle_name.iter().fold(reader, Reader::puzzle_name);
        self.options.answer_name.iter().fold(reader, Reader::answer_name)
    }

    fn read_from(&mut self, mut open: Open, chunk: &mut Chunk, wanted: usize) -> io::Result<()> {
        (chunk.source, chunk.picture) = (open.name.clone(), open.picture.take());
        if open.reader.read(&mut chunk.records, wanted)? {
            open.has_records |= !chunk.records.is_empty();
            open.has_answers = open.has_answers
                || self.options.answer_name.is_none()
                || chunk.records.iter().any(|record| record.answer_text().is_some());
            self.current = Some(open);
        } else if !open.has_records {
            let no_file = if open.is_typed { ", and no such file" } else { "" };
            return Err(io::Error::other(format!(
                "no puzzle found{no_file}; expected a line of 81 cells, or nine rows of nine"
            )));
        } else if let Some(name) = self.options.answer_name.as_ref().filter(|_| !open.has_answers) {
            return Err(io::Error::other(format!("no record has a column or a key called {name:?}")));
        }
        Ok(())
    }
}

/// The one puzzle in an input, and the least status of a run that rests on it.
pub fn only_puzzle(input: &OsStr, args: &Common) -> Result<(Puzzle, Status), String> {
    let mut inputs =
        Inputs::new(&Reading { inputs: vec![input.into()], answer_name: None, ..args.reading.clone() });
    let (mut chunk, mut puzzles, mut status) = (Chunk::default(), Vec::new(), Status::Done);
    while puzzles.len() < 2 && inputs.read(&mut chunk, 2) {
        for place in chunk.records.passed_over() {
            report::note(&report::pointed(&chunk.source, Severity::Warning, place));
        }
        chunk.failure.take().map_or(Ok(()), Err)?;
        for (record, puzzle) in chunk.entries() {
            let puzzle = puzzle.map_err(|fault| format!("{}: {}", chunk.source, fault.reason()))?;
            let solution = record.warning().and_then(|_| args.effort.solver().solve(puzzle).ok());
            if let Some(reason) = record.not_understood(solution.as_ref()) {
                return Err(format!("{}: {reason}", chunk.source));
            }
            if let Some(warning) = record.warning_given(solution.as_ref()).or(chunk.picture_warning()) {
                report::note(&report::located(&chunk.source, record, Severity::Warning, warning));
            }
            if record.unread_rules(solution.as_ref()).is_some() {
                status = Status::Unsolved;
            }
            puzzles.push(puzzle.clone());
        }
    }
    let only = <[Puzzle; 1]>::try_from(puzzles).map(|[puzzle]| (puzzle, status));
    only.map_err(|_| format!("{}: expected one puzzle, not several", chunk.source))
}

/// An I/O error without its "(os error 2)".
pub fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).into()
}
