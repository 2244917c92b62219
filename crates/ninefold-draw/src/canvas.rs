//! Gathers marks in layers, holds them to a printer's limits, and finds room for labels.

use ninefold::{Cell, Shape};

use crate::mark::{Anchor, Mark, Point, Segment, Stroke};
use crate::{Limits, Palette};

pub const BLACK: u8 = 0;
pub const DARK: u8 = 85;
pub const PALE: u8 = 225;
pub const WHITE: u8 = 255;

/// The edge of a dot, a tag or a quadruple.
pub const RIM: Stroke = Stroke::round(BLACK, 0.02);

/// A digit's height and width, for a size of 1. Sans-serif fonts differ little in these.
const DIGIT: Point = Point::new(0.6, 0.72);

/// In the order of painting.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Ground,
    /// A hollow shape is a wall with white over it. All walls go first, so that branches open into each other.
    Walls,
    Hollows,
    WideLines,
    Parity,
    ThinLines,
    Cages,
    /// The patches that keep lines out from under a label.
    Backing,
    Grid,
    Signs,
    Text,
}

/// An upright rectangle.
#[derive(Clone, Copy)]
pub struct Room {
    pub centre: Point,
    pub half: Point,
}

impl Room {
    fn overlap(self, other: Self) -> f32 {
        let (gap, reach) = (self.centre - other.centre, self.half + other.half);
        (reach.x - gap.x.abs()).max(0.0) * (reach.y - gap.y.abs()).max(0.0)
    }
}

pub struct Canvas {
    pub shape: Shape,
    pub limits: Limits,
    pub palette: Palette,
    /// The cells that have a pale ground.
    pub shaded: Vec<Cell>,
    /// The centre of each Kropki dot.
    pub dots: Vec<Point>,
    marks: Vec<(Layer, Mark)>,
    taken: Vec<Room>,
}

impl Canvas {
    pub fn new(shape: Shape, limits: Limits, palette: Palette) -> Self {
        Self {
            shape,
            limits,
            palette,
            shaded: Vec::new(),
            dots: Vec::new(),
            marks: Vec::new(),
            taken: Vec::new(),
        }
    }

    pub fn finish(self) -> Vec<Mark> {
        self.layers().into_iter().flatten().collect()
    }

    pub fn layers(self) -> Vec<Vec<Mark>> {
        let mut layers = vec![Vec::new(); Layer::Text as usize + 1];
        self.marks.into_iter().for_each(|(layer, mark)| layers[layer as usize].push(mark));
        layers
    }

    pub fn fill(&mut self, layer: Layer, segments: Vec<Segment>, shade: u8) {
        self.marks.push((layer, Mark::Path { segments, fill: Some(shade), stroke: None }));
    }

    pub fn stroke(&mut self, layer: Layer, segments: Vec<Segment>, stroke: Stroke) {
        self.marks.push((layer, Mark::Path { segments, fill: None, stroke: Some(self.printable(stroke)) }));
    }

    pub fn fill_and_stroke(&mut self, layer: Layer, segments: Vec<Segment>, shade: u8, stroke: Stroke) {
        let stroke = Some(self.printable(stroke));
        self.marks.push((layer, Mark::Path { segments, fill: Some(shade), stroke }));
    }

    /// A line that has to be thickened gets wider gaps too, which its caps would otherwise close.
    fn printable(&self, stroke: Stroke) -> Stroke {
        let width = stroke.width.max(self.limits.thinnest_line);
        let dash = stroke.dash.map(|[dash, gap]| [dash, gap + 2.0 * (width - stroke.width)]);
        Stroke { width, dash, ..stroke }
    }

    /// Centred text, which later labels keep clear of.
    pub fn text(&mut self, at: Point, text: &str, size: f32, shade: u8, is_bold: bool) {
        self.take(at, self.half_of(text, size));
        let (text, size) = (text.into(), self.text_size(size));
        self.marks.push((Layer::Text, Mark::Text { at, text, size, shade, is_bold, anchor: Anchor::Middle }));
    }

    pub fn text_size(&self, size: f32) -> f32 {
        size.max(self.limits.smallest_text)
    }

    /// Half of the width and height that a text will have.
    pub fn half_of(&self, text: &str, size: f32) -> Point {
        let width = |symbol: char| match symbol {
            ' ' | '(' | ')' | '[' | ']' => 0.55,
            'M' | 'W' | 'm' | 'w' => 1.55,
            'A'..='Z' | '+' | '=' => 1.15,
            _ => 1.0,
        };
        Point::new(DIGIT.x * text.chars().map(width).sum::<f32>(), DIGIT.y) * (self.text_size(size) / 2.0)
    }

    pub fn take(&mut self, centre: Point, half: Point) {
        self.taken.push(Room { centre, half });
    }

    /// The first of these places where a label is clear of all else, or failing that the least crowded.
    pub fn find_room(&self, centres: impl IntoIterator<Item = Point>, half: Point) -> Point {
        let (width, height) = (self.shape.columns() as f32, self.shape.rows() as f32);
        let inside = |centre: f32, half: f32, side: f32| centre.min(side - half).max(half);
        let mut best = (f32::INFINITY, Point::default());
        for centre in centres {
            let centre = Point::new(inside(centre.x, half.x, width), inside(centre.y, half.y, height));
            let crowding: f32 = self.taken.iter().map(|room| room.overlap(Room { centre, half })).sum();
            if crowding == 0.0 {
                return centre;
            } else if crowding < best.0 {
                best = (crowding, centre);
            }
        }
        best.1
    }

    pub fn ground_at(&self, point: Point) -> u8 {
        if self.shaded.contains(&Cell::new(point.y as u8, point.x as u8)) { PALE } else { WHITE }
    }
}

/// A digit's value as it is printed. Letters follow 9, as long as they last.
pub fn symbol(digit: u8, shape: Shape) -> String {
    match char::from_digit(digit.into(), 26) {
        Some(symbol) if shape.size() <= 25 => symbol.to_ascii_uppercase().into(),
        _ => digit.to_string(),
    }
}

pub fn symbols(digits: &[u8], shape: Shape) -> String {
    digits.iter().map(|&digit| symbol(digit, shape)).collect()
}
