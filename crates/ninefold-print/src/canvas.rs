//! What a page is made of: the marks of the library's drawings, in points from the page's top left corner.

use ninefold_draw::{Anchor, Drawing, Mark, Point, Segment, Stroke, baseline};

pub const BLACK: u8 = 0;
pub const DARK: u8 = 85;

/// The height of a line of text, as a share of its size.
pub const LEADING: f32 = 1.3;

/// What a mark belongs to. Only the words around the grids are set in the user's font.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Grid,
    Words,
}

/// What decides the font of a text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Style {
    pub role: Role,
    pub is_bold: bool,
}

/// The look of a line of words.
#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub shade: u8,
    pub is_bold: bool,
}

impl Type {
    pub const fn heading(size: f32) -> Self {
        Self { size, shade: BLACK, is_bold: true }
    }

    pub const fn body(size: f32) -> Self {
        Self { size, shade: BLACK, is_bold: false }
    }

    pub const fn aside(size: f32) -> Self {
        Self { size, shade: DARK, is_bold: false }
    }

    pub fn style(self) -> Style {
        Style { role: Role::Words, is_bold: self.is_bold }
    }
}

/// The marks of one page, in the order of painting.
#[derive(Default)]
pub struct Canvas {
    pub marks: Vec<(Mark, Role)>,
}

impl Canvas {
    /// `y` is that of the baseline.
    pub fn write(&mut self, text: &str, x: f32, y: f32, anchor: Anchor, look: Type) {
        let Type { size, shade, is_bold } = look;
        let at = Point { x, y: y - baseline(Point::default(), size) };
        self.marks.push((Mark::Text { at, text: text.into(), size, shade, is_bold, anchor }, Role::Words));
    }

    pub fn line(&mut self, from: Point, to: Point, stroke: Stroke) {
        let segments = vec![Segment::Move(from), Segment::Line(to)];
        self.marks.push((Mark::Path { segments, fill: None, stroke: Some(stroke) }, Role::Words));
    }

    /// The dots that lead the eye to a page's number.
    pub fn leader(&mut self, from: Point, to: Point) {
        self.line(
            from,
            to,
            Stroke { shade: DARK, colour: None, width: 1.0, dash: Some([0.01, 5.0]), is_round: true },
        );
    }

    /// Adds a drawing, with its grid's corner here and cells of this side.
    pub fn place(&mut self, drawing: Drawing, corner: Point, pitch: f32) {
        self.marks.extend(drawing.marks.into_iter().map(|mark| (mark.placed(corner, pitch), Role::Grid)));
    }
}
