//! The variant engine on every back end, against a brute force over the naive checker.

use std::collections::HashSet;

use proptest::prelude::*;

use super::tests::{rescued_after, solvers};
use crate::grid::rules::kinds::{CHAOS_ARROW, CHAOS_COUNT};
use crate::testing::variants::{SKETCHES, on_another_grid, variant, variants};
use crate::testing::{candidates_in, config, oracle, permuted};
use crate::{Cell, Method, Puzzle, Rules, Shape, Solution, SolveError, Solver};

/// Each kind has at least this many cases, and more until some are solvable and some are not.
const CASES: usize = 12;

/// Puzzles with more solutions are passed over.
const MOST: usize = 1000;

/// Whether the puzzle has a solution, if it has few enough to compare.
fn compare(puzzle: &Puzzle) -> Option<bool> {
    let all: HashSet<Solution> = oracle().solutions(puzzle).take(MOST).map(Result::unwrap).collect();
    if all.len() == MOST {
        return None;
    }
    let (count, candidates) = (all.len() as u64, candidates_in(&all).ok_or(SolveError::NoSolution));
    assert_eq!(puzzle.to_string().parse::<Puzzle>().as_ref(), Ok(puzzle));
    if puzzle.shape().size() < 6 && !puzzle.has_variables() {
        assert_eq!(Solver::new().method(Method::Backtrack).count(puzzle, u64::MAX), Ok(count), "{puzzle}");
    }
    for (number, solver) in
        solvers().chain([rescued_after::<0>(), rescued_after::<{ u64::MAX }>()]).enumerate()
    {
        assert_eq!(solver.count(puzzle, u64::MAX), Ok(count), "solver {number}: {puzzle}");
        let listed: Vec<Solution> = solver.solutions(puzzle).map(Result::unwrap).collect();
        assert_eq!(listed.len(), all.len(), "solver {number}: {puzzle}");
        assert_eq!(HashSet::from_iter(listed), all, "solver {number}: {puzzle}");
        assert_eq!(solver.candidates(puzzle), candidates, "solver {number}: {puzzle}");
    }
    #[cfg(feature = "threads")]
    for solver in [super::tests::impatient(), rescued_after::<0>(), rescued_after::<20>()] {
        assert_eq!(solver.threads(3).count(puzzle, u64::MAX), Ok(count), "on threads: {puzzle}");
    }
    assert_eq!(Solver::new().candidates_after(puzzle, 1), candidates, "{puzzle}");
    Some(count > 0)
}

/// Every fourth kind, so that the work is shared between threads.
fn compare_kinds(first: usize) {
    for (kind, &sketch) in SKETCHES.iter().enumerate().skip(first).step_by(4) {
        let cases = (0..200).filter_map(|case| {
            variant(&vec![sketch; 1 + case % 3], (1000 * kind + case) as u64).as_ref().and_then(compare)
        });
        let mut verdicts = HashSet::new();
        let is_varied = cases.enumerate().any(|(case, is_solvable)| {
            verdicts.insert(is_solvable);
            // Lines so seldom read alike that a ban on it leaves nearly every puzzle a solution.
            case + 1 >= CASES && (verdicts.len() == 2 || sketch.name == "FullRankTies")
        });
        assert!(is_varied, "sketch {kind} gave only {verdicts:?}");
    }
}

#[test]
fn each_kind_matches_the_brute_force() {
    std::thread::scope(|scope| (0..4).for_each(|first| _ = scope.spawn(move || compare_kinds(first))));
}

#[test]
fn each_kind_matches_it_on_other_grids() {
    let kinds = [SKETCHES, &[&CHAOS_ARROW, &CHAOS_COUNT].repeat(6)].concat();
    let compare_from = |first: usize| {
        let cases = kinds.iter().enumerate().skip(first).step_by(2).flat_map(|(kind, &sketch)| {
            (0..16).filter_map(move |case| {
                on_another_grid(&vec![sketch; 1 + case % 2], (16 * kind + case) as u64)
            })
        });
        let verdicts: Vec<bool> = cases.filter_map(|puzzle| compare(&puzzle)).collect();
        assert!(
            verdicts.len() > 300 && verdicts.contains(&true) && verdicts.contains(&false),
            "{}",
            verdicts.len()
        );
    };
    std::thread::scope(|scope| (0..2).for_each(|first| _ = scope.spawn(move || compare_from(first))));
}

