//! Puzzles from text and digits, with the rules that a call adds and the reader's warnings.

use std::ffi::CString;

use ninefold::{Alphabet, Puzzle, Reader, Records, Rules, Shape, Solution};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

use crate::run::value_error;

pub type Boxes = Option<(usize, usize)>;

/// The shape with these boxes, or else the usual one for the size.
pub fn shape(size: usize, boxes: Boxes) -> PyResult<Shape> {
    shape_of(size, boxes).map_err(value_error)
}

fn shape_of(size: usize, boxes: Boxes) -> Result<Shape, String> {
    boxes.map_or_else(|| Shape::of_size(size).map_err(|error| error.to_string()), boxed)
}

/// Boxes of one row mean none.
fn boxed((height, width): (usize, usize)) -> Result<Shape, String> {
    if height == 1 {
        let blank = format!(".Shape~{width}x{width}.NoBoxes").parse::<Puzzle>();
        return blank.map(|blank| blank.shape()).map_err(|error| error.reason().into());
    }
    Shape::new(height, width).map_err(|error| error.to_string())
}

/// The rules that a call adds to each puzzle.
pub struct Added(pub Option<Rules>);

impl Added {
    pub fn parse(texts: &[String]) -> PyResult<Self> {
        let rules: Vec<Rules> =
            texts.iter().map(|text| text.parse().map_err(value_error)).collect::<PyResult<_>>()?;
        Ok(Self(rules.into_iter().reduce(|all, more| all.and(&more))))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    #[inline]
    pub fn to(&self, puzzle: Puzzle) -> Result<Puzzle, String> {
        match &self.0 {
            Some(rules) => puzzle.with_rules(rules).map_err(|error| error.to_string()),
            None if puzzle.shape().has_boxes() => Ok(puzzle),
            // Only a variant's line can say that there are no boxes.
            None => puzzle.with_rules(&Rules::new()).map_err(|error| error.to_string()),
        }
    }
}

/// A puzzle, and its source if that holds anything more.
pub type Parsed = Result<(Puzzle, Option<Source>), String>;

/// The one puzzle in a text.
pub fn parse(text: &str, boxes: Boxes) -> Parsed {
    parse_in(text, boxes.map(boxed).transpose()?)
}

/// An answer or a position: in its puzzle's shape, which plain digits do not give, or else as it stands.
pub fn parse_beside(puzzle: &Puzzle, text: &str, boxes: Boxes) -> Parsed {
    // The classic shape needs no naming, and is read faster without.
    let shape = Some(puzzle.shape()).filter(|&shape| shape != Shape::CLASSIC);
    parse_in(text, shape).or_else(|error| parse(text, boxes).map_err(|_| error))
}

/// [`parse_beside`] for digits.
pub fn digits_beside(puzzle: &Puzzle, digits: &[u8], boxes: Boxes) -> Result<Puzzle, String> {
    let fits = puzzle.digits().len() == digits.len();
    let shape = if fits { puzzle.shape() } else { shape_of(digits.len().isqrt(), boxes)? };
    Puzzle::from_digits(shape, digits).map_err(|error| error.to_string())
}

fn parse_in(text: &str, shape: Option<Shape>) -> Parsed {
    // Bare cells leave no room for a warning, and need no reader.
    if shape.is_none() && text.trim().bytes().all(|byte| byte == b'.' || byte.is_ascii_digit()) {
        return text.parse().map(|puzzle| (puzzle, None)).map_err(|error| format!("{error}"));
    }
    let reader = shape.into_iter().fold(Reader::new(text.as_bytes()), Reader::shape);
    let records = reader.read_all().map_err(|error| error.to_string())?;
    let (puzzle, has_more) = match records.iter().collect::<Vec<_>>()[..] {
        [record] => (
            record.puzzle().map_err(ToString::to_string)?.clone(),
            record.warning().is_some() || record.alphabet().is_some(),
        ),
        _ => {
            let placed = text.parse::<Puzzle>().err().filter(|_| shape.is_none());
            let counted = || format!("expected one puzzle, found {}", records.len());
            return Err(placed.map_or_else(counted, |error| error.to_string()));
        }
    };
    let is_kept = has_more || !records.passed_over().is_empty();
    Ok((puzzle, is_kept.then(|| Source(Box::new(records)))))
}

/// A text that has symbols of its own, or whose puzzle may not be what it meant.
pub struct Source(Box<Records>);

impl Source {
    pub fn is_doubtful(&self) -> bool {
        self.0.iter().any(|record| record.warning().is_some()) || !self.0.passed_over().is_empty()
    }

    pub fn alphabet(&self) -> Option<&Alphabet> {
        self.0.iter().next()?.alphabet()
    }

    /// Gives the warnings that still stand, as from the line that called the package.
    pub fn warn(&self, py: Python, prefix: &str, unique_solution: Option<&Solution>) -> PyResult<()> {
        let standing =
            self.0.iter().filter_map(|record| record.warning_given(unique_solution)).map(String::from);
        standing.chain(self.0.passed_over().iter().map(ToString::to_string)).try_for_each(|warning| {
            let message = CString::new(format!("{prefix}{warning}").replace('\0', " "))?;
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, 2)
        })
    }
}
