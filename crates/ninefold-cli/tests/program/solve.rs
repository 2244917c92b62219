use std::collections::BTreeSet;

use serde_json::json;

use crate::common::*;

#[test]
fn every_method_gives_the_same_verdicts() {
    let input = [UNIQUE, MULTIPLE, NONE, CLASH, SOLUTION].join("\n");
    for method in ["auto", "backtrack", "candidates"] {
        let run = pipe(&input, &["solve", "--method", method]).exits(1).says("r1c1 and r1c3 are both 5");
        assert_eq!(run.lines(), [SOLUTION, "multiple", "none", "none", SOLUTION]);
    }
}

#[test]
fn the_exit_status_is_the_worst_verdict() {
    assert_eq!(run(&["solve", UNIQUE]).exits(0).stderr, "");
    run(&["solve", MULTIPLE, UNIQUE]).exits(1);
    run(&["solve", NONE, UNIQUE]).exits(1);
    assert_eq!(run(&["solve", DAMAGED, NONE, UNIQUE]).exits(2).lines(), ["invalid", "none", SOLUTION]);
}

#[test]
fn bad_usage_is_status_2() {
    for options in [
        &["--any", "--all"][..],
        &["--limit", "5"],
        &["--threads", "0"],
        &["--timeout", "0"],
        &["--box", "7x7"],
    ] {
        assert_eq!(pipe(UNIQUE, &[&["solve"], options].concat()).exits(2).stdout, "");
    }
}

#[test]
fn any_gives_one_of_several() {
    assert_solves(run(&["solve", "--any", MULTIPLE]).exits(0).lines()[0], MULTIPLE, (3, 3));
    assert_eq!(run(&["solve", "--any", NONE]).exits(1).lines(), ["none"]);
    assert_eq!(run(&["solve", "--any", "-f", "json", UNIQUE]).objects()[0]["verdict"], "solved");
}

#[test]
fn all_lists_each_solution_once() {
    let listed = run(&["solve", "--all", MULTIPLE]).exits(0);
    let solutions: BTreeSet<&str> = listed.stdout.split_whitespace().collect();
    assert_eq!((solutions.len(), listed.lines().len()), (26, 27));
    solutions.iter().for_each(|solution| assert_solves(solution, MULTIPLE, (3, 3)));
    assert_eq!(run(&["solve", "--all", UNIQUE, NONE]).exits(1).lines(), [SOLUTION, "", "none", ""]);
    assert_eq!(run(&["solve", "--all", "-f", "json", MULTIPLE]).objects().len(), 26);
}

#[test]
fn all_says_when_it_stops_at_its_limit() {
    assert_eq!(run(&["solve", "--all", EMPTY]).exits(0).says("stopped at 1000").lines().len(), 1001);
    assert_eq!(run(&["solve", "--all", "--limit", "26", MULTIPLE]).stderr, "");
}

#[test]
fn in_json_csv_and_as_a_grid() {
    let object = json!({ "source": "<stdin>", "line": 2, "puzzle": UNIQUE, "verdict": "unique", "solution": SOLUTION });
    assert_eq!(pipe(format!("\n{UNIQUE}"), &["solve", "-f", "json"]).objects(), [object]);
    assert_eq!(
        run(&["solve", "-f", "csv", UNIQUE, NONE]).stdout,
        format!("puzzle,verdict,solution,error,extra\n{UNIQUE},unique,{SOLUTION},,\n{NONE},none,,,\n")
    );
    let drawn = run(&["solve", "-f", "grid", UNIQUE]);
    assert_eq!(drawn.lines()[..2], ["+-------+-------+-------+", "| 5 3 4 | 6 7 8 | 9 1 2 |"]);
}
