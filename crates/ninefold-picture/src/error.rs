use std::fmt;

use crate::{MAX_DOUBTS, MAX_PIXELS};

const IF_A_VARIANT: &str = "give a variant as its link or as text";

/// Why a picture gave no puzzle. Each message says what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureError {
    /// The file is not a PNG, a JPEG, a WebP or a GIF.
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
    /// The grid has a variant's marks, whose rules are not read.
    #[non_exhaustive]
    Variant {
        /// What was seen, such as `cages`.
        marks: &'static str,
    },
    /// The digits leave so many solutions that a rule, or several clues, must have gone unread.
    TooManySolutions,
    /// More than [`MAX_DOUBTS`] cells are doubts.
    #[non_exhaustive]
    TooManyDoubts {
        /// How many.
        doubts: usize,
    },
}

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsupported { format: None } => f.write_str("this is not a PNG, JPEG, WebP or GIF picture"),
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
            Self::EmptyGrid => write!(
                f,
                "the grid in the picture has too few digits to be a classic Sudoku; {IF_A_VARIANT}, or take a sharper picture"
            ),
            Self::Illegible => write!(
                f,
                "the grid in the picture does not read as a classic 9x9 Sudoku; {IF_A_VARIANT}, or take a sharper picture"
            ),
            Self::Variant { marks } => write!(
                f,
                "the grid in the picture has {marks}, so it may be a variant, and only classic puzzles are read from pictures; {IF_A_VARIANT}"
            ),
            Self::TooManySolutions => write!(
                f,
                "the digits in the picture leave thousands of solutions, so it may be a variant, or clues were missed; {IF_A_VARIANT}, or take a sharper picture"
            ),
            Self::TooManyDoubts { doubts } => write!(
                f,
                "{doubts} cells of the picture are in doubt, and the limit is {MAX_DOUBTS}; take a sharper picture of the whole grid, or {IF_A_VARIANT}"
            ),
        }
    }
}

impl std::error::Error for PictureError {}
