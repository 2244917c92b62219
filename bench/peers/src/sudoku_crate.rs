//! The `sudoku` crate, through its fastest calls.

use std::io;

use sudoku::Sudoku;

use crate::grid::Grid;
use crate::protocol::{Answer, best_pass, report};

/// Looks for up to `limit` solutions and keeps the first, without allocating.
pub fn solve(grids: &[Grid], limit: usize) -> io::Result<()> {
    let search = |puzzle: &Sudoku| {
        let mut first = [[0; 81]];
        (puzzle.solutions_up_to_buffer(&mut first, limit), first[0])
    };
    report(best_pass(&convert(grids)?, |all| all.iter().map(search).collect()), |found| match found {
        (0, _) => Answer::None,
        (1, digits) => Answer::Solution(Grid::from_digits(&digits).expect("a solution is 81 digits")),
        _ => Answer::Multiple,
    })
}

pub fn count(grids: &[Grid]) -> io::Result<()> {
    let count = |puzzle: &Sudoku| puzzle.solutions_count_up_to(usize::MAX) as u64;
    report(best_pass(&convert(grids)?, |all| all.iter().map(count).collect()), Answer::Count)
}

fn convert(grids: &[Grid]) -> io::Result<Vec<Sudoku>> {
    let convert = |grid: &Grid| {
        let puzzle = Sudoku::from_bytes_slice(&grid.digits().collect::<Vec<_>>()).ok();
        puzzle.filter(|_| !grid.has_pencil_marks()).ok_or_else(|| io::Error::other("not a classic puzzle"))
    };
    grids.iter().map(convert).collect()
}

/// Makes as many puzzles as there are grids, with half-turn symmetry. Only the time is reported.
pub fn generate(grids: &[Grid]) -> io::Result<()> {
    let (_, time) = best_pass(grids, |all| all.iter().map(|_| Sudoku::generate()).collect::<Vec<_>>());
    report((Vec::new(), time), Answer::Count)
}

/// Only the time is reported, since the crate's form is not the minlex one.
pub fn canonical(grids: &[Grid]) -> io::Result<()> {
    let (_, time) =
        best_pass(&convert(grids)?, |all| all.iter().map(Sudoku::canonicalized).collect::<Vec<_>>());
    report((Vec::new(), time), Answer::Count)
}
