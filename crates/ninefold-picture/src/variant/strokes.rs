//! Counts the strokes that only variants have. Each is told from digits and pencil marks by where it runs.

use std::array::from_fn;

use super::flat::{CELL, CORNER_TO_CORNER, DIAGONALS, Flat, SIDE_BY_SIDE, View, neighbours, share_a_box};
use crate::grey::quantile;

/// The least ink that is a stroke, and not grain or print from the back of the page.
const FAINT: f32 = 0.07;

/// The least by which a bold line outweighs a thin one, as a width in pixels of full ink.
const BOLDER: f32 = 0.5;

/// The most cells of one diagonal that a thin line runs through, dashed or not.
pub fn diagonal(flat: &Flat) -> usize {
    let crossed = |(heading, is_on): ([i32; 2], fn(usize) -> bool)| {
        let is_crossed = |&cell: &usize| {
            let view = flat.centre(cell, heading);
            let views = [view, view.nudged()];
            let is_in = |end| {
                let is_at = |at| views.iter().any(|view| view.ridge(end, at, [at - 3, at + 3]) > FAINT / 2.0);
                (-1..=1).any(is_at)
            };
            is_in([-20, -12]) && is_in([12, 20])
        };
        let (on, off): (Vec<usize>, Vec<usize>) = (0..81).filter(is_crossed).partition(|&cell| is_on(cell));
        // Pencil marks may look like it, but then they do so off the diagonal too.
        on.len().saturating_sub(off.len() / 4)
    };
    CORNER_TO_CORNER.into_iter().zip(DIAGONALS).map(crossed).max().unwrap_or(0)
}

/// The neighbours that a line joins, from centre to centre.
pub fn links(flat: &Flat) -> usize {
    let stretches = || (3..18).step_by(3).flat_map(|from| [[from, from + 2], [-from - 2, -from]]);
    let straight = neighbours(&SIDE_BY_SIDE).filter(|&pair| {
        let view = flat.between(pair);
        (-5..=5).any(|at| stretches().all(|stretch| view.ridge(stretch, at, [-13, 13]) > FAINT))
    });
    let slanting = neighbours(&CORNER_TO_CORNER).filter(|&pair| {
        let (view, grounds) = (flat.between(pair), pair.map(|cell| flat.ground(cell)));
        let is_inked = |view: View, at| {
            (3..20)
                .all(|far| view.ink(-far, at) > grounds[0] + FAINT && view.ink(far, at) > grounds[1] + FAINT)
        };
        (-2..=2).any(|at| is_inked(view, at) || is_inked(view.nudged(), at))
    });
    straight.count() + slanting.count()
}

/// The sides that have a dot or a letter at their middle, which reaches a little way into both cells.
pub fn signs(flat: &Flat) -> usize {
    let has_sign = |&pair: &[usize; 2]| {
        let view = flat.between(pair);
        let most = |[near, far]: [i32; 2]| {
            let row = |forwards| (-6..=6).map(move |at| view.ridge([forwards; 2], at, [-13, 13]));
            (near..=far).flat_map(row).fold(0.0, f32::max)
        };
        let (within, beyond) = (most([-5, -3]).min(most([3, 5])), most([-10, -10]).max(most([10, 10])));
        let on_line = |at: i32| view.mean([-2, 2], [at - 1, at + 1]);
        let breaks_line = (-4..=4).any(|at| (on_line(at) - (on_line(-13) + on_line(13)) / 2.0).abs() > FAINT);
        within > 3.0 * FAINT && beyond < within / 3.0 && breaks_line
    };
    neighbours(&SIDE_BY_SIDE).filter(has_sign).count()
}

/// The places where a cage's outline runs on from one cell into the next. A frame round one cell never does.
pub fn cage_walls(flat: &Flat) -> usize {
    // The sides of a cell are those that these headings have on their right: bottom, left, top and right.
    const HEADINGS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
    let has_wall = |cell: usize, heading: [i32; 2]| {
        let view = flat.centre(cell, heading);
        // Each third is longer than a dash and its gap.
        let thirds = [[-18, -7], [-6, 5], [6, 17]];
        // A row of pencil marks has more ink within it.
        let is_wall = |at: i32| {
            let within = |third| view.mean(third, [at - 5, at - 3]) - flat.ground(cell);
            thirds
                .iter()
                .all(|&third| view.ridge(third, at, [at - 2, at + 2]) > FAINT.max(2.0 * within(third)))
        };
        let is_line = |at: i32| view.ridge([-18, 18], at, [at - 2, at + 2]) > FAINT / 2.0;
        // With no line beyond it, it is the cell's own, which the mesh has missed.
        (CELL / 2 - 9..=CELL / 2 - 3).any(|at| is_wall(at) && (at + 3..=CELL / 2 + 3).any(is_line))
    };
    let walls: [[bool; 4]; 81] = from_fn(|cell| HEADINGS.map(|heading| has_wall(cell, heading)));
    let along = |way: usize| {
        let is_open = |&[from, to]: &[usize; 2]| !walls[from][(way + 3) % 4] && !walls[to][way + 1];
        let shared = |[from, to]: [usize; 2]| {
            // A box's border may be a double line.
            let is_inner = |side: usize| [from / 9, from][side % 2] % 3 != [2, 0, 0, 2][side];
            [way, way + 2]
                .into_iter()
                .filter(|&side| is_inner(side) && walls[from][side] && walls[to][side])
                .count()
        };
        neighbours(&SIDE_BY_SIDE[way..=way]).filter(is_open).map(shared).sum::<usize>()
    };
    along(0) + along(1)
}

/// The bold sides that have left the boxes' borders for somewhere else. A highlight only adds bold sides.
pub fn moved_borders(flat: &Flat) -> usize {
    let weight = |pair| {
        let third = |along| {
            let ink = |at| flat.between(pair).mean([at; 2], along);
            let ground = [-1, 1].map(|side| (3..=7).map(|at| ink(side * at)).fold(f32::MAX, f32::min));
            (-5..=5).map(|at| (ink(at) - ground[0].max(ground[1])).max(0.0)).sum::<f32>()
        };
        quantile([[-18, -10], [-4, 4], [10, 18]].into_iter().map(third), 0.5)
    };
    // A shaken camera blurs the lines of one direction more than the other's.
    let moved = |step: [i32; 2]| {
        let sides: Vec<(f32, [usize; 2])> = neighbours(&[step]).map(|pair| (weight(pair), pair)).collect();
        let [thin, bold] = [0.25, 0.88].map(|share| quantile(sides.iter().map(|side| side.0), share));
        let margin = (bold - thin) / 3.0;
        // A dark cell swallows its lines.
        let shown =
            || sides.iter().filter(|(_, pair)| pair.iter().all(|&cell| flat.ground(cell).abs() < 0.3));
        let gained = shown().filter(|&&(weight, pair)| share_a_box(pair) && weight > bold - margin).count();
        let lost = shown().filter(|&&(weight, pair)| !share_a_box(pair) && weight < thin + margin).count();
        // Where thin lines fall between pixels they differ too, but each along its whole length.
        let is_bold = |side: usize| sides[side].0 > (thin + bold) / 2.0;
        let next = if step[0] == 1 { 8 } else { 1 };
        let changes = (0..72 - next)
            .filter(|&side| (next == 8 || side % 9 < 8) && is_bold(side) != is_bold(side + next));
        if bold > (1.8 * thin).max(thin + BOLDER) { gained.min(lost).min(changes.count() / 2) } else { 0 }
    };
    SIDE_BY_SIDE.into_iter().map(moved).sum()
}
