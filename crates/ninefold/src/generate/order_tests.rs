//! Puzzles made to order: clues, techniques and positions.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{config, oracle};
use crate::{Hint, Style};

const SYMMETRIES: [Symmetry; 5] =
    [Symmetry::None, Symmetry::Rotate180, Symmetry::Rotate90, Symmetry::Mirror, Symmetry::Diagonal];

fn sized(seed: u64, size: usize) -> Generator {
    Generator::new(seed).shape(Shape::of_size(size).unwrap())
}

fn first(generator: &Generator) -> Puzzle {
    generator.puzzles().unwrap().next().unwrap()
}

fn keeps(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let is_whole = |orbit: &Vec<usize>| {
        orbit.iter().all(|&cell| (puzzle.cells()[cell] == 0) == (puzzle.cells()[orbit[0]] == 0))
    };
    symmetry.orbits(puzzle.shape()).iter().all(is_whole)
}

/// Holds a lesson and its position to what `explain` and `hint` say of them.
fn assert_teaches(generator: Generator, technique: Technique) -> Puzzle {
    let (player, generator) = (Solver::new().style(Style::Player), generator.technique(technique));
    let puzzle = first(&generator);
    let explanation = player.explain(&puzzle).unwrap();
    let used: Vec<Technique> = explanation.steps().iter().map(|step| step.technique()).collect();
    assert!(explanation.is_complete() && used.iter().all(|used| used.is_within(technique)), "{puzzle}");
    let before =
        explanation.positions().nth(used.iter().position(|&used| used == technique).unwrap()).unwrap();

    let position: Puzzle = first(&generator.position(true)).to_string().parse().unwrap();
    for cell in puzzle.shape().cells() {
        assert_eq!(position.get(cell), before.get(cell));
        assert!(
            technique.is_single()
                || before.get(cell).is_some()
                || position.allowed(cell) == before.candidates(cell)
        );
    }
    let Ok(Hint::Steps(hint)) = player.hint(&position, technique.assumes_uniqueness().then_some(&puzzle))
    else {
        panic!("{position}")
    };
    assert_eq!(hint.steps()[0].technique(), technique, "{position}");
    puzzle
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn the_quick_singles_are_the_search_s(seed: u64, size in prop::sample::select(vec![4, 6, 8, 9, 9])) {
        let puzzle = first(&sized(seed, size));
        let mut node = puzzle.allowed_everywhere();
        prop_assert!(crate::engine::general::Houses::of(puzzle.shape()).settle(&mut node, None));
        let settled: Vec<u8> = node.iter().map(|marks| marks.single().unwrap_or(0)).collect();
        prop_assert_eq!(singles::Singles::new(puzzle.shape()).placed(&puzzle), settled);
    }

    #[test]
    fn puzzles_have_the_clues_asked_for(
        seed: u64,
        (size, fewest) in prop::sample::select(vec![(4, 6), (6, 14), (9, 32)]),
        more in 0..8usize,
        symmetry in prop::sample::select(SYMMETRIES.to_vec()),
    ) {
        let (count, last) = (fewest + more, size * size);
        let is_possible = match symmetry {
            Symmetry::Rotate90 => count % 4 <= last % 2,
            Symmetry::Rotate180 | Symmetry::Mirror => count % 2 <= last % 2,
            _ => true,
        };
        let puzzles = sized(seed, size).symmetry(symmetry).clues(count..=count).difficulty(Difficulty::Easy).puzzles();
        prop_assert_eq!(puzzles.is_ok(), is_possible);
        for puzzle in puzzles.into_iter().flatten().take(2) {
            prop_assert_eq!((puzzle.clue_count(), oracle().count(&puzzle, 2)), (count, Ok(1)));
            prop_assert_eq!(puzzle.rate().unwrap().rating.difficulty(), Difficulty::Easy);
            prop_assert!(keeps(&puzzle, symmetry));
        }
    }
}

