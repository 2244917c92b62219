//! Rearranging arrays, digit for digit, with no puzzle built in between.

use ninefold::{Puzzle, Shape, Shuffle};
use numpy::{PyReadonlyArray2, PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::run::{Boxes, reading, shape_of};
use crate::share::{Fault, in_row, share, thread_count};

/// About how many rearrangements make a piece: enough to be worth a thread.
const PIECE: usize = 1 << 12;

/// Some rows of each array, and the places for their copies.
struct Piece<'a> {
    first_row: usize,
    grids: Vec<(&'a [u8], &'a mut [u8])>,
}

impl Piece<'_> {
    fn shuffle(mut self, shape: Shape, area: usize, seed: u64, copies: usize) -> Result<(), Fault> {
        for index in 0..self.grids[0].0.len() / area {
            let row = self.first_row + index;
            for (digits, _) in &self.grids {
                expect_digits(shape, &digits[index * area..][..area]).map_err(|error| (row, error))?;
            }
            for copy in 0..copies {
                let shuffle = Shuffle::new(shape, seed, (row * copies + copy) as u64);
                for (digits, shuffled) in &mut self.grids {
                    let place = &mut shuffled[(index * copies + copy) * area..][..area];
                    shuffle.apply_to_digits(&digits[index * area..][..area], place);
                }
            }
        }
        Ok(())
    }
}

/// A puzzle is built only to say what is wrong.
fn expect_digits(shape: Shape, digits: &[u8]) -> Result<(), String> {
    let largest = digits.iter().fold(0, |largest, &digit| digit.max(largest));
    if digits.len() == shape.size().pow(2) && usize::from(largest) <= shape.size() {
        return Ok(());
    }
    Puzzle::from_digits(shape, digits).map(drop).map_err(|error| error.to_string())
}

/// Fills the second array of each pair with copies of the first's rows. Every pair, of which there is at least
/// one, has the same shapes and gets the same rearrangements.
#[pyfunction]
pub fn shuffle_into(
    py: Python,
    mut grids: Vec<(PyReadonlyArray2<u8>, PyReadwriteArray2<u8>)>,
    first_row: usize,
    boxes: Boxes,
    seed: u64,
    copies: usize,
    threads: usize,
) -> PyResult<()> {
    let (length, area) = (grids[0].0.shape()[0], grids[0].0.shape()[1]);
    let (shape, step) = (shape_of(&reading(boxes, &[])?, area)?, PIECE.div_ceil(copies));
    // The library may refuse the shape, or the boxes may not suit the rows' length.
    let first =
        Puzzle::from_digits(shape, &grids[0].0.as_slice()?[..area]).map_err(|error| error.to_string());
    first
        .and_then(|first| Shuffle::new(shape, seed, 0).apply(&first).map_err(|error| error.to_string()))
        .map_err(|error| in_row((first_row, error)))?;

    let starts = (first_row..first_row + length).step_by(step);
    let mut pieces: Vec<_> = starts.map(|first_row| Piece { first_row, grids: Vec::new() }).collect();
    for (digits, shuffled) in &mut grids {
        let places = shuffled.as_slice_mut()?.chunks_mut(step * copies * area);
        let parts = digits.as_slice()?.chunks(step * area).zip(places);
        pieces.iter_mut().zip(parts).for_each(|(piece, part)| piece.grids.push(part));
    }
    let workers = if pieces.len() > 1 { thread_count(threads).min(pieces.len()) } else { 1 };
    py.detach(|| {
        share(workers, pieces.into_iter(), |piece, (): &mut ()| piece.shuffle(shape, area, seed, copies))
    })
    .map_err(in_row)
}
