//! Our drawing, as SudokuPad's lines and overlays. What it has a better form for, such as a cage, takes that.

use ninefold::{Cell, Figure, Puzzle, Sign};
use serde_json::{Value, json};

use super::{hex, push};
use crate::canvas::{BLACK, Canvas, Layer, WHITE};
use crate::mark::{Mark, Point, Segment, Stroke};
use crate::place::Placed;
use crate::plan::plan;
use crate::{Limits, Palette, cages, grid, lines, outside, signs};

/// A cell's side, in the pixels by which SudokuPad measures thicknesses and type.
const CELL: f32 = 64.0;
/// Shaded regions take these in turn, so that two which touch can be told apart.
const GROUNDS: [&str; 5] = ["#CFCFCF", "#F7D038", "#A3E048", "#34BBE6", "#EB7532"];

pub fn drawing(puzzle: &Puzzle) -> Value {
    let (mut keys, mut canvas) =
        (json!({"cellSize": CELL as u8}), Canvas::new(puzzle.shape(), Limits::default(), Palette::Usual));
    let (mut items, mut grounds) = (plan(puzzle), GROUNDS.iter().cycle());
    grid::draw_pencil_marks(puzzle, &items, &mut canvas);
    items.retain(|item| {
        let centre = |index: usize| Point::centre_of(item.cells[index]);
        match &item.figure {
            Figure::Cage(label) if item.level == 0 && item.letter.is_none() => {
                canvas.take(centre(0) - Point::new(0.3, 0.3), Point::new(0.2, 0.15));
                push(&mut keys, "cages", json!({"cells": places(&item.cells), "value": label, "unique": true}));
            }
            Figure::Shading => {
                let ground = grounds.next();
                for &cell in &item.cells {
                    let square = json!({"center": place(Point::centre_of(cell)), "width": 1, "height": 1, "backgroundColor": ground});
                    push(&mut keys, "underlays", square);
                }
            }
            Figure::Sign(sign @ (Sign::X | Sign::V), _) if item.level == 0 => {
                let mut letter = text((centre(0) + centre(1)) * 0.5, if *sign == Sign::X { "X" } else { "V" }, 0.33, BLACK);
                letter["backgroundColor"] = "#FFFFFF".into();
                push(&mut keys, "overlays", letter);
            }
            _ => return true,
        }
        false
    });
    diagonals(&items, puzzle, &mut keys);
    signs::draw(&items, &mut canvas);
    outside::draw(&items, &mut canvas);
    cages::draw(&items, &mut canvas);
    lines::draw(&items, puzzle, &mut canvas);
    for (layer, marks) in canvas.layers().into_iter().enumerate() {
        marks.iter().for_each(|mark| add(mark, layer >= Layer::Backing as usize, &mut keys));
    }
    keys
}

fn diagonals(items: &[Placed], puzzle: &Puzzle, keys: &mut Value) {
    let side = puzzle.shape().size();
    for item in items {
        if let Figure::Diagonal(is_rising) = item.figure {
            let ends = if is_rising { [[side, 0], [0, side]] } else { [[0, 0], [side, side]] };
            push(keys, "lines", json!({"wayPoints": ends, "color": "#34BBE6", "thickness": 2}));
        }
    }
}

fn places(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| json!([cell.row(), cell.column()])).collect()
}

fn short(length: f32) -> f64 {
    f64::from((length * 100.0).round()) / 100.0
}

fn place(point: Point) -> Value {
    json!([short(point.y), short(point.x)])
}

fn ink(stroke: Stroke) -> String {
    stroke.colour.map_or_else(|| grey(stroke.shade), |colour| hex(colour.rgb()))
}

/// A pale shade takes SudokuPad's own grey, in which a bulb matches its stem.
fn grey(shade: u8) -> String {
    hex([if (190..210).contains(&shade) { 0xcf } else { shade }; 3])
}

fn text(at: Point, text: &str, size: f32, shade: u8) -> Value {
    let mut overlay = json!({"center": place(at), "width": 0.25, "height": 0.25, "text": text});
    (overlay["fontSize"], overlay["color"]) = (((size * CELL) as u8).into(), hex([shade; 3]).into());
    if shade == WHITE {
        // SudokuPad would give it a white edge, which blots it out.
        overlay["textStroke"] = "#000000".into();
    }
    overlay
}

fn add(mark: &Mark, is_on_top: bool, keys: &mut Value) {
    let (segments, fill, stroke) = match *mark {
        Mark::Text { at, text: ref own, size, shade, .. } => {
            return push(keys, "overlays", text(at, own, size, shade));
        }
        Mark::Path { ref segments, fill, stroke } => (segments, fill, stroke),
    };
    for path in segments.chunk_by(|_, next| !matches!(next, Segment::Move(_))) {
        let corner = |segment: &Segment| match *segment {
            Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, _, to) => Some(to),
            Segment::Close => None,
        };
        let mut points: Vec<Point> = path.iter().filter_map(corner).collect();
        let (is_round, is_closed) =
            (matches!(path.get(1), Some(Segment::Curve(..))), path.last() == Some(&Segment::Close));
        let is_upright = is_closed && points.len() == 4 && points[0].y == points[1].y && fill.is_some();
        if is_round || is_upright {
            // The first and third corners face each other.
            let (centre, across) = ((points[0] + points[2]) * 0.5, points[0] - points[2]);
            let height = if is_round { across.x } else { across.y };
            let mut patch = json!({"center": place(centre), "width": short(across.x.abs()), "height": short(height.abs()), "rounded": is_round});
            fill.into_iter().for_each(|shade| patch["backgroundColor"] = grey(shade).into());
            if let Some(stroke) = stroke {
                (patch["borderColor"], patch["thickness"]) =
                    (ink(stroke).into(), short(stroke.width * CELL).into());
            }
            push(keys, if is_on_top { "overlays" } else { "underlays" }, patch);
        } else if let Some(stroke) = stroke {
            points.extend(points.first().copied().filter(|_| is_closed));
            let points: Value = points.into_iter().map(place).collect();
            let mut line =
                json!({"wayPoints": points, "color": ink(stroke), "thickness": short(stroke.width * CELL)});
            if let Some([dash, gap]) = stroke.dash {
                line["stroke-dasharray"] = format!("{} {}", short(dash * CELL), short(gap * CELL)).into();
            }
            if is_on_top {
                line["target"] = "overlay".into();
            }
            push(keys, "lines", line);
        }
    }
}
