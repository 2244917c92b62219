use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::testing::{config, oracle, solves};
use crate::{Cell, SolveError};

fn first(generator: &Generator, count: usize) -> Vec<Puzzle> {
    generator.puzzles().unwrap().take(count).collect()
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn full_grids_obey_the_rules(seed: u64, height in 2..=4usize, width in 2..=4usize) {
        let shape = Shape::new(height, width).unwrap();
        let grid = fill::fill(shape, &mut random::Random::new(seed, 0));
        prop_assert!(solves(&grid, &Puzzle::new(shape, &vec![0; shape.area()])));
    }

    #[test]
    fn puzzles_are_unique_and_symmetric(seed: u64, size in prop::sample::select(vec![4, 6, 9, 9]), kind in 0..5usize) {
        let symmetry = [Symmetry::None, Symmetry::Rotate180, Symmetry::Rotate90, Symmetry::Mirror, Symmetry::Diagonal][kind];
        for puzzle in first(&Generator::new(seed).shape(Shape::of_size(size).unwrap()).symmetry(symmetry), 2) {
            prop_assert_eq!(oracle().count(&puzzle, 2), Ok(1));
            prop_assert!(kind != 0 || puzzle.check().redundant.is_empty());
            for cell in puzzle.shape().cells() {
                let (row, column, last) = (cell.row(), cell.column(), size as u8 - 1);
                let (row, column) = [(row, column), (last - row, last - column), (column, last - row), (row, last - column), (column, row)][kind];
                prop_assert_eq!(puzzle.get(cell).is_some(), puzzle.get(Cell::new(row, column)).is_some());
            }
        }
    }

    #[test]
    fn puzzles_are_graded_as_asked(seed: u64, name in prop::sample::select(vec!["easy", "medium", "hard", "expert"])) {
        let difficulty = Difficulty::from_name(name).unwrap();
        for puzzle in first(&Generator::new(seed).difficulty(difficulty), 2) {
            prop_assert_eq!(puzzle.rate().unwrap().rating.difficulty(), difficulty);
        }
    }

    #[test]
    fn easy_puzzles_are_easy_at_any_size(seed: u64, height in 2..=4usize, width in 2..=4usize) {
        let puzzle = &first(&Generator::new(seed).shape(Shape::new(height, width).unwrap()).difficulty(Difficulty::Easy), 1)[0];
        prop_assert_eq!(puzzle.rate().unwrap().rating.difficulty(), Difficulty::Easy);
        prop_assert!(2 * puzzle.clue_count() <= puzzle.shape().area());
    }

    #[test]
    fn minimizing_keeps_the_solution_and_leaves_no_spare_clue(grid in crate::testing::full_grids(Shape::CLASSIC)) {
        let minimal = grid.minimize().unwrap();
        prop_assert_eq!(oracle().solve(&minimal).map(Puzzle::from), Ok(grid));
        prop_assert!(minimal.check().redundant.is_empty());
    }
}

/// The 1,500th puzzle has come through the batch engine, and the first through the one-puzzle engine.
#[test]
fn a_seed_gives_the_same_puzzles_on_every_back_end_and_thread_count() {
    let golden = [
        "3....6..8.2..31..6...5...7...4...931.........932...5...7...3...8..24..1.4..7....3",
        "7......3...9.......28.14.6...269...5...2.1...6...359...3.87.62.......8...1......4",
    ];
    let solvers = crate::solve::tests::solvers();
    #[cfg(feature = "threads")]
    let solvers = solvers.chain([Solver::new().threads(3)]);
    for solver in solvers {
        let puzzles: Vec<_> = solver
            .generate(&Generator::new(2026).symmetry(Symmetry::Rotate180))
            .unwrap()
            .take(1500)
            .flatten()
            .collect();
        assert_eq!([puzzles[0].to_string(), puzzles[1499].to_string()], golden);
    }
}

#[test]
fn extreme_puzzles_are_as_asked_and_unlike_each_other() {
    let extreme = || Generator::new(3).difficulty(Difficulty::Extreme);
    let plain = first(&extreme(), 6);
    for (place, puzzle) in plain.iter().enumerate() {
        assert_eq!(puzzle.rate().unwrap().rating.difficulty(), Difficulty::Extreme);
        assert!(puzzle.check().redundant.is_empty());
        let shared =
            |other: &Puzzle| puzzle.digits().zip(other.digits()).filter(|&(a, b)| a != 0 && a == b).count();
        assert!(plain[..place].iter().all(|other| shared(other) < 8));
    }
    let ratings = Rating::new(9.1)..=Rating::new(9.2);
    let puzzle = &first(&extreme().ratings(ratings.clone()).symmetry(Symmetry::Mirror).clues(26..=28), 1)[0];
    assert!(ratings.contains(&puzzle.rate().unwrap().rating) && (26..=28).contains(&puzzle.clue_count()));
    assert!(
        (0..81).all(|cell| (puzzle.cells()[cell] == 0) == (puzzle.cells()[cell / 9 * 9 + 8 - cell % 9] == 0))
    );
}

#[test]
fn hardness_is_the_same_on_every_back_end() {
    let mut puzzles = first(&Generator::new(4), 60);
    puzzles.push(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse().unwrap(),
    );
    let on = |backend| {
        let hardness = |it: &Puzzle| {
            crate::engine::single::hardness(backend, it.classic().unwrap(), it.solve().unwrap().0.cells())
        };
        Vec::from_iter(puzzles.iter().map(hardness))
    };
    let all: Vec<Vec<u32>> = crate::engine::backend::Backend::available().into_iter().map(on).collect();
    assert!(all.iter().all(|it| *it == all[0]));
    assert!(all[0][60] > 1000 && all[0][..60].iter().all(|&hardness| hardness < 500));
}

#[test]
fn a_large_puzzle_has_one_solution_and_few_clues() {
    let puzzle = &first(&Generator::new(5).shape(Shape::of_size(16).unwrap()), 1)[0];
    assert!(puzzle.solve().is_ok() && puzzle.clue_count() < 102, "{puzzle}");
}

#[test]
fn large_puzzles_are_graded_too() {
    let generator = Generator::new(1).shape(Shape::of_size(12).unwrap()).difficulty(Difficulty::Hard);
    assert_eq!(first(&generator, 1)[0].rate().unwrap().rating.difficulty(), Difficulty::Hard);
}

#[test]
fn impossible_requests_are_refused_or_time_out() {
    let sized = |size| Generator::new(1).shape(Shape::of_size(size).unwrap());
    let between = |low, high| Generator::new(1).ratings(Rating::new(low)..=Rating::new(high));
    for generator in [
        sized(25),
        sized(4).difficulty(Difficulty::Medium),
        sized(16).difficulty(Difficulty::Extreme),
        between(1.3, 1.4),
        between(5.0, 2.0),
    ] {
        assert!(generator.puzzles().is_err(), "{generator:?}");
    }
    let full_houses = between(1.0, 1.0).shape(Shape::of_size(4).unwrap()).symmetry(Symmetry::Rotate90);
    assert_eq!(first(&full_houses, 1)[0].rate().unwrap().rating, Rating::new(1.0));
    let solver = Solver::new().timeout(Duration::from_millis(20));
    assert_eq!(
        solver.generate(&between(11.8, 11.9)).unwrap().collect::<Vec<_>>(),
        [Err(SolveError::Stopped)]
    );
}
