//! The pages of a book: which puzzles each holds, and the heading and number around them.

use ninefold_draw::{Anchor, Point, Stroke};

use crate::canvas::{Canvas, DARK, Type};
use crate::entry::{Entry, Section};
use crate::fonts::Fonts;
use crate::kdp;
use crate::layout::{Layout, Part};
use crate::paper::{Margins, Paper};

/// Keeps the ends of lines and the overhang of letters out of the margins.
const CLEARANCE: f32 = 1.0;
/// The bands inside the margins that the title and the page number have to themselves.
const HEADER: f32 = 44.0;
const FOOTER: f32 = 24.0;
const TITLE: Type = Type::heading(20.0);
const RUNNING_HEAD: Type = Type::aside(13.0);

/// What the user asks for. Whatever is left open is chosen to suit the paper and the puzzles.
pub struct Design<'a> {
    /// The heading of every page.
    pub title: &'a str,
    /// What the words and digits are set in.
    pub fonts: &'a Fonts<'a>,
    /// The size of the pages.
    pub paper: Paper,
    /// The top, bottom and outer margins, in points.
    pub margin: Option<f32>,
    /// The inside margin, in points.
    pub gutter: Option<f32>,
    /// From 1.
    pub puzzles_per_page: Option<usize>,
    /// From 1.
    pub answers_per_page: Option<usize>,
    /// The number of the first page.
    pub first_page: usize,
}

struct Page<'a> {
    running_head: &'a str,
    layout: Layout<'a>,
}

/// Puzzles and their answers, dealt out to pages.
pub struct Book<'a> {
    pub(crate) title: &'a str,
    pub(crate) fonts: &'a Fonts<'a>,
    pub(crate) paper: Paper,
    pub(crate) margins: Margins,
    pub(crate) first_page: usize,
    pages: Vec<Page<'a>>,
}

impl<'a> Book<'a> {
    /// Fails, saying why, if some page has no room for what it must hold.
    pub fn new(design: &Design<'a>, sections: &'a [Section<'a>]) -> Result<Self, String> {
        let outer = design.margin.unwrap_or(design.paper.usual_margin());
        let mut margins = Margins { outer, gutter: design.gutter.unwrap_or(outer) };
        // A thicker book needs a wider gutter, which may in turn make it thicker.
        loop {
            let book = Self::with_margins(design, sections, margins)?;
            let needed = kdp::least_gutter(book.last_page());
            if design.gutter.is_some()
                || needed <= margins.gutter
                || !kdp::is_bound(book.paper, book.last_page())
            {
                return Ok(book);
            }
            margins.gutter = needed;
        }
    }

    fn with_margins(
        design: &Design<'a>,
        sections: &'a [Section<'a>],
        margins: Margins,
    ) -> Result<Self, String> {
        let Design { title, fonts, paper, first_page, .. } = *design;
        let mut book = Self { title, fonts, paper, margins, first_page, pages: Vec::new() };
        for section in sections {
            book.add(Part::Puzzles, &section.name, &section.entries, design.puzzles_per_page)?;
        }
        let entries = sections.iter().flat_map(|section| &section.entries).copied();
        let answered: Vec<&Entry> = entries.filter(|entry| entry.answer.is_some()).collect();
        book.add(Part::Answers, "Answers", &answered, design.answers_per_page)?;
        Ok(book)
    }

    /// Adds pages of as many grids as were asked for, or else of as many as leave their cells large enough.
    fn add(
        &mut self,
        part: Part,
        running_head: &'a str,
        entries: &[&'a Entry],
        per_page: Option<usize>,
    ) -> Result<(), String> {
        let (fonts, width) = (self.fonts, self.width());
        let height = self.paper.height - 2.0 * (self.margins.outer + CLEARANCE) - HEADER - FOOTER;
        let lay_out = |capacity: usize| {
            entries
                .chunks(capacity)
                .map(move |entries| Layout::new(part, entries, capacity, [width, height], fonts))
        };
        let is_roomy =
            |&capacity: &usize| lay_out(capacity).all(|layout| layout.is_some_and(|it| it.is_roomy()));
        let largest = entries.iter().map(|entry| entry.longest_side()).max().unwrap_or(0);
        let capacity = per_page.or_else(|| usual_capacities(part, largest).find(is_roomy)).unwrap_or(1);
        for (layout, entries) in lay_out(capacity).zip(entries.chunks(capacity)) {
            let layout = layout.ok_or_else(|| {
                let remedy = "use larger paper, narrower margins or fewer grids a page";
                format!(
                    "the page with puzzle {} has no room for all that it holds; {remedy}",
                    entries[0].number
                )
            })?;
            self.pages.push(Page { running_head, layout });
        }
        Ok(())
    }

    /// The room between the margins.
    fn width(&self) -> f32 {
        self.paper.width - self.margins.outer - self.margins.gutter - 2.0 * CLEARANCE
    }

    pub(crate) fn last_page(&self) -> usize {
        self.first_page + self.pages.len() - 1
    }

    /// Draws each page only when it is asked for, as a drawn page is far larger than its puzzles.
    pub(crate) fn pages(&self) -> impl ExactSizeIterator<Item = Canvas> {
        self.pages.iter().enumerate().map(|(index, page)| {
            let (mut canvas, number) = (Canvas::default(), self.first_page + index);
            let (left, top) = (self.margins.left_of(number) + CLEARANCE, self.margins.outer + CLEARANCE);
            self.draw_header(page.running_head, left, top, &mut canvas);
            page.layout.draw(Point { x: left, y: top + HEADER }, self.fonts, &mut canvas);
            let (middle, foot) = (left + self.width() / 2.0, self.paper.height - top);
            let look = Type::aside((page.layout.caption_size - 2.0).max(10.0));
            canvas.write(&number.to_string(), middle, foot, Anchor::Middle, look);
            canvas
        })
    }

    fn draw_header(&self, running_head: &str, left: f32, top: f32, canvas: &mut Canvas) {
        // The baseline leaves room for a capital with two accents.
        let (right, baseline) = (left + self.width(), top + 22.0);
        // Each shrinks to fit: the running head to half the line, and the title to the rest.
        let fitted = |text: &str, look: Type, room: f32| Type {
            size: look.size * room / self.fonts.width(text, look).max(room),
            ..look
        };
        let head = fitted(running_head, RUNNING_HEAD, self.width() / 2.0);
        let taken = if running_head.is_empty() {
            0.0
        } else {
            self.fonts.width(running_head, head) + 0.05 * self.width()
        };
        canvas.write(
            self.title,
            left,
            baseline,
            Anchor::Start,
            fitted(self.title, TITLE, self.width() - taken),
        );
        if !running_head.is_empty() {
            canvas.write(running_head, right, baseline, Anchor::End, head);
        }
        let (y, stroke) = (
            baseline + 8.0,
            Stroke { shade: DARK, colour: None, width: kdp::THINNEST_LINE, dash: None, is_round: false },
        );
        canvas.line(Point { x: left, y }, Point { x: right, y }, stroke);
    }
}

/// The numbers of grids to try on a page, the most first, when the largest has this size.
fn usual_capacities(part: Part, size: usize) -> impl Iterator<Item = usize> {
    let (puzzles, answers) = match size {
        ..=9 => (4, 12),
        10..=12 => (2, 6),
        13..=16 => (1, 6),
        17..=25 => (1, 2),
        _ => (1, 1),
    };
    let most = if part == Part::Puzzles { puzzles } else { answers };
    [12, 9, 6, 4, 2].into_iter().filter(move |&capacity| capacity <= most)
}
