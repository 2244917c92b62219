//! Sets puzzles as sheets and books, in PDF or SVG, and writes a bare grid's picture as PDF or PNG.
//!
//! A [`Book`] deals its sections' entries out to pages, and `layout` places a page's grids on a `canvas`. `pdf` and
//! `svg` only write that down.

mod book;
mod canvas;
mod embed;
mod entry;
mod font;
mod fonts;
mod instructions;
mod kdp;
mod language;
mod layout;
mod lettering;
mod paper;
mod pdf;
mod png;
mod prose;
mod shaping;
mod svg;

pub use book::{Book, Design};
pub use entry::{Entry, Section};
pub use fonts::Fonts;
pub use language::Language;
pub use lettering::{Lettering, shortened};
pub use paper::{Paper, length};
pub use pdf::{Document, render as pdf, render_picture as picture_pdf};
pub use png::render as picture_png;
pub use svg::render as svg;
