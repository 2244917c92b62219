//! What makes a variant worth solving: it needs its rules, it looks symmetric, and its grade is fair.

use std::collections::BTreeSet;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;

use super::tests::{asking, cells};
use super::*;
use crate::testing::config;
use crate::{Cell, Difficulty, House, Solver, Style};

const SYMMETRIES: [Symmetry; 4] =
    [Symmetry::Rotate180, Symmetry::Rotate90, Symmetry::Mirror, Symmetry::Diagonal];
const GRADES: [Difficulty; 4] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];

/// A request that cannot be met fails, and does not hang.
fn first(generator: &Generator) -> Puzzle {
    let solver = Solver::new().timeout(Duration::from_secs(120));
    let puzzle = solver.generate(generator).unwrap().next().unwrap().unwrap();
    assert_eq!(puzzle.count_solutions(2), 1, "{puzzle}");
    puzzle
}

fn image(shape: Shape, symmetry: Symmetry, cell: usize) -> usize {
    let (row, column, last) = (shape.cell(cell).row(), shape.cell(cell).column(), shape.rows() as u8 - 1);
    let images = [(last - row, last - column), (column, last - row), (row, last - column), (column, row)];
    let (row, column) = images[SYMMETRIES.iter().position(|&it| it == symmetry).unwrap()];
    shape.index(Cell::new(row, column)).unwrap()
}

fn has_symmetric_clues(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let is_blank = |cell: usize| puzzle.cells()[cell] == 0;
    (0..puzzle.shape().area()).all(|cell| is_blank(cell) == is_blank(image(puzzle.shape(), symmetry, cell)))
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn cages_regions_and_lines_are_symmetric(
        seed: u64,
        variant in select(vec![Variant::Killer, Variant::Jigsaw, Variant::Thermo]),
        symmetry in select(&SYMMETRIES[..]),
        size in select(vec![6, 9, 9]),
    ) {
        let is_square = size == 9 || matches!(symmetry, Symmetry::Rotate180 | Symmetry::Mirror);
        let size = if variant == Variant::Jigsaw && !is_square { 9 } else { size };
        let puzzle = first(&asking(seed, size, Some(variant), &[]).symmetry(symmetry));
        let shape = puzzle.shape();
        let region = |number| puzzle.outline().numbers(&puzzle.cells_of(House::Region(number)));
        let items = if variant == Variant::Jigsaw { (0..size as u8).map(region).collect() } else { cells(&puzzle, |_| true) };
        let moved = |item: &Vec<usize>| {
            let mut cells = Vec::from_iter(item.iter().map(|&cell| image(shape, symmetry, cell)));
            if variant != Variant::Thermo {
                cells.sort_unstable();
            }
            cells
        };
        prop_assert_eq!(BTreeSet::from_iter(items.iter().map(moved)), BTreeSet::from_iter(items.clone()));
        prop_assert_eq!(BTreeSet::from_iter(items.concat()).len(), items.concat().len());
        prop_assert!(variant == Variant::Thermo || items.concat().len() == shape.area());
        prop_assert!(items.len() > 1 && has_symmetric_clues(&puzzle, symmetry));
    }

    #[test]
    fn at_every_grade_a_puzzle_needs_its_rules(
        seed: u64,
        (variant, rules) in select(vec![
            (Some(Variant::Killer), &[][..]),
            (Some(Variant::Jigsaw), &[]),
            (Some(Variant::Kropki), &[]),
            (Some(Variant::Thermo), &[]),
            (None, &["diagonal"]),
            (None, &["anti-knight"]),
        ]),
        grade in select(&GRADES[..]),
    ) {
        let puzzle = first(&asking(seed, 9, variant, rules).difficulty(grade));
        prop_assert_eq!(puzzle.rate().unwrap().rating.difficulty(), grade);
        let bare = Puzzle::new(puzzle.shape(), puzzle.cells()).with_rules(&Rules::new()).unwrap();
        prop_assert_eq!(bare.count_solutions(2), 2);
        prop_assert!(variant != Some(Variant::Killer) || puzzle.clue_count() <= 10);
        let explanation = Solver::new().style(Style::Player).explain(&puzzle).unwrap();
        prop_assert!(explanation.steps().iter().all(|step| !step.technique().to_string().contains("Forcing")));
    }
}

proptest! {
    #![proptest_config(config(4))]

    #[test]
    fn no_grid_of_a_samurai_can_be_solved_alone(
        seed: u64,
        symmetry in select(&SYMMETRIES[..]),
        grade in prop::option::of(select(&GRADES[..3])),
    ) {
        let generator = Generator::new(seed).variant(Variant::Samurai).symmetry(symmetry);
        let puzzle = first(&grade.into_iter().fold(generator, Generator::difficulty));
        prop_assert_eq!(&puzzle.to_string().parse::<Puzzle>().unwrap(), &puzzle);
        prop_assert!(puzzle.shape().area() == 369 && has_symmetric_clues(&puzzle, symmetry));
        prop_assert!(grade.is_none_or(|grade| puzzle.rate().unwrap().rating.difficulty() == grade));
        for cells in samurai::grids(puzzle.shape()) {
            let digits = Vec::from_iter(cells.iter().map(|&cell| puzzle.cells()[cell]));
            prop_assert_eq!(Puzzle::new(Shape::CLASSIC, &digits).count_solutions(2), 2);
        }
    }
}

#[test]
fn rules_that_cannot_be_needed_still_give_puzzles() {
    assert_eq!(first(&asking(1, 9, None, &["diagonal"]).clues(81..=81)).clue_count(), 81);
    assert_eq!(first(&asking(1, 4, None, &["Cage~10~R1C1~R1C2~R1C3~R1C4"])).rule_list().len(), 1);
}
