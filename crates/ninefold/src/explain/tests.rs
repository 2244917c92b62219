use crate::testing::public_data;
use crate::{Candidate, DigitSet, Explanation, Generator, Hint, LogicError, Puzzle, Solver, Step, Style};

const EASY: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Sudoku Explainer takes 23 steps to its next digit.
const STUCK: &str = ".2.4..........912....1.25.62..5.18...3.24..........2..3479256186128.4.9589561.4.2";
const JIGSAW: &str = ".Shape~4x4.NoBoxes.Jigsaw~0001201122312333.~R1C1_1~R1C2_2~R1C3_3~R2C1_3~R2C3_2";
const KILLER: &str = ".Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R1C3~R1C4.~R1C1_1~R2C1_3~R3C1_2~R3C3_4~R4C4_1";

fn explainer() -> Solver {
    Solver::new().style(Style::Explainer)
}

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

#[track_caller]
fn steps(hint: Result<Hint, LogicError>) -> Explanation {
    let Ok(Hint::Steps(steps)) = hint else { panic!("{hint:?}") };
    steps
}

fn words(step: &Step) -> usize {
    step.to_string().split_whitespace().count()
}

/// Every step changes the position that it starts from, and agrees with the solution.
fn assert_sound(explanation: &Explanation, puzzle: &Puzzle) {
    let solution = puzzle.solve().unwrap();
    let is_true = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
    for (step, position) in explanation.steps().iter().zip(explanation.positions()) {
        assert!(step.placements().iter().all(is_true), "{puzzle}: {step}");
        assert!(!step.eliminations().iter().any(is_true), "{puzzle}: {step}");
        let mut changes = step.placements().iter().chain(step.eliminations());
        assert!(changes.all(|it| position.candidates(it.cell).contains(it.digit)), "{puzzle}: {step}");
    }
}

#[test]
fn a_players_hint_is_short() {
    let hint = steps(Solver::new().hint(&puzzle(STUCK), None));
    assert_sound(&hint, &puzzle(STUCK));
    assert_eq!(hint.steps().last().unwrap().placements().len(), 1);
    assert!(hint.steps().iter().map(words).sum::<usize>() < 400, "{:#?}", hint.steps());
    assert_eq!(steps(explainer().hint(&puzzle(STUCK), None)).steps().len(), 23);
}

#[test]
fn hints_solve_a_puzzle_with_fewer_steps_than_their_paths() {
    let (mut given, mut walked) = (0, 0);
    for original in Generator::new(15).puzzles().unwrap().take(12) {
        let mut position = original.clone();
        while let Hint::Steps(hint) = Solver::new().hint(&position, Some(&original)).unwrap() {
            assert_sound(&hint, &original);
            if hint.steps().len() > 1 {
                let path = Solver::new().explain(&position).unwrap();
                walked += 1 + path.steps().iter().take_while(|step| step.placements().is_empty()).count();
                given += hint.steps().len();
            }
            let Candidate { cell, digit } = hint.steps().last().unwrap().placements()[0];
            position.set(position.shape().index(cell).unwrap(), digit);
        }
        assert_eq!(position, original.solve().unwrap().into());
    }
    assert!(given < walked, "{given} of {walked}");
}

#[test]
fn all_hints_start_from_the_position_and_include_the_next_step() {
    for solver in [explainer(), Solver::new()] {
        let all = steps(solver.hint_all(&puzzle(STUCK), None));
        assert_sound(&all, &puzzle(STUCK));
        assert!(all.steps().contains(&solver.explain(&puzzle(STUCK)).unwrap().steps()[0]));
        let solved = puzzle(EASY).solve().unwrap().into();
        assert!(matches!(solver.hint_all(&solved, None), Ok(Hint::Solved)));
    }
}

#[test]
fn a_cell_without_marks_is_open_in_the_players_style() {
    let original = puzzle(EASY);
    let notes: Vec<DigitSet> =
        original.digits().map(|digit| (digit > 0).then_some(digit).into_iter().collect()).collect();
    let notes = Puzzle::from_pencil_marks(&notes).unwrap();
    for original in [None, Some(&original)] {
        assert_eq!(steps(Solver::new().hint(&notes, original)).steps()[0].placements()[0].digit, 8);
    }
    assert!(matches!(explainer().hint(&notes, Some(&original)), Ok(Hint::Mistakes(_))));
}

