//! Sudoku Maker's links and sudoku.coach's games, which state their rules.

use serde_json::{Value, json};

use super::*;

fn maker(puzzle: Value) -> String {
    let packed = lz_str::compress_to_encoded_uri_component(&json!({"puzzle": puzzle}).to_string());
    format!("https://sudokumaker.app/?puzzle={packed}")
}

/// A 4x4 with boxes and one more constraint.
fn small(constraint: Value) -> String {
    let boxes = json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]});
    maker(json!({"size": 4, "cells": [], "constraints": [boxes, {"type": 13, "disabled": true}, constraint]}))
}

fn coach(game: &str) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(game.as_bytes(), 6);
    let bits: Vec<u32> =
        bytes.iter().flat_map(|&byte| (0..8).rev().map(move |bit| u32::from(byte) >> bit & 1)).collect();
    let numeral =
        |bits: &[u32]| char::from_digit((0..5).fold(0, |all, at| 2 * all + bits.get(at).unwrap_or(&0)), 32);
    format!("SCv7_32_{}", String::from_iter(bits.chunks(5).filter_map(numeral)))
}

#[test]
fn sudoku_makers_constraints_have_their_rules() {
    for (constraint, items) in [
        (json!({"type": 11}), "Diagonal~1"),
        (json!({"type": 101, "cells": [5]}), "~R2C2_1_3"),
        (json!({"type": 103, "cells": [0]}), "GreaterThan~R1C2~R2C1~R1C1"),
        (json!({"type": 200, "clues": [{"edge": 1, "value": 1}], "negative": []}), "WhiteDot~R1C1~R1C2"),
        (json!({"type": 202, "clues": [{"edge": 13, "value": 5}]}), "V~R2C2~R3C2"),
        (json!({"type": 301, "cages": [{"cells": [0, 4], "value": 3}]}), "Cage~3~R1C1~R2C1"),
        (json!({"type": 302, "groups": [[0, 14]]}), "SameValues~2~R1C1~R4C3"),
        (json!({"type": 303, "clues": [{"corner": 7, "digits": [1, 2]}]}), "Quad~R1C2~1~2"),
        (json!({"type": 401, "lines": [[0, 1]], "minDifference": 2}), "Whisper~2~R1C1~R1C2"),
        (json!({"type": 404, "lines": [[1, 2, 6, 5, 1]]}), "RegionSumLine~R1C3~R2C3~R2C2~R1C2"),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1, 2]]}]}),
            "Arrow~R1C1~R1C2~R1C3",
        ),
        (
            json!({"type": 500, "clues": [{"outerCell": 12, "value": 5, "diagonal": -1}]}),
            "LittleKiller~5~R3C1",
        ),
        (json!({"type": 503, "clues": [{"outerCell": 11, "value": 2}]}), "Skyscraper~R1~~2"),
    ] {
        assert_eq!(read(small(constraint)), [format!(".Shape~4x4.{items}")]);
    }
}

#[test]
fn a_negative_rule_spares_its_dots() {
    let puzzle: Puzzle =
        small(json!({"type": 202, "clues": [{"edge": 1, "value": 5}], "negative": [5]})).parse().unwrap();
    assert_eq!(puzzle.items().len(), 24);
    assert!(puzzle.violations_in(&"14..............".parse().unwrap()).is_empty());
    assert!(!puzzle.violations_in(&"..23............".parse().unwrap()).is_empty());
}

#[test]
fn sudoku_makers_other_values_are_the_answer() {
    let cell = |(clue, digit): (char, char)| json!({"given": clue != '.', "value": digit.to_digit(10)});
    let regions = Vec::from_iter((0..81).map(|at| at / 27 * 3 + at % 9 / 3));
    let cells = Vec::from_iter(A.chars().zip(SOLUTION.chars()).map(cell));
    let records = records(maker(
        json!({"name": "Mine", "cells": cells, "constraints": [{"type": 1, "regions": regions}]}),
    ));
    let record = records.only().unwrap();
    assert_eq!((lines(&records), record.answer_text().unwrap()), (vec![A.into()], SOLUTION.into()));
    assert_eq!((&*record.extra()[0].value, record.warning()), ("Mine", None));
}

#[test]
fn what_sudoku_maker_has_beyond_us_is_named() {
    let code = json!({"type": 1000, "definition": {"name": "Comets", "backend": {"code": "for(;;){}"}}});
    for (link, cause) in [
        (small(code), "'Comets' is the setter's own code"),
        (small(json!({"type": 405, "lines": [[0, 1]]})), "sequence line"),
        (small(json!({"type": 777})), "'777'"),
        (small(json!({"type": 300, "thermometers": [[0, 16]]})), "'16' is not a cell"),
        (maker(json!({"type": "custom", "constraints": []})), "Rows and columns"),
    ] {
        assert!(link.parse::<Puzzle>().unwrap_err().reason().contains(cause), "{cause}");
    }
}

#[test]
fn sudoku_coachs_code_is_a_saved_game() {
    let game = json!({"gridSize": 9, "givenDigits": A.replace('.', "0"), "userDigits": format!("004{}", "0".repeat(78))});
    let records = records(format!("https://sudoku.coach/en/solver/{}", coach(&game.to_string())));
    assert_eq!(lines(&records), [A]);
    assert!(records.only().unwrap().position().unwrap().to_string().starts_with("534.7"));
}

#[test]
fn sudoku_coachs_constraints_have_their_rules_or_are_named() {
    let with = |name: &str, parameters: Value| {
        let layer = json!({"type": name, "segments": [{"cells": [0, 1], "parameters": parameters}]});
        coach(&json!({"gridSize": 9, "givenConstraints": [layer]}).to_string())
    };
    assert_eq!(read(with("cage", json!({"sum": 7}))), [".Cage~7~R1C1~R1C2"]);
    assert_eq!(read(with("twoCellSum", json!({"sum": 10}))), [".X~R1C1~R1C2"]);
    assert_eq!(read(with("greaterLess", json!({}))), [".GreaterThan~R1C2~R1C1"]);
    for (text, cause) in [
        (with("comet", json!({})), "'comet'"),
        (coach(r#"{"givenConstraints":[{"type":"moon","segments":[]}]}"#), "'moon'"),
        (coach(&" ".repeat(2 << 20)), "1 MiB"),
        (with("cage", json!({}))[..40].into(), "damaged"),
        ("https://sudoku.coach/en/s/abcd".into(), "server"),
    ] {
        assert!(first_error(&text).reason().contains(cause), "{cause}");
    }
}
