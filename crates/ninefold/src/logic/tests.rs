use proptest::prelude::*;

use super::step::{Cause, Reason};
use super::{Step, Style, Technique};
use crate::testing::{config, full_grids, public_data, stride};
use crate::{Candidate, DigitSet, Hint, LogicError, Puzzle, Shape, Solver};

/// Puzzles with one solution and no clue to spare.
fn minimal(shape: Shape) -> impl Strategy<Value = Puzzle> {
    (full_grids(shape), Just((0..shape.area()).collect::<Vec<_>>()).prop_shuffle()).prop_map(
        |(grid, order)| {
            order.into_iter().fold(grid, |puzzle, cell| {
                Some(puzzle.with(cell, 0)).filter(|less| less.solve().is_ok()).unwrap_or(puzzle)
            })
        },
    )
}

/// Explains a puzzle, and holds each step to the solution. Returns the steps.
pub(super) fn checked_steps(puzzle: &Puzzle, style: Style) -> Vec<Step> {
    let (solution, explanation) =
        (puzzle.solve().unwrap(), Solver::new().style(style).explain(puzzle).unwrap());
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    for (step, position) in explanation.steps().iter().zip(explanation.positions()) {
        assert!(
            step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true),
            "{puzzle}: {step}"
        );
        let changes = [step.placements(), step.eliminations()].concat();
        assert!(
            !changes.is_empty() && changes.iter().all(|it| position.candidates(it.cell).contains(it.digit)),
            "{step}"
        );
        assert_chains_follow(step);
    }
    assert!(explanation.is_complete() || puzzle.shape().size() > 9 || puzzle.is_variant(), "{puzzle}");
    explanation.steps().to_vec()
}

/// Every link rests on facts that its chain has already stated.
fn assert_chains_follow(step: &Step) {
    let Reason::Forcing(_, chains) = &step.reason else { return };
    for chain in chains {
        for (index, link) in chain.iter().enumerate() {
            assert_eq!(index == 0, link.cause == Cause::Assumed, "{step}");
            assert!(
                link.after
                    .iter()
                    .all(|&premise| chain[..index].iter().any(|earlier| earlier.fact.candidate == premise)),
                "{step}"
            );
            match &link.cause {
                Cause::Step(inner) => assert_chains_follow(inner),
                Cause::Assumed => {}
                _ => assert!(!link.after.is_empty(), "{step}"),
            }
        }
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn steps_are_sound_and_match_the_rating(
        puzzle in prop::sample::select(vec![4, 6, 8, 9, 9, 9, 9]).prop_flat_map(|size| minimal(Shape::of_size(size).unwrap()))
    ) {
        let steps = checked_steps(&puzzle, Style::Explainer);
        let grade = puzzle.rate().unwrap();
        prop_assert_eq!(Some(grade.rating), steps.iter().map(Step::rating).max());
        prop_assert_eq!(grade.first_step, steps[0].rating());
    }

    #[test]
    fn pencil_marks_are_solved_without_assuming_uniqueness(puzzle in minimal(Shape::CLASSIC), keep in 0..512u64) {
        // Some clues become pairs, wherever the solution stays unique.
        let mut marks: Vec<DigitSet> = (0..81).map(|cell| puzzle.allowed_at(cell)).collect();
        for cell in 0..81 {
            let before = marks[cell];
            marks[cell] = before | DigitSet(keep & 0b11 << (cell % 8));
            marks[cell] = if Puzzle::marked(&marks).solve().is_ok() { marks[cell] } else { before };
        }
        let steps = checked_steps(&Puzzle::marked(&marks), Style::Explainer);
        prop_assert!(!steps.iter().any(|step| step.technique().assumes_uniqueness()), "{}", puzzle);
    }

    #[test]
    fn asking_for_hints_again_and_again_solves_the_puzzle(puzzle in minimal(Shape::CLASSIC)) {
        let mut position = puzzle.clone();
        while let Hint::Steps(hint) = position.hint(Some(&puzzle)).unwrap() {
            let Candidate { cell, digit } = hint.steps().last().unwrap().placements()[0];
            position = position.with(Shape::CLASSIC.index(cell).unwrap(), digit);
        }
        prop_assert_eq!(position, puzzle.solve().unwrap().into());
    }
}

#[test]
fn the_hardest_puzzles_are_explained_to_the_end() {
    let steps = checked_steps(
        &"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse().unwrap(),
        Style::Explainer,
    );
    assert!(steps.iter().any(|step| step.technique() == Technique::NestedChains));
}

#[test]
fn chain_ratings_grow_with_length() {
    let ratings = [6, 7, 8, 9, 10, 11, 14, 15, 98, 99]
        .map(|nodes| Technique::ForcingChain.base().for_chain_nodes(nodes).0);
    assert_eq!(ratings, [70, 71, 71, 72, 72, 73, 73, 74, 79, 80]);
}

#[test]
fn a_difficulty_is_the_name_of_the_rating() {
    let extreme = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let mut puzzles: Vec<Puzzle> = crate::Generator::new(1).puzzles().unwrap().take(60).collect();
    puzzles.push(".".repeat(81).parse().unwrap());
    let solver = Solver::new();
    let names = solver.rate_batch(&puzzles).into_iter().map(|grade| Ok(grade?.rating.difficulty()));
    assert_eq!(solver.difficulty_batch(&puzzles), names.collect::<Vec<_>>());
    assert_eq!(solver.difficulty_batch(&[extreme.parse().unwrap()]), [Ok(crate::Difficulty::Extreme)]);
}

#[test]
fn a_cancelled_rating_stops() {
    let puzzle =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse().unwrap();
    assert_eq!(
        Solver::new().stop_when(|| true).rate(&puzzle),
        Err(LogicError::Unsolved(crate::SolveError::Stopped))
    );
}

/// All of the rated puzzles up to 9.0 and a sample above; all of them with `NINEFOLD_THOROUGH` set.
#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_public_ratings_are_matched_by_sound_steps() {
    let table = public_data("ratings/se.tsv");
    let (mut total, mut equal) = (0, 0);
    for (index, (puzzle, rating)) in table.lines().filter_map(|line| line.split_once('\t')).enumerate() {
        let is_moderate = rating.parse::<f64>().unwrap() <= 9.0;
        if is_moderate || index % stride(50) == 0 {
            let ours = checked_steps(&puzzle.parse().unwrap(), Style::Explainer)
                .iter()
                .map(Step::rating)
                .max()
                .unwrap();
            total += usize::from(is_moderate);
            equal += usize::from(is_moderate && ours.to_string() == rating);
        }
    }
    assert!(total > 0 && 100 * equal >= 99 * total, "{equal} of {total}");
}
