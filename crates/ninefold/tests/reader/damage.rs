//! Damage to one record changes no other.

use ninefold::{Puzzle, Shape};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{SOLUTION, grid, read};

#[derive(Clone, Copy, Debug)]
enum Damage {
    Cut,
    Delete,
    Insert(char),
    Replace(char),
}

impl Damage {
    /// Spares the first bytes, since less than that cannot be told from a title or a count.
    fn apply(self, record: &mut String, place: Index) {
        let at = 10 + place.index(record.len() - 10);
        match self {
            Self::Cut => record.truncate(at),
            // Without its line end, a row would be two.
            _ if record[at..].starts_with('\n') => record.insert(at, '5'),
            Self::Delete => record.replace_range(at..=at, ""),
            Self::Insert(symbol) => record.insert(at, symbol),
            Self::Replace(symbol) => record.replace_range(at..=at, &symbol.to_string()),
        }
    }
}

fn damage() -> impl Strategy<Value = Damage> {
    let symbol = || select("Zqé5.,;:/|<\" \t[]{}".chars().collect::<Vec<_>>());
    prop_oneof![
        Just(Damage::Cut),
        Just(Damage::Delete),
        symbol().prop_map(Damage::Insert),
        symbol().prop_map(Damage::Replace)
    ]
}

/// Some of a solution's digits, always with the first.
fn puzzle() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::bool::weighted(0.35), 81).prop_map(|mut kept| {
        (kept[0], kept[1], kept[2]) = (true, false, false);
        let digits: Vec<u8> =
            SOLUTION.bytes().zip(kept).map(|(digit, kept)| (digit - b'0') * u8::from(kept)).collect();
        Puzzle::from_digits(Shape::CLASSIC, &digits).unwrap().to_string()
    })
}

type Case = (Vec<String>, Index, Damage, Index);

fn case() -> impl Strategy<Value = Case> {
    (prop::collection::vec(puzzle(), 3..6), any::<Index>(), damage(), any::<Index>())
}

fn check(
    header: &str,
    write: fn(&str) -> String,
    (puzzles, victim, damage, place): Case,
) -> Result<(), TestCaseError> {
    let victim = victim.index(puzzles.len());
    let mut texts: Vec<String> = puzzles.iter().map(|puzzle| write(puzzle)).collect();
    damage.apply(&mut texts[victim], place);
    let between = if write(SOLUTION).contains('\n') { "\n\n" } else { "\n" };
    let input = format!("{header}{}\n", texts.join(between));

    let mut found = read(&input);
    prop_assert_eq!(found.len(), puzzles.len(), "{}", input);
    found[victim].clone_from(&puzzles[victim]);
    prop_assert_eq!(found, puzzles, "{}", input);
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn in_lines(case in case()) {
        check("", str::to_owned, case)?;
    }

    #[test]
    fn in_grids(case in case()) {
        check("", |puzzle| grid(puzzle, "").trim_end().into(), case)?;
    }

    #[test]
    fn in_spaced_grids(case in case()) {
        check("", |puzzle| grid(puzzle, " ").trim_end().into(), case)?;
    }

    #[test]
    fn in_csv(case in case()) {
        check("id,puzzle,level\n", |puzzle| format!("7,{puzzle},easy"), case)?;
    }

    #[test]
    fn in_csv_with_solutions(case in case()) {
        check("quizzes,solutions\n", |puzzle| format!("{},{SOLUTION}", puzzle.replace('.', "0")), case)?;
    }

    #[test]
    fn in_a_column_for_each_cell(case in case()) {
        let header: String = (0..81).map(|cell| format!(",c{cell}")).collect();
        check(&format!("id{header}\n"), |puzzle| format!("7,{}", grid(puzzle, ",").trim_end().replace('\n', ",")), case)?;
    }

    #[test]
    fn in_json_lines(case in case()) {
        check("", |puzzle| format!(r#"{{"id":7,"puzzle":"{puzzle}"}}"#), case)?;
    }
}
