//! Order, pipes, timeouts and messages.

use std::io::{BufRead, BufReader, Write};

use crate::common::*;

#[test]
fn order_is_kept_at_any_thread_count() {
    let kinds = [(UNIQUE, SOLUTION), (MULTIPLE, "multiple"), (NONE, "none"), (DAMAGED, "invalid")];
    // A sequence with no short period, so that swapped chunks would show.
    let (input, expected): (Vec<&str>, Vec<&str>) =
        (0..30_000u32).map(|i| kinds[i.count_ones() as usize % 4]).unzip();
    for threads in ["1", "2", "7", "64"] {
        assert!(
            pipe(input.join("\n"), &["solve", "--threads", threads]).lines() == expected,
            "{threads} threads"
        );
    }
}

/// A program that waited for more input would hang here.
#[test]
fn a_slow_pipe_is_answered_at_once() {
    let grid: String = (0..9).map(|row| format!("{}\n", &UNIQUE[9 * row..][..9])).collect();
    let mut child = spawn(&["solve"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for input in [format!("{UNIQUE}\n"), grid.clone(), grid, format!("{{\"puzzle\":\"{UNIQUE}\"}}\n")] {
        child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = spawn(&["solve", "--all", "--limit", "none", EMPTY]);
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_timeout_stops_one_puzzle_and_not_the_next() {
    for method in ["auto", "backtrack", "candidates"] {
        let args = ["count", "--limit", "none", "--timeout", "0.5", "--method", method, EMPTY, SOLUTION];
        assert_eq!(run(&args).exits(1).lines(), ["timeout", "1"]);
    }
}

#[test]
fn messages_stop_after_twenty() {
    let input = format!("{NONE}\n").repeat(500);
    let noisy = pipe(&input, &["solve"]).says("480 more messages");
    assert_eq!((noisy.stderr.lines().count(), noisy.lines().len()), (21, 500));
    assert_eq!(pipe(&input, &["solve", "--quiet"]).exits(1).stderr, "");
}

#[test]
fn help_version_and_completions() {
    assert!(run(&["--help"]).exits(0).stdout.contains("Examples:"));
    assert!(run(&["--version"]).exits(0).stdout.contains(ninefold::backend()));
    assert!(run(&["completions", "bash"]).exits(0).stdout.contains("--alphabet"));
}
