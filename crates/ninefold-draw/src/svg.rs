//! Marks and pictures as SVG.

use std::fmt::{self, Display, Formatter};

use crate::mark::{Anchor, Mark, Segment, Stroke, baseline, rounded, svg_path};
use crate::picture::{PIXELS_PER_INCH, Picture};

/// Fonts that share their widths.
pub const FONTS: &str = "Helvetica, Arial, 'Liberation Sans', sans-serif";

impl Picture {
    /// One `svg` element, which serves as a file or within a page. It has no ids or styles to clash with a page's.
    pub fn to_svg(&self) -> String {
        fmt::from_fn(|f| self.write_svg(f)).to_string()
    }

    fn write_svg(&self, f: &mut Formatter) -> fmt::Result {
        let (scale, unit) = if self.is_for_print { (25.4 / PIXELS_PER_INCH, "mm") } else { (1.0, "") };
        let [width, height, outer_width, outer_height] =
            [self.width, self.height, self.width * scale, self.height * scale].map(rounded);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{outer_width}{unit}" "#)?;
        write!(f, r#"height="{outer_height}{unit}" viewBox="0 0 {width} {height}" role="img" "#)?;
        writeln!(f, r#"font-family="{FONTS}" stroke-linecap="square">"#)?;
        if !self.description.is_empty() {
            writeln!(f, "<desc>{}</desc>", escaped(&self.description))?;
        }
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        self.marks.iter().try_for_each(|mark| write_mark(f, mark, ""))?;
        writeln!(f, "</svg>")
    }
}

/// Writes a mark as an element. A text gets these attributes too, each after a space.
pub fn write_mark(f: &mut Formatter, mark: &Mark, attributes: &str) -> fmt::Result {
    match *mark {
        Mark::Path { ref segments, fill, stroke } => write_path(f, segments, fill, stroke),
        Mark::Text { at, ref text, size, shade, is_bold, anchor } => {
            let [x, y, size] = [at.x, baseline(at, size), size].map(rounded);
            write!(f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}""#, hex([shade; 3]))?;
            let weight = if is_bold { r#" font-weight="bold""# } else { "" };
            let anchor = match anchor {
                Anchor::Start => "",
                Anchor::Middle => r#" text-anchor="middle""#,
                Anchor::End => r#" text-anchor="end""#,
            };
            let spaces = if text.contains(' ') { r#" xml:space="preserve""# } else { "" };
            writeln!(f, "{weight}{attributes}{anchor}{spaces}>{}</text>", escaped(text))
        }
    }
}

fn write_path(
    f: &mut Formatter,
    segments: &[Segment],
    fill: Option<u8>,
    stroke: Option<Stroke>,
) -> fmt::Result {
    let fill = fill.map_or("none".into(), |shade| hex([shade; 3]).to_string());
    write!(f, r#"<path d="{}" fill="{fill}""#, svg_path(segments))?;
    if let Some(stroke) = stroke {
        write!(f, r#" stroke="{}" stroke-width="{}""#, hex(stroke.rgb()), rounded(stroke.width))?;
        if let Some([dash, gap]) = stroke.dash {
            write!(f, r#" stroke-dasharray="{} {}""#, rounded(dash), rounded(gap))?;
        }
        if stroke.is_round {
            write!(f, r#" stroke-linecap="round" stroke-linejoin="round""#)?;
        }
    }
    writeln!(f, "/>")
}

fn hex([red, green, blue]: [u8; 3]) -> impl Display {
    fmt::from_fn(move |f| write!(f, "#{red:02x}{green:02x}{blue:02x}"))
}

/// Whether XML has no way to write a character, or a reader no way to show it.
pub fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}')
}

/// A text as an element's content.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_control, "\u{fffd}")
}
