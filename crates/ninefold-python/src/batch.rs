//! Calls on many puzzles. The Python side cuts a large array into blocks, which bounds the memory used.

use std::fmt::Display;

use ninefold::{EffortError, Puzzle, Score, Shuffle, Solution, SolveError, Solver};
use numpy::{PyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

use crate::read::{Added, Boxes, Parsed, Source, digits_beside, parse, parse_beside, shape};
use crate::run::{interruptibly, solver};
use crate::share::in_row;
use crate::single::NO_CANONICAL_FORM;

#[pyclass(frozen, module = "ninefold._native")]
pub struct Batch {
    puzzles: Vec<Puzzle>,
    first_row: usize,
    /// By their places in the batch.
    sources: Vec<(usize, Source)>,
}

/// An answer for each puzzle.
#[derive(FromPyObject)]
enum Answers<'py, T> {
    Array(PyReadonlyArray2<'py, u8>),
    List(Vec<T>),
}

/// A model's answer, which may be of any length and hold anything.
#[derive(FromPyObject)]
enum Attempt {
    Digits(PyBackedBytes),
    Text(PyBackedStr),
    /// The texts that it may have been.
    Either(PyBackedStr, PyBackedStr),
}

type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// Gathers puzzles, naming the row of the first that is wrong.
fn gather(first_row: usize, rules: &Added, read: impl ExactSizeIterator<Item = Parsed>) -> PyResult<Batch> {
    let mut batch = Batch { puzzles: Vec::with_capacity(read.len()), first_row, sources: Vec::new() };
    for (index, read) in read.enumerate() {
        let in_row = |error| in_row((first_row + index, error));
        let (puzzle, source) = read.map_err(in_row)?;
        batch.puzzles.push(rules.to(puzzle).map_err(in_row)?);
        batch.sources.extend(source.map(|source| (index, source)));
    }
    Ok(batch)
}

impl Batch {
    /// Results, which came with nothing to warn of.
    fn of(puzzles: Vec<Puzzle>) -> Self {
        Self { puzzles, first_row: 0, sources: Vec::new() }
    }

    fn fault(&self, index: usize, error: impl Display) -> PyErr {
        in_row((self.first_row + index, error.to_string()))
    }

    /// Each row's result, or else the first error, with its row.
    fn all<T, E: Display>(&self, results: impl IntoIterator<Item = Result<T, E>>) -> PyResult<Vec<T>> {
        results
            .into_iter()
            .enumerate()
            .map(|(index, result)| result.map_err(|error| self.fault(index, error)))
            .collect()
    }

    /// An attempt's cells. Of several ways to read it, the one that keeps the most clues counts.
    fn cells(&self, index: usize, attempt: &Attempt) -> Vec<u8> {
        let texts: &[&str] = match attempt {
            Attempt::Digits(digits) => return digits.to_vec(),
            Attempt::Text(text) => &[text],
            Attempt::Either(first, second) => &[first, second],
        };
        let puzzle = &self.puzzles[index];
        let source =
            self.sources.binary_search_by_key(&index, |&(index, _)| index).map(|at| &self.sources[at].1);
        let alphabet = source.ok().and_then(Source::alphabet);
        let kept = |cells: &[u8]| {
            puzzle.digits().zip(cells).filter(|&(clue, &cell)| clue != 0 && clue == cell).count()
        };
        let better = |best: Vec<u8>, other: Vec<u8>| if kept(&other) > kept(&best) { other } else { best };
        texts.iter().map(|text| puzzle.answer_digits(text, alphabet)).reduce(better).unwrap_or_default()
    }

    fn warn<'a>(&self, py: Python, unique_solution: impl Fn(usize) -> Option<&'a Solution>) -> PyResult<()> {
        self.sources.iter().try_for_each(|(index, source)| {
            source.warn(py, &format!("row {}: ", self.first_row + index), unique_solution(*index))
        })
    }
}

