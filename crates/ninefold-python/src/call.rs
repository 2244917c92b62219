//! Requests, which come as dictionaries. `ninefold-api` says what they may hold.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use ninefold_api::{Cells, Failure, Output, Request};
use numpy::PyArray1;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use pythonize::{depythonize, pythonize};
use serde::de::DeserializeOwned;

use crate::run::{exception, interruptibly, solver};

/// Nearly every call takes less time than starting a thread, so it first gets this long without one.
const SHORT_TRY: Duration = Duration::from_millis(2);

pub fn read<T: DeserializeOwned>(request: &Bound<PyAny>) -> PyResult<T> {
    depythonize(request).map_err(|error| match PyErr::from(error) {
        error if error.is_instance_of::<PyValueError>(request.py()) => error,
        error => PyTypeError::new_err(error.value(request.py()).to_string()),
    })
}

/// The reply to a request on a puzzle, which is text or a byte for each cell. It comes apart from the options, since
/// `serde` would take longer over it than a search does. A result that is a grid has `digits` beside its line.
#[pyfunction]
pub fn call<'py>(puzzle: &Bound<'py, PyAny>, request: &Bound<PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let cells = match puzzle.cast::<PyBytes>() {
        Ok(digits) => Cells::Digits(digits.as_bytes().to_vec().into()),
        Err(_) => Cells::Text(puzzle.extract::<String>()?.into()),
    };
    let (py, request) = (puzzle.py(), Request { puzzle: Some(cells), ..read(request)? });
    let (started, is_over) = (Instant::now(), Arc::new(AtomicBool::new(false)));
    let flag = is_over.clone();
    let brief = solver(1, request.seconds())?.stop_when(move || {
        flag.store(started.elapsed() > SHORT_TRY, Relaxed);
        flag.load(Relaxed)
    });
    let mut reply = ninefold_api::call(&request, brief);
    if is_over.load(Relaxed) {
        reply =
            interruptibly(py, solver(1, request.seconds())?, |solver| ninefold_api::call(&request, solver))?;
    }
    let fields = pythonize(py, &reply)?;
    let grid = match &reply.result {
        Some(Output::Solution(grid) | Output::Solved(grid)) => grid.as_ref(),
        Some(Output::Puzzle(grid)) => grid,
        _ => return Ok(fields),
    };
    fields.set_item("digits", Vec::from_iter(grid.digits().map(|digit| grid.shape().value(digit))))?;
    fields.set_item("overlaps", !grid.shape().grids().is_empty())?;
    Ok(fields)
}

/// The reply that has the item for a setter's own rule.
#[pyfunction]
pub fn own_rule<'py>(rule: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    Ok(pythonize(rule.py(), &ninefold_api::own_rule(&read(rule)?))?)
}

/// Exactly `count` new puzzles: their lines, which can hold rules and pencil marks, or else all their digits in a row.
#[pyfunction]
pub fn generate<'py>(
    py: Python<'py>,
    request: &Bound<'py, PyAny>,
    count: usize,
    as_lines: bool,
    threads: usize,
) -> PyResult<(Vec<String>, Bound<'py, PyArray1<u8>>)> {
    let (request, mut lines, mut digits) = (read::<Request>(request)?, Vec::new(), Vec::new());
    let made = interruptibly(py, solver(threads, request.timeout)?, |solver| {
        let mut puzzles = solver.generate(&request.generator()?)?;
        for made in 0..count {
            let too_few = || Failure::invalid(format!("too few such puzzles exist: found {made} of {count}"));
            let puzzle = puzzles.next().ok_or_else(too_few)??;
            if as_lines { lines.push(puzzle.to_string()) } else { digits.extend(puzzle.digits()) }
        }
        Ok(())
    });
    made?.map_err(exception).map(|()| (lines, PyArray1::from_vec(py, digits)))
}
