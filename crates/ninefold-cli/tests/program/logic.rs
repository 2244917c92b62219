//! `explain`, `hint` and `rate`.

use serde_json::{Value, json};

use crate::common::{MULTIPLE, NONE, SOLUTION, UNIQUE, pipe, run};

const HARD: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const STUCK: &str = ".2.4..........912....1.25.62..5.18...3.24..........2..3479256186128.4.9589561.4.2";

#[test]
fn rate_gives_rating_name_and_technique() {
    let rated = run(&["rate", UNIQUE, SOLUTION, NONE, MULTIPLE]).exits(1);
    assert_eq!(rated.lines(), ["1.2\teasy\tHidden Single", "0.0\teasy\tNone", "none", "multiple"]);
    let object = &run(&["rate", HARD, "--format", "json"]).exits(0).objects()[0];
    assert_eq!(object["difficulty"], "extreme");
    let ratings = ["first_step", "first_placement", "rating"].map(|key| object[key].as_f64().expect(key));
    assert!(ratings[0] >= 1.0 && ratings.is_sorted(), "{ratings:?}");
}

#[test]
fn explain_places_every_digit_and_agrees_with_rate() {
    let object = &run(&["explain", HARD, "--style", "explainer", "--format", "json"]).exits(0).objects()[0];
    let steps = object["steps"].as_array().unwrap();
    let placed: usize = steps.iter().map(|step| step["placements"].as_array().unwrap().len()).sum();
    let hardest = steps.iter().map(|step| step["rating"].as_f64().unwrap()).fold(0.0, f64::max);
    assert_eq!(placed, HARD.matches('.').count());
    assert!(run(&["rate", HARD]).stdout.starts_with(&format!("{hardest:.1}\t")));
}

#[test]
fn explain_prints_a_line_a_step_and_an_empty_line_a_puzzle() {
    let explained = run(&["explain", UNIQUE, NONE]).exits(1);
    assert_eq!(
        explained.lines()[0],
        "1.2\tHidden Single\tr1c6 is 8: it is the only place for an 8 in box 2."
    );
    assert_eq!(explained.lines()[51..], ["", "none", ""]);
    assert!(run(&["explain", UNIQUE, "--grids"]).stdout.contains("<2468>"));
}

#[test]
fn a_hint_opens_level_by_level() {
    let hint = |level| run(&["hint", UNIQUE, "--level", level]).exits(0).stdout;
    assert_eq!(hint("nudge"), "Look at box 2.\n\n");
    assert_eq!(hint("technique"), "Hidden Single. Look at box 2.\n\n");
    assert!(hint("step").contains("r1c6 is 8"));
    assert_eq!(run(&["hint", SOLUTION]).stdout, "The puzzle is solved.\n\n");
}

#[test]
fn a_hint_points_out_mistakes_first() {
    let slip = UNIQUE.replacen("53.", "531", 1);
    assert_eq!(run(&["hint", &slip, "--original", UNIQUE]).exits(0).lines()[0], "The 1 in r1c3 is wrong.");
    let marks = "123456789".repeat(81).replacen('5', ".", 1);
    assert_eq!(
        run(&["hint", &marks, "--original", UNIQUE]).lines()[0],
        "The candidate 5 was wrongly removed from r1c1."
    );
    run(&["hint", &slip, "--original", "missing.txt"]).exits(2).says("missing.txt");
}

#[test]
fn logic_obeys_the_timeout() {
    for command in ["rate", "explain", "hint"] {
        assert_eq!(run(&[command, HARD, "--timeout", "0.0001"]).exits(1).lines()[0], "timeout");
    }
}

#[test]
fn sentences_use_the_symbols_of_the_input() {
    let said = |arguments: &[&str]| run(&[arguments, &["--alphabet", "WORD"]].concat()).stdout;
    assert!(said(&["hint", "W.....R..D.....O"]).contains("is R: it is the only place for an R"));
    assert!(said(&["hint", "WO....R..D.....O", "--original", "W.....R..D.....O"]).contains("The O in r1c2"));
    assert!(said(&["explain", "W.....R..D.....O", "--grids"]).contains("<OR>"));
    assert!(
        said(&["check", "WW....R..D.....O"])
            .contains("both W in box 1. Suspects, each a changed clue that leaves one solution: r1c1=R")
    );
}

