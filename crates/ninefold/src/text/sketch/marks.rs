//! Finds what stands in one place: in a cell, on an edge or a corner, or outside the grid.

use super::{MOST_DRAWN, Patch, Point, Sketch, Stroke, cell_at, centre_of, drawn, gap, towards};
use crate::grid::rules::{Colour, Drawn, Look, Side};
use crate::grid::{Cell, House, Shape};

/// A circle, a pill, a square, a diamond or a ground, and the cells that it covers.
pub type Spot = Drawn;

/// The signs that point right, down, left and up. A letter V is an inequality only if it is turned.
const SIGNS: [&str; 4] = [">＞›", "∨˅⌄⋁v", "<＜‹", "^∧˄⌃⋀Λʌ"];
const NUMERALS: [&str; 13] =
    ["V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV", "XV", "XVI", "XVII"];
/// The arrows that point down and right, and on clockwise.
const ARROWS: [&str; 4] = ["↘⬊🡖⇘", "↙⬋🡗⇙", "↖⬉🡔⇖", "↗⬈🡕⇗"];

pub fn spots(sketch: &Sketch, shape: Shape) -> Vec<Spot> {
    let spot = |patch: &Patch| {
        let size = if patch.angle % 180 == 90 { [patch.size[1], patch.size[0]] } else { patch.size };
        // Each cell that it covers has its centre well inside.
        let covers = |cell: &Cell| {
            [0, 1]
                .iter()
                .all(|&at| (centre_of(*cell)[at] - patch.centre[at]).abs() < (size[at] / 2.0 - 0.3).max(0.1))
        };
        let cells: Vec<Cell> = shape.cells().filter(covers).collect();
        let (least, is_white) = (size[0].min(size[1]), patch.fill.is_none_or(|fill| fill == Colour::White));
        let look = match () {
            () if least < 0.45 || cells.is_empty() || cells.len() == shape.area() => return None,
            () if is_white && patch.rim.is_none_or(|rim| rim == Colour::White) => return None,
            () if patch.is_round => (cells.len() <= 4).then_some(Look::Circle)?,
            () if patch.angle % 90 != 0 => Look::Diamonds,
            () if least > 0.92 => (!is_white).then_some(Look::Shading)?,
            () => Look::Square,
        };
        Some(drawn(look, patch.fill.or(Some(Colour::White)), cells, &[]))
    };
    sketch.patches().filter_map(spot).collect()
}

/// `spots` are those that no line has taken.
pub fn find(sketch: &Sketch, spots: &[Spot], shape: Shape) -> Vec<Drawn> {
    let mut found: Vec<Drawn> = Vec::new();
    for spot in spots {
        let is_alike = |other: &Spot| (other.look, other.colour) == (spot.look, spot.colour);
        if spot.look != Look::Diamonds && !found.iter().any(is_alike) {
            let all: Vec<Cell> =
                spots.iter().filter(|it| is_alike(it)).flat_map(|it| it.cells.clone()).collect();
            found.push(Drawn {
                cells: shape.cells().filter(|cell| all.contains(cell)).collect(),
                ..spot.clone()
            });
        }
    }
    let texts: Vec<&Patch> = sketch.patches().filter(|patch| !patch.text.is_empty()).collect();
    found
        .extend(sketch.cages.iter().take(MOST_DRAWN).map(|(cells, label)| cage(cells, label, &texts, shape)));
    for pair in shape.pairs_apart(&[(0, 1), (1, 0)]) {
        on_edge(pair, sketch, &mut found);
    }
    found.extend(shape.cells().filter_map(|cell| on_corner(cell, sketch, shape)));
    let outside = texts.iter().filter(|text| cell_at(text.centre, shape).is_none());
    found.extend(outside.filter_map(|text| clue_outside(text, sketch, shape)));
    found
}

fn number(text: &str) -> Option<i32> {
    text.trim().parse::<u16>().ok().map(i32::from)
}

/// Its number may be a text of its own, in a corner of one of its cells.
fn cage(cells: &[Cell], label: &str, texts: &[&Patch], shape: Shape) -> Drawn {
    let is_label = |text: &&&Patch| {
        let is_in_corner =
            |cell| [0, 1].iter().all(|&at| (0.1..0.45).contains(&(centre_of(cell)[at] - text.centre[at])));
        cell_at(text.centre, shape).is_some_and(|cell| is_in_corner(cell) && cells.contains(&cell))
    };
    match number(label).or_else(|| number(&texts.iter().find(is_label)?.text)) {
        Some(sum @ 1..) => drawn(Look::Cage, None, cells.into(), &[sum]),
        _ => drawn(Look::BareCage, None, cells.into(), &[]),
    }
}

