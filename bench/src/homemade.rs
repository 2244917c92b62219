//! Puzzles made on the spot. ninefold helps to make them; the race still checks what it says of them.

use fastrand::Rng;

use crate::grid::Grid;
use crate::permute::{permute, shuffled};
use crate::subject;

/// A unique puzzle with this many clues, or more if none of the rest can be spared.
pub fn unique(clues: usize, rng: &mut Rng) -> Grid {
    let mut grid = full(rng);
    let mut left = 81;
    for cell in shuffled(81, rng) {
        if left == clues {
            break;
        }
        let digit = grid.digit(cell);
        grid.set(cell, 0);
        if subject::puzzle(&grid).solve().is_ok() {
            left -= 1;
        } else {
            grid.set(cell, digit);
        }
    }
    grid
}

/// A minimal puzzle less some clues, and so with several solutions.
pub fn open(missing: usize, rng: &mut Rng) -> Grid {
    let mut grid = unique(0, rng);
    let mut clues = shuffled(81, rng);
    clues.retain(|&cell| grid.digit(cell) != 0);
    clues.into_iter().take(missing).for_each(|cell| grid.set(cell, 0));
    grid
}

/// A unique puzzle with one more clue, wrong but clashing with none, so that it has no solution.
/// A puzzle that has no room for one is left as it is.
pub fn spoiled(grid: &Grid, rng: &mut Rng) -> Grid {
    let Ok(solution) = subject::puzzle(grid).solve() else { return grid.clone() };
    let solution = subject::grid(&solution);
    let clues = shuffled(81 * 9, rng).into_iter().map(|clue| (clue / 9, (clue % 9 + 1) as u8));
    let mut wrong = clues.filter(|&(cell, digit)| grid.digit(cell) == 0 && solution.digit(cell) != digit);
    wrong.find_map(|(cell, digit)| with_clue(grid, cell, digit)).unwrap_or_else(|| grid.clone())
}

/// The grid with this clue, unless it clashes.
pub fn with_clue(grid: &Grid, cell: usize, digit: u8) -> Option<Grid> {
    let mut grid = grid.clone();
    grid.set(cell, digit);
    (!grid.has_clash()).then_some(grid)
}

/// Random clues that do not clash. There may be no solution.
pub fn scattered(clues: usize, rng: &mut Rng) -> Grid {
    let mut grid = Grid::empty();
    while grid.digits().filter(|&digit| digit != 0).count() < clues {
        grid = with_clue(&grid, rng.usize(..81), rng.u8(1..=9)).unwrap_or(grid);
    }
    grid
}

fn full(rng: &mut Rng) -> Grid {
    loop {
        if let Ok(solution) = subject::puzzle(&scattered(15, rng)).solve_any() {
            return permute(&subject::grid(&solution), rng);
        }
    }
}
