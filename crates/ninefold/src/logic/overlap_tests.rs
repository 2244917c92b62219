//! The techniques on overlapping grids.

use proptest::prelude::*;

use super::square::Square;
use super::tests::checked_steps;
use super::{Step, Technique};
use crate::generate::random::Random;
use crate::testing::config;
use crate::{Candidate, Cell, Hint, LogicError, Oddity, Puzzle, Rules, SolveError, Solver, Style};

const LAYOUTS: [&str; 6] =
    ["R1C1~R7C7", "R1C7~R7C1", "R1C1~R4C4", "R1C1~R1C4~R4C1~R4C4", "R1C1~R8C6", "R1C1~R7C7.NoBoxes"];
const RULES: [&str; 4] = ["", ".Diagonal~1", ".AntiKing", ".Windoku"];

/// A puzzle with one solution and no clue to spare, and so many cages, which may cross from grid to grid.
fn minimal(figure: &str, cages: usize, seed: u64) -> Option<Puzzle> {
    let (mut puzzle, mut random) = (figure.parse::<Puzzle>().unwrap(), Random::new(seed, 0));
    let shape = puzzle.shape();
    let mut order: Vec<usize> = (0..shape.area()).collect();
    random.shuffle(&mut order);
    (1..).zip(&order[..9]).for_each(|(digit, &cell)| puzzle.set(cell, digit));
    let solution = puzzle.solve_any().ok()?;
    let mut rules = Rules::new();
    for first in order[..cages].iter().map(|&cell| shape.cell(cell)) {
        let cells: Vec<Cell> =
            [(0, 0), (0, 1), (1, 1)].iter().filter_map(|it| shape.step(first, it.0, it.1)).collect();
        let digits: crate::DigitSet = cells.iter().filter_map(|&cell| solution.get(cell)).collect();
        if digits.len() == cells.len() {
            rules = rules.cage(digits.iter().map(u16::from).sum(), cells);
        }
    }
    let full = puzzle.with_rules(&rules).ok()?.with_digits(solution.0.cells()).ok()?;
    let dug = order.iter().fold(full, |puzzle, &cell| {
        Some(puzzle.with(cell, 0)).filter(|less| less.solve().is_ok()).unwrap_or(puzzle)
    });
    Some(dug)
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn every_step_on_a_figure_is_sound(
        layout in prop::sample::select(&LAYOUTS[..]),
        rule in prop::sample::select(&RULES[..]),
        cages in prop::sample::select(vec![0, 0, 25]),
        style in prop::sample::select(vec![Style::Explainer, Style::Player]),
        seed: u64,
    ) {
        // Windows and diagonals leave close grids few solutions, or none.
        let rule = if layout.contains("C4") || layout.contains("NoBoxes") { "" } else { rule };
        let Some(puzzle) = minimal(&format!(".Grids~{layout}{rule}"), cages, seed) else { return Ok(()) };
        let steps = checked_steps(&puzzle, style);
        prop_assert!(steps.len() > 9 && !steps.iter().any(|step| step.technique().assumes_uniqueness()));
        prop_assert!(steps.iter().flat_map(|step| step.cells()).all(|cell| puzzle.shape().contains(cell)));
    }
}

#[test]
fn a_figure_is_rated_and_hinted_by_the_usual_techniques() {
    let mut techniques = Vec::new();
    for puzzle in (0..6).filter_map(|seed| minimal(".Grids~R1C1~R7C7", 0, seed)) {
        let steps = checked_steps(&puzzle, Style::Explainer);
        techniques.extend(steps.iter().map(|step| (step.technique(), !step.links().is_empty())));
        let Ok(grade) = puzzle.rate() else { continue };
        assert_eq!(Some(grade.rating), steps.iter().map(|step| step.rating()).max());
        let mut position = puzzle.clone();
        while let Hint::Steps(hint) =
            Solver::new().style(Style::Player).hint(&position, Some(&puzzle)).unwrap()
        {
            let Candidate { cell, digit } = hint.steps().last().unwrap().placements()[0];
            position.set(puzzle.shape().index(cell).unwrap(), digit);
        }
        assert!(position.digits().eq(puzzle.solve().unwrap().digits()));
    }
    assert!(
        techniques.contains(&(Technique::Pointing, false))
            && techniques.iter().any(|&(_, is_chain)| is_chain)
    );
    assert!(!techniques.iter().any(|(technique, _)| technique.is_for_variants()));
}

#[test]
fn a_chain_may_run_from_grid_to_grid() {
    let (first, last) = (Square::at(Cell::new(0, 0)), Square::at(Cell::new(6, 6)));
    let is_across =
        |step: &Step| [first, last].iter().all(|grid| step.cells().iter().any(|&it| !grid.contains(it)));
    let mut puzzles = (0..20).filter_map(|seed| minimal(".Grids~R1C1~R7C7", 0, seed));
    assert!(puzzles.any(|puzzle| checked_steps(&puzzle, Style::Explainer).iter().any(is_across)));
}

#[test]
fn other_odd_grids_are_refused_by_name() {
    for (text, oddity) in [
        (".Shape~4x6", Oddity::Rectangle),
        (".Shape~4x4~0-3", Oddity::Zero),
        (".Shape~4x4~5", Oddity::SpareDigits),
        (".Shape~4x4~~Raw", Oddity::Raw),
        (".Grids~R1C1~R7C7.Var~A~~2", Oddity::Variables),
    ] {
        let (puzzle, error) = (text.parse::<Puzzle>().unwrap(), SolveError::Unexplainable(oddity));
        assert_eq!(puzzle.explain().err(), Some(error));
        assert_eq!([puzzle.rate().err(), puzzle.hint(None).err()], [Some(LogicError::Unsolved(error)); 2]);
    }
}
