//! Finds the lines through cells, and what they start and end with.

use super::marks::Spot;
use super::{Point, Sketch, Stroke, cell_at, centre_of, drawn, gap, towards};
use crate::grid::rules::{Colour, Drawn, Look};
use crate::grid::{Cell, Shape};

/// A line passes through a cell if it comes this near to its centre. One that cuts a corner comes no nearer than 0.5.
const NEAR: f32 = 0.3;
/// No rule's line is longer.
const LONGEST: usize = 100;

/// Takes the spots that belong to lines.
pub fn find(sketch: &Sketch, spots: &mut Vec<Spot>, shape: Shape) -> Vec<Drawn> {
    let (mut found, mut loose, mut used) = (Vec::new(), Vec::new(), Vec::new());
    for stroke in sketch.strokes().filter(|stroke| stroke.colour.is_some()) {
        let cells = cells_of(stroke, shape);
        let corner = |point: &Point| point.iter().all(|at| (at - at.round()).abs() < 0.1);
        if cells.len() == shape.size()
            && let Some((rows, columns)) = shape.diagonal_step(&cells)
        {
            found.push(drawn(Look::Diagonal, None, cells.clone(), &[(-rows * columns).into()]));
        }
        if (2..=LONGEST).contains(&cells.len()) && !stroke.points.iter().all(corner) {
            let look = if stroke.has_head { Look::Arrow } else { Look::Line };
            let line = drawn(look, stroke.colour, cells, &[]);
            loose.extend((!loose.contains(&line)).then_some(line));
        }
    }
    loose.retain(|line| {
        let before = found.len();
        with_ends(line, spots, &mut used, &mut found);
        found.len() == before
    });
    // A branch may leave another branch.
    for _ in 0..3 {
        loose.retain(|line| branch(line, &found).map(|whole| found.push(whole)).is_none());
    }
    spots.retain(|spot| !used.contains(spot));
    found.extend(
        loose
            .into_iter()
            .filter(|line| line.colour != Some(Colour::White))
            .map(|line| Drawn { look: Look::Line, ..line }),
    );
    found
}

/// A stroke lists only its corners, and its ends may stop short, at a circle's rim.
fn cells_of(stroke: &Stroke, shape: Shape) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    let mut visit = |point: Point, near: f32| {
        let cell = cell_at(point, shape).filter(|&cell| gap(point, centre_of(cell)) < near);
        cells.extend(cell.filter(|cell| cells.last() != Some(cell)));
    };
    visit(stroke.points[0], 0.47);
    for pair in stroke.points.windows(2).take(10 * LONGEST) {
        let steps = (gap(pair[0], pair[1]).min(20.0) * 5.0) as u8 + 1;
        (1..=steps)
            .for_each(|step| visit(towards(pair[0], pair[1], f32::from(step) / f32::from(steps)), NEAR));
    }
    visit(stroke.points[stroke.points.len() - 1], 0.47);
    cells
}

/// Adds what a line is if it starts from a bulb or a circle, or runs between two.
fn with_ends(line: &Drawn, spots: &[Spot], used: &mut Vec<Spot>, found: &mut Vec<Drawn>) {
    let cells = &line.cells[..];
    let at = |place: usize, test: &dyn Fn(&Spot) -> bool| {
        spots.iter().find(|spot| spot.cells.contains(&cells[place]) && test(spot))
    };
    let places =
        |test: &dyn Fn(&Spot) -> bool| Vec::from_iter((0..cells.len()).filter(|&it| at(it, test).is_some()));
    if line.look == Look::Arrow {
        let Some(bulb) = at(0, &|spot| spot.look == Look::Circle) else { return };
        let shaft = cells.iter().skip_while(|cell| bulb.cells.contains(cell));
        let cells = bulb.cells.iter().chain(shaft).copied().collect();
        found.push(drawn(Look::Arrow, None, cells, &[bulb.cells.len() as i32]));
        return used.push(bulb.clone());
    }
    let is_alike = |fill: Option<Colour>| {
        fill.zip(line.colour).is_some_and(|(a, b)| a == b || a.loose_names().contains(b.name()))
    };
    let is_bulb = |spot: &Spot| spot.look == Look::Circle && spot.cells.len() == 1 && is_alike(spot.colour);
    let bulbs = places(&is_bulb);
    let last = cells.len() - 1;
    let bulb = bulbs.iter().find(|&&place| place == 0 || place == last).or(bulbs.first());
    if let Some(&bulb) = bulb.filter(|_| line.colour != Some(Colour::White)) {
        let back: Vec<Cell> = cells[..=bulb].iter().rev().copied().collect();
        let stems = [back, cells[bulb..].into()].into_iter().filter(|stem| stem.len() > 1);
        found.extend(stems.map(|stem| drawn(Look::Bulb, line.colour, stem, &[])));
        used.extend(at(bulb, &is_bulb).cloned());
        if !(bulbs.contains(&0) && bulbs.contains(&last)) {
            return;
        }
    }
    for (end, look) in [(Look::Circle, Look::Circles), (Look::Diamonds, Look::Diamonds)] {
        let ends = places(&|spot| spot.look == end);
        if ends.contains(&0) && ends.contains(&last) {
            found.extend(
                ends.windows(2).map(|ends| drawn(look, line.colour, cells[ends[0]..=ends[1]].into(), &[])),
            );
        }
    }
}

/// The whole of a thermometer or an arrow, if this line leaves one part way along.
fn branch(line: &Drawn, found: &[Drawn]) -> Option<Drawn> {
    let is_trunk = |trunk: &&Drawn| match line.look {
        Look::Arrow => trunk.look == Look::Arrow,
        _ => trunk.look == Look::Bulb && trunk.colour == line.colour,
    };
    let from = |cells: &[Cell]| {
        found.iter().filter(is_trunk).find_map(|trunk| {
            let fork = trunk.cells.iter().position(|&cell| cell == cells[0])?;
            Some(Drawn { cells: [&trunk.cells[..fork], cells].concat(), ..trunk.clone() })
        })
    };
    let back: Vec<Cell> = line.cells.iter().rev().copied().collect();
    from(&line.cells).or_else(|| from(&back).filter(|_| line.look == Look::Line))
}

/// The same lines, with those that meet end to end as one. A set may also branch.
pub fn joined(lines: &[Drawn], is_set: bool) -> Vec<Drawn> {
    let mut whole: Vec<Drawn> = Vec::new();
    for mut line in lines.iter().cloned() {
        whole.retain_mut(|other| {
            for turn in 0..4 {
                let end = line.cells[line.cells.len() - 1];
                let meets = other.cells[0] == end
                    || (is_set && (other.cells.contains(&end) || line.cells.contains(&other.cells[0])));
                if meets && line.cells.len() + other.cells.len() < 2 * LONGEST {
                    line.cells.extend(&other.cells[usize::from(other.cells[0] == end)..]);
                    return false;
                }
                if turn % 2 == 0 { &mut line } else { &mut *other }.cells.reverse();
            }
            true
        });
        whole.push(line);
    }
    whole
}
