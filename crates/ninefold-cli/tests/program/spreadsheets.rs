//! CSV that a spreadsheet opens without running any of it.

use crate::common::*;

/// A table with this note, as it is written. A second pass must change nothing.
#[track_caller]
fn written(note: &str) -> String {
    let table = format!("puzzle,note\n{UNIQUE},\"{}\"\n", note.replace('"', "\"\""));
    let pass = |table: &str| {
        pipe(table, &["canonical", "--against", MULTIPLE, "--puzzle", "puzzle"]).exits(0).stdout
    };
    let once = pass(&table);
    assert_eq!(pass(&once), once);
    once.split_once(UNIQUE).unwrap().1[1..].trim_end_matches('\n').trim_matches('"').replace("\"\"", "\"")
}

#[test]
fn formulas_become_text() {
    for note in [
        "=2*21",
        "@MAX(B2:B9)",
        "+B2",
        "-2+3",
        "- a point in a list, which goes on for as long as a whole grid of nine rows of nine",
        "=HYPERLINK(\"a\",\"b\")",
        "-1+SUM(1,2,3,4,5,6,7,8,9)",
        "＝2*21",
    ] {
        assert_eq!(written(note), format!("'{note}"));
    }
    assert!(written("\t=2*21").starts_with('\''));
}

#[test]
fn numbers_and_grids_stay() {
    let letters = format!("-A-3--B{}", "-".repeat(249));
    let framed = "+-----+-----+\n| 1 . | . . |\n| . . | 3 . |\n+-----+-----+";
    let notes =
        ["-0.25", "+7", "-1e-5", "-3,5", "-12%", "-", "-1 -1 3", "-1,4,-1", "a=b", "'=a", &letters, framed];
    for note in notes.into_iter().chain([&*MULTIPLE.replace('.', "-")]) {
        assert_eq!(written(note), note);
    }
}

#[test]
fn headings_and_prompts_become_text_and_read_back() {
    let table = format!("@id,puzzle\n1,- Solve this: {UNIQUE}\n");
    let solved = pipe(table, &["solve", "-f", "csv", "--prefix", "+"]).exits(0);
    assert_eq!(solved.lines()[0], "'@id,puzzle,'+verdict,'+solution,'+error,'+extra");
    assert!(solved.lines()[1].starts_with("1,'- Solve"));
    assert_eq!(pipe(solved.stdout, &["convert"]).exits(0).lines(), [UNIQUE]);
}
