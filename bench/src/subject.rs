//! The bridge to ninefold's own types.

use std::time::Duration;

use anyhow::{Result, bail};
use ninefold::{DigitSet, Puzzle, Shape, Solution, SolveError, Solver};

use crate::grid::Grid;
use crate::protocol::{Answer, timed};

pub fn puzzle(grid: &Grid) -> Puzzle {
    let marks = |cell| (1..=9).filter(|&digit| grid.allows(cell, digit)).collect::<DigitSet>();
    let puzzle = if grid.has_pencil_marks() {
        Puzzle::from_pencil_marks(&(0..grid.cells.len()).map(marks).collect::<Vec<_>>())
    } else {
        let shape = Shape::of_size(grid.size).expect("a grid has square boxes");
        Puzzle::from_digits(shape, &grid.digits().collect::<Vec<_>>())
    };
    puzzle.expect("a grid's digits fit its size")
}

pub fn grid(solution: &Solution) -> Grid {
    Grid::from_digits(&solution.digits().collect::<Vec<_>>()).expect("a solution has its puzzle's size")
}

pub fn answer(result: Result<Solution, SolveError>) -> Result<Answer> {
    Ok(match result {
        Ok(solution) => Answer::Solution(grid(&solution)),
        Err(SolveError::NoSolution) => Answer::None,
        Err(SolveError::MultipleSolutions { .. }) => Answer::Multiple,
        Err(error) => bail!(error),
    })
}

/// The best time of several solves. Noise only ever adds, so the least is the truest.
pub fn best_time(solver: &Solver, grid: &Grid, tries: usize) -> Duration {
    let puzzle = puzzle(grid);
    (0..tries).map(|_| timed(|| solver.solve(&puzzle)).1).min().unwrap_or_default()
}

/// The CPU and the back end, to go with a table.
pub fn machine() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    let cpu = model.map_or(std::env::consts::ARCH, |(_, name)| name.trim());
    format!("{cpu}, {} back end", ninefold::backend())
}
