//! Random symmetries, which keep a puzzle's difficulty but undo any luck in the way it was written.

use fastrand::Rng;

use crate::grid::Grid;

/// An equivalent grid: digits renamed, lines and bands reordered, and perhaps transposed.
pub fn permute(grid: &Grid, rng: &mut Rng) -> Grid {
    let size = grid.size;
    let (rows, columns) = (line_order(size.isqrt(), rng), line_order(size.isqrt(), rng));
    let (names, transposed) = (shuffled(size, rng), rng.bool());
    let source = |cell: usize| {
        let (row, column) = (rows[cell / size], columns[cell % size]);
        if transposed { column * size + row } else { row * size + column }
    };
    let rename = |allowed: u32| (0..size).map(|bit| (allowed >> bit & 1) << names[bit]).sum();
    Grid { size, cells: (0..size * size).map(|cell| rename(grid.cells[source(cell)])).collect() }
}

/// The numbers below `count`, in random order.
pub fn shuffled(count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut numbers: Vec<_> = (0..count).collect();
    rng.shuffle(&mut numbers);
    numbers
}

/// An order of the rows, or of the columns, that keeps each band together.
fn line_order(side: usize, rng: &mut Rng) -> Vec<usize> {
    let bands = shuffled(side, rng).into_iter();
    bands.flat_map(|band| shuffled(side, rng).into_iter().map(move |line| band * side + line)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_permuted_solution_solves_the_permuted_puzzle() {
        for side in [3, 4, 5] {
            let size = side * side;
            let digit = |cell| ((cell / size * side + cell / size / side + cell) % size + 1) as u8;
            let solution = Grid::from_digits(&(0..size * size).map(digit).collect::<Vec<_>>()).unwrap();
            let mut puzzle = solution.clone();
            (0..size * size).step_by(2).for_each(|cell| puzzle.set(cell, 0));
            for seed in 0..20 {
                let permuted = |grid| permute(grid, &mut Rng::with_seed(seed));
                assert!(permuted(&solution).solves(&permuted(&puzzle)));
                assert_ne!(permuted(&puzzle), puzzle);
            }
        }
    }
}
