//! Dots and thermometers, drawn on a full grid.

use super::super::random::Random;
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

/// Thermometers of three cells or more, which keep clear of each other and of the puzzle's own items.
pub(super) fn thermometers(blank: &Puzzle, grid: &[u8], random: &mut Random) -> Rules {
    let shape = blank.shape();
    let mut used: CellSet =
        blank.rule_list().iter().flat_map(|rule| &rule.cells).filter_map(|&it| shape.index(it)).collect();
    let (wanted, mut lines) = (used.len() + (shape.area() - used.len()) * COVERED / 100, Vec::new());
    for _ in 0..shape.area() {
        if used.len() >= wanted {
            break;
        }
        // One as long as the grid is wide would be a row of clues.
        let longest = 3 + random.below(shape.size() - 3).max(random.below(shape.size() - 3));
        let walks = (0..WALKS).map(|_| walk(shape, grid, used.clone(), longest, random));
        if let Some(line) = walks.max_by_key(Vec::len).filter(|line| line.len() >= 3) {
            used |= &line[..].into();
            lines.push(line);
        }
    }
    lines.shared_sort();
    Rules::of(lines.into_iter().map(|line| THERMO.on(line.into_iter().map(|cell| shape.cell(cell)))))
}

/// A line of rising digits. It makes no sharp turn, and slips between no two cells that are in use.
fn walk(shape: Shape, grid: &[u8], mut used: CellSet, longest: usize, random: &mut Random) -> Vec<usize> {
    let mut next = Some((random.below(grid.len()), (0, 0))).filter(|&(cell, _)| !used.contains(cell));
    let mut line = Vec::new();
    while let Some((cell, heading)) = next.filter(|_| line.len() < longest) {
        line.push(cell);
        used.insert(cell);
        let free = |rows, columns| {
            shape.index(shape.step(shape.cell(cell), rows, columns)?).filter(|&to| !used.contains(to))
        };
        let onward = |(rows, columns): (i8, i8)| {
            let to = free(rows, columns).filter(|&to| grid[to] > grid[cell])?;
            let is_gentle = rows * heading.0 + columns * heading.1 >= 0;
            (is_gentle && free(rows, 0).or(free(0, columns)).is_some()).then_some((to, (rows, columns)))
        };
        let mut steps = STEPS;
        random.shuffle(&mut steps);
        // Small rises leave room for a longer line.
        next = steps.into_iter().filter_map(onward).take(2).min_by_key(|&(to, _)| grid[to]);
    }
    line
}
