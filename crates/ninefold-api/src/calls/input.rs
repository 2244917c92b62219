//! Reading the grids that a caller gives: a puzzle under the call's options, and an answer or a position beside it.

use std::borrow::Cow;

use ninefold::{Alphabet, Puzzle, Reader, Record, Records, Rules, Shape, Solution, SolveError, Solver};
use serde::Deserialize;
use serde_json::Value;

use crate::Failure;

/// A grid as a caller gives it.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Cells<'a> {
    /// A byte for each cell, row by row.
    Digits(Cow<'a, [u8]>),
    /// Any form that the reader knows.
    #[serde(deserialize_with = "as_text")]
    Text(Cow<'a, str>),
}

/// Other arrays go to the reader as JSON, and it says which row is short or which cell is wrong.
fn as_text<'de, D: serde::Deserializer<'de>>(cells: D) -> Result<Cow<'static, str>, D::Error> {
    Ok(match Value::deserialize(cells)? {
        Value::String(text) => text.into(),
        other => other.to_string().into(),
    })
}

impl Cells<'_> {
    /// A model's answer as a byte for each cell. Text may be in the puzzle's symbols or in the usual ones.
    #[inline]
    pub fn as_answer_to(&self, puzzle: &Puzzle, alphabet: Option<&Alphabet>) -> Cow<'_, [u8]> {
        match self {
            Self::Digits(digits) if puzzle.shape().is_latin() => Cow::Borrowed(digits),
            // They are values, and may have a figure's gaps among them.
            Self::Digits(values) => puzzle.answer_digits(&format!("{values:?}"), None).into(),
            Self::Text(text) => puzzle.answer_digits(text, alphabet).into(),
        }
    }
}

/// How a call's puzzles are to be read.
pub struct Reading {
    /// The shape of each that does not state its own.
    pub shape: Option<Shape>,
    /// The rules to add to each. They are added all at once, since the first to come would turn unusual boxes into
    /// regions, and a later one that needs the usual boxes would then pass.
    pub rules: Option<Rules>,
}

impl Reading {
    /// `boxes` is the rows and columns of one box. One row means that there are none.
    pub fn new(boxes: Option<(usize, usize)>, rules: &[String]) -> Result<Self, Failure> {
        let shape =
            |(height, width)| if height == 1 { Shape::boxless(width) } else { Shape::new(height, width) };
        let shape = boxes.map(shape).transpose()?;
        // Only a variant's line can say that there are no boxes, so such a grid has rules, even if they are none.
        let mut all = shape.filter(|shape| !shape.has_boxes()).map(|_| Rules::new());
        for text in rules {
            all = Some(all.unwrap_or_default().and(&text.parse()?));
        }
        Ok(Self { shape, rules: all })
    }

    /// The one puzzle that was given.
    #[inline]
    pub fn read(&self, cells: &Cells) -> Result<Input, Failure> {
        self.ruled(Input::read(cells, self.shape)?)
    }

    /// What was read, with the call's rules.
    #[inline]
    pub(super) fn ruled(&self, input: Input) -> Result<Input, Failure> {
        let Some(rules) = &self.rules else { return Ok(input) };
        Ok(Input { puzzle: input.puzzle.with_rules(rules)?, ..input })
    }
}

/// A grid that has been read.
pub struct Input {
    /// With any rules that the call adds.
    pub puzzle: Puzzle,
    /// Its text, if that says more than the puzzle does.
    pub source: Option<Source>,
}

impl From<Puzzle> for Input {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, source: None }
    }
}

impl Input {
    #[inline]
    fn read(cells: &Cells, shape: Option<Shape>) -> Result<Self, Failure> {
        let digits = match cells {
            Cells::Digits(digits) => digits,
            Cells::Text(text) => return Self::parse(text, shape),
        };
        let shape = shape.map_or_else(|| Shape::of_size(digits.len().isqrt()), Ok)?;
        Ok(Puzzle::from_digits(shape, digits)?.into())
    }

