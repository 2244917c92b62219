//! Calls on many puzzles. The Python side cuts a large array into blocks, which bounds the memory used.

use std::borrow::Cow;
use std::ffi::CString;

use ninefold::{Alphabet, EffortError, Grade, LogicError, Puzzle, Shuffle, Solution, SolveError, Solver};
use ninefold_api::results::Explanation;
use ninefold_api::{Cells, Failure, Input, Request, Source};
use numpy::{PyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pythonize::pythonize;

use crate::call::read;
use crate::run::{Boxes, exception, interruptibly, reading, solver};
use crate::share::{in_row, share, thread_count};

#[pyclass(frozen, module = "ninefold._native")]
pub struct Batch {
    puzzles: Vec<Puzzle>,
    first_row: usize,
    /// By their places in the batch.
    sources: Vec<(usize, Source)>,
}

/// A grid for each puzzle.
#[derive(FromPyObject)]
enum Rows<'py> {
    Array(PyReadonlyArray2<'py, u8>),
    List(Vec<Row>),
}

#[derive(FromPyObject)]
enum Row {
    Text(PyBackedStr),
    Digits(PyBackedBytes),
}

impl Rows<'_> {
    fn cells(&self) -> PyResult<Vec<Cells<'_>>> {
        Ok(match self {
            Self::Array(rows) => {
                let (width, digits) = (rows.shape()[1], rows.as_slice()?);
                (0..rows.shape()[0]).map(|row| Cells::Digits(digits[row * width..][..width].into())).collect()
            }
            Self::List(rows) => Vec::from_iter(rows.iter().map(|row| match row {
                Row::Text(text) => Cells::Text(Cow::Borrowed(text)),
                Row::Digits(digits) => Cells::Digits(Cow::Borrowed(digits)),
            })),
        })
    }
}

type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// Gathers puzzles, naming the row of the first that is wrong.
fn gather(
    py: Python,
    first_row: usize,
    rows: Rows,
    read: impl Fn(usize, &Cells) -> Result<Input, Failure> + Sync,
) -> PyResult<Batch> {
    let rows = rows.cells()?;
    let mut batch = Batch { puzzles: Vec::with_capacity(rows.len()), first_row, sources: Vec::new() };
    py.detach(|| {
        for (index, cells) in rows.iter().enumerate() {
            let Input { puzzle, source } =
                read(index, cells).map_err(|failure| batch.fault(index, failure))?;
            batch.puzzles.push(puzzle);
            batch.sources.extend(source.map(|source| (index, source)));
        }
        Ok(batch)
    })
}

/// Warns as from the line that called the package.
fn warn(py: Python, warnings: &[String]) -> PyResult<()> {
    warnings.iter().try_for_each(|warning| {
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(warning.replace('\0', " "))?, 2)
    })
}

impl Batch {
    /// Results, which came with nothing to warn of.
    fn of(puzzles: Vec<Puzzle>) -> Self {
        Self { puzzles, first_row: 0, sources: Vec::new() }
    }

    fn fault(&self, index: usize, error: impl Into<Failure>) -> PyErr {
        in_row((self.first_row + index, error.into().message))
    }

    /// Each row's result, or else the first error, with its row.
    fn all<T, E: Into<Failure>>(&self, results: impl IntoIterator<Item = Result<T, E>>) -> PyResult<Vec<T>> {
        results
            .into_iter()
            .enumerate()
            .map(|(index, result)| result.map_err(|error| self.fault(index, error)))
            .collect()
    }

    fn alphabet(&self, index: usize) -> Option<&Alphabet> {
        let at = self.sources.binary_search_by_key(&index, |&(index, _)| index).ok()?;
        self.sources[at].1.record().alphabet()
    }

    fn warnings(&self, unique_solution: impl Fn(usize) -> Option<Solution>) -> Vec<String> {
        let of_row = |&(index, ref source): &(usize, Source)| {
            let (row, warnings) = (self.first_row + index, source.warnings(|| unique_solution(index)));
            warnings.into_iter().map(move |warning| format!("row {row}: {warning}"))
        };
        self.sources.iter().flat_map(of_row).collect()
    }

