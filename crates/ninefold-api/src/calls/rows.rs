//! Solving arrays of digits, for the bindings that have a quick way in.

use ninefold::{Puzzle, Shape, Solution, SolveError, Solver};

/// The most rows to take at once: enough to keep the batch engine's lanes full, and few enough to stay in the cache.
pub const PIECE: usize = 1 << 13;

/// Adds a 9x9 puzzle for each row, unless some byte is above 9.
#[inline]
#[must_use]
pub fn add_classic(rows: &[[u8; 81]], puzzles: &mut Vec<Puzzle>) -> bool {
    let are_digits = rows.as_flattened().iter().fold(0, |a, &b| b.max(a)) <= 9;
    if are_digits {
        // With a constant shape and no way to fail, each puzzle is built where it will lie, and not moved.
        puzzles
            .extend(rows.iter().map(|digits| Puzzle::from_digits(Shape::CLASSIC, digits).expect("they fit")));
    }
    are_digits
}

/// Each puzzle's count up to 2, and a solution of each that has any.
pub fn solved(solver: &Solver, puzzles: &[Puzzle]) -> (Vec<u8>, Vec<Result<Solution, SolveError>>) {
    let mut results = solver.solve_batch(puzzles);
    let count = |result: &Result<_, _>| match result {
        Ok(_) => 1,
        Err(SolveError::MultipleSolutions { .. }) => 2,
        Err(_) => 0,
    };
    let counts: Vec<u8> = results.iter().map(count).collect();
    let open: Vec<usize> = (0..counts.len()).filter(|&row| counts[row] == 2).collect();
    let puzzles: Vec<Puzzle> = open.iter().map(|&row| puzzles[row].clone()).collect();
    open.into_iter().zip(solver.solve_any_batch(&puzzles)).for_each(|(row, any)| results[row] = any);
    (counts, results)
}
