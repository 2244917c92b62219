//! A bare grid at a given size, with no heading or margin.

use std::str::FromStr;

use ninefold::{Figure, Puzzle, Solution};

use crate::plan::plan;
use crate::{Drawing, Limits, Mark, Palette, Point, rules_in_words};

/// As in CSS.
pub const PIXELS_PER_INCH: f32 = 96.0;
/// The room for the outer half of a grid's frame, in cells.
pub const FRAME: f32 = 0.05;
const USUAL_CELL: f32 = 64.0;

/// A picture's width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Pixels(f32),
    Inches(f32),
}

impl FromStr for Size {
    type Err = &'static str;

    /// Reads `600`, `600px`, `80mm`, `8cm` or `3.5in`. A number too small to be pixels is inches, as other lengths are.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        let (number, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
        let size = match (number.trim().parse::<f32>(), unit) {
            (Ok(inches @ ..32.0), "") | (Ok(inches), "in") => Self::Inches(inches),
            (Ok(pixels), "" | "px") => Self::Pixels(pixels.round()),
            (Ok(millimetres), "mm") => Self::Inches(millimetres / 25.4),
            (Ok(centimetres), "cm") => Self::Inches(centimetres / 2.54),
            _ => return Err("expected a size such as 600 (pixels), 80mm or 3.5in"),
        };
        match size {
            Self::Pixels(32.0..=10_000.0) | Self::Inches(0.5..=32.0) => Ok(size),
            _ => Err("a size must be from 32 to 10000 pixels, or from 0.5 to 32 inches"),
        }
    }
}

/// Its lengths are in pixels, from its top left corner. Its ground is white.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub width: f32,
    pub height: f32,
    /// Whether it was sized for paper.
    pub is_for_print: bool,
    /// The rules in words.
    pub description: String,
    /// Whether it has rules that no mark shows, such as anti-knight.
    pub has_unmarked_rules: bool,
    /// In the order of painting.
    pub marks: Vec<Mark>,
}

impl Picture {
    /// A puzzle, or its answer if that is given. Without a size, a cell is 64 pixels wide.
    ///
    /// ```
    /// use ninefold_draw::{Palette, Picture};
    ///
    /// let puzzle: ninefold::Puzzle = ".Renban~R1C1~R1C2".parse()?;
    /// let svg = Picture::new(&puzzle, None, Palette::Usual, Some("80mm".parse()?)).to_svg();
    /// assert!(svg.contains("Purple line"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(puzzle: &Puzzle, answer: Option<&Solution>, palette: Palette, size: Option<Size>) -> Self {
        let inset = FRAME + if answer.is_some() { 0.0 } else { Drawing::border(puzzle) };
        let [columns, rows] =
            [puzzle.shape().columns(), puzzle.shape().rows()].map(|cells| cells as f32 + 2.0 * inset);
        // A screen cannot show less than a pixel, and a press can.
        let (width, thinnest_line) = match size {
            Some(Size::Inches(inches)) => (inches * PIXELS_PER_INCH, 0.4),
            Some(Size::Pixels(pixels)) => (pixels, 1.0),
            None => ((columns * USUAL_CELL).round(), 1.0),
        };
        let pitch = width / columns;
        let limits = Limits { thinnest_line: (thinnest_line / pitch).min(0.04), smallest_text: 0.0 };
        let (drawing, words) = match answer {
            Some(answer) => (Drawing::of_answer(puzzle, answer, limits, palette), Vec::new()),
            None => (Drawing::of_puzzle(puzzle, limits, palette), rules_in_words(puzzle, palette)),
        };
        let corner = Point::new(inset, inset) * pitch;
        Self {
            width,
            height: rows * pitch,
            is_for_print: matches!(size, Some(Size::Inches(_))),
            description: words.join(" "),
            has_unmarked_rules: answer.is_none() && plan(puzzle).iter().any(|it| it.figure == Figure::Words),
            marks: drawing.marks.into_iter().map(|mark| mark.placed(corner, pitch)).collect(),
        }
    }
}
