//! Solving an array. Converting an easy puzzle and writing its solution take nearly as long as solving it, so
//! each thread does all three, on pieces that stay in its cache.

use ninefold::{Puzzle, Shape, Solver};
use ninefold_api::{Cells, Reading};
use numpy::{PyReadonlyArray2, PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::batch::solved;
use crate::run::{Boxes, interruptibly, reading, shape_of, solver};
use crate::share::{Fault, in_row, share, thread_count};

/// The most rows in a piece of a long array: enough to keep the batch engine's lanes full.
const PIECE: usize = 1 << 13;

/// Some rows, and the places for their results.
struct Piece<'a> {
    first_row: usize,
    digits: &'a [u8],
    solutions: &'a mut [u8],
    counts: &'a mut [u8],
}

impl Piece<'_> {
    /// `puzzles` is room to work in. A new vector for each piece would get fresh pages, which are slow.
    fn solve(
        self,
        solver: &Solver,
        shape: Shape,
        reading: &Reading,
        puzzles: &mut Vec<Puzzle>,
    ) -> Result<(), Fault> {
        let area = shape.size().pow(2);
        puzzles.clear();
        if shape == Shape::CLASSIC
            && reading.rules.is_none()
            && self.digits.iter().fold(0, |a, &b| b.max(a)) <= 9
        {
            // With a constant shape and no way to fail, each puzzle is built where it will lie, and not moved.
            let puzzle = |digits: &[u8; 81]| Puzzle::from_digits(Shape::CLASSIC, digits).expect("they fit");
            puzzles.extend(self.digits.as_chunks().0.iter().map(puzzle));
        } else {
            for (row, digits) in (self.first_row..).zip(self.digits.chunks_exact(area)) {
                let input = reading.read(&Cells::Digits(digits.into()));
                puzzles.push(input.map_err(|failure| (row, failure.message))?.puzzle);
            }
        }
        let (counts, results) = solved(solver, puzzles);
        self.counts.copy_from_slice(&counts);
        for (row, result) in self.solutions.chunks_exact_mut(area).zip(&results) {
            if let Ok(solution) = result {
                row.iter_mut().zip(solution.digits()).for_each(|(cell, digit)| *cell = digit);
            }
        }
        Ok(())
    }
}

/// Writes the solutions into rows of zeros, and returns the counts as bytes.
#[pyfunction]
pub fn solve_into(
    py: Python,
    rows: PyReadonlyArray2<u8>,
    mut solutions: PyReadwriteArray2<u8>,
    first_row: usize,
    boxes: Boxes,
    rules: Vec<String>,
    threads: usize,
) -> PyResult<Vec<u8>> {
    let (length, area) = (rows.shape()[0], rows.shape()[1]);
    let reading = reading(boxes, &rules)?;
    let shape = shape_of(&reading, area)?;
    let (digits, mut counts) = (rows.as_slice()?, vec![0; length]);
    // The boxes may not suit the rows' length.
    Puzzle::from_digits(shape, &digits[..area]).map_err(|error| in_row((first_row, error.to_string())))?;

    let threads = thread_count(threads);
    // A short array is left to the solver's own threads, which can also share one hard puzzle.
    let (workers, piece) = if length / threads < PIECE { (1, length) } else { (threads, PIECE) };
    let pieces = digits
        .chunks(piece * area)
        .zip(solutions.as_slice_mut()?.chunks_mut(piece * area))
        .zip(counts.chunks_mut(piece))
        .zip((first_row..).step_by(piece))
        .map(|(((digits, solutions), counts), first_row)| Piece { first_row, digits, solutions, counts });
    interruptibly(py, solver(threads / workers, None)?, |solver| {
        share(workers, pieces, |piece, puzzles| piece.solve(&solver, shape, &reading, puzzles))
    })?
    .map_err(in_row)?;
    Ok(counts)
}
