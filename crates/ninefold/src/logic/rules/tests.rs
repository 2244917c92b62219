use proptest::prelude::*;

use crate::logic::forcing::{self, Depth};
use crate::logic::{Board, Path, Step, Style, Technique, player};
use crate::testing::variants::{SKETCHES, variant, variants};
use crate::testing::{config, public_data};
use crate::watch::Limits;
use crate::{Candidate, Puzzle, Solution};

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
    // A search for chains takes long in a large grid, where the paths above have to do.
    if puzzle.shape().size() > 6 {
        return;
    }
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
}

fn first_step(puzzle: &str, technique: Technique) -> String {
    let board = Board::new(&puzzle.parse().unwrap());
    player::best(technique, &board).unwrap().to_string()
}

#[test]
fn each_technique_speaks_in_the_rule_s_words() {
    let cage = ".Cage~7~R1C1~R1C2~R1C3";
    assert_eq!(
        first_step(cage, Technique::Rule),
        "r1c1, r1c2 and r1c3 are not 3, 5, 6, 7, 8 or 9: the cage of 7 in r1c1-r1c3 can only be 1, 2 and 4."
    );
    assert!(
        first_step(cage, Technique::RequiredDigit)
            .ends_with("must hold a 1, which can only be in r1c1, r1c2 or r1c3.")
    );
    assert_eq!(
        first_step(".Shape~4x4.Cage~7~R1C1~R1C2~R2C1", Technique::InniesAndOuties),
        "r2c2 is 3: box 1 adds up to 10 and the cages wholly inside to 7, so r2c2 is 3."
    );
    assert_eq!(
        first_step(".Shape~4x4.NoBoxes.Jigsaw~0001011122332233.~R2C1_2", Technique::LawOfLeftovers),
        "r1c4 is 2: what is left over from row 1 (r1c4) has the same digits as what is left over from region 1 (r2c1), \
         so there is a 2 in r1c4."
    );
}

#[test]
fn the_examples_are_found_as_they_are_told() {
    let (limits, mut met) = (Limits::NONE, Vec::new());
    let (watch, words) = (limits.watch(), |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" "));
    for example in include_str!("examples.txt").split("\n\n") {
        let (puzzle, text) = example.split_once('\n').unwrap();
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let solution = puzzle.solve().unwrap();
        let mut path = Path::new(&puzzle, &puzzle, &solution, &watch);
        path.style = Style::Player;
        let mut steps =
            path.available().unwrap().into_iter().chain(std::iter::from_fn(|| path.step().unwrap()));
        met.push(steps.find(|step| words(&step.to_string()) == words(text)).expect(text).technique());
    }
    use Technique::*;
    assert_eq!(met, [Rule, RequiredDigit, InniesAndOuties, LawOfLeftovers, BlockedRule, DynamicChains]);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_public_variants_are_explained_by_sound_steps() {
    for (file, percent) in [("jigsaw", 100), ("killer", 100), ("fpuzzles", 95)] {
        let table = public_data(&format!("variants/{file}.tsv"));
        let puzzles: Vec<Puzzle> =
            table.lines().skip(1).map(|line| line.split('\t').nth(1).unwrap().parse().unwrap()).collect();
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
