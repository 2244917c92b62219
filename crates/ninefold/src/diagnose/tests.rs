use proptest::prelude::*;

use super::*;
use crate::testing::variants::variants;
use crate::testing::{candidates_in, config, oracle, puzzles};

#[test]
fn a_missing_clue_is_offered() {
    let line = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";
    let diagnosis = line.parse::<Puzzle>().unwrap().check();
    assert_eq!((diagnosis.count, diagnosis.capped), (26, false));
    assert!(diagnosis.additions.contains(&Candidate { cell: Cell::new(5, 2), digit: 5 }));
}

#[test]
fn a_mistyped_rule_is_a_suspect() {
    let suspects = |line: &str| line.parse::<Puzzle>().unwrap().check().suspect_rules;
    assert_eq!(suspects(".Cage~18~R1C1~R1C2.Thermo~R5C5~R5C6"), ["cage of 18: r1c1, r1c2"]);
    let halves = suspects(".Shape~4x4.Cage~3~R1C1~R1C2.Cage~6~R1C3~R1C4.Cage~5~R4C1~R4C2");
    assert_eq!(halves, ["cage of 3: r1c1, r1c2", "cage of 6: r1c3, r1c4"]);
    assert_eq!(suspects(".Cage~17~R1C1~R1C2"), [""; 0]);
}

#[test]
fn past_the_count_limit_the_undecided_cells_are_still_exact() {
    let diagnosis = format!("123456789{}", ".".repeat(72)).parse::<Puzzle>().unwrap().check();
    assert_eq!((diagnosis.capped, diagnosis.undecided.len(), diagnosis.additions.len()), (true, 72, 0));
}

#[test]
fn a_stop_after_the_verdict_keeps_it() {
    let puzzle: Puzzle = "1.....3..4.....2".parse().unwrap();
    let polls = std::sync::atomic::AtomicU32::new(0);
    let solver =
        Solver::new().stop_when(move || polls.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 0);
    let diagnosis = solver.check(&puzzle).unwrap();
    assert_eq!((diagnosis.solution, diagnosis.unfinished), (puzzle.solve().ok(), vec![Detail::Redundant]));
    assert_eq!(solver.check(&puzzle), Err(SolveError::Stopped));
}

/// Whether a list is the whole one or, if it says that it is unfinished, a part of it.
fn is_honest<T: PartialEq>(list: &[T], whole: &[T], is_unfinished: bool) -> bool {
    if is_unfinished { list.iter().all(|item| whole.contains(item)) } else { list == whole }
}

pub(super) fn small_variants() -> impl Strategy<Value = Puzzle> {
    variants().prop_filter("too slow to try every change", |puzzle| puzzle.shape().size() <= 6)
}

#[test]
fn an_empty_grid_keeps_every_candidate() {
    for shape in [4, 9, 12].map(|size| Shape::of_size(size).unwrap()) {
        let empty = Puzzle::empty(shape);
        assert_eq!(empty.candidates(), Some(vec![shape.digits(); shape.area()]));
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn details_cut_short_are_true_and_say_so(
        puzzle in prop_oneof![puzzles(Shape::of_size(6).unwrap()), puzzles(Shape::CLASSIC)],
        polls in 0..120u64,
    ) {
        let [cut, whole] = [polls, u64::MAX].map(|polls| Solver::new().diagnose(&puzzle, polls).unwrap());
        let is_cut = |detail| cut.unfinished.contains(&detail);
        prop_assert_eq!((cut.count.min(2), &cut.solution), (whole.count.min(2), &whole.solution));
        if is_cut(Detail::Count) {
            prop_assert!(cut.capped && (2..=whole.count).contains(&cut.count));
        } else {
            prop_assert_eq!((cut.count, cut.capped), (whole.count, whole.capped));
        }
        prop_assert!(is_honest(&cut.redundant, &whole.redundant, is_cut(Detail::Redundant)));
        prop_assert!(is_honest(&cut.suspects, &whole.suspects, is_cut(Detail::Suspects)));
        prop_assert!(is_honest(&cut.additions, &whole.additions, is_cut(Detail::Additions)));
        prop_assert!(is_honest(&cut.undecided, &whole.undecided, is_cut(Detail::Undecided)));
    }

    #[test]
    fn true_candidates_are_those_of_the_solutions(
        puzzle in prop_oneof![puzzles(Shape::of_size(6).unwrap()), puzzles(Shape::CLASSIC)],
        listed in 1..20usize,
    ) {
        let all: Vec<Solution> = oracle().solutions(&puzzle).take(3000).map(Result::unwrap).collect();
        prop_assume!(all.len() < 3000);
        let candidates = Solver::new().candidates_after(&puzzle, listed).ok();
        prop_assert_eq!(&candidates, &candidates_in(&all));
        let mut cells = candidates.into_iter().flatten().zip(puzzle.plain_candidates());
        prop_assert!(cells.all(|(digits, plain)| (digits - plain).is_empty()));
    }

    #[test]
    fn coverage_from_one_solution_finds_the_lone_candidates(puzzle in puzzles(Shape::of_size(6).unwrap())) {
        let (solver, all): (_, Vec<Solution>) = (Solver::new(), puzzle.solutions().collect());
        let mut coverage = Coverage::of(&puzzle, all.iter().take(1).cloned().collect(), false);
        for cell in 0..36 {
            coverage.settle(cell, |coverage| &coverage.twice, &solver, &solver.limits.watch()).unwrap();
        }
        let whole = Coverage::of(&puzzle, all, true);
        prop_assert_eq!((coverage.once, coverage.twice), (whole.once, whole.twice));
    }

    #[test]
    fn a_minimized_variant_keeps_its_rules_and_needs_each_clue(puzzle in small_variants()) {
        let Ok(solution) = puzzle.solve_any() else { return Ok(()) };
        let mut full = puzzle.clone();
        solution.digits().enumerate().for_each(|(cell, digit)| full.set(cell, digit));
        let minimal = full.minimize().unwrap();
        prop_assert_eq!((minimal.rules(), oracle().solve(&minimal)), (puzzle.rules(), Ok(solution)));
        for cell in (0..puzzle.shape().area()).filter(|&cell| minimal.cells()[cell] != 0) {
            prop_assert_eq!(oracle().count(&minimal.with(cell, 0), 2), Ok(2));
        }
    }

    #[test]
    fn findings_match_trying_every_change(
        puzzle in prop_oneof![puzzles(Shape::of_size(6).unwrap()), small_variants()],
    ) {
        let (shape, diagnosis) = (puzzle.shape(), puzzle.check());
        let is_unique = |puzzle: &Puzzle| oracle().count(puzzle, 2) == Ok(1);
        for (index, cell) in shape.cells().enumerate() {
            let is_clue = puzzle.get(cell).is_some();
            let is_spare = is_clue && is_unique(&puzzle) && is_unique(&puzzle.with(index, 0));
            prop_assert_eq!(diagnosis.redundant.contains(&cell), is_spare);
            for digit in shape.digits().iter() {
                let mends = !is_unique(&puzzle) && is_unique(&puzzle.with(index, digit));
                prop_assert_eq!(diagnosis.suspects.contains(&Candidate { cell, digit }), mends && is_clue);
                prop_assert_eq!(diagnosis.additions.contains(&Candidate { cell, digit }), mends && !is_clue);
            }
        }
    }
}
