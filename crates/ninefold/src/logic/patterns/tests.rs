use std::collections::HashSet;

use proptest::prelude::*;

use super::each;
use crate::generate::random::Random;
use crate::logic::sink::all_of;
use crate::logic::{Board, Step, Technique, Technique::*, player};
use crate::testing::variants::variants;
use crate::testing::{config, full_grids};
use crate::{Candidate, DigitSet, Generator, Puzzle, Rules, Shape, Solution, Solver};

/// The patterns that only the player's style has.
fn players_own() -> HashSet<Technique> {
    let fish =
        [FinnedXWing, FinnedSwordfish, FinnedJellyfish, SashimiXWing, SashimiSwordfish, SashimiJellyfish];
    let rectangles = player::TECHNIQUES.iter().copied().filter(|&it| it.assumes_uniqueness() && it != Bug);
    rectangles.chain(fish).chain([SimpleColouring, SueDeCoq]).collect()
}

fn steps(technique: Technique, board: &Board) -> Vec<Step> {
    all_of(|sink| each(technique, board, sink))
}

/// Takes false candidates away in a random order, as a player might, and on the way holds every step that is
/// listed to the solution. Returns the techniques met.
fn thin_out(puzzle: &Puzzle, solution: &Solution, is_unique: bool, seed: u64) -> HashSet<Technique> {
    let (mut board, mut random, mut met) = (Board::new(puzzle), Random::new(seed, 0), HashSet::new());
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    let mut doomed = board.among(0..board.marks.len(), DigitSet(u64::MAX));
    doomed.retain(|candidate| !is_true(candidate));
    doomed.sort_by_cached_key(|_| random.below(1 << 20));
    for batch in doomed.chunks(doomed.len() / 6 + 1) {
        let techniques = player::TECHNIQUES.iter().filter(|it| is_unique || !it.assumes_uniqueness());
        for step in techniques.flat_map(|&technique| steps(technique, &board)) {
            let is_sound = step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true);
            assert!(is_sound, "{puzzle:?}: {step}");
            met.insert(step.technique());
        }
        batch.iter().for_each(|gone| board.remove(board.index(gone.cell), gone.digit));
    }
    met
}

#[test]
fn every_pattern_occurs_and_is_sound_whichever_candidates_have_gone() {
    let puzzles = Generator::new(15).puzzles().unwrap().take(60).zip(0..);
    let met: HashSet<Technique> =
        puzzles.flat_map(|(puzzle, seed)| thin_out(&puzzle, &puzzle.solve().unwrap(), true, seed)).collect();
    for technique in players_own() {
        assert!(met.contains(&technique), "{technique}");
    }
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn patterns_are_sound_at_other_sizes(
        grid in prop::sample::select(vec![4, 6, 8, 12]).prop_flat_map(|size| full_grids(Shape::of_size(size).unwrap())),
        seed: u64,
    ) {
        let mut random = Random::new(seed, 1);
        let digits: Vec<u8> = grid.digits().map(|digit| if random.below(5) < 2 { digit } else { 0 }).collect();
        let puzzle = Puzzle::new(grid.shape(), &digits);
        thin_out(&puzzle, &grid.solve().unwrap(), puzzle.solve().is_ok(), seed);
    }

    #[test]
    fn patterns_are_sound_in_variants(puzzle in variants(), seed: u64) {
        if let Ok(solution) = Solver::new().solve_any(&puzzle) {
            thin_out(&puzzle, &solution, false, seed);
        }
    }
}

#[test]
fn a_rectangle_must_be_balanced_in_every_house() {
    let found = |puzzle: &Puzzle| {
        let mut board = Board::new(puzzle);
        [0, 1, 27].into_iter().for_each(|cell| (3..=9).for_each(|digit| board.remove(cell, digit)));
        steps(UniqueRectangle1, &board).iter().map(Step::to_string).collect::<Vec<_>>()
    };
    let empty = Puzzle::empty(Shape::CLASSIC);
    assert_eq!(
        found(&empty),
        [
            "r4c2 is not 1 or 2: the unique rectangle r1c1, r1c2, r4c1 and r4c2 cannot hold only 1 and 2, which could be \
          swapped, so r4c2 is 3, 4, 5, 6, 7, 8 or 9."
        ]
    );
    let diagonal = "Diagonal~-1".parse::<Rules>().unwrap();
    assert!(found(&empty.with_rules(&diagonal).unwrap()).is_empty());
}

#[test]
fn a_naked_pair_clears_its_box_and_its_line_in_one_step() {
    let board = Board::new(&format!("{:.<81}", "..73456..89").parse().unwrap());
    assert_eq!(
        steps(NakedPair, &board).iter().map(Step::to_string).collect::<Vec<_>>(),
        [
            "r1c8, r1c9, r2c3, r3c1, r3c2 and r3c3 are not 1 or 2: r1c1 and r1c2 have only 1 and 2 between them, so they use \
          up those digits in box 1 and row 1."
        ]
    );
}

#[test]
fn the_examples_are_found_as_they_are_told() {
    let mut met = HashSet::new();
    for example in include_str!("examples.txt").split("\n\n") {
        let (position, text) = example.split_once('\n').unwrap();
        // A library line has its digits and its deleted candidates as the third and fourth fields.
        let fields: Vec<&str> = position.split(':').collect();
        let mut board = Board::new(&fields.get(3).unwrap_or(&position).parse().unwrap());
        for gone in fields.get(4).unwrap_or(&"").split_whitespace().map(str::as_bytes) {
            board.remove(usize::from(9 * (gone[1] - b'1') + (gone[2] - b'1')), gone[0] - b'0');
        }
        let text = text.trim().replace('\n', " ");
        let mut listed = players_own().into_iter().flat_map(|technique| steps(technique, &board));
        met.insert(listed.find(|step| step.to_string() == text).expect(&text).technique());
    }
    assert_eq!(met, players_own());
}
