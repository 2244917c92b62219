//! Seeded puzzles for the tests, and a check of the rules that shares nothing with the engines.

pub mod variants;

use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

use crate::{DigitSet, Method, Puzzle, Shape, Solution, Solver};

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(37),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn oracle() -> Solver {
    Solver::new().method(Method::Candidates)
}

fn shuffled(count: usize) -> impl Strategy<Value = Vec<usize>> {
    Just((0..count).collect::<Vec<_>>()).prop_shuffle()
}

/// An order of lines that keeps each group of `group` together.
fn lines(size: usize, group: usize) -> impl Strategy<Value = Vec<usize>> {
    (shuffled(size / group), vec![shuffled(group).boxed(); size / group]).prop_map(move |(outer, inner)| {
        outer
            .iter()
            .zip(inner)
            .flat_map(|(&at, order)| order.into_iter().map(move |line| at * group + line))
            .collect()
    })
}

/// Equivalent puzzles: lines reordered, digits renamed and, if the boxes are square, transposed.
pub fn permuted(puzzle: Puzzle) -> impl Strategy<Value = Puzzle> {
    let (shape, size) = (puzzle.shape(), puzzle.shape().size());
    let orders =
        (lines(size, shape.box_height()), lines(size, shape.box_width()), shuffled(size), any::<bool>());
    orders.prop_map(move |(rows, columns, names, transpose)| {
        let digits = (0..size * size).map(|cell| {
            let (row, column) = (rows[cell / size], columns[cell % size]);
            let transpose = transpose && shape.box_height() == shape.box_width();
            match puzzle.cells()[if transpose { column * size + row } else { row * size + column }] {
                0 => 0,
                digit => names[usize::from(digit) - 1] as u8 + 1,
            }
        });
        Puzzle::new(shape, &digits.collect::<Vec<_>>())
    })
}

/// Full grids, grown by the oracle from a shuffled first box and a few random clues.
pub fn full_grids(shape: Shape) -> impl Strategy<Value = Puzzle> {
    prop::collection::vec((0..shape.area(), 1..=shape.size() as u8), 4)
        .prop_filter_map("the seeds clash", move |seeds| {
            let mut digits = vec![0; shape.area()];
            seeds.into_iter().for_each(|(cell, digit)| digits[cell] = digit);
            oracle().solve_any(&Puzzle::new(shape, &digits)).ok().map(Puzzle::from)
        })
        .prop_flat_map(permuted)
}

/// Puzzles with no solution, one or many: part of a full grid, one time in three with a digit changed.
pub fn puzzles(shape: Shape) -> impl Strategy<Value = Puzzle> {
    let area = shape.area();
    let kept = subsequence((0..area).collect::<Vec<_>>(), area * 32 / 100..=area * 55 / 100);
    let typo = prop::option::weighted(0.33, (0..area, 1..=shape.size() as u8));
    (full_grids(shape), kept, typo).prop_map(move |(grid, kept, typo)| {
        let mut digits = vec![0; area];
        kept.into_iter().for_each(|cell| digits[cell] = grid.cells()[cell]);
        typo.into_iter().for_each(|(cell, digit)| digits[cell] = digit);
        Puzzle::new(shape, &digits)
    })
}

/// Each cell's digits in these solutions, if there are any.
pub fn candidates_in<'a>(solutions: impl IntoIterator<Item = &'a Solution>) -> Option<Vec<DigitSet>> {
    let sets =
        solutions.into_iter().map(|solution| solution.digits().map(DigitSet::only).collect::<Vec<_>>());
    sets.reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| a | b).collect())
}

/// For the classic rules only.
pub fn solves(solution: &Solution, puzzle: &Puzzle) -> bool {
    assert!(!puzzle.is_variant());
    let (height, width) = (puzzle.shape().box_height(), puzzle.shape().box_width());
    let size = height * width;
    let digits: Vec<u8> = solution.digits().collect();
    let houses = digits.iter().enumerate().flat_map(|(cell, &digit)| {
        let (row, column) = (cell / size, cell % size);
        [(0, row, 0, digit), (1, column, 0, digit), (2, row / height, column / width, digit)]
    });
    houses.collect::<std::collections::HashSet<_>>().len() == 3 * size * size
        && puzzle.shape().cells().zip(digits).all(|(cell, digit)| puzzle.allowed(cell).contains(digit))
}

/// A file of the public sets. A test that calls this is marked `ignore`.
pub(crate) fn public_data(file: &str) -> String {
    let folder = std::env::var_os("NINEFOLD_DATA").expect("NINEFOLD_DATA names the public sets");
    String::from_utf8_lossy(&std::fs::read(std::path::Path::new(&folder).join(file)).unwrap()).into()
}

/// A slow test takes one puzzle in so many, or all with `NINEFOLD_THOROUGH` set.
pub(crate) fn stride(usual: usize) -> usize {
    if std::env::var_os("NINEFOLD_THOROUGH").is_some() { 1 } else { usual }
}
