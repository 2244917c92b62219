//! Paper and margins, as they are typed. Lengths are kept in points.

use ninefold_draw::rounded;

pub const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;

/// The size of a page.
#[derive(Clone, Copy)]
pub struct Paper {
    pub(crate) width: f32,
    pub(crate) height: f32,
    /// Whether it was given by its measurements, as a book's is.
    pub(crate) is_trim_size: bool,
}

impl Paper {
    /// Reads `a4`, `letter`, or a size such as `6x9` (inches) or `148x210mm`.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let sheet = |width, height| Ok(Self { width, height, is_trim_size: false });
        match text.to_lowercase().as_str() {
            "a4" => sheet(595.28, 841.89),
            "letter" => sheet(612.0, 792.0),
            text => {
                let sides = text.split_once(['x', '×']).and_then(|(width, height)| {
                    // The last unit serves for both, as in 148x210mm.
                    Some([points(width, split_unit(height).1.unwrap_or(INCH))?, points(height, INCH)?])
                });
                let sides =
                    sides.ok_or("expected a4, letter, or a size such as 6x9 (inches) or 148x210mm")?;
                if !sides.iter().all(|side| (2.0 * INCH..=100.0 * INCH).contains(side)) {
                    return Err("each side must be from 2 to 100 inches; for millimetres, write 148x210mm");
                }
                Ok(Self { width: sides[0], height: sides[1], is_trim_size: true })
            }
        }
    }

    pub(crate) fn usual_margin(self) -> f32 {
        if self.width.min(self.height) < 8.0 * INCH { 36.0 } else { 48.0 }
    }
}

/// Reads a length such as `0.5` (inches) or `12mm`, as points.
pub fn length(text: &str) -> Result<f32, &'static str> {
    points(&text.to_lowercase(), INCH).ok_or("expected a length such as 0.5 (inches) or 12mm")
}

fn points(text: &str, usual_unit: f32) -> Option<f32> {
    let (number, unit) = split_unit(text);
    let points = rounded(number.trim().parse::<f32>().ok()? * unit.unwrap_or(usual_unit));
    (points.is_finite() && points >= 0.0).then_some(points)
}

fn split_unit(text: &str) -> (&str, Option<f32>) {
    let split = |(name, unit)| Some((text.trim_end().strip_suffix(name)?, Some(unit)));
    [("mm", MILLIMETRE), ("in", INCH)].into_iter().find_map(split).unwrap_or((text, None))
}

#[derive(Clone, Copy)]
pub struct Margins {
    /// At the top, the bottom and the outer edge.
    pub outer: f32,
    /// At the spine: on the left of an odd page, and the right of an even one.
    pub gutter: f32,
}

impl Margins {
    pub fn left_of(self, page_number: usize) -> f32 {
        if page_number % 2 == 1 { self.gutter } else { self.outer }
    }
}