#[test]
fn a_hint_draws_the_marks_that_it_rests_on() {
    let stale: String = UNIQUE
        .bytes()
        .flat_map(|clue| {
            (b'1'..=b'9').map(move |digit| if clue == b'.' || clue == digit { digit as char } else { '.' })
        })
        .collect();
    assert!(run(&["hint", &stale, "--format", "grid"]).exits(0).stdout.contains("<2468>"));
}

#[test]
fn a_position_has_its_originals_boxes() {
    for boxes in ["3x2", "2x4", "4x2"] {
        let original = run(&["generate", "--box", boxes, "--seed", "1"]).exits(0).lines()[0].to_string();
        let bare = original.split_once(':').unwrap().1;
        assert_eq!(
            run(&["hint", bare, "--original", &original]).exits(0).stdout,
            run(&["hint", &original]).stdout
        );
    }
}

#[test]
fn an_original_of_another_size_is_bad_usage() {
    run(&["hint", UNIQUE, "--original", "1.....3..4.....2"]).exits(2).says("differ in size");
}

#[test]
fn a_loop_names_both_of_its_fillings() {
    let position = "1.6..24355.86.49.7......8..2....3.8.8..1...93..7..954....9..354.5...71.8...35..79";
    let hint = run(&["hint", position, "--style", "explainer"]).exits(0).stdout;
    assert!(hint.contains("r7c5 is not 6") && hint.contains("So 6 is either in r6c5 or in r8c5."), "{hint}");
}

#[test]
fn a_players_nudge_is_one_line() {
    for level in ["nudge", "technique"] {
        assert_eq!(run(&["hint", STUCK, "--style", "Player", "--level", level]).exits(0).lines().len(), 2);
    }
    let hint = run(&["hint", STUCK, "--style", "player"]).exits(0);
    assert!(hint.stdout.split_whitespace().count() < 400, "{}", hint.stdout);
}

#[test]
fn a_draft_has_the_steps_that_hold_in_every_solution() {
    let draft = ".Shape~4x4.Cage~7~R1C1~R1C2~R2C1";
    assert_eq!(run(&["explain", draft]).exits(1).lines()[0], "multiple");
    for command in ["explain", "hint"] {
        assert!(run(&[command, draft, "--draft"]).exits(0).stdout.contains("r2c2"));
    }
}

#[test]
fn eureka_notation_is_a_key_of_its_own() {
    let position = "16.5...4353.6.4..128413769539276541861894..57745..19.695647.1.2873219564421.56..9";
    let steps = &run(&["hint", position, "--all", "--format", "json"]).exits(0).objects()[0]["steps"];
    let step = steps.as_array().unwrap().iter().find(|step| step["technique"] == "Skyscraper").unwrap();
    assert!(
        step["eureka"].as_str().unwrap().starts_with("(3)r") && !step["text"].as_str().unwrap().contains('=')
    );
}

#[test]
fn all_hints_are_a_line_each() {
    for style in ["explainer", "player"] {
        let all = run(&["hint", UNIQUE, "--all", "--style", style]).exits(0);
        assert!(
            all.stdout.contains("\tHidden Single\tr1c6 is 8")
                && all.stdout.contains("\tNaked Single\tr5c5 is 5")
        );
        assert!(all.stdout.trim_end().lines().all(|line| line.split('\t').count() == 3));
    }
}

/// Python's and JavaScript's tests reproduce the same file.
#[test]
fn a_step_has_the_shape_that_every_language_gives() {
    let mut expected: Value = serde_json::from_str(include_str!("../steps.json")).unwrap();
    let hint = run(&[
        "hint",
        expected["position"].as_str().unwrap(),
        "--style",
        "explainer",
        "--grids",
        "--format",
        "json",
    ])
    .exits(0);
    for step in expected["steps"].as_array_mut().unwrap() {
        for key in ["placements", "eliminations"] {
            for change in step[key].as_array_mut().unwrap() {
                let [row, column] = ["row", "column"].map(|key| change[key].as_u64().unwrap() + 1);
                *change = json!({ "cell": format!("r{row}c{column}"), "digit": change["digit"] });
            }
        }
    }
    assert_eq!(hint.objects()[0]["steps"], expected["steps"]);
    assert!(run(&["hint", UNIQUE, "--format", "json"]).objects()[0]["steps"][0].get("candidates").is_none());
}

#[test]
fn steps_with_their_grids_read_back_as_one_puzzle() {
    for format in ["json", "csv"] {
        let explained = run(&["explain", UNIQUE, "--grids", "--format", format]).exits(0).stdout;
        assert_eq!(pipe(explained, &["convert"]).exits(0).lines(), [UNIQUE], "{format}");
    }
}
