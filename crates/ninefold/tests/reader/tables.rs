//! A row reads the same wherever it stands, and its answer is never lost or taken for the puzzle.

use ninefold::{Reader, Record, Records, Setting};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{A, B, INVALID, SOLUTION, first_error, grid, lines, read, records};

/// The answer's line, `junk`, `missing`, or `-` where none is expected.
fn answer(record: Record) -> String {
    match record.answer() {
        Some(answer) => answer.map_or("junk".into(), |answer| answer.to_string()),
        None => if record.answer_text().is_some() { "missing" } else { "-" }.into(),
    }
}

fn answers(records: &Records) -> Vec<String> {
    records.iter().map(answer).collect()
}

#[test]
fn a_lone_column_keeps_its_empty_row() {
    assert_eq!(read(format!("question\n{A}\n\"\"\n{B}\n")), [A, INVALID, B]);
}

#[test]
fn quoted_line_breaks_may_stand_anywhere() {
    for input in [
        format!("id,note,puzzle,solution\n1,\"two\nlines\",{A},{SOLUTION}\n2,x,{B},"),
        format!("id,puzzle,note,solution\n1,{A},\"two\n\nlines\",{SOLUTION}\n2,{B},x,"),
        format!("\"the\nid\",puzzle,solution\n1,{A},{SOLUTION}\n2,{B},"),
        format!("\"two\nlines\",{A},{SOLUTION}\nx,{B},"),
        format!("prompt,answer\n\"Solve this:\n{A}\nThanks\",{SOLUTION}\n\"And:\n{B}\","),
    ] {
        let records = records(&input);
        assert_eq!(lines(&records), [A, B], "{input}");
        assert_eq!(answers(&records), [SOLUTION, "missing"], "{input}");
    }
}

#[test]
fn headings_with_underscores_are_no_row_of_letters() {
    for header in ["nf_puzzle,nf_error,nf_extra", "the_cells,max_depth,run_index", "AN_INPUT,RUN_ID,TAX_RATE"]
    {
        let records = records(format!("{header}\n{A},,\n"));
        assert_eq!(
            (lines(&records), records.iter().next().unwrap().extra().len()),
            (vec![A.into()], 2),
            "{header}"
        );
    }
}

#[test]
fn our_own_csv_keeps_the_answer_that_came_with_the_puzzle() {
    for prefix in ["", "nf_"] {
        let text = format!(
            "puzzle,{prefix}verdict,{prefix}solution,{prefix}extra\n{A},,{SOLUTION},\"{{\"\"answer\"\":7}}\"\n{A},,{SOLUTION},"
        );
        assert_eq!(answers(&records(text)), ["junk", SOLUTION], "{prefix}");
    }
}

#[test]
fn a_quote_within_a_drawn_field_costs_no_other_row() {
    let (damaged, whole) = (grid(A, "").replace(".6....28", ".6\"....28"), grid(B, ""));
    let found = read(format!("id,puzzle\n1,\"{}\"\n2,\"{}\"\n", damaged.trim(), whole.trim()));
    assert_eq!((found[0].as_str(), found.last().unwrap().as_str()), (INVALID, B));
}

#[test]
fn a_column_called_extra_does_not_hide_the_answer() {
    let text = format!("puzzle,answer,extra\n{A},no idea,\"{{\"\"solution\"\":\"\"{SOLUTION}\"\"}}\"");
    assert_eq!(answers(&records(text)), ["junk"]);
}

