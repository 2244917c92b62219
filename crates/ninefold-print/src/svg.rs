//! A book as SVG. The format has no pages, so they are stacked in one picture.

use std::fmt::{self, Display, Formatter};

use ninefold_draw::{Anchor, Mark, Stroke, svg_path};

use crate::book::Book;
use crate::canvas::{Canvas, Role, Type, baseline, rounded};
use crate::fonts::Fonts;

/// Fonts that share the widths of the built-in one.
const FONTS: &str = "Helvetica, Arial, 'Liberation Sans', sans-serif";

/// A book as SVG, a page at a time, since the whole of a long one is hundreds of times the size of its puzzles.
pub fn render(book: &Book) -> impl Iterator<Item = String> {
    let head = fmt::from_fn(|f| write_head(f, book)).to_string();
    let pages = book
        .pages()
        .enumerate()
        .map(|(index, canvas)| fmt::from_fn(|f| write_page(f, book, index, &canvas)).to_string());
    [head].into_iter().chain(pages).chain(["</svg>\n".into()])
}

fn top_of(page: usize, book: &Book) -> f32 {
    rounded(page as f32 * book.paper.height)
}

fn write_head(f: &mut Formatter, book: &Book) -> fmt::Result {
    let (width, height) = (book.paper.width, top_of(book.pages().len(), book));
    writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" "#)?;
    writeln!(f, r#"viewBox="0 0 {width} {height}" font-family="{FONTS}" stroke-linecap="square">"#)?;
    writeln!(f, "<title>{}</title>", escaped(book.title))?;
    writeln!(f, r#"<rect width="{width}" height="{height}" fill="white"/>"#)
}

fn write_page(f: &mut Formatter, book: &Book, index: usize, canvas: &Canvas) -> fmt::Result {
    writeln!(f, r#"<g id="page-{}" transform="translate(0 {})">"#, index + 1, top_of(index, book))?;
    for (mark, role) in &canvas.marks {
        write_mark(f, mark, *role, book.fonts)?;
    }
    writeln!(f, "</g>")
}

fn write_mark(f: &mut Formatter, mark: &Mark, role: Role, fonts: &Fonts) -> fmt::Result {
    match *mark {
        Mark::Path { ref segments, fill, ref stroke } => {
            let fill = fill.map_or("none".into(), |shade| colour(shade).to_string());
            write!(f, r#"<path d="{}" fill="{fill}""#, svg_path(segments))?;
            stroke.iter().try_for_each(|stroke| write_stroke(f, stroke))?;
            writeln!(f, "/>")
        }
        Mark::Text { at, ref text, size, shade, is_bold, anchor } => {
            let [x, y, size] = [at.x, baseline(at, size), size].map(rounded);
            write!(f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}""#, colour(shade))?;
            // The user's font comes in one weight.
            match fonts.own_family().filter(|_| role == Role::Words) {
                Some(family) => write!(f, r#" font-family="'{family}', {FONTS}""#)?,
                None if is_bold => write!(f, r#" font-weight="bold""#)?,
                None => {}
            }
            // A viewer with only wider fonts would otherwise run words into their neighbours.
            if role == Role::Words && !text.is_empty() && fonts.missing(text).is_none() {
                let width = rounded(fonts.width(text, Type { size, shade, is_bold }));
                write!(f, r#" textLength="{width}" lengthAdjust="spacingAndGlyphs""#)?;
            }
            let anchor = match anchor {
                Anchor::Start => "",
                Anchor::Middle => r#" text-anchor="middle""#,
                Anchor::End => r#" text-anchor="end""#,
            };
            let spaces = if text.contains(' ') { r#" xml:space="preserve""# } else { "" };
            writeln!(f, "{anchor}{spaces}>{}</text>", escaped(text))
        }
    }
}

fn write_stroke(f: &mut Formatter, stroke: &Stroke) -> fmt::Result {
    write!(f, r#" stroke="{}" stroke-width="{}""#, colour(stroke.shade), rounded(stroke.width))?;
    if let Some([dash, gap]) = stroke.dash {
        write!(f, r#" stroke-dasharray="{} {}""#, rounded(dash), rounded(gap))?;
    }
    if stroke.is_round {
        write!(f, r#" stroke-linecap="round" stroke-linejoin="round""#)?;
    }
    Ok(())
}

fn colour(shade: u8) -> impl Display {
    fmt::from_fn(move |f| write!(f, "#{shade:02x}{shade:02x}{shade:02x}"))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