    fn parse(text: &str, shape: Option<Shape>) -> Result<Self, Failure> {
        // Bare cells say nothing more, and are parsed faster without a reader.
        if shape.is_none() && text.trim().bytes().all(|byte| byte == b'.' || byte.is_ascii_digit()) {
            return Ok(text.parse::<Puzzle>()?.into());
        }
        let records = shape.into_iter().fold(Reader::new(text.as_bytes()), Reader::shape).read_all()?;
        let record = records.only()?;
        let puzzle = record.puzzle().map_err(Clone::clone)?.clone();
        let says_more = record.warning().is_some()
            || !record.inferred().is_empty()
            || !record.extra().is_empty()
            || record.alphabet().is_some()
            || record.position().is_some()
            || !records.passed_over().is_empty();
        Ok(Self { puzzle, source: says_more.then(|| Source(Box::new(records))) })
    }

    /// Refuses a puzzle that is known to lack some of its rules, unless it has one solution all the same.
    pub fn require_understood(&self, solver: &Solver) -> Result<(), Failure> {
        let reason = self.source.as_ref().and_then(|source| source.record().not_understood(None));
        match reason.map(|reason| (reason, solver.solve(&self.puzzle))) {
            None | Some((_, Ok(_))) => Ok(()),
            Some((_, Err(error @ SolveError::Stopped))) => Err(error.into()),
            Some((reason, _)) => Err(Failure::invalid(reason)),
        }
    }

    /// A position: in its puzzle's shape, which plain digits do not give, or else as it stands.
    #[inline]
    pub fn beside(puzzle: &Puzzle, cells: &Cells) -> Result<Self, Failure> {
        let shape = Some(puzzle.shape()).filter(|&shape| shape != Shape::CLASSIC);
        Self::read(cells, shape).or_else(|failure| Self::read(cells, None).map_err(|_| failure))
    }

    /// An answer to check. It is read as for a score, so that the two agree, unless it has another number of cells.
    #[inline]
    pub fn answer_to(puzzle: &Puzzle, alphabet: Option<&Alphabet>, cells: &Cells) -> Result<Self, Failure> {
        let answer = Puzzle::from_digits(puzzle.shape(), &cells.as_answer_to(puzzle, alphabet));
        answer.map(Self::from).or_else(|_| Self::beside(puzzle, cells))
    }

    /// A line that may be a solution without boxes, which is plain digits at sizes where other lines name their boxes.
    pub(super) fn boxless_solution(line: &str) -> Option<Self> {
        let size = line.len().isqrt();
        let is_full = line.bytes().all(|byte| byte.is_ascii_alphanumeric() && byte != b'0');
        let shape = Shape::boxless(size).ok().filter(|_| is_full && ![4, 6, 9, 16].contains(&size))?;
        Self::parse(line, Some(shape)).ok()
    }
}

/// A text that has symbols or fields of its own or a saved game, or whose puzzle may not be what it meant.
pub struct Source(Box<Records>);

impl Source {
    /// Its one record.
    pub fn record(&self) -> Record<'_> {
        self.0.only().expect("it was kept for that record")
    }

    /// The warnings that stand. A unique solution can lift one, and is asked for only then.
    pub fn warnings(&self, unique_solution: impl FnOnce() -> Option<Solution>) -> Vec<String> {
        let record = self.record();
        let standing = record.warning().and_then(|_| record.warning_given(unique_solution().as_ref()));
        let inferred = Some(record.inferred().join(" ")).filter(|sentences| !sentences.is_empty());
        let inferred =
            inferred.map(|sentences| format!("rules were inferred from its drawings and words. {sentences}"));
        standing
            .map(String::from)
            .into_iter()
            .chain(inferred)
            .chain(self.0.passed_over().iter().map(ToString::to_string))
            .collect()
    }
}
