use std::fmt;

use crate::MAX_PIXELS;

/// Why a picture gave no puzzle. Each message says what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureError {
    /// The file is not a PNG, a JPEG or a WebP.
    #[non_exhaustive]
    Unsupported {
        /// Its format, if that is a known one, such as `HEIC`.
        format: Option<&'static str>,
    },
    /// The file could not be decoded.
    #[non_exhaustive]
    Damaged {
        /// The decoder's words.
        reason: String,
    },
    /// The bytes given as pixels are not one to four for each.
    #[non_exhaustive]
    WrongLength {
        /// The width times the height.
        pixels: usize,
        /// How many bytes there were.
        bytes: usize,
    },
    /// It has more than [`MAX_PIXELS`].
    #[non_exhaustive]
    TooLarge {
        /// In pixels.
        width: usize,
        /// In pixels.
        height: usize,
    },
    /// There is too little memory to decode it.
    OutOfMemory,
    /// It shows no 9x9 grid.
    NoGrid,
    /// It shows a grid with next to no digits.
    EmptyGrid,
    /// It shows a grid, but what is in it does not read as a Sudoku's digits.
    Illegible,
}

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsupported { format: None } => f.write_str("this is not a PNG, JPEG or WebP picture"),
            Self::Unsupported { format: Some(format) } => write!(
                f,
                "{format} pictures are not read; export this one as JPEG or PNG, or take a screenshot of it"
            ),
            Self::Damaged { reason } => {
                write!(f, "the picture is damaged or cut short ({reason}); save or download it again")
            }
            Self::WrongLength { pixels, bytes } => {
                write!(f, "expected one to four bytes for each of {pixels} pixels, not {bytes} bytes")
            }
            Self::TooLarge { width, height } => write!(
                f,
                "the picture has {width}x{height} pixels, and the limit is {} million; crop it or scale it down",
                MAX_PIXELS / 1_000_000
            ),
            Self::OutOfMemory => f.write_str("there is too little memory for the picture; scale it down"),
            Self::NoGrid => f.write_str(
                "no 9x9 grid found in the picture; show the whole grid, flat and in focus, or crop closer to it",
            ),
            Self::EmptyGrid => f.write_str(
                "the grid in the picture has too few digits to be a classic Sudoku; if it is one, take a sharper picture",
            ),
            Self::Illegible => f.write_str(
                "the grid in the picture does not read as a classic 9x9 Sudoku; if it is one, take a sharper picture",
            ),
        }
    }
}

impl std::error::Error for PictureError {}
