//! The pages of a book: which puzzles each holds, and the heading and number around them.

use ninefold_draw::{Anchor, Point, Stroke};

use crate::canvas::{Canvas, DARK, Type};
use crate::entry::{Entry, Section, numbered};
use crate::fonts::Fonts;
use crate::language::Language;
use crate::layout::{Layout, Part};
use crate::paper::{Margins, Paper};
use crate::prose::{Paragraph, Prose};
use crate::{instructions, kdp};

/// Keeps the ends of lines and the overhang of letters out of the margins.
const CLEARANCE: f32 = 1.0;
/// The bands inside the margins that the title and the page number have to themselves.
const HEADER: f32 = 44.0;
const FOOTER: f32 = 24.0;
/// Rules move to a page of their own if that makes their grid so many times as wide, and it was cramped.
const WORTH_A_PAGE: f32 = 1.25;
const TITLE: Type = Type::heading(20.0);
const RUNNING_HEAD: Type = Type::aside(13.0);

/// What the user asks for. Whatever is left open is chosen to suit the paper and the puzzles.
pub struct Design<'a> {
    /// The heading of every page.
    pub title: &'a str,
    /// What the words and digits are set in.
    pub fonts: &'a Fonts<'a>,
    /// That of the book's own words.
    pub language: &'a Language,
    /// Whether it starts with a table of contents.
    pub has_contents: bool,
    /// Whether it says how to solve its kinds of puzzle.
    pub has_instructions: bool,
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
    running_head: String,
    body: Body<'a>,
}

enum Body<'a> {
    Grids(Layout<'a>),
    Words(Prose),
}

/// Puzzles and their answers, dealt out to pages.
pub struct Book<'a> {
    pub(crate) title: &'a str,
    pub(crate) fonts: &'a Fonts<'a>,
    language: &'a Language,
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
        let Design { title, fonts, language, paper, first_page, .. } = *design;
        let mut book = Self { title, fonts, language, paper, margins, first_page, pages: Vec::new() };
        let entries = Vec::from_iter(sections.iter().flat_map(|section| &section.entries).copied());
        // Each part's name, and the pages that come before it.
        let mut parts = Vec::new();
        if design.has_instructions {
            let name = language.say("How to play");
            let paragraphs = instructions::paragraphs(&entries, language, book.prose_size());
            book.pages = book.pages_of_words(&name, &paragraphs);
            parts.push((name, 0));
        }
        for Section { name, entries } in sections {
            if design.has_contents {
                let numbers = numbered(entries, language);
                let line = if name.is_empty() { numbers } else { language.statement(name, &numbers) };
                parts.push((line, book.pages.len()));
            }
            book.add(Part::Puzzles, name, entries, design.puzzles_per_page)?;
        }
        let answered = Vec::from_iter(entries.into_iter().filter(|entry| entry.answer.is_some()));
        if !answered.is_empty() {
            let name = language.say("Answers");
            parts.push((name.clone(), book.pages.len()));
            book.add(Part::Answers, &name, &answered, design.answers_per_page)?;
        }
        if design.has_contents {
            let length = book.contents(&parts, 0).len();
            book.pages.splice(..0, book.contents(&parts, length));
        }
        Ok(book)
    }

    /// The table of contents, given its own length in pages.
    fn contents(&self, parts: &[(String, usize)], length: usize) -> Vec<Page<'a>> {
        let line = |(name, before): &(String, usize)| Paragraph {
            reference: (self.first_page + length + before).to_string(),
            ..Paragraph::new(name.clone(), Type::body(1.15 * self.prose_size()), 0.8)
        };
        self.pages_of_words(&self.language.say("Contents"), &Vec::from_iter(parts.iter().map(line)))
    }

    fn pages_of_words(&self, running_head: &str, paragraphs: &[Paragraph]) -> Vec<Page<'a>> {
        let page = |prose| Page { running_head: running_head.into(), body: Body::Words(prose) };
        Prose::flow(paragraphs, self.area(), self.fonts).into_iter().map(page).collect()
    }

    /// Adds pages of as many grids as were asked for, or else of as many as leave their cells large enough.
    fn add<'b>(
        &mut self,
        part: Part,
        running_head: &str,
        entries: &'b [&'a Entry],
        per_page: Option<usize>,
    ) -> Result<(), String> {
        let (fonts, language, area) = (self.fonts, self.language, self.area());
        let lay_out = |entries: &[&'a Entry], capacity: usize, notice: Option<&String>| {
            Layout::new(part, entries, capacity, notice, area, fonts, language)
        };
        let is_roomy = |layout: &Option<Layout>| layout.as_ref().is_some_and(Layout::is_roomy);
        let deal = |entries: &'b [&'a Entry]| {
            let suits =
                |&capacity: &usize| entries.chunks(capacity).all(|it| is_roomy(&lay_out(it, capacity, None)));
            let largest = entries.iter().map(|entry| entry.longest_side()).max().unwrap_or(0);
            let capacity = per_page.or_else(|| usual_capacities(part, largest).find(suits)).unwrap_or(1);
            entries.chunks(capacity).map(move |entries| (entries, capacity))
        };
        // Each size starts a page if that saves paper, so that one Samurai does not leave two answers on every page.
        let by_size = Vec::from_iter(
            entries.chunk_by(|one, next| one.longest_side() == next.longest_side()).flat_map(deal),
        );
        let together = Vec::from_iter(deal(entries));
        for (entries, capacity) in if by_size.len() < together.len() { by_size } else { together } {
            let (mut layout, mut overleaf) = (lay_out(entries, capacity, None), Vec::new());
            if part == Part::Puzzles && capacity == 1 && !is_roomy(&layout) {
                let side = |layout: &Option<Layout>| layout.as_ref().map_or(0.0, Layout::side);
                if side(&lay_out(entries, 1, Some(&String::new()))) > WORTH_A_PAGE * side(&layout) {
                    layout =
                        lay_out(entries, 1, Some(&(language.say("The rules follow on the next page") + ".")));
                    let heading =
                        Paragraph::new(numbered(entries, language), Type::heading(self.prose_size()), 0.0);
                    let rules =
                        Paragraph::new(entries[0].rules.clone(), Type::body(0.8 * self.prose_size()), 0.6);
                    overleaf = self.pages_of_words(running_head, &[heading.leading(), rules]);
                }
            }
            let layout = layout.ok_or_else(|| {
                let remedy = "use larger paper, narrower margins or fewer grids a page";
                format!(
                    "the page with puzzle {} has no room for all that it holds; {remedy}",
                    entries[0].number
                )
            })?;
            self.pages.push(Page { running_head: running_head.into(), body: Body::Grids(layout) });
            self.pages.append(&mut overleaf);
        }
        Ok(())
    }

    /// The room for a page's body.
    fn area(&self) -> [f32; 2] {
        [self.width(), self.paper.height - 2.0 * (self.margins.outer + CLEARANCE) - HEADER - FOOTER]
    }

    fn prose_size(&self) -> f32 {
        (self.width() / 42.0).clamp(10.0, 16.0)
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
            self.draw_header(&page.running_head, left, top, &mut canvas);
            let origin = Point { x: left, y: top + HEADER };
            let size = match &page.body {
                Body::Grids(layout) => {
                    layout.draw(origin, self.fonts, &mut canvas);
                    layout.caption_size - 2.0
                }
                Body::Words(prose) => {
                    prose.draw(origin, self.width(), self.fonts, &mut canvas);
                    self.prose_size() - 2.0
                }
            };
            let (middle, foot) = (left + self.width() / 2.0, self.paper.height - top);
            let look = Type::aside(size.max(10.0));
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
