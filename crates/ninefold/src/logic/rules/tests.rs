use proptest::prelude::*;

use crate::logic::forcing::{self, Depth};
use crate::logic::sink::first_of;
use crate::logic::{Board, Path, Step, Style, Technique, player};
use crate::testing::variants::{SKETCHES, variant, variants};
use crate::testing::{config, public_data, stride};
use crate::watch::Limits;
use crate::{Candidate, Generator, Hint, Puzzle, Solution, Solver, Variant};

const STYLES: [Style; 2] = [Style::Explainer, Style::Player];

/// How many puzzles are explained for each kind of rule.
const EACH_KIND: usize = 4;

fn assert_sound(step: &Step, puzzle: &Puzzle, solution: &Solution) {
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    let text = format!("{} {step}", step.nudge(None));
    assert!(step.placements().iter().all(is_true), "{puzzle}: {text}");
    assert!(!step.eliminations().iter().any(is_true), "{puzzle}: {text}");
    assert!(!step.technique().assumes_uniqueness() || !puzzle.is_variant(), "{puzzle}: {text}");
}

/// Whether the path reaches the end. Each step is held to the solution.
fn is_explained(puzzle: &Puzzle, solution: &Solution, style: Style) -> bool {
    let limits = Limits::NONE;
    let watch = limits.watch();
    let mut path = Path::new(puzzle, puzzle, solution, &watch);
    path.style = style;
    while let Some(step) = path.step().unwrap() {
        assert_sound(&step, puzzle, solution);
    }
    path.board.is_full()
}

/// Gives a variant clues until it has one solution. It must then be explained to the end, and all that it offers at
/// the start must be sound, since a path meets few of the harder techniques.
fn check(mut puzzle: Puzzle) {
    let solution = puzzle.solve_any().unwrap();
    let mut cells = (0..puzzle.shape().area()).map(|cell| cell * 37 % solution.0.cells().len());
    while puzzle.solve().is_err() {
        let cell = cells.next().unwrap();
        puzzle.set(cell, solution.0.cells()[cell]);
    }
    let limits = Limits::NONE;
    let watch = limits.watch();
    // No technique uses alternatives, nor a rule whose diagram is over the limit.
    let layout = puzzle.layout();
    let may_stall = puzzle.rule_list().iter().any(|rule| {
        rule.kind.is_nest() || (rule.kind.extras.pieces)(rule, &layout).iter().any(|cells| cells.len() > 12)
    });
    for style in STYLES {
        assert!(is_explained(&puzzle, &solution, style) || may_stall, "{puzzle}");
        let mut path = Path::new(&puzzle, &puzzle, &solution, &watch);
        path.style = style;
        path.available().unwrap().iter().for_each(|step| assert_sound(step, &puzzle, &solution));
    }
    // Hints and chains take long in a large grid, where the paths above have to do.
    if puzzle.shape().size() > 6 {
        return;
    }
    hint_lengths(&puzzle, &solution);
    let board = Board::new(&puzzle);
    for depth in [0, 1].map(Depth::Level) {
        let (step, refuted) = forcing::dynamic(&board, solution.0.cells(), depth, &watch).unwrap();
        step.iter().for_each(|step| assert_sound(step, &puzzle, &solution));
        // The search tries only false assumptions, so their opposites show whether it could refute a true one.
        for (_, assumption) in refuted.into_iter().take(8) {
            assert_eq!(forcing::refute(&board, !assumption, depth, &watch), Ok(None), "{puzzle}");
        }
    }
}

fn is_solvable(puzzle: &Puzzle) -> bool {
    puzzle.solve_any().is_ok()
}

