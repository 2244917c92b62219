//! SudokuPad's puzzles, whose rules are worked out from their drawings and words.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::*;

/// A 9x9 with these clues, words and drawings.
fn pad(clues: &str, words: &str, mut keys: Value) -> Value {
    let cell = |symbol: char| symbol.to_digit(10).map_or(json!({}), |digit| json!({"value": digit}));
    let cells: Vec<Value> = clues.chars().map(cell).collect();
    let region =
        |at: usize| Value::from_iter((0..9).map(|i| json!([at / 3 * 3 + i / 3, at % 3 * 3 + i % 3])));
    (keys["cells"], keys["regions"]) = (cells.chunks(9).collect(), (0..9).map(region).collect());
    keys["metadata"]["rules"] = words.into();
    keys
}

fn link(json: &Value) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&json.to_string()))
}

/// The line that is read from an empty grid: its likeliest reading, since none is unique.
fn reading(words: &str, keys: Value) -> String {
    read(link(&pad(&".".repeat(81), words, keys))).remove(0)
}

fn line(colour: &str, points: Value) -> Value {
    json!({"color": colour, "thickness": 10, "wayPoints": points})
}

fn disc(centre: [f32; 2], size: f32, fill: &str) -> Value {
    json!({"center": centre, "width": size, "height": size, "rounded": true, "backgroundColor": fill, "borderColor": "#000"})
}

fn text(centre: [f32; 2], text: &str) -> Value {
    json!({"center": centre, "width": 0.25, "height": 0.25, "text": text})
}

/// `SOLUTION` without four cells in which its 1s and 3s can change places: r4c6, r4c9, r5c6 and r5c9.
fn two_ways() -> String {
    SOLUTION
        .char_indices()
        .map(|(at, digit)| if [32, 35, 41, 44].contains(&at) { '.' } else { digit })
        .collect()
}

/// A line from r4c5 to r4c6, which hold 6 and 1.
fn settling(colour: &str) -> Value {
    json!({"lines": [line(colour, json!([[3.5, 4.5], [3.5, 5.5]]))]})
}

#[test]
fn a_line_means_what_its_words_say_or_else_what_its_colour_does() {
    for (colour, words, item) in [
        ("#67f067ff", "", "Whisper~5"),
        ("#D23BE7", "", "Renban"),
        ("#34BBE6", "Normal sudoku rules apply.", "RegionSumLine"),
        ("#CFCFCF", "Neighbours on a gray line differ by three or more.", "Whisper~3"),
        ("#A3E048", "Green lines are zippers. Purple lines are renbans.", "Zipper"),
        ("#fcaf", "Any three cells along a line have a low, a middle and a high digit.", "Entropic"),
    ] {
        let keys = json!({"lines": [line(colour, json!([[0.5, 0.5], [0.5, 2.5], [1.5, 3.5]]))]});
        assert_eq!(reading(words, keys), format!(".{item}~R1C1~R1C2~R1C3~R2C4"), "{words}");
    }
}

