use std::collections::HashSet;
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::{each, has};
use crate::generate::random::Random;
use crate::logic::{Board, Step, Technique, Technique::*, player};
use crate::testing::variants::variants;
use crate::testing::{config, full_grids};
use crate::{Candidate, DigitSet, Generator, Puzzle, Shape, Solution, Solver};

/// A technique's first steps.
fn steps(technique: Technique, board: &Board, limit: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = each(technique, board, &mut |step| {
        steps.push(step);
        if steps.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    steps
}

fn techniques() -> impl Iterator<Item = Technique> {
    player::TECHNIQUES.iter().copied().filter(|&technique| has(technique))
}

/// Takes some false candidates away, and holds the steps that are then listed to the solution.
fn checked_steps(puzzle: &Puzzle, solution: &Solution, seed: u64) -> Vec<Step> {
    let (mut board, mut random) = (Board::new(puzzle), Random::new(seed, 0));
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    let tenths = random.below(7);
    for candidate in board.among(0..board.marks.len(), DigitSet(u64::MAX)) {
        if !is_true(&candidate) && random.below(10) < tenths {
            board.remove(board.index(candidate.cell), candidate.digit);
        }
    }
    let steps: Vec<Step> =
        techniques().chain([RuleChain]).flat_map(|technique| steps(technique, &board, 12)).collect();
    for step in &steps {
        let is_sound = step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true);
        assert!(is_sound, "{puzzle:?}: {step}");
        let (links, cells) = (step.links(), step.cells());
        assert!(links.len() >= 3 && links[0].makes_true, "{step}");
        assert!(links.windows(2).all(|it| it[0].to == it[1].from && it[0].makes_true != it[1].makes_true));
        let is_on_board = |it: Candidate| board.marks[board.index(it.cell)].contains(it.digit);
        assert!(links.iter().all(|link| is_on_board(link.to) && cells.contains(&link.to.cell)), "{step}");
    }
    steps
}

#[test]
fn every_chain_occurs_and_is_sound() {
    let puzzles = Generator::new(15).puzzles().unwrap().take(24).zip(0..);
    let steps = puzzles.flat_map(|(puzzle, seed)| checked_steps(&puzzle, &puzzle.solve().unwrap(), seed));
    let met: HashSet<Technique> = steps.map(|step| step.technique()).collect();
    // Remote pairs are too rare to meet by chance.
    for technique in techniques().filter(|&technique| technique != RemotePairs) {
        assert!(met.contains(&technique), "{technique}");
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn chains_are_sound_at_other_sizes(
        grid in prop::sample::select(vec![4, 6, 8]).prop_flat_map(|size| full_grids(Shape::of_size(size).unwrap())),
        seed: u64,
    ) {
        let mut random = Random::new(seed, 1);
        let digits: Vec<u8> = grid.digits().map(|digit| if random.below(3) == 0 { digit } else { 0 }).collect();
        checked_steps(&Puzzle::new(grid.shape(), &digits), &grid.solve().unwrap(), seed);
    }

    #[test]
    fn chains_are_sound_in_variants(puzzle in variants(), seed: u64) {
        if let Ok(solution) = Solver::new().solve_any(&puzzle) {
            checked_steps(&puzzle, &solution, seed);
        }
    }
}

/// Each example is the first step of its technique.
#[test]
fn the_examples_are_found_as_they_are_told() {
    let mut met = HashSet::new();
    for example in include_str!("examples.txt").split("\n\n") {
        let mut words = example.split_whitespace();
        let board = Board::new(&words.next().unwrap().parse().unwrap());
        let text = words.collect::<Vec<_>>().join(" ");
        let mut firsts = techniques().flat_map(|technique| steps(technique, &board, 1));
        let is_it = |step: &Step| format!("{step} Eureka: {}.", step.eureka(None).unwrap()) == text;
        met.insert(firsts.find(is_it).expect(&text).technique());
    }
    assert_eq!(met, techniques().collect());
}
