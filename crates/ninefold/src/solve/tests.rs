//! Every engine on every back end, against the textbook methods. The budgets are
//! tiny, so most of these searches are handed back, shared out or rescued along the way.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::engine::general::General;
use crate::engine::relay::Relay;
use crate::engine::search::{Findings, Progress, Search};
use crate::engine::tally::marks_of;
use crate::engine::variant::Variant;
use crate::testing::{config, full_grids, oracle, permuted, puzzles, solves};
use crate::watch::Watch;
use crate::{DigitSet, Shape};

const LIMIT: u64 = 3000;

const TINY: Budgets = Budgets {
    nodes_in_a_turn: 24,
    steps_in_a_rescue: 16,
    solutions_before_lanes: 16,
    rounds_in_a_lane: 64,
    dead_ends_in_a_stall: 2,
    digits_for_beliefs: 6,
    rounds_of_beliefs: 14,
    rounds_before_narrowing: 2,
    nodes_before_widening: 1,
    solutions_without_learning: 64,
    solutions_before_threads: 8,
    work_before_threads: 1,
    polls_for_an_exact_count: 20,
    ..Budgets::USUAL
};

fn with(backend: Backend, budgets: &'static Budgets) -> Solver {
    Solver { setup: Setup { backend, budgets, threads: Threads::new(1) }, ..Solver::new() }
}

pub fn impatient() -> Solver {
    with(Backend::current(), &TINY)
}

/// The SAT solver gets a variant after so much work in the lanes, and keeps it while its solutions are few.
pub fn rescued_after<const WORK: u64>() -> Solver {
    with(
        Backend::current(),
        &const { Budgets { sweeps_before_learning: WORK, work_per_propagation: 0, ..TINY } },
    )
}

/// Each back end with tiny budgets, and the usual solver.
pub fn solvers() -> impl Iterator<Item = Solver> {
    Backend::available().into_iter().map(|backend| with(backend, &TINY)).chain([Solver::new()])
}

/// Runs a search in turns of a few nodes.
fn count_in_turns<'a>(mut search: impl Search<'a>, watch: &Watch<'a>) -> u64 {
    let mut findings = Findings { limit: LIMIT, ..Findings::default() };
    while search.run(&mut findings, Some(3), watch).unwrap() == Progress::NotYet {}
    findings.count.min(LIMIT)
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
            prop_assert_eq!(solver.count(&puzzle, LIMIT), count, "{}", solver.setup.backend.name);
            prop_assert_eq!(&solver.solve(&puzzle), &verdict, "{}", solver.setup.backend.name);
            prop_assert_eq!(solver.solve_any(&puzzle).is_ok_and(|any| solves(&any, &puzzle)), count != Ok(0));
        }
    }

    #[test]
    fn a_search_goes_on_where_its_budget_left_it(puzzle in any_size()) {
        let (count, solver) = (oracle().count(&puzzle, LIMIT).unwrap(), impatient());
        let (setup, watch) = (&solver.setup, &solver.limits.watch());
        let general = General::new(setup.budgets, puzzle.shape(), [puzzle.allowed_everywhere()]);
        prop_assert_eq!(count_in_turns(general, watch), count);
        prop_assert_eq!(count_in_turns(Variant::new(setup, &puzzle, watch).unwrap(), watch), count);
        if let Some(root) = marks_of(&puzzle) {
            prop_assert_eq!(count_in_turns(Relay::new(setup, vec![root]), watch), count);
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
        prop_assert_eq!(impatient().threads(3).count(&puzzle, limit), oracle().count(&puzzle, limit));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..config(2) })]

    #[test]
    fn batches_match_the_oracle(batch in prop::collection::vec(any_size(), 900)) {
        let (counts, verdicts) = (oracle().count_batch(&batch, 300), oracle().solve_batch(&batch));
        #[cfg(feature = "threads")]
        prop_assert_eq!(&impatient().threads(3).solve_batch(&batch), &verdicts);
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
