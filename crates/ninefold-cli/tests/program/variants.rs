//! Variant rules through every command.

use serde_json::json;

use crate::common::*;

const BLANK: &str = "................";
/// As a classic puzzle, it has many solutions.
const KILLER: &str = ".Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R1C3~R1C4.~R1C1_1~R2C1_3~R3C1_2~R3C3_4~R4C4_1";
const KILLER_SOLUTION: &str = "1234341221434321";
const JIGSAW: &str = ".Shape~4x4.NoBoxes.Jigsaw~0001201122312333.~R1C1_1";

fn line_of(input: &str) -> String {
    pipe(input, &["convert"]).exits(0).stdout
}

#[test]
fn a_line_or_a_link_is_typed_in_place() {
    assert_eq!(run(&["solve", KILLER]).exits(0).lines(), [KILLER_SOLUTION]);
    let link = run(&["convert", KILLER, "--format", "fpuzzles"]).exits(0).stdout;
    assert_eq!(run(&["solve", link.trim()]).exits(0).lines(), [KILLER_SOLUTION]);
    run(&["solve", ".Frobnicate~R1C1"]).exits(2).says("Frobnicate");
    run(&["solve", KILLER, "--format", "fpuzzles"]).exits(2).says("invalid value");
}

#[test]
fn rules_are_added_to_every_puzzle() {
    assert_eq!(run(&["count", BLANK, "--rule", "diagonal"]).exits(0).lines(), ["48"]);
    let both = ["count", BLANK, "--rule", "diagonal", "--rule", "Thermo~R1C1~R1C2"];
    assert_eq!(run(&both).lines(), ["24"]);
    run(&["count", BLANK, "--rule", "frobnicate"]).exits(2).says("frobnicate");

    let input = format!("{BLANK}\n{DAMAGED}\n{UNIQUE}\n");
    let counted = pipe(input, &["count", "--rule", "Thermo~R1C1~R9C9"]).exits(2).says("--rule does not fit");
    assert_eq!(counted.lines(), ["invalid", "invalid", "1"]);
}

#[test]
fn what_is_written_keeps_the_rules() {
    for format in FORMATS {
        for variant in [KILLER, JIGSAW, ".Shape~5x5.NoBoxes.~R1C1_1", ".Diagonal~1.~R1C1_1~R2C2_2_3"] {
            let written = run(&["convert", variant, variant, "--format", format]).exits(0).stdout;
            let read = pipe(&written, &["convert"]).exits(0);
            assert_eq!((read.stdout, read.stderr), (line_of(variant).repeat(2), String::new()), "{written}");
        }
        let written = run(&["convert", UNIQUE, "--rule", "anti-king", "--format", format]).stdout;
        assert!(line_of(&written).contains("AntiKing"), "{written}");
    }
    let minimal = run(&["minimize", KILLER]).exits(0).stdout;
    assert_eq!(pipe(minimal, &["solve"]).exits(0).lines(), [KILLER_SOLUTION]);
}

#[test]
fn a_drawing_shows_regions_and_lists_rules() {
    let drawn = run(&["convert", JIGSAW, "--format", "grid"]);
    assert_eq!(drawn.lines()[..3], ["# +-----------+---+", "# | 1   .   . | . |", "# +---+   +---+   |"]);
    let solved = run(&["solve", KILLER, "--format", "grid"]).stdout;
    assert!(solved.starts_with("+-----+-----+\n| 1 2 | 3 4 |") && solved.contains("# cage"), "{solved}");
}

#[test]
fn a_variant_is_explained_hinted_and_rated() {
    for style in ["explainer", "player"] {
        let steps =
            &run(&["explain", KILLER, "--style", style, "--format", "json"]).exits(0).objects()[0]["steps"];
        let placed = steps.as_array().unwrap().iter().filter(|step| step["placements"] != json!([]));
        assert_eq!(placed.count(), 11);
        let hint = run(&["hint", "1243............", "--original", KILLER, "--style", style]).exits(0);
        assert_eq!(hint.lines()[0], "The 4 in r1c3 is wrong.");
    }
    assert_eq!(run(&["rate", KILLER, "--format", "json"]).exits(0).objects()[0]["verdict"], "unique");
    run(&["hint", KILLER, "--original", "1.....3..4.....2"]).exits(2).says("a rule that the original lacks");
}

#[test]
fn commands_that_know_only_classic_rules_refuse() {
    let refused = run(&["canonical", UNIQUE, "--rule", "Thermo~R1C1~R9C9"]).exits(2).says("variant");
    assert_eq!(refused.lines()[0], "invalid");
}

#[test]
fn candidates_are_true_unless_plain() {
    let marks: String = KILLER_SOLUTION
        .chars()
        .flat_map(|own| ('1'..='4').map(move |digit| if digit == own { own } else { '.' }))
        .collect();
    assert_eq!(run(&["candidates", KILLER]).exits(0).lines(), [marks]);
    assert!(run(&["candidates", "--plain", "1.....3..4.....2"]).stdout.starts_with("1....23..2.4...4"));
    assert_eq!(run(&["candidates", NONE]).exits(1).lines(), ["none"]);
    let open = &run(&["candidates", BLANK, "--format", "json"]).exits(0).objects()[0];
    assert_eq!((&open["verdict"], &open["candidates"]), (&json!("multiple"), &json!("1234".repeat(16))));
}