#[test]
fn lessons_need_their_technique_and_nothing_harder() {
    let names = [
        "full house",
        "Hidden-Single",
        "nakedsingle",
        "pointing",
        "x-wing",
        "skyscraper",
        "w wing",
        "BUG",
        "xy-chain",
    ];
    for (seed, name) in (0..).zip(names) {
        let symmetry = SYMMETRIES[seed as usize % 2];
        let puzzle =
            assert_teaches(Generator::new(seed).symmetry(symmetry), Technique::from_name(name).unwrap());
        assert!(keeps(&puzzle, symmetry));
    }
    assert_teaches(sized(1, 6), Technique::Pointing);
    assert_teaches(sized(1, 6).variant(Variant::Jigsaw), Technique::Pointing);
    let puzzle =
        assert_teaches(Generator::new(1).clues(28..=30).difficulty(Difficulty::Hard), Technique::NakedPair);
    assert!((28..=30).contains(&puzzle.clue_count()));
    assert_eq!(puzzle.rate().unwrap().rating.difficulty(), Difficulty::Hard);
}

/// There are 288 full 4x4 grids, and 25,728 puzzles of four clues.
#[test]
fn small_puzzles_each_come_once_and_then_end() {
    for (clues, count) in [(16, 288), (15, 288 * 16), (4, 25_728)] {
        let puzzles: Vec<Puzzle> = sized(3, 4).clues(clues..=clues).puzzles().unwrap().collect();
        assert_eq!((puzzles.len(), puzzles.iter().collect::<HashSet<_>>().len()), (count, count));
    }
    assert_eq!(sized(3, 4).clues(15..=16).ratings(Rating(12)..=Rating(12)).puzzles().unwrap().count(), 0);
}

#[test]
fn impossible_orders_are_refused_with_the_reason() {
    let classic = || Generator::new(1);
    for (generator, reason) in [
        (classic().clues(0..=16), "fewer than 17"),
        (classic().clues(17..=18), "too rare"),
        (classic().clues(82..=usize::MAX), "81 cells"),
        (classic().clues(RangeInclusive::new(40, 30)), "from 40 to 30"),
        (classic().clues(34..=35).symmetry(Symmetry::Rotate90), "symmetry"),
        (classic().position(true), "needs a technique"),
        (classic().technique(Technique::UniqueRectangle), "Unique Rectangle Type 1"),
        (classic().technique(Technique::InniesAndOuties), "only in variants"),
        (classic().technique(Technique::XWing).difficulty(Difficulty::Easy), "at least 3.2"),
        (classic().technique(Technique::NakedSingle).difficulty(Difficulty::Hard), "at most 2.3"),
        (sized(1, 4).technique(Technique::XWing), "no 4x4 puzzle"),
        (sized(1, 12).technique(Technique::Skyscraper), "larger than 9x9"),
    ] {
        let error = generator.puzzles().err().unwrap().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn an_order_gives_the_same_puzzles_on_every_back_end_and_thread_count() {
    let newspaper = Generator::new(2026).symmetry(Symmetry::Rotate180).clues(36..=40);
    let golden = [
        (
            newspaper,
            1499,
            "2..6.57181.4.....2.57.8.9344.8....5.9.......3.7....1.6325.1.49.7.....3.18917.4..5",
        ),
        (
            Generator::new(2026).technique(Technique::Skyscraper),
            1,
            "12....9...6.25............49....758.756..8.9.....2......4.1....5..7..2...93.....5",
        ),
        (sized(2026, 4).clues(8..=8), 99, "..2.2..4.342.21."),
        (
            sized(2026, 6).variant(Variant::Jigsaw).clues(10..=12),
            2,
            ".Shape~6x6.NoBoxes.Jigsaw~000111001112033322443225433525444555.~R1C1_2~R2C1_4~R2C2_1~R4C2_5~R4C6_2~R5C1_1~R5C4_4~R6C3_4~R6C4_5~R6C6_3",
        ),
    ];
    let solvers = crate::solve::tests::solvers();
    #[cfg(feature = "threads")]
    let solvers = solvers.chain([Solver::new().threads(3)]);
    for solver in solvers {
        for (generator, place, line) in &golden {
            assert_eq!(solver.generate(generator).unwrap().nth(*place).unwrap().unwrap().to_string(), *line);
        }
    }
}
