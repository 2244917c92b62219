//! Sets puzzles as sheets and books, in PDF or SVG.
//!
//! A [`Book`] deals its sections' entries out to pages, and `layout` places a page's grids on a `canvas`. `pdf` and
//! `svg` only write that down.

mod book;
mod canvas;
mod embed;
mod entry;
mod font;
mod fonts;
mod kdp;
mod layout;
mod lettering;
mod paper;
mod pdf;
mod shaping;
mod svg;

pub use book::{Book, Design};
pub use entry::{Entry, Section, difficulty_name};
pub use fonts::Fonts;
pub use lettering::{Lettering, shortened};
pub use paper::{Paper, length};
pub use pdf::{Document, render as pdf};
pub use svg::render as svg;
