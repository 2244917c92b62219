//! A picture as PNG.

use ninefold_draw::{Mark, PIXELS_PER_INCH, Picture, Segment, Stroke};
use png::{BitDepth, ColorType, Encoder, EncodingError, PixelDimensions, Unit};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, StrokeDash, Transform,
};

use crate::canvas::{Role, Style};
use crate::fonts::Fonts;
use crate::shaping::start_of;

/// For a picture that was sized for paper.
const DOTS_PER_INCH: f32 = 300.0;
const MOST_PIXELS: f32 = 100e6;

/// A picture as PNG, with one channel if it has no colour. It fails if it would have over 100 million pixels.
pub fn render(picture: &Picture, fonts: &Fonts) -> Result<Vec<u8>, String> {
    let scale = if picture.is_for_print { DOTS_PER_INCH / PIXELS_PER_INCH } else { 1.0 };
    let [width, height] = [picture.width, picture.height].map(|side| (side * scale).round().max(1.0));
    let pixmap = (width * height <= MOST_PIXELS).then(|| Pixmap::new(width as u32, height as u32)).flatten();
    let mut pixmap = pixmap
        .ok_or_else(|| format!("a PNG of {width}x{height} pixels is too large; give a smaller --size"))?;
    pixmap.fill(Color::WHITE);
    for mark in &picture.marks {
        paint(mark, Transform::from_scale(scale, scale), fonts, &mut pixmap);
    }
    encode(&pixmap, picture.is_for_print).map_err(|error| error.to_string())
}

fn paint(mark: &Mark, transform: Transform, fonts: &Fonts, pixmap: &mut Pixmap) {
    match *mark {
        Mark::Path { ref segments, fill, stroke } => {
            let Some(path) = path(segments) else { return };
            if let Some(shade) = fill {
                pixmap.fill_path(&path, &ink([shade; 3]), FillRule::Winding, transform, None);
            }
            if let Some(stroke) = stroke {
                pixmap.stroke_path(&path, &ink(stroke.rgb()), &pen(stroke), transform, None);
            }
        }
        Mark::Text { at, ref text, size, shade, is_bold, anchor } => {
            let clusters = fonts.shape(text, Style { role: Role::Grid, is_bold });
            let start = start_of(&clusters, at, size, anchor);
            for (cluster, glyph) in
                clusters.iter().flat_map(|it| it.glyphs.iter().map(move |glyph| (it, glyph)))
            {
                let (font, mut outline) = (&fonts.all[cluster.font], Outline(PathBuilder::new()));
                font.face.outline_glyph(GlyphId(glyph.id), &mut outline);
                let Some(path) = outline.0.finish() else { continue };
                // A font measures upwards.
                let unit = size * font.share(1);
                let place = transform.pre_translate(start.x + size * glyph.x, start.y).pre_scale(unit, -unit);
                pixmap.fill_path(&path, &ink([shade; 3]), FillRule::Winding, place, None);
            }
        }
    }
}

fn ink([red, green, blue]: [u8; 3]) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn pen(Stroke { width, dash, is_round, .. }: Stroke) -> tiny_skia::Stroke {
    let (line_cap, line_join) =
        if is_round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Square, LineJoin::Miter) };
    let dash = dash.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0));
    tiny_skia::Stroke { width, line_cap, line_join, dash, ..tiny_skia::Stroke::default() }
}

fn path(segments: &[Segment]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in segments {
        match *segment {
            Segment::Move(to) => path.move_to(to.x, to.y),
            Segment::Line(to) => path.line_to(to.x, to.y),
            Segment::Curve(first, second, to) => {
                path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
            }
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

/// A glyph's.
struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

fn encode(pixmap: &Pixmap, is_for_print: bool) -> Result<Vec<u8>, EncodingError> {
    let pixels = pixmap.data().as_chunks::<4>().0;
    let is_grey = pixels.iter().all(|[red, green, blue, _]| red == green && green == blue);
    let (colour, mut bytes) = (if is_grey { ColorType::Grayscale } else { ColorType::Rgb }, Vec::new());
    let mut encoder = Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(colour);
    encoder.set_depth(BitDepth::Eight);
    let per_metre = (DOTS_PER_INCH / 0.0254).round() as u32;
    encoder.set_pixel_dims(is_for_print.then_some(PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&Vec::from_iter(
        pixels.iter().flat_map(|pixel| &pixel[..colour.samples()]).copied(),
    ))?;
    writer.finish()?;
    Ok(bytes)
}