/// Each puzzle's count up to 2, and a solution of each that has any.
pub fn solved(solver: &Solver, puzzles: &[Puzzle]) -> (Vec<u8>, Vec<Result<Solution, SolveError>>) {
    let mut results = solver.solve_batch(puzzles);
    let count = |result: &Result<_, _>| match result {
        Ok(_) => 1,
        Err(SolveError::MultipleSolutions { .. }) => 2,
        Err(_) => 0,
    };
    let counts: Vec<u8> = results.iter().map(count).collect();
    let open: Vec<usize> = (0..counts.len()).filter(|&row| counts[row] == 2).collect();
    let puzzles: Vec<Puzzle> = open.iter().map(|&row| puzzles[row].clone()).collect();
    open.into_iter().zip(solver.solve_any_batch(&puzzles)).for_each(|(row, any)| results[row] = any);
    (counts, results)
}

#[pymethods]
impl Batch {
    #[staticmethod]
    fn parse(
        py: Python,
        lines: Vec<PyBackedStr>,
        first_row: usize,
        boxes: Boxes,
        rules: Vec<String>,
    ) -> PyResult<Self> {
        let rules = Added::parse(&rules)?;
        py.detach(|| gather(first_row, &rules, lines.iter().map(|line| parse(line, boxes))))
    }

    #[staticmethod]
    fn from_digits(
        py: Python,
        rows: PyReadonlyArray2<u8>,
        first_row: usize,
        boxes: Boxes,
        rules: Vec<String>,
    ) -> PyResult<Self> {
        let (area, digits) = (rows.shape()[1], rows.as_slice()?);
        let shape = shape(area.isqrt(), boxes)?;
        let puzzle = |digits| {
            Puzzle::from_digits(shape, digits).map(|puzzle| (puzzle, None)).map_err(|error| error.to_string())
        };
        let rules = Added::parse(&rules)?;
        py.detach(|| gather(first_row, &rules, digits.chunks_exact(area.max(1)).map(puzzle)))
    }

    /// These puzzles' answers, each read in its puzzle's shape.
    fn read_answers(&self, py: Python, answers: Answers<PyBackedStr>, boxes: Boxes) -> PyResult<Self> {
        let (puzzles, rules) = (self.puzzles.iter(), &Added(None));
        match answers {
            Answers::Array(rows) => {
                let rows = rows.as_slice()?.chunks_exact(rows.shape()[1].max(1));
                let read = |(puzzle, digits)| Ok((digits_beside(puzzle, digits, boxes)?, None));
                py.detach(|| gather(self.first_row, rules, puzzles.zip(rows).map(read)))
            }
            Answers::List(lines) => {
                let read = |(puzzle, line): (_, &PyBackedStr)| parse_beside(puzzle, line, boxes);
                py.detach(|| gather(self.first_row, rules, puzzles.zip(&lines).map(read)))
            }
        }
    }

    fn solve_lines(&self, py: Python, threads: usize) -> PyResult<(Vec<String>, Vec<u8>)> {
        let (lines, counts, results) = interruptibly(py, solver(threads, None)?, |solver| {
            let (counts, results) = solved(solver, &self.puzzles);
            let line = |(puzzle, result): (&Puzzle, &Result<Solution, _>)| {
                result
                    .as_ref()
                    .map_or_else(|_| "0".repeat(puzzle.digits().len()), |solution| solution.to_string())
            };
            (self.puzzles.iter().zip(&results).map(line).collect(), counts, results)
        })?;
        self.warn(py, |index| results[index].as_ref().ok().filter(|_| counts[index] == 1))?;
        Ok((lines, counts))
    }

