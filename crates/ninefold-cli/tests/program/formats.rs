//! What is written reads back, and nothing that came with a puzzle is lost.

use ninefold::{DigitSet, Puzzle, Shape};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::common::*;

/// Any digits, clashing or not, from an empty grid to a full one.
fn with_clues() -> impl Strategy<Value = Puzzle> {
    let boxes =
        (2..=18).flat_map(|height| (2..=36 / height).map(move |width| Shape::new(height, width).unwrap()));
    let usual = [4, 6, 9, 12, 16, 25, 36].map(|size| Shape::of_size(size).unwrap());
    let shape = prop_oneof![select(usual.to_vec()), select(boxes.collect::<Vec<_>>())];
    (shape, select(&[0.0, 0.02, 0.3, 0.6, 1.0][..])).prop_flat_map(|(shape, density)| {
        let size = shape.size();
        let cell = (prop::bool::weighted(density), 1..=size as u8)
            .prop_map(|(is_clue, digit)| digit * u8::from(is_clue));
        prop::collection::vec(cell, size * size)
            .prop_map(move |digits| Puzzle::from_digits(shape, &digits).unwrap())
    })
}

fn with_pencil_marks() -> impl Strategy<Value = Puzzle> {
    let marks = (0..512u16)
        .prop_map(|bits| (1..=9).filter(|digit| bits >> (digit - 1) & 1 == 1).collect::<DigitSet>());
    prop::collection::vec(marks, 81).prop_map(|marks| Puzzle::from_pencil_marks(&marks).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_format_reads_back(puzzles in prop::collection::vec(prop_oneof![5 => with_clues(), 1 => with_pencil_marks()], 1..5)) {
        let lines: Vec<String> = puzzles.iter().map(Puzzle::to_string).collect();
        for format in FORMATS {
            let written = pipe(lines.join("\n") + "\n", &["convert", "-f", format]);
            let read = pipe(&written.stdout, &["convert"]);
            prop_assert!(read.lines() == lines, "as {}: {}{}", format, written.stderr, read.stderr);
        }
    }
}

#[test]
fn results_read_back_as_their_puzzles() {
    let input = [MULTIPLE, DAMAGED, CLASH, UNIQUE].join("\n");
    for command in ["solve", "count", "check", "convert"] {
        for format in ["json", "csv"] {
            let written = pipe(&input, &[command, "-f", format]).stdout;
            assert_eq!(
                pipe(&written, &["convert"]).lines(),
                [MULTIPLE, "invalid", CLASH, UNIQUE],
                "{written}"
            );
        }
    }
}

#[test]
fn a_verdict_keeps_its_place_when_read_back() {
    for format in ["line", "grid"] {
        let written = run(&["solve", "-f", format, NONE, UNIQUE, MULTIPLE]).stdout;
        assert_eq!(pipe(written, &["convert"]).lines(), ["invalid", SOLUTION, "invalid"]);
    }
}

#[test]
fn a_table_keeps_its_own_columns() {
    let row = format!("007,{},\"a, \"\"b\"\"\",1+1", UNIQUE.replace('.', "0"));
    let input = format!("id,question,note,sum\n{row}\n8,{DAMAGED},x,y\n");
    let csv = pipe(&input, &["solve", "-f", "csv"]);
    assert_eq!(csv.lines()[0], "id,question,note,sum,verdict,solution,error,extra");
    assert_eq!(csv.lines()[1], format!("{row},unique,{SOLUTION},,"));
    assert!(csv.lines()[2].starts_with(&format!("8,{DAMAGED},x,y,invalid,")));
    let objects = pipe(&input, &["solve", "-f", "json"]).objects();
    assert_eq!(objects[0]["extra"], json!({ "id": "007", "note": "a, \"b\"", "sum": "1+1" }));
    assert_eq!(objects[1]["extra"]["id"], "8");
}

#[test]
fn labels_and_keys_come_through() {
    let labelled = format!("{UNIQUE} Monday");
    assert_eq!(pipe(&labelled, &["convert", "-f", "grid"]).lines()[0], "# Monday");
    assert!(pipe(&labelled, &["convert", "-f", "csv"]).stdout.contains("Monday"));
    let keyed = json!({ "id": 12345678901234567890u64, "tags": ["a", null], "puzzle": UNIQUE }).to_string();
    let once = pipe(keyed, &["solve", "-f", "json"]).stdout;
    let twice = pipe(once, &["convert", "-f", "json"]).objects();
    assert_eq!(twice[0]["extra"], json!({ "id": 12345678901234567890u64, "tags": ["a", null] }));
}

#[test]
fn only_a_grid_echoes_the_alphabet() {
    let args = ["convert", "--alphabet", "WORD", "W.....R..D.....O"];
    assert_eq!(run(&args).lines(), ["1.....3..4.....2"]);
    assert_eq!(run(&[&args[..], &["-f", "grid"]].concat()).lines()[1], "| W . | . . |");
}
