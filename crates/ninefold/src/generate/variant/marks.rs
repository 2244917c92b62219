//! Dots and thermometers, drawn on a full grid.

use super::super::random::Random;
use super::super::symmetry::Images;
use crate::grid::rules::kinds::{BLACK_DOT, THERMO, WHITE_DOT};
use crate::grid::rules::{CellSet, Kind, Rule};
use crate::grid::{Cell, Puzzle, Rules, Shape};
use crate::sort::SharedSort;

/// The share of the grid, in percent, that thermometers cover.
const COVERED: usize = 45;

/// The walks of which a thermometer is the longest.
const WALKS: usize = 24;

/// The steps that a thermometer takes. Those listed twice are likelier.
const STEPS: [(i8, i8); 12] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// About this share, in percent, of the dots that the grid allows, apart from those that the puzzle has already.
pub(super) fn dots(blank: &Puzzle, grid: &[u8], share: usize, random: &mut Random) -> Rules {
    const COLOURS: [&Kind; 2] = [&WHITE_DOT, &BLACK_DOT];
    let (shape, layout) = (blank.shape(), blank.layout());
    let is_dot = |rule: &&Rule| COLOURS.contains(&rule.kind);
    let dotted: Vec<[Cell; 2]> = blank.rule_list().iter().filter(is_dot).flat_map(Rule::neighbours).collect();
    let dot = |[a, b]: [Cell; 2]| {
        // A 1 and a 2 may have either colour.
        let mut colours = COLOURS;
        random.shuffle(&mut colours);
        let dot = colours
            .map(|colour| colour.on([a, b]))
            .into_iter()
            .find(|dot| dot.holds(&dot.cells, grid, &layout))?;
        let is_new = !dotted.contains(&[a, b]) && !dotted.contains(&[b, a]);
        (is_new && random.below(100) < share).then_some(dot)
    };
    Rules::of(shape.pairs_apart(&[(0, 1), (1, 0)]).filter_map(dot))
}

/// Thermometers of three cells or more, which keep clear of each other and of the puzzle's own items. The image of
/// each is one too, so under a symmetry the grid only guides them, and does not obey them all.
pub(super) fn thermometers(blank: &Puzzle, grid: &[u8], images: &Images, random: &mut Random) -> Rules {
    let shape = blank.shape();
    let grid: &[u8] =
        &Vec::from_iter((0..grid.len()).map(|cell| grid[images.of_cell(cell).min().unwrap_or(cell)]));
    let own = blank.rule_list().iter().flat_map(|rule| &rule.cells).filter_map(|&it| shape.index(it));
    let mut used = images.spread(own.collect());
    let (wanted, mut lines) = (used.len() + (shape.area() - used.len()) * COVERED / 100, Vec::new());
    for _ in 0..shape.area() {
        if used.len() >= wanted {
            break;
        }
        // One as long as the grid is wide would be a row of clues.
        let longest = 3 + random.below(shape.size() - 3).max(random.below(shape.size() - 3));
        let walks = (0..WALKS).map(|_| walk(shape, grid, images, used.clone(), longest, random));
        if let Some(line) = walks.max_by_key(Vec::len).filter(|line| line.len() >= 3) {
            used |= &images.spread(line[..].into());
            lines.extend(images.of_line(line));
        }
    }
    lines.shared_sort();
    Rules::of(lines.into_iter().map(|line| THERMO.on(line.into_iter().map(|cell| shape.cell(cell)))))
}

/// A line of rising digits. It makes no sharp turn, and slips between no two cells that are in use.
fn walk(
    shape: Shape,
    grid: &[u8],
    images: &Images,
    mut used: CellSet,
    longest: usize,
    random: &mut Random,
) -> Vec<usize> {
    let mut next = Some((random.below(grid.len()), (0, 0))).filter(|&(cell, _)| !used.contains(cell));
    let mut line = Vec::new();
    while let Some((cell, heading)) = next.filter(|_| line.len() < longest) {
        line.push(cell);
        images.of_cell(cell).for_each(|image| used.insert(image));
        let free = |rows, columns| {
            shape.index(shape.step(shape.cell(cell), rows, columns)?).filter(|&to| !used.contains(to))
        };
        let onward = |(rows, columns): (i8, i8)| {
            // A line that met an axis or left it would share a cell with its image.
            let is_alike = |to| images.of_cell(to).count() == images.of_cell(cell).count();
            let to = free(rows, columns).filter(|&to| grid[to] > grid[cell] && is_alike(to))?;
            let is_gentle = rows * heading.0 + columns * heading.1 >= 0;
            let mut sides = [free(rows, 0), free(0, columns)].into_iter().flatten();
            let has_room = sides.any(|side| images.of_cell(to).skip(1).all(|image| image != side));
            (is_gentle && has_room).then_some((to, (rows, columns)))
        };
        let mut steps = STEPS;
        random.shuffle(&mut steps);
        // Small rises leave room for a longer line.
        next = steps.into_iter().filter_map(onward).take(2).min_by_key(|&(to, _)| grid[to]);
    }
    line
}
