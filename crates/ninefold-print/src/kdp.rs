//! What Amazon KDP asks of a paperback's pages, in black ink on white paper without bleed.

use std::ops::RangeInclusive;

use ninefold_draw::{Mark, rounded};

use crate::canvas::Canvas;
use crate::paper::{INCH, Margins, Paper};

pub const THINNEST_LINE: f32 = 0.75;
pub const SMALLEST_TYPE: f32 = 7.0;
const NARROWEST_MARGIN: f32 = 0.25 * INCH;
const FEWEST_PAGES: usize = 24;
/// The least gutter, in inches, for books of up to so many pages.
const GUTTERS: [(usize, f32); 5] = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
/// The limits of a trim size, in inches.
const WIDTHS: RangeInclusive<f32> = 4.0..=8.5;
const HEIGHTS: RangeInclusive<f32> = 6.0..=11.69;
const MOST_PAGES: usize = 828;
/// The trim sizes that allow fewer.
const THINNER_BOOKS: [([f32; 2], usize); 5] =
    [([8.25, 6.0], 800), ([8.25, 8.25], 800), ([8.5, 8.5], 590), ([8.5, 11.0], 590), ([8.27, 11.69], 780)];

/// A few pages of office paper are taken for loose sheets, which have no spine.
pub fn is_bound(paper: Paper, pages: usize) -> bool {
    paper.is_trim_size || pages >= FEWEST_PAGES
}

pub fn least_gutter(pages: usize) -> f32 {
    GUTTERS.iter().find(|&&(most, _)| pages <= most).map_or(0.0, |(_, inches)| inches * INCH)
}

/// The finest details of the pages seen so far: each in points, with the number of the first page that has it.
pub struct Preflight {
    thinnest_line: (f32, usize),
    smallest_type: (f32, usize),
}

impl Preflight {
    pub fn new() -> Self {
        Self { thinnest_line: (f32::INFINITY, 0), smallest_type: (f32::INFINITY, 0) }
    }

    pub fn inspect(&mut self, canvas: &Canvas, page: usize) {
        for (mark, _) in &canvas.marks {
            let (finest, length) = match mark {
                Mark::Path { stroke: None, .. } => continue,
                Mark::Path { stroke: Some(stroke), .. } => (&mut self.thinnest_line, rounded(stroke.width)),
                Mark::Text { size, .. } => (&mut self.smallest_type, rounded(*size)),
            };
            if length < finest.0 {
                *finest = (length, page);
            }
        }
    }

    /// Each rule that a book of so many pages breaks.
    pub fn faults(&self, paper: Paper, margins: Margins, pages: usize) -> Vec<String> {
        let Self { thinnest_line: (line, line_page), smallest_type: (size, type_page) } = *self;
        let (is_bound, gutter) = (is_bound(paper, pages), least_gutter(pages));
        let trim @ [width, height] = [paper.width, paper.height].map(|side| rounded(side / INCH));
        let most_pages =
            THINNER_BOOKS.iter().find(|(size, _)| *size == trim).map_or(MOST_PAGES, |book| book.1);
        let remedy = "use larger paper, or put less on a page";
        let rules = [
            (
                size < SMALLEST_TYPE,
                format!("needs type of {SMALLEST_TYPE} pt, and page {type_page} has {size} pt; {remedy}"),
            ),
            (
                line < THINNEST_LINE,
                format!("needs lines of {THINNEST_LINE} pt, and page {line_page} has {line} pt; {remedy}"),
            ),
            (
                margins.outer < NARROWEST_MARGIN,
                format!("needs a --margin of {} in or more", NARROWEST_MARGIN / INCH),
            ),
            (
                is_bound && margins.gutter < gutter,
                format!("needs a --gutter of {} in or more for a book of this length", gutter / INCH),
            ),
            (
                is_bound && !(FEWEST_PAGES..=most_pages).contains(&pages),
                format!(
                    "takes {FEWEST_PAGES} to {most_pages} pages of this size, and the book ends on page {pages}"
                ),
            ),
            (
                !WIDTHS.contains(&width) || !HEIGHTS.contains(&height),
                format!(
                    "takes paper from {}x{} to {}x{} in, and this is {width}x{height}",
                    WIDTHS.start(),
                    HEIGHTS.start(),
                    WIDTHS.end(),
                    HEIGHTS.end()
                ),
            ),
        ];
        rules
            .into_iter()
            .filter_map(|(is_broken, fault)| is_broken.then(|| format!("Amazon KDP {fault}")))
            .collect()
    }
}
