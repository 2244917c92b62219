//! Reads a classic 9x9 Sudoku from a photo or a screenshot.
//!
//! ```no_run
//! let reading = ninefold_picture::read(&std::fs::read("photo.jpg")?)?;
//! for doubt in &reading.doubts {
//!     println!("look at {}, which was read as {}", doubt.cell, doubt.digit);
//! }
//! println!("{}", reading.puzzle.solve()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The grid is found in the picture, a small network guesses each cell, and the solver checks the guesses.
//! A grid with a variant's marks is refused.

mod cells;
mod check;
mod colour;
#[cfg(feature = "decode")]
mod decode;
mod error;
mod find;
mod grey;
mod network;
mod picture;
mod pixels;
mod size;
mod upright;
mod variant;

use std::iter::repeat;

use ninefold::{Cell, Puzzle, Shape, quick_count};

#[cfg(feature = "decode")]
pub use decode::is_picture;
pub use error::PictureError;

use check::Checked;
use picture::Picture;
use upright::Upright;

/// The most pixels that a picture may have. A phone's largest photos have 200 million.
pub const MAX_PIXELS: usize = 250_000_000;

/// The most doubts that a reading may have. Nobody checks more, and so many show that the rest is not to be trusted.
pub const MAX_DOUBTS: usize = 12;

/// A classic puzzle seldom has this many solutions even with a clue missed, and a variant's clues mostly do.
const TOO_MANY_SOLUTIONS: u64 = 10_000;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// Every full-size digit, printed or written, with the grid upright. Pencil marks are left out.
    pub puzzle: Puzzle,
    /// The cells that a person should compare with the picture, row by row.
    pub doubts: Vec<Doubt>,
    /// The grid's corners as `[x, y]` in the picture's pixels, clockwise from that of r1c1.
    pub corners: [[f32; 2]; 4],
}

/// A cell that may have been misread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// The cell.
    pub cell: Cell,
    /// What it was read as, with 0 for a blank.
    pub digit: u8,
}

/// Reads the bytes of a PNG, JPEG, WebP or GIF file.
///
/// # Errors
/// If the file is of another kind, is damaged or has over [`MAX_PIXELS`], or it shows no classic puzzle that can be read.
#[cfg(feature = "decode")]
pub fn read(file: &[u8]) -> Result<Reading, PictureError> {
    read_picture(&decode::decode(file)?)
}

/// Reads pixels, row by row. Each is one byte for grey, two for grey and alpha, three for RGB or four for RGBA.
///
/// # Errors
/// If the bytes do not fit the size, the size is over [`MAX_PIXELS`], or the picture shows no classic puzzle that can be read.
pub fn read_pixels(width: usize, height: usize, pixels: &[u8]) -> Result<Reading, PictureError> {
    read_picture(&pixels::picture(width, height, pixels)?)
}

/// What the network sees of a file's grid, for training one: each upright cell in turn, as 32 rows of 32 greys.
///
/// # Errors
/// As for [`read`].
#[cfg(feature = "decode")]
pub fn patches(file: &[u8]) -> Result<Vec<u8>, PictureError> {
    Ok(choose(&decode::decode(file)?)?.0.patches.concat())
}

fn read_picture(picture: &Picture) -> Result<Reading, PictureError> {
    let (grid, Checked { digits, doubtful, .. }) = choose(picture)?;
    // The solver cannot vouch for a cell that was not seen: a puzzle may have one solution without it.
    let doubtful =
        doubtful.into_iter().zip(grid.cut_off).map(|(is_doubt, is_cut_off)| is_doubt || is_cut_off);
    let cells = Shape::CLASSIC.cells().zip(digits).zip(doubtful);
    let doubts: Vec<Doubt> =
        cells.filter_map(|((cell, digit), is_doubt)| is_doubt.then_some(Doubt { cell, digit })).collect();
    if quick_count(&digits, TOO_MANY_SOLUTIONS).is_some_and(|count| count >= TOO_MANY_SOLUTIONS) {
        return Err(PictureError::TooManySolutions);
    } else if doubts.len() > MAX_DOUBTS {
        return Err(PictureError::TooManyDoubts { doubts: doubts.len() });
    }
    let puzzle = Puzzle::from_digits(Shape::CLASSIC, &digits).expect("the network knows only 0 to 9");
    Ok(Reading { puzzle, doubts, corners: grid.corners })
}

/// The most prominent grid that holds a puzzle. Having one solution does not count, or a player's mistake
/// would lose to yesterday's answer beside it. Nor does a variant give way to a classic puzzle.
fn choose(picture: &Picture) -> Result<(Upright, Checked), PictureError> {
    let mut error = PictureError::NoGrid;
    for (grey, mut mesh) in picture.greys.iter().flat_map(|grey| repeat(grey).zip(find::grids(grey))) {
        if picture.is_mirrored {
            mesh.mirror();
        }
        let read = cells::read(grey, picture.chroma.as_ref(), &mesh);
        // Only a sound puzzle shows that a guess at the cells was right.
        if !mesh.is_ruled && !read.as_ref().is_ok_and(|(_, checked)| checked.is_sound) {
            continue;
        }
        let is_classic = read.as_ref().is_ok_and(|(_, checked)| checked.looks_classic);
        if let Some(marks) = variant::marks(grey, &mesh, is_classic) {
            return Err(PictureError::Variant { marks });
        }
        match read {
            Ok(read) => return Ok(read),
            Err(first) if error == PictureError::NoGrid => error = first,
            Err(_) => {}
        }
    }
    Err(error)
}
