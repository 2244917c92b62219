//! From a line of text to glyphs: split by direction, then by script, then by the font that has the characters.

use std::ops::Range;

use ninefold_draw::{Anchor, Point, baseline};
use rustybuzz::{BufferFlags, Direction, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use crate::font::Font;

/// An SVG viewer finds missing characters in other fonts. Few are wider than this.
const MISSING_WIDTH: f32 = 1.1;

/// Lengths are shares of the font's size.
pub struct Glyph {
    pub id: u16,
    pub advance: f32,
    /// From the start of the line; until the line is put together, from where the last glyph left off.
    pub x: f32,
    pub rise: f32,
}

/// Characters and the glyphs that show them, such as a letter with its accents, or a ligature.
pub struct Cluster {
    /// From left to right, as a PDF holds text, even in a script that is read the other way.
    pub text: String,
    /// Its font's place in the list.
    pub font: usize,
    pub glyphs: Vec<Glyph>,
}

impl Cluster {
    pub fn is_missing(&self) -> bool {
        self.glyphs.iter().any(|glyph| glyph.id == 0)
    }

    pub fn width(&self) -> f32 {
        if self.is_missing() { MISSING_WIDTH } else { self.glyphs.iter().map(|glyph| glyph.advance).sum() }
    }
}

/// Where on its baseline a text mark starts.
pub fn start_of(clusters: &[Cluster], at: Point, size: f32, anchor: Anchor) -> Point {
    let share = match anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => 0.5,
        Anchor::End => 1.0,
    };
    Point { x: at.x - share * size * clusters.iter().map(Cluster::width).sum::<f32>(), y: baseline(at, size) }
}

/// A line's clusters from left to right, each in the first of the chosen fonts that has it.
pub fn shape(text: &str, fonts: &[Font], choices: &[usize]) -> Vec<Cluster> {
    if text.is_empty() {
        return Vec::new();
    }
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let shape_run = |run: Range<usize>| {
        let is_rtl = levels[run.start].is_rtl();
        let pieces = by_script(&text[run]).into_iter();
        let mut clusters: Vec<_> =
            pieces.flat_map(|piece| with_fallback(piece, is_rtl, fonts, choices)).collect();
        if is_rtl {
            clusters.reverse();
            clusters.iter_mut().for_each(|cluster| cluster.text = cluster.text.chars().rev().collect());
        }
        clusters
    };
    let (mut clusters, mut pen) = (runs.into_iter().flat_map(shape_run).collect::<Vec<_>>(), 0.0);
    for glyph in clusters.iter_mut().flat_map(|cluster| &mut cluster.glyphs) {
        glyph.x += pen;
        pen += glyph.advance;
    }
    clusters
}

/// Digits, punctuation and accents stay with the script before them.
fn by_script(text: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut current) = (Vec::new(), 0, None);
    for (index, symbol) in text.char_indices() {
        let script = symbol.script();
        let is_shared = matches!(script, Script::Common | Script::Inherited | Script::Unknown);
        if !is_shared && current.replace(script).is_some_and(|previous| previous != script) {
            pieces.push(&text[start..index]);
            start = index;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// Clusters in reading order. Each stretch that a font lacks goes to the next.
fn with_fallback(text: &str, is_rtl: bool, fonts: &[Font], choices: &[usize]) -> Vec<Cluster> {
    let mut shaped = in_font(text, is_rtl, fonts, choices[0]).into_iter().peekable();
    let mut clusters = Vec::new();
    while let Some(mut cluster) = shaped.next() {
        if cluster.is_missing() && choices.len() > 1 {
            while let Some(next) = shaped.next_if(Cluster::is_missing) {
                cluster.text += &next.text;
            }
            clusters.extend(with_fallback(&cluster.text, is_rtl, fonts, &choices[1..]));
        } else {
            clusters.push(cluster);
        }
    }
    clusters
}

/// Clusters in reading order, each with its glyphs from left to right.
fn in_font(text: &str, is_rtl: bool, fonts: &[Font], choice: usize) -> Vec<Cluster> {
    let font = &fonts[choice];
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
    buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
    let shaped = rustybuzz::shape(&font.face, &[], buffer);

    let mut glyphs: Vec<_> = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).collect();
    glyphs.sort_by_key(|(info, _)| info.cluster);
    let groups: Vec<_> = glyphs.chunk_by(|(one, _), (other, _)| one.cluster == other.cluster).collect();
    let start = |index: usize| groups.get(index).map_or(text.len(), |group| group[0].0.cluster as usize);
    let clusters = groups.iter().enumerate().map(|(index, group)| {
        let glyphs = group.iter().map(|(info, position)| Glyph {
            id: info.glyph_id as u16,
            advance: font.share(position.x_advance),
            x: font.share(position.x_offset),
            rise: font.share(position.y_offset),
        });
        Cluster { text: text[start(index)..start(index + 1)].into(), font: choice, glyphs: glyphs.collect() }
    });
    clusters.collect()
}