    /// Does the work, and gives the warnings that stand.
    fn run<T: Send>(
        &self,
        py: Python,
        solver: Solver,
        work: impl FnOnce(&Solver) -> T + Send,
    ) -> PyResult<T> {
        let (result, warnings) = interruptibly(py, solver, |solver| {
            (work(&solver), self.warnings(|index| solver.solve(&self.puzzles[index]).ok()))
        })?;
        warn(py, &warnings).map(|()| result)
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
    #[new]
    fn new(py: Python, rows: Rows, first_row: usize, boxes: Boxes, rules: Vec<String>) -> PyResult<Self> {
        let reading = reading(boxes, &rules)?;
        gather(py, first_row, rows, |_, cells| reading.read(cells))
    }

    /// A grid for each of these puzzles, which must have its shape to get its rearrangement.
    fn read_beside(&self, py: Python, rows: Rows) -> PyResult<Self> {
        gather(py, self.first_row, rows, |index, cells| {
            let input = Input::beside(&self.puzzles[index], cells)?;
            let fits = input.puzzle.shape() == self.puzzles[index].shape();
            fits.then_some(input)
                .ok_or_else(|| Failure::invalid("the answer's size or boxes are not the puzzle's"))
        })
    }

    fn solve_lines(&self, py: Python, threads: usize) -> PyResult<(Vec<String>, Vec<u8>)> {
        let (lines, counts, results) = interruptibly(py, solver(threads, None)?, |solver| {
            let (counts, results) = solved(&solver, &self.puzzles);
            let line = |(puzzle, result): (&Puzzle, &Result<Solution, _>)| {
                result
                    .as_ref()
                    .map_or_else(|_| "0".repeat(puzzle.digits().len()), |solution| solution.to_string())
            };
            (self.puzzles.iter().zip(&results).map(line).collect(), counts, results)
        })?;
        warn(py, &self.warnings(|index| results[index].clone().ok().filter(|_| counts[index] == 1)))?;
        Ok((lines, counts))
    }

    fn check<'py>(&self, py: Python<'py>, answers: Rows, threads: usize) -> PyResult<Column<'py, bool>> {
        let read = |index, cells: &Cells| Input::answer_to(&self.puzzles[index], self.alphabet(index), cells);
        let answers = gather(py, self.first_row, answers, read)?;
        let verdicts = self.run(py, solver(threads, None)?, |solver| {
            solver.check_answers(&self.puzzles, &answers.puzzles)
        })?;
        Ok(PyArray1::from_vec(py, verdicts))
    }

    fn rate<'py>(&self, py: Python<'py>, threads: usize, timeout: Option<f64>) -> PyResult<Column<'py, f64>> {
        let grades = self.run(py, solver(threads, timeout)?, |solver| solver.rate_batch(&self.puzzles))?;
        let value = |grade: Result<Grade, _>| match grade {
            Err(LogicError::Unsolved(error @ SolveError::Unexplainable(_))) => Err(error),
            grade => Ok(grade.map_or(f64::NAN, |grade| grade.rating.value())),
        };
        Ok(PyArray1::from_vec(py, self.all(grades.into_iter().map(value))?))
    }

    /// Each puzzle's explanation, under a request's options, or `None` if its search gave another verdict.
    fn explain<'py>(&self, request: &Bound<'py, PyAny>, threads: usize) -> PyResult<Bound<'py, PyAny>> {
        let (py, request) = (request.py(), read::<Request>(request)?);
        let solver = request.explaining(solver(1, request.timeout)?).map_err(exception)?;
        let mut all = Vec::from_iter(self.puzzles.iter().map(|_| None));
        let (rows, has_grids) =
            ((self.first_row..).zip(&self.puzzles).zip(&mut all), request.grids != Some(false));
        let outcome = self.run(py, solver, |solver| {
            share(thread_count(threads), rows, |((row, puzzle), slot), _: &mut ()| {
                match solver.explain(puzzle) {
                    Err(error @ SolveError::Unexplainable(_)) => return Err((row, error.to_string())),
                    found => *slot = found.ok().map(|found| Explanation::new(&found, has_grids, None)),
                }
                Ok(())
            })
        });
        outcome?.map_err(in_row)?;
        Ok(pythonize(py, &all)?)
    }

    fn effort<'py>(
        &self,
        py: Python<'py>,
        threads: usize,
        timeout: Option<f64>,
    ) -> PyResult<Column<'py, f64>> {
        let efforts = self.run(py, solver(threads, timeout)?, |solver| solver.effort_batch(&self.puzzles))?;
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
        answers: Rows,
        threads: usize,
    ) -> PyResult<(Column<'py, bool>, Column<'py, i64>, Column<'py, i64>)> {
        let answers = answers.cells()?;
        let scores = self.all(self.run(py, solver(threads, None)?, |solver| {
            let rows = self.puzzles.iter().zip(&answers).enumerate();
            let digits =
                rows.map(|(index, (puzzle, cells))| cells.as_answer_to(puzzle, self.alphabet(index)));
            solver.score_batch(&self.puzzles, &Vec::from_iter(digits))
        })?)?;
        Ok((
            PyArray1::from_iter(py, scores.iter().map(|score| score.is_correct)),
            PyArray1::from_iter(py, scores.iter().map(|score| score.blanks as i64)),
            PyArray1::from_iter(py, scores.iter().map(|score| score.blanks_correct as i64)),
        ))
    }

    fn canonical(&self, py: Python, threads: usize) -> PyResult<Self> {
        let forms = self.run(py, solver(threads, None)?, |solver| solver.canonical_batch(&self.puzzles))?;
        self.all(self.all(forms)?.into_iter().map(ninefold_api::canonical)).map(Self::of)
    }

    /// So many rearrangements of each puzzle in turn.
    fn shuffle(&self, py: Python, seed: u64, copies: usize) -> PyResult<Self> {
        let shuffled = |place: usize| {
            let (index, number) = (place / copies, self.first_row * copies + place);
            let puzzle = &self.puzzles[index];
            Shuffle::new(puzzle.shape(), seed, number as u64)
                .apply(puzzle)
                .map_err(|error| self.fault(index, error))
        };
        let all = |_: &Solver| (0..self.puzzles.len() * copies).map(shuffled).collect::<PyResult<_>>();
        self.run(py, Solver::new(), all)?.map(Self::of)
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
