//! What a page is made of: the marks of the library's drawings, in points from the page's top left corner.

use ninefold_draw::{Anchor, Drawing, Mark, Point, Segment, Stroke};

pub const BLACK: u8 = 0;
pub const DARK: u8 = 85;

/// The height of digits and capitals, as a share of the font's size.
const DIGIT_HEIGHT: f32 = 0.7;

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
    pub fn write(&mut self, text: &str, x: f32, baseline: f32, anchor: Anchor, look: Type) {
        let Type { size, shade, is_bold } = look;
        let at = Point { x, y: baseline - size * DIGIT_HEIGHT / 2.0 };
        self.marks.push((Mark::Text { at, text: text.into(), size, shade, is_bold, anchor }, Role::Words));
    }

    pub fn line(&mut self, from: Point, to: Point, stroke: Stroke) {
        let segments = vec![Segment::Move(from), Segment::Line(to)];
        self.marks.push((Mark::Path { segments, fill: None, stroke: Some(stroke) }, Role::Words));
    }

    /// Adds a drawing, with its grid's corner here and cells of this side.
    pub fn place(&mut self, drawing: Drawing, corner: Point, pitch: f32) {
        let shift = |point: &mut Point| {
            let Point { x, y } = corner + *point * pitch;
            *point = Point { x: rounded(x), y: rounded(y) };
        };
        for mut mark in drawing.marks {
            match &mut mark {
                Mark::Path { segments, stroke, .. } => {
                    for segment in segments {
                        match segment {
                            Segment::Move(to) | Segment::Line(to) => shift(to),
                            Segment::Curve(first, second, to) => {
                                [first, second, to].into_iter().for_each(shift)
                            }
                            Segment::Close => {}
                        }
                    }
                    if let Some(Stroke { width, dash, .. }) = stroke {
                        dash.iter_mut().flatten().chain([width]).for_each(|length| *length *= pitch);
                    }
                }
                Mark::Text { at, size, .. } => {
                    shift(at);
                    *size *= pitch;
                }
            }
            self.marks.push((mark, Role::Grid));
        }
    }
}

/// A text mark's point is level with the middle of its digits.
pub fn baseline(at: Point, size: f32) -> f32 {
    at.y + size * DIGIT_HEIGHT / 2.0
}

/// A length to a hundredth of a point: finer than any printer, and short to write.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
