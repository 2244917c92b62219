//! A book as PDF. It holds no date, so the same book is always the same bytes.

use ninefold_draw::{Mark, PIXELS_PER_INCH, Picture, Point, Segment, Stroke, rounded};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::book::Book;
use crate::canvas::{Canvas, Role, Style};
use crate::embed::{Subset, UNITS, deflate};
use crate::fonts::Fonts;
use crate::kdp::Preflight;
use crate::paper::INCH;
use crate::shaping::{Cluster, Glyph, start_of};

/// What the pages call each of the [`Fonts`].
const FONT_NAMES: [Name; 3] = [Name(b"Regular"), Name(b"Bold"), Name(b"Own")];

/// A PDF, and what a printer would say of it.
pub struct Document {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// Each of Amazon KDP's rules that it breaks, as a sentence.
    pub faults: Vec<String>,
}

/// A book as PDF. It fails only if the user's font is damaged.
pub fn render(book: &Book) -> Result<Document, String> {
    let mut preflight = Preflight::new();
    let pages =
        book.pages().zip(book.first_page..).inspect(|(canvas, page)| preflight.inspect(canvas, *page));
    let bytes =
        file(book.title, [book.paper.width, book.paper.height], book.fonts, pages.map(|(canvas, _)| canvas))?;
    Ok(Document { bytes, faults: preflight.faults(book.paper, book.margins, book.last_page()) })
}

/// A picture as a PDF whose one page it fills.
pub fn render_picture(picture: &Picture, fonts: &Fonts) -> Result<Vec<u8>, String> {
    let scale = INCH / PIXELS_PER_INCH;
    let marks = picture.marks.iter().map(|mark| (mark.clone().placed(Point::default(), scale), Role::Grid));
    let size = [picture.width, picture.height].map(|side| rounded(side * scale));
    file("Sudoku", size, fonts, [Canvas { marks: marks.collect() }].into_iter())
}

fn file(
    title: &str,
    [width, height]: [f32; 2],
    fonts: &Fonts,
    pages: impl Iterator<Item = Canvas>,
) -> Result<Vec<u8>, String> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (tree, resources) = (next.bump(), next.bump());
    pdf.catalog(next.bump()).pages(tree);
    pdf.document_info(next.bump()).title(TextStr(title)).producer(TextStr("ninefold"));

    let mut subsets: Vec<Subset> = fonts.all.iter().map(Subset::new).collect();
    let mut ids = Vec::new();
    for canvas in pages {
        let (id, contents) = (next.bump(), next.bump());
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        page.pair(Name(b"Resources"), resources);
        page.finish();
        let painter = Painter { content: Content::new(), height, subsets: &mut subsets, reached: 0.0 };
        pdf.stream(contents, &deflate(&painter.paint(&canvas, fonts))).filter(Filter::FlateDecode);
        ids.push(id);
    }
    pdf.pages(tree).count(ids.len() as i32).kids(ids);

    let mut fonts = Vec::new();
    for (subset, name) in subsets.iter().zip(FONT_NAMES).filter(|(subset, _)| subset.is_used()) {
        fonts.push((name, subset.write(&mut pdf, &mut next).map_err(|error| error.to_string())?));
    }
    pdf.indirect(resources).dict().insert(Name(b"Font")).dict().pairs(fonts);
    Ok(pdf.finish())
}

struct Painter<'a, 'font> {
    content: Content,
    height: f32,
    subsets: &'a mut [Subset<'font>],
    /// How far a reader has moved along the current line, as a share of the font's size.
    reached: f32,
}

impl Painter<'_, '_> {
    fn paint(mut self, canvas: &Canvas, fonts: &Fonts) -> Vec<u8> {
        for &(ref mark, role) in &canvas.marks {
            match *mark {
                Mark::Path { ref segments, fill, ref stroke } => self.path(segments, fill, stroke.as_ref()),
                Mark::Text { at, ref text, size, shade, is_bold, anchor } => {
                    let clusters = fonts.shape(text, Style { role, is_bold });
                    self.content.set_fill_gray(level(shade));
                    self.text(&clusters, start_of(&clusters, at, size, anchor), rounded(size));
                }
            }
        }
        self.content.finish().into_vec()
    }

