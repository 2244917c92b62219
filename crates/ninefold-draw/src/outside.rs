//! The clues outside the grid.

use ninefold::Figure;

use crate::canvas::{BLACK, Canvas, Layer, RIM};
use crate::mark::{Point, Stroke};
use crate::paths::{chevron, circle, diamond, polyline, square};
use crate::place::{Placed, Surround};

/// The depth of each ring of clues.
const RING: f32 = 0.9;
const NUMBER: f32 = 0.42;
const PEN: Stroke = Stroke::round(BLACK, 0.03);

pub fn border(items: &[Placed]) -> f32 {
    let arrows = arrow_cells(items);
    let depth = |item: &Placed| match item.figure {
        Figure::Ray(_) => RING,
        Figure::Outside(_) => RING * (1.0 + ring(item, &arrows)),
        _ => 0.0,
    };
    items.iter().map(depth).fold(0.0, f32::max)
}

pub fn draw(items: &[Placed], canvas: &mut Canvas) {
    let arrows = arrow_cells(items);
    for item in items {
        let step = item.step;
        match item.figure {
            Figure::Ray(total) => {
                let cell = cell_before(item);
                let is_shared = arrows.iter().filter(|&&other| other == cell).count() > 1;
                draw_little_killer(total, cell, Point::of_step(step), is_shared, canvas);
            }
            Figure::Outside(value) => {
                let at = cell_before(item) + Point::of_step(step) * (0.05 - RING * ring(item, &arrows));
                let (outline, width) = match Surround::of(item).unwrap_or(Surround::Bare) {
                    Surround::Bare => (None, 0.8),
                    Surround::Circle => (Some(circle(at, 0.34)), 0.52),
                    Surround::Square => (Some(square(at, 0.31)), 0.52),
                    Surround::Diamond => (Some(diamond(at, 0.39)), 0.42),
                };
                outline.into_iter().for_each(|outline| canvas.stroke(Layer::Signs, outline, RIM));
                draw_number(value, at, width, canvas);
            }
            _ => {}
        }
    }
}

/// The centre of the cell, outside the grid, from which a step leads to the clue's first.
fn cell_before(item: &Placed) -> Point {
    Point::centre_of(item.cells[0]) - Point::of_step(item.step)
}

fn arrow_cells(items: &[Placed]) -> Vec<Point> {
    let cell = |item: &Placed| match item.figure {
        Figure::Ray(_) => Some(cell_before(item)),
        _ => None,
    };
    items.iter().filter_map(cell).collect()
}

/// A little killer has to be next to the grid, so another clue stands behind it.
fn ring(item: &Placed, arrows: &[Point]) -> f32 {
    f32::from(item.level + u8::from(arrows.contains(&cell_before(item))))
}

/// Two that share a cell each move to the side of their own arrow.
fn draw_little_killer(total: i32, cell: Point, step: Point, is_shared: bool, canvas: &mut Canvas) {
    let (tail, tip) = (cell + step * 0.22, cell + step * 0.43);
    let arrow = [polyline([tail, tip]), chevron(tip, tail.towards(tip), 0.11)].concat();
    canvas.stroke(Layer::Signs, arrow, PEN);
    let is_beside = !(0.0..canvas.shape.columns() as f32).contains(&cell.x);
    match (is_shared, is_beside) {
        (false, _) => draw_number(total, cell - step * 0.04, 0.46, canvas),
        (true, true) => draw_number(total, cell + Point::new(-0.08 * step.x, 0.21 * step.y), 0.4, canvas),
        (true, false) => draw_number(total, cell + Point::new(0.25 * step.x, -0.02 * step.y), 0.36, canvas),
    }
}

/// A long number is smaller, so as to keep within this width.
fn draw_number(number: i32, at: Point, width: f32, canvas: &mut Canvas) {
    let text = number.to_string();
    canvas.text(at, &text, NUMBER.min(width / (0.6 * text.len().max(2) as f32)), BLACK, false);
}
