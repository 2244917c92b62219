//! A font within a PDF: only the glyphs that are used, with their widths and the text that they stand for.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use rustybuzz::ttf_parser::{GlyphId, name_id};
use subsetter::GlyphRemapper;

use crate::font::Font;

/// PDF gives a font's lengths in thousandths of its size.
pub const UNITS: f32 = 1000.0;
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// Required, though only a reader that lacks the font would use it.
const STEM_WIDTH: f32 = 90.0;

pub struct Subset<'a> {
    font: &'a Font<'a>,
    codes: GlyphRemapper,
    meanings: BTreeMap<u16, String>,
}

impl<'a> Subset<'a> {
    pub fn new(font: &'a Font) -> Self {
        Self { font, codes: GlyphRemapper::new(), meanings: BTreeMap::new() }
    }

    /// Every subset starts with the glyph for a missing character.
    pub fn is_used(&self) -> bool {
        self.codes.num_gids() > 1
    }

    /// Keeps a glyph, and gives its code in the PDF.
    pub fn code(&mut self, glyph: u16) -> u16 {
        self.codes.remap(glyph)
    }

    /// Makes a glyph stand for a text, unless it already stands for another.
    pub fn define(&mut self, glyph: u16, text: &str) -> bool {
        let code = self.code(glyph);
        self.meanings.entry(code).or_insert_with(|| text.into()) == text
    }

    /// How far a reader moves on after a glyph, as a share of the font's size.
    pub fn advance(&self, glyph: u16) -> f32 {
        self.font.share(self.font.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0))
    }

    /// Writes the font, and gives its object.
    pub fn write(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, subsetter::Error> {
        let face = &self.font.face;
        let bytes = subsetter::subset(self.font.bytes, 0, &self.codes)?;
        let name = format!("{}+{}", tag(&bytes), self.font.name(name_id::POST_SCRIPT_NAME));
        let (name, is_truetype) = (Name(name.as_bytes()), face.tables().glyf.is_some());
        let [id, descendant, descriptor, file, meanings] = [(); 5].map(|()| next.bump());

        let mut font = pdf.type0_font(id);
        font.base_font(name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(descendant).to_unicode(meanings);
        font.finish();

        let mut font = pdf.cid_font(descendant);
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        font.widths().consecutive(0, self.codes.remapped_gids().map(|glyph| UNITS * self.advance(glyph)));
        if is_truetype {
            font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        } else {
            font.subtype(CidFontType::Type0);
        }
        font.finish();

        let (length, bounds) = (|units: i16| UNITS * self.font.share(units), face.global_bounding_box());
        let mut about = pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).italic_angle(face.italic_angle()).stem_v(STEM_WIDTH);
        about.bbox(Rect::new(
            length(bounds.x_min),
            length(bounds.y_min),
            length(bounds.x_max),
            length(bounds.y_max),
        ));
        about.ascent(length(face.ascender())).descent(length(face.descender()));
        about.cap_height(length(face.capital_height().unwrap_or(face.ascender())));
        if is_truetype {
            about.font_file2(file);
            about.finish();
            pdf.stream(file, &deflate(&bytes))
                .filter(Filter::FlateDecode)
                .pair(Name(b"Length1"), bytes.len() as i32);
        } else {
            about.font_file3(file);
            about.finish();
            pdf.stream(file, &deflate(&bytes))
                .filter(Filter::FlateDecode)
                .pair(Name(b"Subtype"), Name(b"OpenType"));
        }

        let mut map = UnicodeCmap::new(Name(b"Meanings"), IDENTITY);
        self.meanings.iter().for_each(|(&code, text)| map.pair_with_multiple(code, text.chars()));
        pdf.stream(meanings, &deflate(&map.finish())).filter(Filter::FlateDecode);
        Ok(id)
    }
}

/// Six capitals that tell this subset from others of the same font, should the PDF be joined to another.
fn tag(bytes: &[u8]) -> String {
    let mut crc = Crc::new();
    crc.update(bytes);
    (0..6).map(|place| char::from(b'A' + (crc.sum() / 26_u32.pow(place) % 26) as u8)).collect()
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}
