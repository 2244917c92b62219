//! What comes with a puzzle: its columns, its answer, a game in progress, and the reader's doubts.

use serde_json::json;

use crate::common::*;

#[test]
fn a_prefix_keeps_headings_apart() {
    let table = format!("puzzle,solution\n{UNIQUE},{SOLUTION}\n");
    let solved = pipe(table, &["solve", "-f", "csv", "--prefix", "nf_"]).exits(0);
    assert_eq!(solved.lines()[0], "puzzle,solution,nf_verdict,nf_solution,nf_error,nf_extra");
}

#[test]
fn the_puzzle_and_the_answer_can_be_named() {
    let wrong = SOLUTION.replacen("46", "64", 1);
    let table = format!("puzzle,other,solution,guess\n{MULTIPLE},{UNIQUE},{SOLUTION},{wrong}\n");
    let object =
        format!(r#"{{"puzzle":"{MULTIPLE}","other":"{UNIQUE}","solution":"{SOLUTION}","guess":"{wrong}"}}"#);
    for input in [table, object] {
        assert_eq!(pipe(&input, &["convert", "--puzzle", "other"]).exits(0).lines(), [UNIQUE]);
        pipe(&input, &["check", "--puzzle", "other", "--answer", "solution"]).exits(0).says("1 right");
        pipe(&input, &["check", "--puzzle", "other", "--answer", "guess"]).exits(1).says("1 wrong");
    }
}

#[test]
fn every_answer_is_right_wrong_or_missing() {
    let unfinished = SOLUTION.replacen('4', ".", 1);
    let answers = [SOLUTION, "no idea", &unfinished, ""];
    let table = format!("puzzle,solution\n{}", answers.map(|answer| format!("{UNIQUE},{answer}\n")).concat());
    let converted = |input: &str, format| pipe(input, &["convert", "-f", format]).exits(0).stdout;
    let json = converted(&table, "json");
    for input in [converted(&table, "csv"), converted(&json, "csv"), converted(&json, "json"), json, table] {
        pipe(&input, &["check"]).exits(1).says("4 answers: 1 right, 2 wrong, 1 missing");
    }
}

#[test]
fn a_saved_game_is_hinted_at_where_it_stands() {
    // HoDoKu puts a plus before each of the player's digits. r1c3 should be 4.
    let game = |digit: &str| UNIQUE.replacen('.', &format!("+{digit}"), 1);
    assert_eq!(pipe(game("4"), &["convert"]).exits(0).lines(), [UNIQUE]);
    assert_eq!(pipe(game("1"), &["hint"]).exits(0).stdout.trim(), "The 1 in r1c3 is wrong.");
    let hint = pipe(game("4"), &["hint"]).exits(0).stdout;
    assert_eq!(hint, run(&["hint", &UNIQUE.replacen('.', "4", 1)]).stdout);
}

#[test]
fn a_prefixed_table_reads_back() {
    let table = run(&["convert", UNIQUE, "-f", "csv", "--prefix", "nf_"]).exits(0);
    assert_eq!(table.lines()[0], "puzzle,nf_error,nf_extra");
    assert_eq!(pipe(table.stdout, &["convert"]).exits(0).lines(), [UNIQUE]);
}

#[test]
fn a_warning_is_given_even_when_quiet() {
    let cell = |digit: &u8| match digit {
        b'.' => json!({}),
        _ => json!({ "value": digit - b'0', "given": true }),
    };
    let grid: Vec<Vec<_>> = UNIQUE.as_bytes().chunks(9).map(|row| row.iter().map(cell).collect()).collect();
    let file = json!({ "size": 9, "ruleset": "Knights may not touch", "grid": grid }).to_string();
    let solved =
        |format| pipe(&file, &["solve", "--any", "-q", "-f", format]).exits(1).says("<stdin>:1: warning:");
    assert_eq!(solved("line").lines(), [SOLUTION]);
    assert!(solved("json").objects()[0]["warning"].as_str().unwrap().contains("rules in words"));
    assert!(solved("csv").lines()[1].contains(r#"""warning"":"#));
}

#[test]
fn what_is_passed_over_is_said_and_not_overwritten() {
    let old = format!(r#"{{"rows":[{{"puzzle":"{UNIQUE}"}}],"solutions":["{SOLUTION}","{SOLUTION}"]}}"#);
    let folder = Folder::new();
    let file = folder.file("a.json", &old);
    assert_eq!(run(&["convert", "-q", &file]).exits(0).says("warning:").lines(), [UNIQUE]);
    run(&["convert", &file, "-o", &file]).exits(2).says("was not written");
    assert_eq!(std::fs::read_to_string(file).unwrap(), old);
}

#[test]
fn a_result_that_unread_rules_may_have_made_wrong_fails() {
    let record = |puzzle, rest| format!(r#"{{"puzzle":"{puzzle}",{rest}}}"#);
    let (words, named) = (r#""rules":"Grey cells are odd.""#, r#""type":"jigsaw""#);
    let commands = ["count", "count --estimate", "candidates", "canonical", "shuffle"];
    let needing_one = ["solve", "check", "minimize", "rate", "rate --quick", "explain", "hint"];
    let status = |input: &str, command: &str| pipe(input, &command.split(' ').collect::<Vec<_>>()).status;
    for command in commands.into_iter().chain(needing_one) {
        assert_eq!(status(&record(UNIQUE, named), command), 1, "{command}");
        assert_eq!(status(&record(MULTIPLE, words), command), 1, "{command}");
        assert_eq!(status(&record(UNIQUE, words), command), 0, "{command}: one solution settles words");
    }
    for command in ["solve --any", "solve --all", "candidates --plain"] {
        assert_eq!(status(&record(MULTIPLE, words), command), 1, "{command}");
    }
    let late = format!(r#"{{"puzzles":[{}],{named}}}"#, vec![record(UNIQUE, r#""id":1"#); 300].join(","));
    for input in [&record(UNIQUE, named), &late] {
        assert_eq!((status(input, "count"), status(input, "convert")), (1, 0));
        pipe(input, &["print", "--output", &Folder::new().path("a.svg")]).exits(1);
    }
    pipe(record(UNIQUE, named), &["hint", UNIQUE, "--original", "-"]).exits(1);
}
