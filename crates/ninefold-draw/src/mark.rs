//! What a drawing is made of.

use std::ops::{Add, Mul, Sub};

use ninefold::{Cell, Colour};

/// The height of digits and capitals, as a share of the font's size.
const DIGIT_HEIGHT: f32 = 0.7;

/// A place, or the step from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic curve: its two control points, and its end.
    Curve(Point, Point, Point),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub shade: u8,
    /// What stands in for the shade, in a drawing that has colour.
    pub colour: Option<Colour>,
    pub width: f32,
    /// The lengths of a dash and of a gap, before the caps are added.
    pub dash: Option<[f32; 2]>,
    /// Whether caps and joins are round, or else square and mitred.
    pub is_round: bool,
}

/// Which part of a text lies at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// It is filled, by the non-zero rule, before it is stroked.
    Path { segments: Vec<Segment>, fill: Option<u8>, stroke: Option<Stroke> },
    /// One line of ASCII. `at` is level with the middle of a digit's height.
    Text { at: Point, text: String, size: f32, shade: u8, is_bold: bool, anchor: Anchor },
}

impl Mark {
    /// The mark with its grid's corner here, and cells of this side.
    #[must_use]
    pub fn placed(mut self, corner: Point, pitch: f32) -> Self {
        let shift = |point: &mut Point| {
            let Point { x, y } = corner + *point * pitch;
            *point = Point { x: rounded(x), y: rounded(y) };
        };
        match &mut self {
            Self::Path { segments, stroke, .. } => {
                for segment in segments {
                    match segment {
                        Segment::Move(to) | Segment::Line(to) => shift(to),
                        Segment::Curve(first, second, to) => [first, second, to].into_iter().for_each(shift),
                        Segment::Close => {}
                    }
                }
                if let Some(Stroke { width, dash, .. }) = stroke {
                    dash.iter_mut().flatten().chain([width]).for_each(|length| *length *= pitch);
                }
            }
            Self::Text { at, size, .. } => {
                shift(at);
                *size *= pitch;
            }
        }
        self
    }
}

/// That of a text mark, whose point is level with the middle of its digits.
pub fn baseline(at: Point, size: f32) -> f32 {
    at.y + size * DIGIT_HEIGHT / 2.0
}

/// A length to a hundredth of a point or a pixel: finer than any printer, and short to write.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

/// A path as the `d` attribute of SVG, to a thousandth of its unit.
pub fn svg_path(segments: &[Segment]) -> String {
    // Whole numbers need far less code to write, which counts in the page's module.
    let rounded = |length: f32| {
        let thousandths = (length * 1000.0).round() as i64;
        let sign = if thousandths < 0 { "-" } else { "" };
        let text = format!("{sign}{}.{:03}", thousandths.abs() / 1000, thousandths.abs() % 1000);
        text.trim_end_matches('0').trim_end_matches('.').to_string()
    };
    let pair = |point: Point| format!("{} {}", rounded(point.x), rounded(point.y));
    let command = |segment: &Segment| match *segment {
        Segment::Move(to) => format!("M{}", pair(to)),
        Segment::Line(to) => format!("L{}", pair(to)),
        Segment::Curve(first, second, to) => format!("C{} {} {}", pair(first), pair(second), pair(to)),
        Segment::Close => "Z".into(),
    };
    segments.iter().map(command).collect()
}

impl Stroke {
    /// The red, green and blue of its colour, or else of its shade.
    pub fn rgb(&self) -> [u8; 3] {
        self.colour.map_or([self.shade; 3], Colour::rgb)
    }

    pub(crate) const fn coloured(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub(crate) const fn round(shade: u8, width: f32) -> Self {
        Self { shade, colour: None, width, dash: None, is_round: true }
    }

    pub(crate) const fn square(shade: u8, width: f32) -> Self {
        Self { shade, colour: None, width, dash: None, is_round: false }
    }

    pub(crate) const fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dash: Some([dash, gap]), ..self }
    }
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn centre_of(cell: Cell) -> Self {
        Self::new(f32::from(cell.column()) + 0.5, f32::from(cell.row()) + 0.5)
    }

    pub(crate) fn of_step((rows, columns): (i8, i8)) -> Self {
        Self::new(columns.into(), rows.into())
    }

    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The step of length 1 that leads to another place, or no step if that is this one.
    pub(crate) fn towards(self, other: Self) -> Self {
        (other - self) * (other - self).length().max(f32::EPSILON).recip()
    }

    /// This step after a quarter turn clockwise.
    pub(crate) fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