/// A sum of the cells at these rows and columns, counted from 1.
fn sum(head: &str, cells: impl IntoIterator<Item = (usize, usize)>) -> String {
    cells.into_iter().fold(format!(".Sum~{head}"), |text, (row, column)| format!("{text}~R{row}C{column}"))
}

#[test]
fn a_long_sum_below_its_least_needs_no_search() {
    // Four cells in each of three boxes add up to 30 or more.
    let squares =
        || [1, 4, 7].into_iter().flat_map(|at| [(at, at), (at, at + 1), (at + 1, at), (at + 1, at + 1)]);
    let (solver, puzzle) = (Solver::new(), |total| sum(total, squares()).parse::<Puzzle>().unwrap());
    assert_eq!(solver.solve(&puzzle("29")), Err(SolveError::NoSolution));
    assert_eq!(solver.statistics().nodes, 1);
    assert!(puzzle("30").is_solved_by(solver.solve_any(&puzzle("30")).unwrap().as_ref()));
}

#[test]
fn a_rule_too_large_for_a_diagram_is_still_obeyed() {
    let weights: Vec<usize> = (0..36).map(|cell| 1 + cell * cell * 37 % 997).collect();
    let digits = "123456456123231564564231312645645312".bytes().map(|digit| usize::from(digit - b'0'));
    let total: usize = digits.zip(&weights).map(|(digit, weight)| digit * weight).sum();
    let head = weights.iter().fold(format!("{total}_="), |head, weight| format!("{head}_{weight}"));
    let puzzle: Puzzle =
        format!(".Shape~6x6{}", sum(&head, (0..36).map(|cell| (cell / 6 + 1, cell % 6 + 1))))
            .parse()
            .unwrap();
    assert!(puzzle.is_solved_by(puzzle.solve_any().unwrap().as_ref()));
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..config(200) })]

    #[test]
    fn mixes_match_the_brute_force(puzzle in variants()) {
        prop_assume!(compare(&puzzle).is_some());
    }
}

/// A 6x6 killer of square cages, where the search has little to branch on but their combinations.
fn open_killers() -> impl Strategy<Value = Puzzle> {
    let full: Puzzle = "123456456123231564564231312645645312".parse().unwrap();
    permuted(full).prop_map(|full| {
        let cage = |rules: Rules, square: u8| {
            let cells = [0, 1, 2, 3].map(|at| Cell::new(square / 3 * 2 + at / 2, square % 3 * 2 + at % 2));
            let digits: HashSet<u8> = cells.iter().filter_map(|&cell| full.get(cell)).collect();
            if digits.len() == 4 { rules.cage(digits.iter().sum::<u8>().into(), cells) } else { rules }
        };
        let clues: Vec<u8> =
            full.digits().enumerate().map(|(cell, digit)| digit * u8::from(cell % 7 == 0)).collect();
        Puzzle::new(full.shape(), &clues).with_rules(&(0..9).fold(Rules::new(), cage)).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..config(24) })]

    #[test]
    fn long_cages_match_the_brute_force(puzzle in open_killers()) {
        prop_assume!(compare(&puzzle).is_some());
    }
}

/// A 16x16 grid with about half of its cells blank, and perhaps a wrong digit.
fn large_puzzles() -> impl Strategy<Value = Puzzle> {
    let digit = |cell: usize| ((cell / 16 % 4 * 4 + cell / 64 + cell) % 16 + 1) as u8;
    let full = Puzzle::new(Shape::of_size(16).unwrap(), &(0..256).map(digit).collect::<Vec<_>>());
    let typo = prop::option::weighted(0.2, (0..256usize, 1..=16u8));
    (permuted(full), prop::collection::vec((0..256usize, Just(0)), 170), typo).prop_map(
        |(full, blanks, typo)| {
            blanks.into_iter().chain(typo).fold(full, |puzzle, (cell, digit)| puzzle.with(cell, digit))
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..config(24) })]

    #[test]
    fn large_boxes_match_the_brute_force(puzzle in large_puzzles()) {
        // A rule that binds nothing, to bring the puzzle to the variant engine.
        let ruled = puzzle.with_rules(&Rules::new().cage(0, [Cell::new(0, 0)])).unwrap();
        let count = oracle().count(&puzzle, 200);
        for solver in solvers() {
            prop_assert_eq!(solver.count(&ruled, 200), count);
        }
    }
}