#[test]
fn two_answers_that_differ_are_refused() {
    let seconds = [SOLUTION, "no idea", "", B];
    let rows = seconds.map(|second| format!("{A},{SOLUTION},{second}\n")).concat();
    let objects =
        seconds.map(|second| format!(r#"{{"q":"{A}","solution":"{SOLUTION}","answer":"{second}"}}"#));
    for text in [format!("puzzle,solution,answer\n{rows}"), objects.join("\n")] {
        let is_refused =
            |record: Record| record.answer().is_some_and(|it| it.is_err_and(|it| it.needs().is_some()));
        let refused = |records: Records| records.iter().map(is_refused).collect::<Vec<_>>();
        assert_eq!(refused(records(&text)), [false, true, false, true], "{text}");
        assert_eq!(
            refused(Reader::new(text.as_bytes()).answer_name("answer").read_all().unwrap()),
            [false; 4]
        );
    }
}

#[test]
fn a_prompt_may_draw_its_puzzle() {
    let records = records(format!("prompt,answer\n\"Solve this:\n{}Thanks\",{SOLUTION}\n", grid(A, " ")));
    assert_eq!((lines(&records), answers(&records)), (vec![A.into()], vec![SOLUTION.into()]));
}

#[test]
fn a_stray_quote_hides_nothing() {
    for input in [format!("\"Monday\n{A}\n{B}"), format!("He said, \"look\n{}that\", and\n{B}", grid(A, ""))]
    {
        assert_eq!(read(&input), [A, B], "{input}");
    }
}

#[test]
fn tags_and_headings_hide_nothing() {
    for input in [
        format!("tag,puzzle\n#easy,{A}\n# hard,{B}"),
        format!("#easy,{A}\n#hard,{B}"),
        format!("[Puzzle]\n{A}\n[Hard]\n{B}"),
        format!("[Easy]\n{}[Hard]\n{}", grid(A, ""), grid(B, "")),
    ] {
        assert_eq!(read(&input), [A, B], "{input}");
    }
    assert_eq!(records(format!("#,puzzle\n1,{A}")).iter().next().unwrap().extra()[0].name, "#");
}

#[test]
fn what_is_passed_over_is_said() {
    let records = records(format!("{A}\n# {B}\n# no puzzle here\n"));
    assert_eq!(records.passed_over().iter().map(|place| place.line()).collect::<Vec<_>>(), [2]);
}

#[test]
fn files_that_would_be_misread_are_refused_by_name() {
    let input = format!("pzprv3\nsudoku\n9\n{}{}", grid(A, " "), grid(B, " "));
    assert_eq!(read(&input), [INVALID]);
    assert!(first_error(&input).reason().contains("PUZ-PRE"));
}

#[test]
fn an_answer_is_never_the_puzzle() {
    assert_eq!(read(format!("prompt,answer\nSolve this: {A},{SOLUTION}")), [A]);
    assert_eq!(first_error(&format!("id,answer\n7,{SOLUTION}")).needs(), Some(Setting::PuzzleName));
    assert_eq!(read(format!(",{SOLUTION}\n{A},{SOLUTION}")), [INVALID, A]);
}

#[test]
fn whatever_stands_in_the_column_of_answers_is_one() {
    let holed = SOLUTION.replacen("53", ".5", 1);
    for header in ["puzzle,answer\n", "puzzle,output\n", ""] {
        let input = format!("{header}{A},no idea\n{A},{holed}\n{A},\n{A},{SOLUTION}");
        assert_eq!(answers(&records(&input)), ["junk", &holed, "missing", SOLUTION], "{input}");
    }
    assert_eq!(answers(&records(format!("puzzle,solutions\n{A},1"))), ["-"]);
}

#[test]
fn the_caller_may_name_the_columns() {
    let input = format!("puzzle,next,solution,guess\n{B},{A},{B},{SOLUTION}");
    let named = |puzzle, answer| {
        Reader::new(input.as_bytes()).puzzle_name(puzzle).answer_name(answer).read_all().unwrap()
    };
    assert_eq!(
        (lines(&named("next", "guess")), answers(&named("next", "guess"))),
        (vec![A.into()], vec![SOLUTION.into()])
    );
    for (puzzle, answer, setting) in
        [("nxt", "guess", Setting::PuzzleName), ("next", "gess", Setting::AnswerName)]
    {
        assert_eq!(named(puzzle, answer).iter().next().unwrap().puzzle().unwrap_err().needs(), Some(setting));
    }
}

const AWKWARD: &[&str] = &[
    "",
    "7",
    "plain",
    "#tag",
    "two\nlines",
    "a,b;c",
    "say \"hi\"",
    "\"",
    "[1]",
    "[[1, 2], [3, 4]]",
    "{x}",
    "<b>",
    "sudoku",
    "1.5",
    "none",
    "\n",
    "é…",
    "53..7....",
    "=1+1",
    "'",
];

fn row() -> impl Strategy<Value = [String; 4]> {
    let puzzle = select(vec![A.into(), B.replace('.', "0"), grid(A, ""), A[..60].into(), String::new()]);
    let answer =
        select(vec![SOLUTION.into(), SOLUTION.replacen('5', ".", 1), "no idea".into(), String::new()]);
    (select(AWKWARD), puzzle, select(AWKWARD), answer)
        .prop_map(|(tag, puzzle, note, answer)| [tag.into(), puzzle, note.into(), answer])
}

fn written(fields: &[String], delimiter: &str) -> String {
    let quoted = |field: &String| match field.contains(delimiter) || field.contains(['"', '\n']) {
        true => format!("\"{}\"", field.replace('"', "\"\"")),
        false => field.clone(),
    };
    fields.iter().map(quoted).collect::<Vec<_>>().join(delimiter) + "\n"
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn shuffled_rows_give_the_same_records_shuffled(
        rows in prop::collection::vec(row(), 5),
        order in Just(vec![0, 1, 2, 3, 4]).prop_shuffle(),
        delimiter in select(&[",", ";", "\t"][..]),
    ) {
        prop_assume!(rows.iter().all(|row| row.iter().any(|field| field.contains(char::is_alphanumeric))));
        let seen = |order: &[usize]| {
            let header = ["tag", "puzzle", "note", "answer"].join(delimiter);
            let body: String = order.iter().map(|&index| written(&rows[index], delimiter)).collect();
            let records = records(format!("{header}\n{body}"));
            let all = |record: Record| (record.puzzle().ok().cloned(), record.columns(), answer(record));
            records.iter().map(all).collect::<Vec<_>>()
        };
        let (straight, shuffled) = (seen(&[0, 1, 2, 3, 4]), seen(&order));
        prop_assert_eq!((straight.len(), shuffled.len()), (5, 5));
        for (record, index) in shuffled.iter().zip(order) {
            prop_assert_eq!(record, &straight[index]);
            let values: Vec<_> = record.1.iter().flatten().map(|field| field.value.clone()).collect();
            prop_assert_eq!(values, &rows[index]);
        }
    }
}
