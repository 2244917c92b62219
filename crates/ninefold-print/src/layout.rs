//! The body of one page: rows of grids, each with a caption above it and any notes below.

use ninefold::Rules;
use ninefold_draw::{Anchor, Drawing, FRAME, Limits, Palette, Point};

use crate::canvas::{Canvas, LEADING, Type};
use crate::entry::{Entry, numbered};
use crate::fonts::Fonts;
use crate::kdp;
use crate::language::Language;

/// The least space between two grids.
const GAP: f32 = 22.0;
/// A grid any smaller would be a blot.
const SMALLEST_SIDE: f32 = 18.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Puzzles,
    Answers,
}

struct Slot<'a> {
    entry: &'a Entry,
    /// The cells along its grid's longer side, with room for the frame and for any clues outside it.
    span: f32,
    /// The words at the two ends of its caption.
    caption: [String; 2],
    has_label_in_caption: bool,
    /// The lines below the grid.
    notes: Vec<String>,
}

pub struct Layout<'a> {
    part: Part,
    width: f32,
    height: f32,
    columns: usize,
    rows: usize,
    pub caption_size: f32,
    note_type: Type,
    /// The lines above all the grids: the rules, if the puzzles share them.
    preamble: Vec<String>,
    slots: Vec<Slot<'a>>,
}

impl<'a> Layout<'a> {
    /// Makes the grids as large as they can be on a page of `capacity`, unless there is no room for them.
    /// A `notice` takes the place of the rules that they share.
    pub fn new(
        part: Part,
        entries: &[&'a Entry],
        capacity: usize,
        notice: Option<&String>,
        area: [f32; 2],
        fonts: &Fonts,
        language: &Language,
    ) -> Option<Self> {
        let [width, height] = area;
        let square = |columns: usize| share(width, columns).min(share(height, capacity.div_ceil(columns)));
        let columns = (1..=capacity).rev().max_by(|&one, &other| square(one).total_cmp(&square(other)))?;
        // Large print needs large words too.
        let caption_size = (square(columns) / 20.0).clamp(9.0, 18.0);
        let note_type = note_type(entries, (0.75 * caption_size).max(8.0), square(columns), fonts);
        let rows = capacity.div_ceil(columns);
        let (preamble, slots) = (Vec::new(), Vec::new());
        let mut layout =
            Self { part, width, height, columns, rows, caption_size, note_type, preamble, slots };

        let rules = &entries.first()?.rules;
        let are_rules_shared = entries.iter().all(|entry| entry.rules == *rules);
        let wrap = |text: &String, room: f32| match part {
            Part::Puzzles => fonts.wrap(text, note_type, room),
            Part::Answers => Vec::new(),
        };
        if are_rules_shared {
            layout.preamble = wrap(notice.unwrap_or(rules), width);
        }
        let slot = |&entry: &&'a Entry| {
            let own_rules = (!are_rules_shared).then_some(&entry.rules);
            let notes = own_rules.into_iter().chain([&entry.warning]);
            let notes = match part {
                Part::Puzzles => notes.flat_map(|note| wrap(note, share(width, columns))).collect(),
                Part::Answers => fonts.wrap(&entry.variables(), note_type, share(width, columns)),
            };
            let border = if part == Part::Puzzles { Drawing::border(&entry.puzzle) } else { 0.0 };
            let span = entry.longest_side() as f32 + 2.0 * (border + FRAME);
            let difficulty = entry.difficulty.filter(|_| part == Part::Puzzles);
            let caption = [
                numbered(&[entry], language),
                difficulty.map_or(String::new(), |it| language.difficulty(it)),
            ];
            Slot { entry, span, caption, has_label_in_caption: !entry.label.is_empty(), notes }
        };
        layout.slots = entries.iter().map(slot).collect();
        // A label that moves below its grid may shrink them all, and so crowd out another.
        while let Some(index) = layout.slots.iter().position(|slot| layout.is_label_crowded(slot, fonts)) {
            let slot = &mut layout.slots[index];
            slot.has_label_in_caption = false;
            slot.notes.splice(..0, wrap(&slot.entry.label, share(width, columns)));
        }
        (layout.side() >= SMALLEST_SIDE).then_some(layout)
    }

    /// Whether a puzzle's cells are large enough to write in, or an answer's to read.
    pub fn is_roomy(&self) -> bool {
        self.slots.iter().all(|slot| {
            let least = match self.part {
                Part::Puzzles if self.has_small_print(slot.entry) => 23.0,
                Part::Puzzles => 20.0,
                Part::Answers => 11.0,
            };
            self.side() / slot.span >= least
        })
    }

    /// Whether a cell may hold more than one digit.
    fn has_small_print(&self, entry: &Entry) -> bool {
        self.part == Part::Puzzles
            && (entry.puzzle.rules().is_some_and(|rules| *rules != Rules::new())
                || entry.puzzle.has_pencil_marks())
    }

    fn lines_height(&self, lines: usize) -> f32 {
        if lines == 0 { 0.0 } else { (lines as f32 * LEADING + 0.5) * self.note_type.size }
    }

    fn preamble_height(&self) -> f32 {
        self.lines_height(self.preamble.len())
    }

    fn caption_height(&self) -> f32 {
        1.4 * self.caption_size
    }

    /// What a row needs beside its grids.
    fn words_height(&self) -> f32 {
        self.caption_height()
            + self.lines_height(self.slots.iter().map(|slot| slot.notes.len()).max().unwrap_or(0))
    }

