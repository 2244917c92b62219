//! Every engine on every back end, against the textbook methods. In this build the engines' patience is
//! tiny, so most of these searches are handed back, shared out or rescued along the way.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{config, full_grids, oracle, permuted, puzzles, solves};
use crate::{DigitSet, Shape};

const LIMIT: u64 = 3000;

pub fn solvers() -> impl Iterator<Item = Solver> {
    Backend::available().into_iter().map(|backend| Solver { backend, ..Solver::new() })
}

fn any_size() -> impl Strategy<Value = Puzzle> {
    let sized = |size| puzzles(Shape::of_size(size).unwrap());
    prop_oneof![1 => sized(4), 1 => sized(6), 1 => puzzles(Shape::new(3, 2).unwrap()), 6 => sized(9), 2 => pencil_marks()]
}

fn pencil_marks() -> impl Strategy<Value = Puzzle> {
    let noise = prop::collection::vec((0..512u64, 0..512u64, 0..200u8), 81);
    (full_grids(Shape::CLASSIC), noise).prop_map(|(grid, noise)| {
        let marks = grid.digits().zip(noise).map(|(digit, (a, b, luck))| match luck {
            0 => DigitSet(a & b),
            _ => DigitSet(a & b) | DigitSet::only(digit),
        });
        Puzzle::marked(&marks.collect::<Vec<_>>())
    })
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn one_puzzle_matches_the_oracle(puzzle in any_size()) {
        let (count, verdict) = (oracle().count(&puzzle, LIMIT), oracle().solve(&puzzle));
        for solver in solvers() {
            prop_assert_eq!(solver.count(&puzzle, LIMIT), count, "{}", solver.backend.name);
            prop_assert_eq!(&solver.solve(&puzzle), &verdict, "{}", solver.backend.name);
            prop_assert_eq!(solver.solve_any(&puzzle).is_ok_and(|any| solves(&any, &puzzle)), count != Ok(0));
        }
    }

    #[test]
    fn listing_gives_each_solution_once(puzzle in any_size()) {
        let count = oracle().count(&puzzle, 200).unwrap() as usize;
        for solver in solvers().chain([oracle()]) {
            let listed: Vec<_> = solver.solutions(&puzzle).take(200).map(Result::unwrap).collect();
            prop_assert!(listed.iter().all(|solution| solves(solution, &puzzle)));
            prop_assert_eq!((listed.len(), HashSet::<&Solution>::from_iter(&listed).len()), (count, count));
        }
    }

    #[test]
    fn the_textbook_methods_agree(puzzle in puzzles(Shape::CLASSIC)) {
        prop_assert_eq!(Solver::new().method(Method::Backtrack).count(&puzzle, 20), oracle().count(&puzzle, 20));
    }

    #[test]
    fn counts_survive_permutation(
        (puzzle, twin) in puzzles(Shape::CLASSIC).prop_flat_map(|puzzle| (Just(puzzle.clone()), permuted(puzzle)))
    ) {
        for solver in solvers() {
            prop_assert_eq!(solver.count(&puzzle, LIMIT), solver.count(&twin, LIMIT));
        }
    }

    #[test]
    fn counts_add_up_over_a_cell(puzzle in puzzles(Shape::CLASSIC), cell in 0..81usize) {
        let with = |digit| {
            let mut digits = puzzle.cells().to_vec();
            digits[cell] = digit;
            Puzzle::new(Shape::CLASSIC, &digits)
        };
        for solver in solvers() {
            let count = |digit| solver.count(&with(digit), LIMIT).unwrap();
            prop_assert_eq!((1..=9).map(count).sum::<u64>().min(LIMIT), count(0));
        }
    }

    #[cfg(feature = "threads")]
    #[test]
    fn a_count_on_threads_is_exact(puzzle in puzzles(Shape::CLASSIC), limit in 1..LIMIT) {
        prop_assert_eq!(Solver::new().threads(3).count(&puzzle, limit), oracle().count(&puzzle, limit));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..config(2) })]

    #[test]
    fn batches_match_the_oracle(batch in prop::collection::vec(any_size(), 900)) {
        let (counts, verdicts) = (oracle().count_batch(&batch, 300), oracle().solve_batch(&batch));
        #[cfg(feature = "threads")]
        prop_assert_eq!(&Solver::new().threads(3).solve_batch(&batch), &verdicts);
        for solver in solvers() {
            for length in [0, 1, 97, 513, 900] {
                prop_assert_eq!(&solver.solve_batch(&batch[..length]), &verdicts[..length]);
            }
            prop_assert_eq!(&solver.count_batch(&batch, 300), &counts);
            for ((any, puzzle), count) in solver.solve_any_batch(&batch).into_iter().zip(&batch).zip(&counts) {
                prop_assert_eq!(any.is_ok_and(|any| solves(&any, puzzle)), count != &Ok(0));
            }
        }
    }
}

#[test]
fn empty_grids_have_their_known_counts() {
    let empty = |size: usize| Puzzle::new(Shape::of_size(size).unwrap(), &vec![0; size * size]);
    assert_eq!(empty(4).count_solutions(u64::MAX), 288);
    assert_eq!(empty(9).count_solutions(0), 0);
    for solver in solvers() {
        assert_eq!(solver.count(&empty(9), 20_000), Ok(20_000));
    }
}
