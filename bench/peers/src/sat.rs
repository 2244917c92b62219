//! CaDiCaL on the plain encoding. Only its search is timed.

use std::io;

use cadical::Solver;

use crate::grid::Grid;
use crate::protocol::{Answer, report, timed};

pub fn solve(grids: &[Grid]) -> io::Result<()> {
    let run = |grid| {
        let mut solver = encode(grid);
        timed(|| search(&mut solver, grid))
    };
    let (answers, times): (Vec<_>, Vec<_>) = grids.iter().map(run).unzip();
    report((answers, times.iter().sum()), |answer| answer)
}

/// True when the cell holds the digit.
fn variable(grid: &Grid, cell: usize, digit: u8) -> i32 {
    (cell * grid.size) as i32 + i32::from(digit)
}

/// Each cell has one digit, and each digit one place in each house. Clues and pencil marks are units.
fn encode(grid: &Grid) -> Solver {
    let mut solver = Solver::new();
    let (cells, digits) = (0..grid.cells.len(), 1..=grid.size as u8);
    for cell in cells.clone() {
        exactly_one(&mut solver, digits.clone().map(|digit| variable(grid, cell, digit)));
    }
    for house in 0..3 * grid.size {
        let members: Vec<_> = cells.clone().filter(|&cell| grid.houses_of(cell).contains(&house)).collect();
        for digit in digits.clone() {
            exactly_one(&mut solver, members.iter().map(|&cell| variable(grid, cell, digit)));
        }
    }
    for cell in cells {
        match grid.digit(cell) {
            0 => {
                let struck = digits.clone().filter(|&digit| !grid.allows(cell, digit));
                struck.for_each(|digit| solver.add_clause([-variable(grid, cell, digit)]));
            }
            clue => solver.add_clause([variable(grid, cell, clue)]),
        }
    }
    solver
}

fn exactly_one(solver: &mut Solver, variables: impl Iterator<Item = i32> + Clone) {
    solver.add_clause(variables.clone());
    for (index, a) in variables.clone().enumerate() {
        variables.clone().take(index).for_each(|b| solver.add_clause([-a, -b]));
    }
}

/// Finds a solution, forbids it, and looks for another.
fn search(solver: &mut Solver, grid: &Grid) -> Answer {
    if solver.solve() != Some(true) {
        return Answer::None;
    }
    let mut solution = grid.clone();
    for cell in 0..grid.cells.len() {
        let digit =
            (1..=grid.size as u8).find(|&digit| solver.value(variable(grid, cell, digit)) == Some(true));
        solution.set(cell, digit.unwrap_or(0));
    }
    solver.add_clause(solution.digits().enumerate().map(|(cell, digit)| -variable(grid, cell, digit)));
    if solver.solve() == Some(true) { Answer::Multiple } else { Answer::Solution(solution) }
}
