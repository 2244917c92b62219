//! Pages of words: the contents, the instructions, and rules that are too long to stand by their grid.

use ninefold_draw::{Anchor, Point};

use crate::canvas::{Canvas, LEADING, Type};
use crate::fonts::Fonts;

pub struct Paragraph {
    pub text: String,
    pub look: Type,
    /// The space above it, as a share of its size.
    pub space: f32,
    /// Whether a page must not end with it, as with a heading.
    pub leads: bool,
    /// What stands at the right of its last line, such as a page's number.
    pub reference: String,
}

impl Paragraph {
    pub fn new(text: String, look: Type, space: f32) -> Self {
        Self { text, look, space, leads: false, reference: String::new() }
    }

    pub fn leading(self) -> Self {
        Self { leads: true, ..self }
    }
}

struct Line {
    text: String,
    reference: String,
    look: Type,
    /// From the last line's baseline to its own.
    drop: f32,
    leads: bool,
}

/// One page's lines.
pub struct Prose(Vec<Line>);

impl Prose {
    /// Deals paragraphs out to pages that have this width and height.
    pub fn flow(paragraphs: &[Paragraph], [width, height]: [f32; 2], fonts: &Fonts) -> Vec<Self> {
        let mut lines = Vec::new();
        for Paragraph { text, look, space, leads, reference } in paragraphs {
            // The same for any number, so that a list of contents is as long whatever pages it names.
            let room = if reference.is_empty() { width } else { width - 5.0 * look.size };
            let texts = fonts.wrap(text, *look, room);
            let count = texts.len();
            lines.extend(texts.into_iter().enumerate().map(|(index, text)| Line {
                text,
                reference: if index + 1 == count { reference.clone() } else { String::new() },
                look: *look,
                drop: look.size * (LEADING + if index == 0 { *space } else { 0.0 }),
                leads: *leads && index == 0,
            }));
        }
        let mut pages = Vec::new();
        while !lines.is_empty() {
            let mut used = 0.0;
            lines[0].drop = lines[0].look.size;
            let fitting = lines.iter().take_while(|line| {
                used += line.drop;
                used <= height
            });
            let mut count = fitting.count().max(1);
            if count < lines.len() {
                count = lines[..count].iter().rposition(|line| !line.leads).map_or(count, |last| last + 1);
            }
            pages.push(Self(lines.drain(..count).collect()));
        }
        pages
    }

    pub fn draw(&self, origin: Point, width: f32, fonts: &Fonts, canvas: &mut Canvas) {
        let mut baseline = origin.y;
        for Line { text, reference, look, drop, .. } in &self.0 {
            baseline += drop;
            canvas.write(text, origin.x, baseline, Anchor::Start, *look);
            if !reference.is_empty() {
                canvas.write(reference, origin.x + width, baseline, Anchor::End, *look);
                let from = origin.x + fonts.width(text, *look) + look.size;
                let to = origin.x + width - fonts.width(reference, *look) - look.size;
                canvas.leader(Point { x: to, y: baseline }, Point { x: from, y: baseline });
            }
        }
    }
}