    /// The side of the square that holds a grid and any clues outside it.
    pub fn side(&self) -> f32 {
        let row = share(self.height - self.preamble_height(), self.rows);
        share(self.width, self.columns).min(row - self.words_height())
    }

    /// The width of a caption without its label, with a space after the number.
    fn caption_width(&self, slot: &Slot, fonts: &Fonts) -> f32 {
        let ([number, difficulty], size) = (&slot.caption, self.caption_size);
        fonts.width(number, Type::heading(size)) + size + fonts.width(difficulty, Type::aside(size))
    }

    fn is_label_crowded(&self, slot: &Slot, fonts: &Fonts) -> bool {
        let label = || fonts.width(&slot.entry.label, Type::body(self.caption_size)) + self.caption_size;
        slot.has_label_in_caption && self.caption_width(slot, fonts) + label() > self.side()
    }

    pub fn draw(&self, origin: Point, fonts: &Fonts, canvas: &mut Canvas) {
        self.draw_lines(
            &self.preamble,
            origin.x + self.width / 2.0,
            origin.y - 0.5 * self.note_type.size,
            canvas,
        );
        let (side, top) = (self.side(), self.preamble_height());
        // Notes may be wider than their grid, and then the columns cannot close up.
        let has_notes = self.slots.iter().any(|slot| !slot.notes.is_empty());
        let column = if has_notes { share(self.width, self.columns) } else { side };
        for (index, slot) in self.slots.iter().enumerate() {
            let x = origin.x
                + spread(index % self.columns, self.columns, column, self.width)
                + (column - side) / 2.0;
            let row = spread(index / self.columns, self.rows, side + self.words_height(), self.height - top);
            let corner = Point { x, y: origin.y + top + row + self.caption_height() };
            self.draw_caption(slot, corner, fonts, canvas);
            // A grid that is not square stands in the middle of its square's top.
            let (shape, pitch) = (slot.entry.puzzle.shape(), side / slot.span);
            let spare = |cells: usize| (slot.entry.longest_side() - cells) as f32 * pitch;
            self.draw_grid(
                slot.entry,
                Point { x: x + spare(shape.columns()) / 2.0, ..corner },
                pitch,
                canvas,
            );
            self.draw_lines(&slot.notes, x + side / 2.0, corner.y + side - spare(shape.rows()), canvas);
        }
    }

    fn draw_caption(&self, slot: &Slot, corner: Point, fonts: &Fonts, canvas: &mut Canvas) {
        let (side, [number, difficulty]) = (self.side(), &slot.caption);
        let size = self.caption_size * (side / self.caption_width(slot, fonts)).min(1.0);
        let baseline = corner.y - 0.45 * size;
        canvas.write(number, corner.x, baseline, Anchor::Start, Type::heading(size));
        if slot.has_label_in_caption {
            let x = corner.x + fonts.width(number, Type::heading(size)) + 0.7 * size;
            canvas.write(&slot.entry.label, x, baseline, Anchor::Start, Type::body(size));
        }
        if !difficulty.is_empty() {
            canvas.write(difficulty, corner.x + side, baseline, Anchor::End, Type::aside(size));
        }
    }

    /// `pitch` is the side of one cell.
    fn draw_grid(&self, entry: &Entry, corner: Point, pitch: f32, canvas: &mut Canvas) {
        // A printer's minimums give way where they would make a cell's contents collide.
        let largest_text = if self.has_small_print(entry) { 0.36 } else { 0.64 };
        let limits = Limits {
            thinnest_line: (kdp::THINNEST_LINE / pitch).min(0.07),
            smallest_text: (kdp::SMALLEST_TYPE / pitch).min(largest_text),
        };
        let drawing = match (self.part, &entry.answer) {
            (Part::Answers, Some(answer)) => Drawing::of_answer(&entry.puzzle, answer, limits, Palette::Grey),
            _ => Drawing::of_puzzle(&entry.puzzle, limits, Palette::Grey),
        };
        let inset = (drawing.border + FRAME) * pitch;
        canvas.place(drawing, corner + Point { x: inset, y: inset }, pitch);
    }

    fn draw_lines(&self, lines: &[String], middle: f32, top: f32, canvas: &mut Canvas) {
        for (index, line) in lines.iter().enumerate() {
            let baseline = top + (index + 1) as f32 * LEADING * self.note_type.size;
            canvas.write(line, middle, baseline, Anchor::Middle, self.note_type);
        }
    }
}

/// Long rules get type smaller than the usual size, so as to cover no more than a quarter of their grid's square.
fn note_type(entries: &[&Entry], usual_size: f32, side: f32, fonts: &Fonts) -> Type {
    let longest = entries.iter().map(|entry| fonts.width(&entry.rules, Type::body(1.0))).fold(1.0, f32::max);
    let size = side / (4.0 * longest * LEADING).sqrt();
    Type::body(size.min(usual_size).max(kdp::SMALLEST_TYPE))
}

/// What each of `count` blocks gets of a span, with gaps between them.
fn share(span: f32, count: usize) -> f32 {
    (span + GAP) / count as f32 - GAP
}

/// Where one of `count` blocks starts, when they share what a span has to spare evenly.
fn spread(index: usize, count: usize, block: f32, span: f32) -> f32 {
    let spare = (share(span, count) - block) * count as f32 / (count + 1) as f32;
    spare + index as f32 * (block + GAP + spare)
}