    fn check<'py>(
        &self,
        py: Python<'py>,
        answers: &Self,
        threads: usize,
    ) -> PyResult<Bound<'py, PyArray1<bool>>> {
        self.warn(py, |_| None)?;
        let verdicts = interruptibly(py, solver(threads, None)?, |solver| {
            solver.check_answers(&self.puzzles, &answers.puzzles)
        })?;
        Ok(PyArray1::from_vec(py, verdicts))
    }

    fn rate<'py>(
        &self,
        py: Python<'py>,
        threads: usize,
        timeout: Option<f64>,
    ) -> PyResult<Bound<'py, PyArray1<f64>>> {
        self.warn(py, |_| None)?;
        let grades = interruptibly(py, solver(threads, timeout)?, |solver| solver.rate_batch(&self.puzzles))?;
        Ok(PyArray1::from_iter(
            py,
            grades.iter().map(|grade| grade.map_or(f64::NAN, |grade| grade.rating.value())),
        ))
    }

    fn effort<'py>(
        &self,
        py: Python<'py>,
        threads: usize,
        timeout: Option<f64>,
    ) -> PyResult<Column<'py, f64>> {
        self.warn(py, |_| None)?;
        let efforts =
            interruptibly(py, solver(threads, timeout)?, |solver| solver.effort_batch(&self.puzzles))?;
        let value = |effort| match effort {
            Ok(effort) => Ok(effort as f64),
            Err(EffortError::Unsolved(_)) => Ok(f64::NAN),
            Err(error) => Err(error),
        };
        Ok(PyArray1::from_vec(py, self.all(efforts.into_iter().map(value))?))
    }

    /// Whether each answer is right, its puzzle's blanks, and those that it fills correctly.
    fn score<'py>(
        &self,
        py: Python<'py>,
        answers: Answers<'py, Attempt>,
        threads: usize,
    ) -> PyResult<(Column<'py, bool>, Column<'py, i64>, Column<'py, i64>)> {
        self.warn(py, |_| None)?;
        let solver = solver(threads, None)?;
        let scores: Vec<Score> = self.all(match answers {
            Answers::Array(rows) => {
                let (width, digits) = (rows.shape()[1], rows.as_slice()?);
                let rows: Vec<_> = (0..rows.shape()[0]).map(|row| &digits[row * width..][..width]).collect();
                interruptibly(py, solver, |solver| solver.score_batch(&self.puzzles, &rows))?
            }
            Answers::List(answers) => interruptibly(py, solver, |solver| {
                let rows: Vec<_> =
                    answers.iter().enumerate().map(|(index, it)| self.cells(index, it)).collect();
                solver.score_batch(&self.puzzles, &rows)
            })?,
        })?;
        Ok((
            PyArray1::from_iter(py, scores.iter().map(|score| score.is_correct)),
            PyArray1::from_iter(py, scores.iter().map(|score| score.blanks as i64)),
            PyArray1::from_iter(py, scores.iter().map(|score| score.blanks_correct as i64)),
        ))
    }

    fn canonical(&self, py: Python, threads: usize) -> PyResult<Self> {
        self.warn(py, |_| None)?;
        let forms =
            interruptibly(py, solver(threads, None)?, |solver| solver.canonical_batch(&self.puzzles))?;
        self.all(self.all(forms)?.into_iter().map(|form| form.ok_or(NO_CANONICAL_FORM))).map(Self::of)
    }

    /// So many rearrangements of each puzzle in turn.
    fn shuffle(&self, py: Python, seed: u64, copies: usize) -> PyResult<Self> {
        self.warn(py, |_| None)?;
        let shuffled = |place: usize| {
            let (index, number) = (place / copies, self.first_row * copies + place);
            let puzzle = &self.puzzles[index];
            Shuffle::new(puzzle.shape(), seed, number as u64)
                .apply(puzzle)
                .map_err(|error| self.fault(index, error))
        };
        py.detach(|| (0..self.puzzles.len() * copies).map(shuffled).collect::<PyResult<_>>()).map(Self::of)
    }

    /// An answer of another shape would get another rearrangement.
    fn expect_shapes_of(&self, puzzles: &Self) -> PyResult<()> {
        match self.puzzles.iter().zip(&puzzles.puzzles).position(|(a, b)| a.shape() != b.shape()) {
            Some(index) => Err(self.fault(index, "the answer's size or boxes are not the puzzle's")),
            None => Ok(()),
        }
    }

    /// How many cells each puzzle has.
    fn areas(&self) -> Vec<usize> {
        self.puzzles.iter().map(|puzzle| puzzle.digits().len()).collect()
    }

    fn lines(&self, py: Python) -> Vec<String> {
        py.detach(|| self.puzzles.iter().map(Puzzle::to_string).collect())
    }

    /// The puzzles' digits, one after another.
    fn digits<'py>(&self, py: Python<'py>) -> Column<'py, u8> {
        PyArray1::from_iter(py, self.puzzles.iter().flat_map(Puzzle::digits))
    }
}