    /// PDF measures upwards from the foot of the page.
    fn place(&self, point: Point) -> (f32, f32) {
        (rounded(point.x), rounded(self.height - point.y))
    }

    fn path(&mut self, segments: &[Segment], fill: Option<u8>, stroke: Option<&Stroke>) {
        if let Some(shade) = fill {
            self.content.set_fill_gray(level(shade));
        }
        if let Some(&Stroke { shade, colour, width, dash, is_round }) = stroke {
            let (cap, join) = match is_round {
                true => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
                false => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
            };
            match colour.map(|colour| colour.rgb().map(level)) {
                Some([red, green, blue]) => self.content.set_stroke_rgb(red, green, blue),
                None => self.content.set_stroke_gray(level(shade)),
            };
            self.content.set_line_width(rounded(width));
            self.content.set_line_cap(cap).set_line_join(join);
            self.content.set_dash_pattern(dash.into_iter().flatten().map(rounded), 0.0);
        }
        for segment in segments {
            match *segment {
                Segment::Move(to) => {
                    let (x, y) = self.place(to);
                    self.content.move_to(x, y)
                }
                Segment::Line(to) => {
                    let (x, y) = self.place(to);
                    self.content.line_to(x, y)
                }
                Segment::Curve(first, second, to) => {
                    let [first, second, to] = [first, second, to].map(|point| self.place(point));
                    self.content.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1)
                }
                Segment::Close => self.content.close_path(),
            };
        }
        match (fill, stroke) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, Some(_)) => self.content.stroke(),
            (None, None) => self.content.end_path(),
        };
    }

    fn text(&mut self, clusters: &[Cluster], start: Point, size: f32) {
        let (x, y) = self.place(start);
        self.content.begin_text().next_line(x, y);
        self.reached = 0.0;
        for run in clusters.chunk_by(|one, other| one.font == other.font) {
            self.content.set_font(FONT_NAMES[run[0].font], size);
            run.iter().for_each(|cluster| self.cluster(cluster, size));
        }
        self.content.end_text();
    }

    /// Where a glyph cannot tell the text by itself, the text is written beside it, for searching and copying.
    fn cluster(&mut self, cluster: &Cluster, size: f32) {
        let Cluster { text, font, glyphs } = cluster;
        if matches!(&glyphs[..], [glyph] if self.subsets[*font].define(glyph.id, text)) {
            return self.glyph(&glyphs[0], *font, size);
        }
        // A reader takes a text to end where its last glyph does, so an accent among them would split the word.
        let is_accent = |glyph: &&Glyph| glyph.advance == 0.0 && cluster.width() > 0.0;
        let (accents, letters): (Vec<_>, Vec<_>) = glyphs.iter().partition(is_accent);
        for (glyphs, text) in [(letters, text.as_str()), (accents, "")] {
            if !glyphs.is_empty() {
                self.content
                    .begin_marked_content_with_properties(Name(b"Span"))
                    .properties()
                    .actual_text(TextStr(text));
                glyphs.into_iter().for_each(|glyph| self.glyph(glyph, *font, size));
                self.content.end_marked_content();
            }
        }
    }

    fn glyph(&mut self, glyph: &Glyph, font: usize, size: f32) {
        let subset = &mut self.subsets[font];
        let (code, gap) = (subset.code(glyph.id).to_be_bytes(), rounded(UNITS * (glyph.x - self.reached)));
        if gap == 0.0 && glyph.rise == 0.0 {
            self.content.show(Str(&code));
        } else {
            self.content.set_rise(rounded(glyph.rise * size));
            self.content.show_positioned().items().adjust(-gap).show(Str(&code));
            self.content.set_rise(0.0);
        }
        self.reached = glyph.x + subset.advance(glyph.id);
    }
}

fn level(shade: u8) -> f32 {
    rounded(f32::from(shade) / 255.0)
}
