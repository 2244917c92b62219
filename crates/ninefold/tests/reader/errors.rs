//! Errors name the place and the cause, and stand in for exactly one record.

use ninefold::Puzzle;

use crate::{A, B, INVALID, SOLUTION, first_error, grid, read};

#[track_caller]
fn assert_error(input: &str, place: (u64, usize), cause: &str) {
    let error = first_error(input);
    assert_eq!((error.line(), error.column()), place, "{error}");
    assert!(error.reason().contains(cause), "{error}");
}

#[test]
fn in_a_line() {
    assert_error(&format!("{A}\n{}\n", &B[..80]), (2, 1), "80 cells, not 81");
    assert_error(&format!("é: {}", A.replacen('7', "q", 1)), (1, 8), "r1c5 is 'q'");
    assert_error(&A.replace('.', "#"), (1, 3), "r1c3 is '#'");
    assert_error(B.replace('.', "0").trim_start_matches('0'), (1, 1), "lost leading zeros");
}

#[test]
fn in_a_grid() {
    let rows = grid(A, "");
    assert_error(&rows.replacen("6..195...", "6..195..", 1), (2, 9), "row 2 has 8 cells, not 9");
    assert_error(&rows[..80], (1, 1), "8 rows, not 9");
    assert_error(&format!("Title\n{}", grid(A, " ").replacen('9', "g", 1)), (3, 9), "r2c5 is 'g'");
    assert_error(&rows.replace('.', "O"), (1, 3), "r1c3 is 'O'");
}

#[test]
fn in_a_table() {
    assert_error("quizzes,solutions\n4.30021E+78,8.64371E+80\n", (2, 1), "a spreadsheet has rounded");
    assert_error(&format!("id,puzzle\n1,{A}\n2,\n"), (3, 3), "the puzzle is missing");
}

#[test]
fn in_json() {
    assert_error(&format!(r#"{{"puzzle":"{}"}}"#, A.replacen('7', "q", 1)), (1, 16), "r1c5 is 'q'");
    assert_error(&format!(r#"{{"puzzle":"{A}"#), (1, 1), "a quote is never closed");
    assert_error(&format!(r#"{{"puzzle":"{A}"]"#), (1, 1), "the brackets do not match");
}

#[test]
fn the_excerpt_shows_the_place_and_no_control_characters() {
    let error = first_error(&format!("{} {}", "label ".repeat(50), A.replacen('7', "\x1b", 1)));
    let (excerpt, caret) = error.excerpt();
    assert_eq!(excerpt.chars().nth(caret), Some(char::REPLACEMENT_CHARACTER));
    assert!(!error.to_string().contains('\x1b'));
}

#[test]
fn a_damaged_record_is_neither_skipped_nor_joined() {
    let (stump, head, tail) = (&B[..20], &B[..23], &B[23..]);
    for input in [
        format!("{A}\n{stump}\n{A}"),
        format!("{A}\n{B}{B}\n{A}"),
        format!("{A}\n{}\n{A}", B.replace('.', "#")),
        format!("{}\n{}\n{}", grid(A, ""), &grid(B, "")[..80], grid(A, "")),
        format!("{}\n....\n\n{}", grid(A, ""), grid(A, "")),
        format!("id,puzzle,level\n1,{A},x\n2,00\n3,{A},y"),
        format!("quizzes,solutions\n{A},{SOLUTION}\n{head},{tail},{SOLUTION}\n{A},{SOLUTION}"),
        format!("{A},{SOLUTION}\n{head},{tail},{SOLUTION}\n{A},{SOLUTION}"),
        format!("{A}\n{} x\n{A}", B.replace('.', "Â·")),
        format!("{A}\n{} {A}", &B[..80]),
        format!("puzzle\n{A}\n#VALUE!\n{A}"),
        format!("id,puzzle\n1,{A}\n\"2\",\"{}\n3,{A},5\" disk", &B[..40]),
        format!("<game data='{A}'/><game data=/><game data='{A}'/>"),
        format!(r#"{{"a":"{A}","b":"{}","c":"{A}"}}"#, B[..60].replace('.', "0")),
        format!("{{\"q\":\"{A}\"}}\n{{\"answer\":\"{SOLUTION}\"}}\n{{\"q\":\"{A}\"}}"),
        format!(r#"["{A}","{stump}","{A}"]"#),
        format!(r#"{{"a":"{A}","b":"{stump}","c":"{A}"}}"#),
        format!(r#"[{{"q":"{A}"}},{{"id":2}},{{"q":"{A}"}}]"#),
        format!("{{\"q\":\"{A}\"}}\n{{\"id\":2}}\n{{\"q\":\"{A}\"}}"),
    ] {
        assert_eq!(read(&input), [A, INVALID, A], "{input}");
    }
}

#[test]
fn a_damaged_first_record_is_not_a_title() {
    let stump = &B[..20];
    for input in [
        format!("{stump}\n{A}"),
        format!("{stump} easy\n{A} easy"),
        format!("id,puzzle,level\n1,{stump},{},x\n2,{A},y", &B[20..]),
        format!(r#"[{{"q":"{stump}"}},{{"q":"{A}"}}]"#),
        format!("1,N/A\n2,{A}"),
        format!("{},{SOLUTION}\n{A},{SOLUTION}", A[..30].replace('.', "0")),
        format!("puzzle,previous\n{},{B}\n{A},{B}", &A[..80]),
        format!("puzzle,previous\n,{B}\n{A},{B}"),
        format!(r#"[{{"puzzle":null,"previous":"{B}"}},{{"puzzle":"{A}","previous":"{B}"}}]"#),
        format!("{{\"id\": 1\n{{\"q\":\"{A}\"}}"),
    ] {
        assert_eq!(read(&input), [INVALID, A], "{input}");
    }
}

#[test]
fn a_first_row_with_only_its_answer_misleads_no_other() {
    assert_eq!(read(format!("start,end\n,{SOLUTION}\n{A},{SOLUTION}\n{B},{SOLUTION}\n"))[1..], [A, B]);
}

#[test]
fn a_missing_number_misleads_no_other_row() {
    assert_eq!(read(format!("puzzle,cells\n,{A}\n2,{B}\n3,{A}\n"))[1..], [B, A]);
}

#[test]
fn a_cut_document_keeps_its_whole_puzzles() {
    assert_eq!(read(format!(r#"{{"puzzles":["{A}","{B}","{}"#, &A[..20])), [A, B, INVALID]);
    assert_eq!(read(format!(r#"{{"puzzles":["{A}","{B}"]"#)), [A, B, INVALID]);
}

#[test]
fn a_heading_does_not_stand_in_for_a_lost_row() {
    assert_error(
        &format!("1 2 3 4 5 6 7 8 9\n=================\n{}", &grid(A, " ")[..8 * 18]),
        (3, 1),
        "8 rows",
    );
    let table: String =
        grid(A, "|").replace('.', " ").lines().take(8).map(|row| format!("|{row}|\n")).collect();
    assert_error(&format!("{}|\n{}|\n{table}", "| ".repeat(9), "|---".repeat(9)), (3, 2), "8 rows");
}

#[test]
fn zeros_among_other_numbers_for_blanks_are_in_doubt() {
    assert_error(&grid(A, " ").replacen('.', "0", 1).replace('.', "-1"), (1, 5), "a blank or a digit");
}

#[test]
fn parsing_wants_exactly_one_puzzle() {
    assert_eq!("just words".parse::<Puzzle>().unwrap_err().reason(), "no puzzle found");
    assert_eq!(format!("{A}\n{B}").parse::<Puzzle>().unwrap_err().line(), 2);
}
