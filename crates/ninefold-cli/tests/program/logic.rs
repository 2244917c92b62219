//! `explain`, `hint` and `rate`.

use crate::common::{MULTIPLE, NONE, SOLUTION, UNIQUE, run};

const HARD: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn rate_gives_rating_name_and_technique() {
    let rated = run(&["rate", UNIQUE, SOLUTION, NONE, MULTIPLE]).exits(1);
    assert_eq!(rated.lines(), ["1.2\teasy\tHidden Single", "0.0\teasy\tNone", "none", "multiple"]);
    let object = &run(&["rate", HARD, "--format", "json"]).exits(0).objects()[0];
    assert_eq!(object["difficulty"], "extreme");
    assert!(object["first_step"].as_f64() <= object["first_placement"].as_f64());
}

#[test]
fn explain_places_every_digit_and_agrees_with_rate() {
    let object = &run(&["explain", HARD, "--format", "json"]).exits(0).objects()[0];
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