#[test]
fn each_kind_of_rule_is_explained_soundly() {
    for (index, &sketch) in (0..).zip(SKETCHES) {
        let drawn = (0..100).filter_map(|seed| variant(&[sketch, sketch], 100 * index + seed));
        let puzzles: Vec<Puzzle> = drawn.filter(is_solvable).take(EACH_KIND).collect();
        assert_eq!(puzzles.len(), EACH_KIND, "sketch {index}");
        puzzles.into_iter().for_each(check);
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn mixed_rules_are_explained_soundly(puzzle in variants().prop_filter("it has no solution", is_solvable)) {
        check(puzzle);
    }

    #[test]
    fn a_drafts_steps_hold_in_every_solution(puzzle in variants().prop_filter("it has no solution", is_solvable)) {
        let (solver, shape) = (Solver::new().draft(true), puzzle.shape());
        let (explanation, candidates) = (solver.explain(&puzzle).unwrap(), solver.candidates(&puzzle).unwrap());
        let digits = |it: &Candidate| candidates[shape.index(it.cell).unwrap()];
        for step in explanation.steps() {
            prop_assert!(step.placements().iter().all(|it| digits(it).single() == Some(it.digit)), "{puzzle}: {step}");
            prop_assert!(step.eliminations().iter().all(|it| !digits(it).contains(it.digit)), "{puzzle}: {step}");
        }
    }
}

/// Each example is the first step of its technique.
#[test]
fn the_examples_are_found_as_they_are_told() {
    let examples: Vec<&str> = include_str!("examples.txt").split("\n\n").collect();
    assert_eq!(examples.len(), Technique::FOR_VARIANTS.len());
    for (example, &technique) in examples.into_iter().zip(Technique::FOR_VARIANTS) {
        let mut words = example.split_whitespace();
        let board = Board::new(&words.next().unwrap().parse().unwrap());
        let step = first_of(|sink| player::each(technique, &board, sink)).unwrap();
        assert_eq!((step.technique(), step.to_string()), (technique, words.collect::<Vec<_>>().join(" ")));
    }
}

/// Plays from the clues by hints alone, and gives the words in each. Every step must hold on the candidates that those
/// before it in its hint leave.
fn hint_lengths(puzzle: &Puzzle, solution: &Solution) -> Vec<usize> {
    let (mut position, mut lengths) = (puzzle.clone(), Vec::new());
    while let Ok(Hint::Steps(hint)) = position.hint(None) {
        for (step, before) in hint.steps().iter().zip(hint.positions()) {
            assert_sound(step, puzzle, solution);
            assert!(
                step.changes().iter().all(|it| before.candidates(it.cell).contains(it.digit)),
                "{puzzle}: {step}"
            );
        }
        lengths.push(hint.steps().iter().map(|step| step.to_string().split_whitespace().count()).sum());
        let Candidate { cell, digit } = hint.steps().last().unwrap().placements()[0];
        position.set(puzzle.shape().index(cell).unwrap(), digit);
    }
    lengths
}

#[test]
fn hints_alone_fill_a_killer() {
    for puzzle in Generator::new(3).variant(Variant::Killer).puzzles().unwrap().take(3) {
        assert_eq!(hint_lengths(&puzzle, &puzzle.solve().unwrap()).len(), 81 - puzzle.clue_count());
    }
}

fn public_variants(file: &str) -> Vec<Puzzle> {
    let table = public_data(&format!("variants/{file}.tsv"));
    let rows = table.lines().skip(1).step_by(stride(3));
    rows.map(|line| line.split('\t').nth(1).unwrap().parse().unwrap()).collect()
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn hints_for_the_public_killers_are_short() {
    let lengths: Vec<usize> = public_variants("killer")
        .into_iter()
        .filter(|it| it.shape().size() == 9)
        .flat_map(|it| hint_lengths(&it, &it.solve().unwrap()))
        .collect();
    let long = lengths.iter().filter(|&&words| words > 150).count();
    assert!(100 * long < lengths.len(), "{long} of {}", lengths.len());
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_public_variants_are_explained_by_sound_steps() {
    for (file, percent) in [("jigsaw", 100), ("killer", 100), ("fpuzzles", 95)] {
        let puzzles = public_variants(file);
        let solutions: Vec<Solution> = puzzles.iter().map(|puzzle| puzzle.solve().unwrap()).collect();
        for style in STYLES {
            let pairs = puzzles.iter().zip(&solutions);
            let explained = pairs.filter(|(puzzle, solution)| is_explained(puzzle, solution, style)).count();
            assert!(
                100 * explained >= percent * puzzles.len(),
                "{file}, {style:?}: {explained} of {}",
                puzzles.len()
            );
        }
    }
}
