//! Spare rules and suggestions.

use proptest::prelude::*;

use super::*;
use crate::testing::{config, oracle};

/// The thermometer says all that the cage does.
const DRAFT: &str =
    ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.Cage~3~R1C1~R1C2.~R2C1_3~R3C1_2~R3C2_1~R3C3_4~R2C3_1";

fn parsed(line: &str) -> Puzzle {
    line.parse().unwrap()
}

#[test]
fn a_spare_rule_is_named_and_dropped() {
    let diagnosis = parsed(DRAFT).check();
    assert!(diagnosis.spare_rules.contains(&"cage of 3: r1c1, r1c2".into()), "{diagnosis:?}");
    let few_clues = parsed(DRAFT).minimize().unwrap().check();
    assert_eq!((few_clues.redundant.len(), few_clues.is_minimal()), (0, Some(false)));
    let minimal = parsed(DRAFT).minimize_rules().unwrap();
    assert_eq!((minimal.rule_list().len(), minimal.check().is_minimal()), (1, Some(true)));
}

#[test]
fn each_sign_of_an_item_is_judged_alone() {
    let spare = parsed(".Shape~1x3.GreaterThan~R1C1~R1C2~R1C3.~R1C1_3").check().spare_rules;
    assert_eq!(spare, ["inequality: r1c1, r1c2"]);
}

#[test]
fn no_dot_is_spare_where_all_are_given_and_no_rule_of_the_whole_grid_is() {
    let kropki =
        crate::Generator::new(1).variant(crate::Variant::Kropki).shape(crate::Shape::of_size(6).unwrap());
    let diagonal = crate::Generator::new(1).rules("diagonal".parse().unwrap());
    for generator in [kropki, diagonal] {
        let puzzle = generator.puzzles().unwrap().next().unwrap();
        let full = puzzle.with_digits(puzzle.solve().unwrap().0.cells()).unwrap();
        assert_eq!(full.check().spare_rules, [""; 0]);
    }
}

#[test]
fn a_draft_that_cannot_be_ranked_says_why() {
    let suggest =
        |line: &str, limit| parsed(line).suggest(Addition::ALL, limit).map(|it| (it.count, it.ranked.len()));
    assert_eq!(suggest("................", 287), Err(SolveError::Unlistable));
    assert!(matches!(suggest("................", 288), Ok((288, 1..))));
    assert_eq!(suggest("11..............", 9), Err(SolveError::NoSolution));
    assert_eq!(suggest("1.....3..4.....2", 9), Ok((1, 0)));
}

#[test]
fn every_addition_is_offered_unless_its_place_is_taken() {
    let items = |line: &str, kind| -> Vec<String> {
        parsed(line).suggest(&[kind], 1000).unwrap().ranked.into_iter().map(|it| it.item).collect()
    };
    // There are 16 cells and 24 edges. No two digits make 10, and their sums are from 3 to 7.
    let counts = Addition::ALL.iter().map(|&kind| items("................", kind).len());
    assert_eq!(Vec::from_iter(counts), [16 * 4, 24 * 2, 24, 24 * 2, 24 * 5]);
    let draft = ".Shape~4x4.WhiteDot~R4C4~R4C3.Cage~5~R1C1~R1C2";
    assert!(!items(draft, Addition::Dot).contains(&"BlackDot~R4C3~R4C4".into()));
    assert!(items(draft, Addition::Cage).iter().all(|item| !item.contains("R1C2")));
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_suggestion_leaves_as_many_solutions_as_it_says(draft in super::tests::small_variants()) {
        let Ok(Suggestions { count, ranked }) = draft.suggest(Addition::ALL, 300) else { return Ok(()) };
        prop_assert_eq!(count, draft.count_solutions(301));
        prop_assert!(ranked.is_sorted_by_key(|suggestion| suggestion.count));
        for suggestion in ranked.iter().step_by(1 + ranked.len() / 20) {
            let added = draft.with_rules(&suggestion.item.parse().unwrap()).unwrap();
            prop_assert_eq!(added.count_solutions(301), suggestion.count, "{}", suggestion.item);
            prop_assert!((1..count).contains(&suggestion.count));
        }
    }

    #[test]
    fn dropping_spare_rules_keeps_the_solution_and_leaves_none(puzzle in super::tests::small_variants()) {
        let Ok(solution) = puzzle.solve_any() else { return Ok(()) };
        let Ok(minimal) = puzzle.with_digits(solution.0.cells()).unwrap().minimize_rules() else { return Ok(()) };
        prop_assert_eq!(oracle().solve(&minimal), Ok(solution));
        prop_assert_eq!(minimal.check().is_minimal(), Some(true));
    }
}