#[test]
fn each_shape_is_made_out() {
    let (grey, row) = ("#CFCFCF", json!([[0.5, 0.5], [0.5, 2.5]]));
    let arrow = |points| json!([{"color": grey, "wayPoints": points}]);
    let pill = json!({"center": [0.5, 1], "width": 1.8, "height": 0.8, "rounded": true, "borderColor": grey});
    let shaded =
        |column: f32| json!({"center": [0.5, column], "width": 1, "height": 1, "backgroundColor": grey});
    for (words, keys, items) in [
        (
            "",
            json!({"lines": [line(grey, row.clone())], "underlays": [disc([0.5, 2.5], 0.8, grey)]}),
            "Thermo~R1C3~R1C2~R1C1",
        ),
        (
            "",
            json!({"lines": [line(grey, row.clone()), line(grey, json!([[1.5, 1.5], [0.5, 1.5]]))], "underlays": [disc([0.5, 0.5], 0.8, grey)]}),
            "Thermo~R1C1~R1C2~R1C3.Thermo~R1C1~R1C2~R2C2",
        ),
        (
            "",
            json!({"lines": [line(grey, row.clone())], "overlays": [disc([0.5, 0.5], 0.8, "#FFF"), disc([0.5, 2.5], 0.8, "#FFF")]}),
            "Between~R1C1~R1C2~R1C3",
        ),
        (
            "",
            json!({"arrows": arrow(json!([[0.78, 0.78], [2.5, 2.5]])), "overlays": [disc([0.5, 0.5], 0.8, "#FFF")]}),
            "Arrow~R1C1~R2C2~R3C3",
        ),
        (
            "",
            json!({"arrows": arrow(json!([[0.5, 1.8], [0.5, 4.5]])), "overlays": [pill]}),
            "PillArrow~2~R1C1~R1C2~R1C3~R1C4~R1C5",
        ),
        (
            "",
            json!({"overlays": [disc([0.5, 1.0], 0.3, "#FFF"), disc([1.0, 4.5], 0.3, "#000")]}),
            "WhiteDot~R1C1~R1C2.BlackDot~R1C5~R2C5",
        ),
        (
            "",
            json!({"overlays": [text([0.5, 1.0], "X"), text([0.5, 3.0], "<")]}),
            "X~R1C1~R1C2.GreaterThan~R1C4~R1C3",
        ),
        ("", json!({"overlays": [disc([1.0, 1.0], 0.7, "#FFF"), text([1.0, 1.0], "1 2")]}), "Quad~R1C1~1~2"),
        ("", json!({"underlays": [disc([0.5, 0.5], 0.7, "#0003")]}), "~R1C1_1_3_5_7_9"),
        (
            "",
            json!({"arrows": arrow(json!([[6.5, -0.5], [7, 0]])), "overlays": [text([6.3, -0.7], "7")]}),
            "LittleKiller~7~R8C1",
        ),
        ("", json!({"overlays": [text([0.5, -0.5], "5")]}), "Sandwich~5~R1"),
        ("X-sums apply.", json!({"overlays": [text([-0.5, 1.5], "10")]}), "XSum~C2~10"),
        ("", json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": 7}]}), "Cage~7~R1C1~R1C2"),
        (
            "Digits may repeat in a cage.",
            json!({"cages": [{"cells": [[0, 2], [1, 3]], "value": 2}]}),
            "Sum~2~R1C3~R2C4",
        ),
        ("", json!({"lines": [line("#34BBE6", json!([[0, 0], [9, 9]]))]}), "Diagonal~-1"),
        (
            "Grey cells are even.",
            json!({"underlays": [shaded(0.5), shaded(4.5)]}),
            "~R1C1_2_4_6_8~R1C5_2_4_6_8",
        ),
        ("Cells a knight's move apart cannot be the same.", json!({}), "AntiKnight"),
        ("Not all dots are given. All Xs and Vs are given.", json!({}), "StrictXV"),
    ] {
        assert_eq!(reading(words, keys), format!(".{items}"));
    }
}

#[test]
fn a_rule_that_is_denied_or_changed_is_not_taken_for_the_usual_one() {
    for words in ["Digits by the dot are not consecutive.", "Digits by a white dot make a prime."] {
        assert_eq!(reading(words, json!({"overlays": [disc([0.5, 1.0], 0.3, "#FFF")]})), ".".repeat(81));
    }
}

#[test]
fn a_reading_with_one_solution_is_trusted_and_said() {
    let mut json = pad(&two_ways(), "Knights are brave", settling("#A3E048"));
    json["metadata"]["title"] = "Mine".into();
    let records = records(link(&json));
    let record = records.only().unwrap();
    assert_eq!(record.puzzle().unwrap().solve().unwrap().to_string(), SOLUTION);
    assert_eq!(record.inferred(), ["Green line (whisper): each digit differs from the next by at least 5."]);
    let fields: Vec<_> = record.extra().into_iter().map(|field| field.value).collect();
    assert_eq!((record.warning(), fields), (None, vec!["Mine".to_string(), "Knights are brave".into()]));
}

#[test]
fn a_puzzle_that_is_not_understood_says_what_was_left_over() {
    let link = link(&pad(
        &two_ways(),
        "Normal sudoku rules apply. A brown line\x07 is a comet.",
        settling("#804000"),
    ));
    let reason = records(&link).only().unwrap().not_understood(None).unwrap().to_string();
    let expected = "the rules were not all understood; left over: \"A brown line  is a comet\" and the orange line at r4c5";
    assert_eq!(reason, expected);
    assert_eq!(link.parse::<Puzzle>().unwrap_err().reason(), expected);
}

#[test]
fn one_solution_is_not_trusted_if_a_rule_had_to_be_left_out() {
    let mut keys = settling("#A3E048");
    keys["cages"] = json!([{"cells": [[0, 0], [0, 1]], "value": 15}]);
    let mut json = pad(&two_ways(), "", keys);
    assert!(link(&json).parse::<Puzzle>().unwrap_err().reason().contains("not all understood"));
    // A stored solution shows that the cage is something else.
    json["metadata"]["solution"] = SOLUTION.into();
    assert_eq!(link(&json).parse::<Puzzle>().unwrap().solve().unwrap().to_string(), SOLUTION);
}

#[test]
fn other_digits_and_grids_are_not_understood() {
    let mut wide = pad(A, "", json!({}));
    wide["regions"] = json!([]);
    wide["cells"].as_array_mut().unwrap().pop();
    for (json, cause) in [(pad(A, "Place the digits 0-8 in each row.", json!({})), "1 to 9"), (wide, "8x9")] {
        assert!(first_error(&link(&json)).reason().contains(cause));
    }
}

#[test]
fn every_form_of_a_payload_is_read() {
    let json = pad(&two_ways(), "", settling("#A3E048"));
    let short = (json
        .to_string()
        .replace("\"cells\"", "ce")
        .replace("\"value\"", "v")
        .replace("\"wayPoints\"", "wp"))
    .replace("\"#A3E048\"", "A3E048")
    .replace("{},", ",")
    .replace('"', "'");
    let packed = lz_str::compress_to_base64(&short);
    for form in [
        link(&json).replace('+', "%2B") + "?setting-nogrid=1",
        format!("ctc{packed}"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=scl{packed}"),
        format!("name\tpayload\none\t{short}"),
        format!("{json:#}"),
        short,
    ] {
        assert_eq!(form.parse::<Puzzle>().unwrap().solve().unwrap().to_string(), SOLUTION, "{form}");
    }
    let clues = format!("scfp{}Kx", "o".repeat(12));
    assert_eq!(read(format!("https://sudokupad.app/{clues}")), [".Diagonal~1.Diagonal~-1.~R1C1_1"]);
}

#[test]
fn fpuzzles_drawings_and_metadata_are_read_too() {
    let cell =
        |symbol: char| symbol.to_digit(10).map_or(json!({}), |digit| json!({"value": digit, "given": true}));
    let cells: Vec<Value> = two_ways().chars().map(cell).collect();
    let with = |mut keys: Value| {
        (keys["size"], keys["grid"]) = (9.into(), cells.chunks(9).collect());
        records(keys.to_string())
    };
    let line = json!([{"lines": [["R4C5", "R4C6"]], "outlineC": "#AAAAAA"}]);
    for (keys, inferred) in [
        (json!({"line": line, "metadata": {"rules": "Neighbours on the line differ by at least 4."}}), 1),
        (json!({"inequality": [{"cells": ["R4C6", "R5C6"], "value": "^"}]}), 0),
        (
            json!({"regionsum": [{"lines": [["R4C5", "R4C6", "R5C6", "R6C6", "R5C5", "R4C4"]]}], "odd": [], "thermometer": [{"lines": [["R4C6", "R5C6"]]}]}),
            0,
        ),
    ] {
        let records = with(keys);
        let record = records.only().unwrap();
        assert_eq!(record.puzzle().unwrap().solve().unwrap().to_string(), SOLUTION);
        assert_eq!((record.inferred().len(), record.warning()), (inferred, None));
    }
}

#[test]
fn a_short_link_is_fetched_only_by_the_callers_function() {
    let (text, fetch) = ("easy https://sudokupad.app/a/b", |path: &str| match path {
        "/api/puzzle/a/b" => Ok(pad(A, "", json!({})).to_string()),
        _ => Err("unknown".into()),
    });
    assert!(first_error(text).reason().contains("open https://sudokupad.app/api/puzzle/a/b and"));
    let fetched = Reader::new(format!("{text}\nsudokupad.app/c").as_bytes()).fetch(fetch).read_all().unwrap();
    assert_eq!(lines(&fetched), [A, INVALID]);
    assert_eq!(fetched.iter().next().unwrap().extra()[0].value, "easy");
}

#[test]
fn a_payload_that_unpacks_past_the_limit_is_refused() {
    let packed = lz_str::compress_to_base64(&format!("{{\"id\":\"{}\"}}", "a".repeat(1 << 20)));
    for start in ["scl", "https://sudokumaker.app/?puzzle="] {
        assert!(first_error(&format!("{start}{packed}")).reason().contains("1 MiB"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_drawn_a_reading_keeps_the_stored_solution(
        strokes in prop::collection::vec((0..4usize, prop::collection::vec([-2..21i8, -2..21i8], 0..4)), 0..6),
        patches in prop::collection::vec(([-2..21i8, -2..21i8], 0..4usize, 0..4usize), 0..12),
    ) {
        let (colours, half) = (["#A3E048", "#CFCFCF", "#D23BE7", "#FFF"], |point: [i8; 2]| point.map(|at| f32::from(at) / 2.0));
        let lines: Vec<Value> = strokes.iter().map(|(at, points)| line(colours[*at], json!(Vec::from_iter(points.iter().map(|&it| half(it)))))).collect();
        let patch = |&(centre, at, form): &([i8; 2], usize, usize)| match form {
            0 => text(half(centre), ["X", "7", "<", "12"][at]),
            _ => disc(half(centre), 0.3 * form as f32, colours[at]),
        };
        let keys = json!({"lines": lines, "arrows": lines[..lines.len() / 2], "overlays": Vec::from_iter(patches.iter().map(patch)), "metadata": {"solution": SOLUTION}});
        let records = records(link(&pad(&two_ways(), "", keys)));
        prop_assert!(records.puzzles()[0].is_solved_by(&SOLUTION.parse().unwrap()));
    }
}
