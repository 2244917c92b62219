//! A book as SVG. The format has no pages, so they are stacked in one picture.

use std::fmt::{self, Formatter};

use ninefold_draw::svg::{FONTS, escaped, write_mark};
use ninefold_draw::{Mark, rounded};

use crate::book::Book;
use crate::canvas::{Canvas, Role, Type};
use crate::fonts::Fonts;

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
        write_lettered(f, mark.clone(), *role, book.fonts)?;
    }
    writeln!(f, "</g>")
}

/// Writes a mark, with what the words around the grids need beyond a grid's digits.
fn write_lettered(f: &mut Formatter, mut mark: Mark, role: Role, fonts: &Fonts) -> fmt::Result {
    let mut attributes = String::new();
    if let (Mark::Text { text, size, shade, is_bold, .. }, Role::Words) = (&mut mark, role) {
        let width = rounded(fonts.width(text, Type { size: *size, shade: *shade, is_bold: *is_bold }));
        if let Some(family) = fonts.own_family() {
            attributes += &format!(r#" font-family="'{family}', {FONTS}""#);
            // The user's font comes in one weight.
            *is_bold = false;
        }
        // A viewer with only wider fonts would otherwise run words into their neighbours.
        if !text.is_empty() && fonts.missing(text).is_none() {
            attributes += &format!(r#" textLength="{width}" lengthAdjust="spacingAndGlyphs""#);
        }
    }
    write_mark(f, &mark, &attributes)
}