fn on_edge([a, b]: [Cell; 2], sketch: &Sketch, found: &mut Vec<Drawn>) {
    let (middle, axis) = (towards(centre_of(a), centre_of(b), 0.5), usize::from(a.row() == b.row()));
    let here = || sketch.patches().filter(|patch| gap(patch.centre, middle) < 0.22);
    let sign =
        |is_forward: bool| drawn(Look::Sign, None, if is_forward { vec![a, b] } else { vec![b, a] }, &[]);
    let mut dot_number = None;
    for Patch { text, angle, .. } in here().filter(|patch| !patch.text.is_empty()) {
        let numeral = NUMERALS.iter().position(|own| own.eq_ignore_ascii_case(text));
        let heading = SIGNS.iter().position(|signs| text.chars().count() == 1 && signs.contains(text));
        let heading =
            heading.map(|heading| (heading + (angle / 90) as usize) % 4).filter(|it| it % 2 != axis);
        // A small v is a sign only beside other signs.
        let has_signs = || sketch.patches().any(|other| ["<", ">", "^"].contains(&&*other.text));
        match (heading, numeral) {
            (Some(heading), _) if numeral.is_none() || has_signs() => return found.push(sign(heading < 2)),
            (_, Some(at)) => return found.push(drawn(Look::Numeral, None, vec![a, b], &[at as i32 + 5])),
            _ if number(text).is_some() => dot_number = number(text),
            _ => return,
        }
    }
    let is_dot = |patch: &&Patch| {
        let is_seen = patch.rim.or(patch.fill).is_some_and(|colour| colour != Colour::White)
            || patch.fill.is_some_and(|fill| fill != Colour::White);
        patch.is_round && is_seen && patch.size.iter().all(|size| (0.1..0.6).contains(size))
    };
    if let Some(dot) = here().filter(is_dot).last() {
        found.push(drawn(Look::Dot, dot.fill.or(Some(Colour::White)), vec![a, b], dot_number.as_slice()));
    }
    for stroke in sketch
        .strokes()
        .filter(|it| it.points.len() <= 3 && it.points.iter().all(|&at| gap(at, middle) < 0.35))
    {
        // An arrow's tip and an open arrowhead's are both the second point.
        let ahead = stroke.points[1][axis] - stroke.points[0][axis];
        let is_head =
            stroke.points.get(2).is_some_and(|end| (end[axis] - stroke.points[0][axis]).abs() < 0.02);
        found.extend((ahead.abs() > 0.03 && (stroke.has_head || is_head)).then(|| sign(ahead > 0.0)));
    }
}

/// The digits in a circle on the corner below and right of a cell, which may be in several texts.
fn on_corner(cell: Cell, sketch: &Sketch, shape: Shape) -> Option<Drawn> {
    let corner = towards(centre_of(cell), centre_of(shape.step(cell, 1, 1)?), 0.5);
    let mut here: Vec<&Patch> = sketch.patches().filter(|text| gap(text.centre, corner) < 0.2).collect();
    here.iter().find(|patch| patch.is_round && patch.size[0] > 0.3)?;
    here.dedup_by(|a, b| a.text == b.text && a.centre == b.centre);
    let symbols = here
        .iter()
        .flat_map(|text| text.text.chars())
        .filter(|it| it.is_ascii_graphic() && !",?".contains(*it));
    let digits: Vec<i32> = symbols.map(|symbol| Some(symbol.to_digit(10)? as i32)).collect::<Option<_>>()?;
    (!digits.is_empty()).then(|| drawn(Look::Corner, None, vec![cell], &digits))
}

fn clue_outside(text: &Patch, sketch: &Sketch, shape: Shape) -> Option<Drawn> {
    let value = number(text.text.trim_matches(|symbol: char| !symbol.is_ascii()))?;
    let of_stroke = |stroke: &Stroke| {
        let [from, to] = *stroke.points.last_chunk()?;
        let step = [0, 1].map(|axis| to[axis] - from[axis]);
        let is_diagonal = step[0].abs() < 2.0 * step[1].abs() && step[1].abs() < 2.0 * step[0].abs();
        (is_diagonal && stroke.points.len() == 2 && cell_at(from, shape).is_none())
            .then(|| (from, step.map(f32::signum)))
    };
    let of_text = |arrow: &Patch| {
        let turns = ARROWS.iter().position(|arrows| arrow.text.contains(|symbol| arrows.contains(symbol)))?;
        Some((arrow.centre, [[1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]][turns]))
    };
    let is_near = |at: Point| gap(at, text.centre) < 0.8;
    let strokes = sketch.strokes().filter(|it| is_near(it.points[0])).filter_map(of_stroke);
    let arrows = strokes.chain(sketch.patches().filter(|it| is_near(it.centre)).filter_map(of_text));
    let rays = arrows.filter_map(|(from, step)| Some((gap(from, text.centre), ray(from, step, shape)?)));
    if let Some((_, cells)) = rays.reduce(|best, other| if other.0 < best.0 { other } else { best }) {
        return Some(drawn(Look::Ray, None, cells, &[value]));
    }
    let [row, column] = text.centre.map(|at| (0.0..shape.size() as f32).contains(&at).then_some(at as u8));
    let line = row.map(House::Row).or(column.map(House::Column))?;
    let is_at_end = text.centre.iter().all(|&at| at > 0.0);
    Some(drawn(Look::Outside, None, Vec::new(), &Side { line, is_at_end }.numbers(value)))
}

/// The diagonal that an arrow outside the grid points along. It enters at the corner that is nearest to its way.
fn ray(from: Point, step: Point, shape: Shape) -> Option<Vec<Cell>> {
    let ahead = (0..12u8).map(|at| [0, 1].map(|axis| from[axis] + step[axis] * 0.125 * f32::from(at)));
    let entry = ahead.into_iter().find(|&point| cell_at(point, shape).is_some())?;
    let first = cell_at([0, 1].map(|axis| entry[axis].round() + step[axis] / 2.0), shape)?;
    Some(shape.ray(first, (step[0] as i8, step[1] as i8)).collect())
}