#[test]
fn a_few_notes_are_not_taken_for_candidates() {
    let original = puzzle(EASY);
    let (mut full, mut few): (_, Vec<DigitSet>) = (
        original.plain_candidates(),
        original.digits().map(|it| (it > 0).then_some(it).into_iter().collect()).collect(),
    );
    // The right digit is 4.
    [full[2], few[2]] = [[1, 2].into_iter().collect(); 2];
    assert!(matches!(Solver::new().hint_from_marks(&full, &original), Ok(Hint::Mistakes(_))));
    assert_eq!(
        steps(Solver::new().hint_from_marks(&few, &original)).steps(),
        steps(original.hint(None)).steps()
    );
}

#[test]
fn a_nudge_is_for_the_hardest_step() {
    let draft = puzzle(".Cage~16~R1C3~R1C4.Cage~13~R1C1~R1C2.~R5C1_8");
    let hint = steps(Solver::new().draft(true).hint(&draft, None));
    assert_eq!(hint.steps()[0].nudge(None), "Look at the cage of 16 at r1c3.");
    assert_eq!(hint.crux().unwrap().nudge(None), "Look at the cage of 13 at r1c1.");
}

#[test]
fn a_draft_is_explained_as_far_as_it_goes() {
    let (draft, solver) = (puzzle(".Shape~4x4.Cage~7~R1C1~R1C2~R2C1"), Solver::new().draft(true));
    assert!(draft.explain().is_err() && !solver.explain(&draft).unwrap().is_complete());
    assert_eq!(steps(solver.hint(&draft, None)).steps().last().unwrap().placements()[0].digit, 3);
    // Either digit is right in some solution.
    for position in ["1...............", "2..............."] {
        assert!(matches!(solver.hint(&puzzle(position), Some(&draft)), Ok(Hint::Steps(_))));
    }
    assert!(solver.hint(&puzzle("3..............."), Some(&draft)).is_err());
    let overwritten = solver.hint(&puzzle("2..............."), Some(&puzzle("1...............")));
    assert!(matches!(overwritten, Ok(Hint::Mistakes(_))));
}

#[test]
fn a_variants_position_may_be_plain_digits() {
    for variant in [puzzle(KILLER), puzzle(JIGSAW)] {
        let mut position = puzzle("................");
        while let Hint::Steps(hint) = Solver::new().hint(&position, Some(&variant)).unwrap() {
            let Candidate { cell, digit } = hint.steps().last().unwrap().placements()[0];
            position.set(position.shape().index(cell).unwrap(), digit);
        }
        let filled = position.digits().zip(variant.digits()).map(|(entered, clue)| entered.max(clue));
        assert!(filled.eq(variant.solve().unwrap().digits()));
        assert_eq!(
            Solver::new().difficulty_batch(std::slice::from_ref(&variant)),
            [Ok(variant.rate().unwrap().rating.difficulty())]
        );
    }
}

#[test]
fn a_position_may_add_marks_to_a_variant_but_no_rules() {
    let (killer, classic) = (puzzle(KILLER), puzzle("1.....3..4.....2"));
    assert_eq!(killer.hint(Some(&classic)).err(), Some(LogicError::RulesDiffer));
    let Ok(Hint::Mistakes(found)) = puzzle(&format!("{KILLER}.~R2C2_1_2")).hint(Some(&killer)) else {
        panic!()
    };
    assert_eq!(found[0].to_string(), "The candidate 4 was wrongly removed from r2c2.");
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn typical_puzzles_are_explained_briefly_and_seldom_by_force() {
    let (mut forced, mut lengths) = (0, Vec::new());
    for puzzle in public_data("speed/typical.txt").lines().take(500).map(puzzle) {
        let explanation = Solver::new().explain(&puzzle).unwrap();
        assert!(explanation.is_complete(), "{puzzle}");
        assert_sound(&explanation, &puzzle);
        let is_named = |step: &Step, names: &[&str]| {
            names.iter().any(|name| step.technique().to_string().contains(name))
        };
        forced += usize::from(explanation.steps().iter().any(|step| is_named(step, &["Forcing", "Cycle"])));
        let basics = [
            "Full House",
            "Single",
            "Pointing",
            "Claiming",
            "Naked",
            "Hidden Pair",
            "Hidden Triplet",
            "Hidden Quad",
        ];
        lengths.extend(explanation.steps().iter().filter(|step| !is_named(step, &basics)).map(words));
    }
    lengths.sort_unstable();
    let median = lengths[lengths.len() / 2];
    println!("{forced} of 500 need a forcing chain; the median step above subsets has {median} words");
    assert!(forced < 25 && median < 50);
}
