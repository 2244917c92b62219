//! A puzzle from a picture.

use ninefold_picture::PictureError;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::run::value_error;

/// A row, a column and the digit that was read there.
type Doubt = (u8, u8, u8);

/// The puzzle's line, and its doubts.
#[pyfunction]
pub fn read_picture(py: Python, file: &[u8]) -> PyResult<(String, Vec<Doubt>)> {
    let reading = py.detach(|| ninefold_picture::read(file)).map_err(|error| match error {
        PictureError::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        _ => value_error(error),
    })?;
    let doubts = reading.doubts.iter().map(|doubt| (doubt.cell.row(), doubt.cell.column(), doubt.digit));
    Ok((reading.puzzle.to_string(), doubts.collect()))
}
