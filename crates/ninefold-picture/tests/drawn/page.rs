//! A page with a grid on it, as a shade at every point. Lengths are in cells.

/// Each digit's strokes, through points `xy` on a lattice from 0 to 9. The network was not trained on this lettering.
const LETTERING: [&str; 9] = [
    "32 50 59",
    "12 21 30 60 71 82 83 74 19 89",
    "11 30 60 81 83 64 44, 64 85 87 78 59 39 18",
    "69 60 06 96",
    "80 20 14 33 53 74 85 87 78 59 39 18",
    "71 60 40 21 13 17 28 49 59 78 87 85 64 34 15",
    "10 80 39",
    "34 23 21 40 50 71 73 64 34 15 17 28 49 59 78 87 85 64",
    "28 39 59 78 86 82 71 50 40 21 12 14 35 65 84",
];

/// A straight line with round ends, which is a dot if they meet.
#[derive(Clone, Copy)]
pub struct Line {
    pub ends: [[f32; 2]; 2],
    pub width: f32,
    /// From 0 for black to 1 for white. It covers what was drawn before, but for digits.
    pub shade: f32,
    /// The length of a dash, and of a gap.
    pub dash: f32,
}

#[derive(Clone)]
pub struct Page {
    pub size: usize,
    pub digits: Vec<u8>,
    pub has_border: bool,
    pub has_thin_lines: bool,
    pub has_pencil_marks: bool,
    /// Whether faint lines, a cell apart, cover the whole page.
    pub is_squared: bool,
    pub digit_height: f32,
    pub shaded: Vec<usize>,
    pub has_boxes: bool,
    pub lines: Vec<Line>,
    pub is_dark: bool,
    strokes: Vec<Vec<[[f32; 2]; 2]>>,
}

impl Page {
    pub fn new(digits: Vec<u8>) -> Self {
        let segments = |stroke: &str| {
            let point = |xy: &str| [0, 1].map(|axis| f32::from(xy.as_bytes()[axis] - b'0') / 9.0 - 0.5);
            let points: Vec<[f32; 2]> = stroke.split_whitespace().map(point).collect();
            points.windows(2).map(|ends| [ends[0], ends[1]]).collect::<Vec<_>>()
        };
        let strokes = LETTERING.iter().map(|digit| digit.split(',').flat_map(segments).collect()).collect();
        let size = digits.len().isqrt();
        Self {
            size,
            digits,
            has_border: true,
            has_thin_lines: true,
            has_pencil_marks: false,
            is_squared: false,
            digit_height: 0.55,
            shaded: Vec::new(),
            has_boxes: true,
            lines: Vec::new(),
            is_dark: false,
            strokes,
        }
    }

    /// From 0 for black to 1 for white, with edges that are `blur` wide.
    pub fn shade(&self, [x, y]: [f32; 2], blur: f32) -> f32 {
        let ink = |distance: f32, half: f32| {
            let below = |edge: f32| (0.5 + (edge - distance) / blur).clamp(0.0, 1.0);
            below(half) - below(-half)
        };
        let side = self.size as f32;
        let box_side = match self.size {
            _ if !self.has_boxes => side,
            10 => 5.0,
            _ => 3.0,
        };
        let line = |across: f32, along: f32| {
            let nearest = across.round().clamp(0.0, side);
            let is_drawn = (0.0..side).contains(&along) && (self.has_border || nearest % side != 0.0);
            let half = if nearest % box_side == 0.0 { 0.04 } else { 0.012 };
            if is_drawn && (self.has_thin_lines || nearest % box_side == 0.0) {
                ink((across - nearest).abs(), half)
            } else {
                0.0
            }
        };
        let mut light = (1.0 - line(x, y)) * (1.0 - line(y, x));
        if self.is_squared {
            light *= [x, y].map(|at| 1.0 - 0.3 * ink((at - at.round()).abs(), 0.012)).iter().product::<f32>();
        }
        for line in &self.lines {
            let cover = ink(squared_distance([x, y], line.ends).sqrt(), line.width / 2.0);
            if cover > 0.0 && squared_distance([x, y], [line.ends[0]; 2]).sqrt() / line.dash % 2.0 < 1.0 {
                light += (line.shade - light) * cover;
            }
        }
        if (0.0..side).contains(&x) && (0.0..side).contains(&y) {
            let (row, column, inside) = (y as usize, x as usize, [x.fract() - 0.5, y.fract() - 0.5]);
            light *= 1.0
                - match self.digits[row * self.size + column] {
                    0 if self.has_pencil_marks => ink(self.distance_to_marks(row + column, inside), 0.012),
                    0 => 0.0,
                    digit => {
                        ink(self.distance_to(digit, inside, self.digit_height), self.digit_height / 16.0)
                    }
                };
            if self.shaded.contains(&(row * self.size + column)) {
                light *= 0.75;
            }
        }
        if self.is_dark { 1.0 - light } else { light }
    }

    fn distance_to_marks(&self, variety: usize, [x, y]: [f32; 2]) -> f32 {
        let key = |slot: usize| [x - 0.3 * ((slot % 3) as f32 - 1.0), y - 0.3 * ((slot / 3) as f32 - 1.0)];
        let slots = (variety % 5..9).step_by(2 + variety % 4);
        slots
            .map(|slot| self.distance_to(slot as u8 + 1, key(slot), self.digit_height.min(0.4) / 2.0))
            .fold(f32::MAX, f32::min)
    }

    /// From a point to the strokes of a digit that is centred on the origin.
    fn distance_to(&self, digit: u8, [x, y]: [f32; 2], height: f32) -> f32 {
        let to_segment = |ends: &[[f32; 2]; 2]| {
            squared_distance([x, y], ends.map(|[x, y]| [0.75 * height * x, height * y]))
        };
        self.strokes[usize::from(digit - 1) % 9].iter().map(to_segment).fold(f32::MAX, f32::min).sqrt()
    }
}

fn squared_distance([x, y]: [f32; 2], [[x0, y0], [x1, y1]]: [[f32; 2]; 2]) -> f32 {
    let (dx, dy) = (x1 - x0, y1 - y0);
    let share = (((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
    (x0 + share * dx - x).powi(2) + (y0 + share * dy - y).powi(2)
}