#[test]
fn a_small_count_needs_no_estimate() {
    assert_eq!(run(&["count", "--estimate", BLANK, NONE]).exits(0).lines(), ["288", "0"]);
    let object = &run(&["count", "--estimate", BLANK, "--format", "json"]).objects()[0];
    assert_eq!((&object["estimate"], &object["margin"]), (&json!(288.0), &json!(0.0)));
}

#[test]
fn check_names_broken_rules() {
    let broken = ["check", "21..............", "--rule", "Thermo~R1C1~R1C2", "--format", "json"];
    assert_eq!(run(&broken).exits(1).objects()[0]["violations"][0]["cells"], json!(["r1c1", "r1c2"]));

    let table = format!("puzzle,solution\n{KILLER},{KILLER_SOLUTION}\n{KILLER},1243341221344321\n");
    let checked = pipe(table, &["check"]).exits(1);
    assert!(checked.lines()[0].ends_with("The answer given is right."), "{}", checked.stdout);
    assert!(checked.lines()[1].starts_with("wrong") && checked.lines()[1].contains("thermometer"));
}

#[test]
fn a_unique_solution_lifts_the_warning_of_rules_in_words() {
    let file = |puzzle: &str| {
        let cell = |symbol: char| {
            symbol.to_digit(10).map_or(json!({}), |digit| json!({ "value": digit, "given": true }))
        };
        let cells: Vec<_> = puzzle.chars().map(cell).collect();
        json!({ "size": 9, "ruleset": "Digits on the moon are odd.", "grid": cells.chunks(9).collect::<Vec<_>>() }).to_string()
    };
    for command in ["solve", "count", "check", "candidates", "minimize"] {
        let warning =
            |puzzle| pipe(file(puzzle), &[command, "--format", "json"]).objects()[0]["warning"].clone();
        assert!(warning(UNIQUE).is_null() && warning(MULTIPLE).is_string(), "{command}");
    }
    pipe(file(UNIQUE), &["solve", "--any", "--quiet"]).exits(1).says("warning");
}

#[test]
fn a_table_keeps_an_added_rule() {
    let table = format!("id,quiz,level\n7,{UNIQUE},easy\n");
    let written = pipe(table, &["convert", "--rule", "anti-king", "--format", "csv"]).exits(0);
    let ruled = run(&["convert", UNIQUE, "--rule", "anti-king"]).stdout;
    assert_eq!(written.lines()[1], format!("7,{},easy,,", ruled.trim()));
    assert_eq!(line_of(&written.stdout), ruled);

    let prompts = format!("id,quiz\n7,Please solve {UNIQUE}\n");
    let written = pipe(prompts, &["convert", "--rule", "anti-king", "--format", "csv"]).stdout;
    assert!(written.contains("Please solve") && line_of(&written) == ruled, "{written}");
}

#[test]
fn check_says_a_repeat_in_a_house_once() {
    for puzzle in [
        ".Shape~4x4.Diagonal~1.~R1C4_1~R4C1_1",
        &format!("{JIGSAW}~R2C2_1"),
        ".Shape~4x4.AllDifferent~R3C3~R2C2~R2C3~R3C2.~R2C2_1~R3C3_1",
    ] {
        let said = run(&["check", puzzle]).exits(1).stdout;
        assert!(said.contains("Clues clash") && !said.contains("break"), "{said}");
    }
    let both = run(&["check", ".Shape~4x4.Diagonal~1.Cage~3~R1C3~R1C4.~R1C4_4~R4C1_4"]).stdout;
    assert!(both.contains("Clues clash") && both.contains("break 1 rule: the cage"), "{both}");
}

#[test]
fn the_largest_grid_may_be_nearly_empty() {
    assert_eq!(run(&["solve", ".Shape~16x16.Cage~20~R1C1~R1C2~R1C3"]).exits(1).lines(), ["multiple"]);
}

#[test]
fn a_position_has_the_size_of_its_original() {
    let jigsaw = ".Shape~5x5.NoBoxes.Jigsaw~0001100211322213324433444.~R1C1_3~R1C5_5~R3C3_1~R3C4_2";
    let solution = run(&["solve", jigsaw]).exits(0).stdout;
    let position = format!("{}.", &solution.trim()[solution.trim().len() - 25..][..24]);
    assert!(run(&["hint", &position, "--original", jigsaw]).exits(0).stdout.contains("r5c5 is"));
}

#[test]
fn a_hint_lists_no_way_that_repeats_a_digit_in_a_row() {
    let hints = run(&["hint", "--all", "--draft", ".Shape~4x4.XSum~R4~~3.~R4C1_3_4~R4C2_3_4"]);
    assert!(hints.stdout.contains("r4c4-r4c1 can only be 2-1-3-4 or 2-1-4-3 in"));
}
