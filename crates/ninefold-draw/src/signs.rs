//! The marks with a fixed place: in a cell, on an edge or on a corner.

use ninefold::{Figure, Sign};

use crate::canvas::{BLACK, Canvas, Layer, RIM, WHITE, symbols};
use crate::mark::{Point, Stroke};
use crate::paths::{chevron, circle, polyline, square};
use crate::place::Placed;

const NUMBER: f32 = 0.24;
const PEN: Stroke = Stroke::round(BLACK, 0.04);

pub fn draw(items: &[Placed], canvas: &mut Canvas) {
    for item in items {
        let centre = |index: usize| Point::centre_of(item.cells[index]);
        match &item.figure {
            &Figure::Parity(is_odd) => {
                let spot = if is_odd { circle(centre(0), 0.33) } else { square(centre(0), 0.31) };
                // The white edge parts it from a bulb or a line beneath.
                canvas.fill_and_stroke(Layer::Parity, spot, 203, Stroke::square(WHITE, 0.025));
            }
            Figure::Corner(digits) => draw_quad(centre(0) + Point::new(0.5, 0.5), digits, canvas),
            &Figure::Sign(sign, number) => {
                let heading = centre(1) - centre(0);
                let along =
                    Point::new(heading.y.abs(), heading.x.abs()) * [0.0, 0.3, -0.3][usize::from(item.level)];
                draw_sign(sign, number, centre(0) + heading * 0.5 + along, heading, canvas);
            }
            _ => {}
        }
    }
}

fn draw_quad(corner: Point, digits: &[u8], canvas: &mut Canvas) {
    let size = canvas.text_size(NUMBER);
    let radius = if digits.len() > 2 { 1.15 } else { 0.95 } * size;
    canvas.fill_and_stroke(Layer::Signs, circle(corner, radius), WHITE, RIM);
    canvas.take(corner, Point::new(radius, radius) * 0.85);
    let rows = digits.len().div_ceil(2);
    for (row, digits) in digits.chunks(2).enumerate() {
        let at = corner + Point::new(0.0, (row as f32 - (rows - 1) as f32 / 2.0) * 0.88 * size);
        let spaced: Vec<String> = digits.chunks(1).map(|digit| symbols(digit, canvas.shape)).collect();
        canvas.text(at, &spaced.join(" "), NUMBER, BLACK, false);
    }
}

/// `heading` leads from the first cell to the second.
fn draw_sign(sign: Sign, number: Option<u8>, at: Point, heading: Point, canvas: &mut Canvas) {
    let points = |points: &[(f32, f32)]| polyline(points.iter().map(|&(x, y)| at + Point::new(x, y)));
    let strokes = match sign {
        Sign::White | Sign::Black => return draw_dot(sign == Sign::Black, number, at, canvas),
        Sign::X => [0.085, -0.085].into_iter().flat_map(|x| points(&[(-x, -0.11), (x, 0.11)])).collect(),
        Sign::V => {
            let serifs = [-0.085, 0.085].map(|x| points(&[(x - 0.035, -0.11), (x + 0.035, -0.11)]));
            [points(&[(-0.085, -0.11), (0.0, 0.11), (0.085, -0.11)]), serifs.concat()].concat()
        }
        _ => chevron(at + heading * 0.09, heading, 0.18),
    };
    // A V has serifs and breaks the grid's line, which tells it from an inequality that points down.
    if sign != Sign::Greater {
        canvas.fill(Layer::Signs, circle(at, 0.17), WHITE);
    }
    canvas.take(at, Point::new(0.15, 0.15));
    canvas.stroke(Layer::Signs, strokes, PEN);
}

fn draw_dot(is_black: bool, number: Option<u8>, at: Point, canvas: &mut Canvas) {
    let (fill, ink) = if is_black { (BLACK, WHITE) } else { (WHITE, BLACK) };
    let text = number.map(|number| number.to_string());
    let radius = text.as_ref().map_or(0.115, |text| canvas.half_of(text, NUMBER).length() + 0.04);
    canvas.fill_and_stroke(Layer::Signs, circle(at, radius), fill, RIM);
    canvas.take(at, Point::new(radius, radius));
    canvas.dots.push(at);
    if let Some(text) = text {
        canvas.text(at, &text, NUMBER, ink, true);
    }
}
