//! A puzzle's picture as shapes, and its rules in words, for PDF, SVG and the page to share.
//!
//! Lengths are in cells, from the grid's top left corner, with y down. A shade runs from 0, black, to 255, white.
//! The marks and the words both come from one plan, which gives each rule a figure, so they cannot disagree.

#![allow(missing_docs, reason = "the fields of points and strokes need no words")]

mod cages;
mod canvas;
mod grid;
mod lines;
mod link;
mod mark;
mod outside;
mod paths;
mod picture;
mod place;
mod plan;
mod routes;
mod signs;
pub mod svg;
mod words;

#[cfg(test)]
mod tests;

pub use link::Link;
pub use mark::{Anchor, Mark, Point, Segment, Stroke, baseline, rounded, svg_path};
pub use picture::{FRAME, PIXELS_PER_INCH, Picture, Size};
pub use words::{Topic, Translate, letters_in_words, rules_in_words, sentences};

use canvas::Canvas;
use ninefold::{Figure, Puzzle, Solution};
use plan::plan;

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// The room that outside clues need on every side. Half of the frame's line lies outside the grid too.
    pub border: f32,
    /// In the order of painting.
    pub marks: Vec<Mark>,
    /// The centre of each Kropki dot. Black and white are its meaning, so a dark theme must not swap them.
    pub dots: Vec<Point>,
}

/// A printer's minimums, in cells. By default there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Limits {
    pub thinnest_line: f32,
    pub smallest_text: f32,
}

/// Whether lines have colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    /// Those that setters use, such as green for a whisper and purple for a renban.
    #[default]
    Usual,
    /// Kinds of line differ in width and dashes instead.
    Grey,
}

impl Drawing {
    /// The border of the puzzle's drawing, under any limits.
    pub fn border(puzzle: &Puzzle) -> f32 {
        outside::border(&plan(puzzle))
    }

    /// The grid, its rules, and its clues and pencil marks.
    pub fn of_puzzle(puzzle: &Puzzle, limits: Limits, palette: Palette) -> Self {
        Self::new(puzzle, limits, palette, true)
    }

    /// The grid and its rules, without clues or pencil marks.
    pub fn of_rules(puzzle: &Puzzle, palette: Palette) -> Self {
        Self::new(puzzle, Limits::default(), palette, false)
    }

    /// For a key, where grids are small: of the rules it keeps only regions, shading and diagonals.
    pub fn of_answer(puzzle: &Puzzle, answer: &Solution, limits: Limits, palette: Palette) -> Self {
        let (items, mut canvas) = (plan(puzzle), Canvas::new(puzzle.shape(), limits, palette));
        grid::draw(&items, &mut canvas);
        grid::draw_answer(puzzle, answer, &mut canvas);
        Self { border: 0.0, dots: Vec::new(), marks: canvas.finish() }
    }

    fn new(puzzle: &Puzzle, limits: Limits, palette: Palette, has_digits: bool) -> Self {
        let (items, mut canvas) = (plan(puzzle), Canvas::new(puzzle.shape(), limits, palette));
        grid::draw(&items, &mut canvas);
        // What has a fixed place goes first, so that labels can keep clear of it.
        if has_digits {
            let has_labels = items
                .iter()
                .any(|item| matches!(item.figure, Figure::Cage(_) | Figure::Group(_) | Figure::Tag(_)));
            grid::draw_clues(puzzle, has_labels, &mut canvas);
            grid::draw_pencil_marks(puzzle, &items, &mut canvas);
        }
        signs::draw(&items, &mut canvas);
        outside::draw(&items, &mut canvas);
        cages::draw(&items, &mut canvas);
        lines::draw(&items, puzzle, &mut canvas);
        Self {
            border: outside::border(&items),
            dots: std::mem::take(&mut canvas.dots),
            marks: canvas.finish(),
        }
    }
}
