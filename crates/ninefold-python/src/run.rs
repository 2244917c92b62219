//! Running the library without the GIL, under Ctrl-C, and turning its errors into exceptions.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use ninefold::{Shape, Solver};
use ninefold_api::{Failure, Reading, Verdict};
use pyo3::exceptions::{PyTimeoutError, PyValueError};
use pyo3::prelude::*;

pub type Boxes = Option<(usize, usize)>;

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// For a call on many puzzles, where a puzzle's own verdict is a result and no error.
pub fn exception(Failure { verdict, message }: Failure) -> PyErr {
    if verdict == Verdict::Timeout {
        PyTimeoutError::new_err("the timeout passed")
    } else {
        value_error(message)
    }
}

pub fn reading(boxes: Boxes, rules: &[String]) -> PyResult<Reading> {
    Reading::new(boxes, rules).map_err(exception)
}

/// The shape of rows that have so many digits.
pub fn shape_of(reading: &Reading, area: usize) -> PyResult<Shape> {
    reading.shape.map_or_else(|| Shape::of_size(area.isqrt()).map_err(value_error), Ok)
}

/// A solver with a thread for each core if `threads` is 0, and a timeout in seconds.
pub fn solver(threads: usize, timeout: Option<f64>) -> PyResult<Solver> {
    let timeout = timeout.map(Duration::try_from_secs_f64).transpose().map_err(value_error)?;
    Ok(timeout.into_iter().fold(Solver::new().threads(threads), Solver::timeout))
}

/// Does the work on another thread. Python handles signals only on its main one, which therefore waits
/// here and cancels the work if a handler raises.
pub fn interruptibly<T: Send>(
    py: Python,
    solver: Solver,
    work: impl FnOnce(Solver) -> T + Send,
) -> PyResult<T> {
    let cancel = Arc::new(AtomicBool::new(false));
    let solver = solver.cancel_flag(cancel.clone());
    py.detach(|| {
        std::thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            std::thread::Builder::new().spawn_scoped(scope, move || sender.send(work(solver)).is_ok())?;
            loop {
                match receiver.recv_timeout(Duration::from_millis(20)) {
                    Ok(result) => return Ok(result),
                    Err(mpsc::RecvTimeoutError::Disconnected) => return Err(value_error("the work failed")),
                    Err(mpsc::RecvTimeoutError::Timeout) => {
                        // A daemon thread may still be here while the interpreter shuts down.
                        Python::try_attach(|py| py.check_signals())
                            .transpose()
                            .inspect_err(|_| cancel.store(true, Ordering::Relaxed))?;
                    }
                }
            }
        })
    })
}
