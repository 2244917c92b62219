//! A record's puzzle and answer are chosen alike in every form of table, or the record is refused.

use ninefold::{Record, Setting};

use crate::{A, B, SOLUTION, records};

fn clue_mask() -> String {
    A.chars().map(|cell| if cell == '.' { '0' } else { '1' }).collect()
}

/// The answer with the clues left out.
fn labels() -> String {
    A.chars().zip(SOLUTION.chars()).map(|(clue, digit)| if clue == '.' { digit } else { '0' }).collect()
}

/// Asks the one record of a CSV, of JSON Lines and of JSON by columns, with its fields in both orders.
fn in_every_table<T: PartialEq + std::fmt::Debug>(
    fields: &[(&str, &str)],
    ask: fn(Record) -> T,
    expected: T,
) {
    for fields in [fields.to_vec(), fields.iter().copied().rev().collect()] {
        let (names, values): (Vec<_>, Vec<_>) = fields.iter().copied().unzip();
        let members =
            |write: fn(&(&str, &str)) -> String| fields.iter().map(write).collect::<Vec<_>>().join(",");
        for text in [
            format!("{}\n{}\n", names.join(","), values.join(",")),
            format!("{{{}}}\n", members(|(name, value)| format!("{name:?}:{value:?}"))),
            format!("{{{}}}\n", members(|(name, value)| format!("{name:?}:[{value:?}]"))),
        ] {
            let records = records(&text);
            assert_eq!(records.len(), 1, "{text}");
            assert_eq!(ask(records.iter().next().unwrap()), expected, "{text}");
        }
    }
}

fn puzzle(record: Record) -> Result<String, Option<Setting>> {
    record.puzzle().map(ToString::to_string).map_err(|error| error.needs())
}

fn answer(record: Record) -> Option<Result<String, Option<Setting>>> {
    Some(record.answer()?.map(|answer| answer.to_string()).map_err(|error| error.needs()))
}

fn prediction(record: Record) -> Result<bool, Option<Setting>> {
    record.append_prediction(&mut Vec::new()).map_err(|error| error.needs())
}

#[test]
fn a_mask_is_neither_the_puzzle_nor_the_answer() {
    let inverse = clue_mask().replace('0', "x").replace('1', "0").replace('x', "1");
    for mask in [clue_mask(), inverse, "1".repeat(81)] {
        let fields = [("keep", &*mask), ("x", A), ("y", SOLUTION)];
        in_every_table(&fields, puzzle, Ok(A.into()));
        in_every_table(&fields, answer, Some(Ok(SOLUTION.into())));
        in_every_table(&fields, prediction, Ok(true));
    }
    assert_eq!(crate::read(format!("{} {A}\n{},{A}\n", clue_mask(), clue_mask())), [A, A]);
}

#[test]
fn two_fields_that_may_be_the_puzzle_are_refused() {
    let refusal = || Err(Some(Setting::PuzzleName));
    in_every_table(&[("x", A), ("y", &labels())], puzzle, refusal());
    in_every_table(&[("x", A), ("y", B), ("answer", SOLUTION)], puzzle, refusal());
    in_every_table(&[("puzzle", A), ("board", B)], puzzle, refusal());
    let unread = format!("Solve this one, if you can: {}", A.replace('.', " ~ "));
    in_every_table(&[("text", &unread), ("ideal", SOLUTION)], puzzle, refusal());
}

#[test]
fn a_copy_or_a_later_stage_is_no_second_puzzle() {
    let stage = format!("{}{}", &SOLUTION[..9], &A[9..]);
    in_every_table(&[("x", A), ("current_board", &stage)], puzzle, Ok(A.into()));
    let of_table = |text: String| puzzle(records(text).iter().next().unwrap());
    assert_eq!(of_table(format!("x,now\n{A},{stage}")), Ok(A.into()));
    assert_eq!(of_table(format!("original,harder\n{stage},{A}")), Err(Some(Setting::PuzzleName)));
    assert_eq!(of_table(format!("input,minimized,canonical\n{stage},{A},{B}")), Ok(stage));
    in_every_table(
        &[("x", A), ("text", &format!("Solve {A} please")), ("y", SOLUTION)],
        puzzle,
        Ok(A.into()),
    );
    in_every_table(&[("grid", SOLUTION), ("clues", A)], puzzle, Ok(A.into()));
}

#[test]
fn two_fields_that_may_be_the_answer_are_refused() {
    let wrong = SOLUTION.replacen("46", "64", 1);
    for (first, second) in [("truth", "mine"), ("solution", "answer")] {
        let fields = [("puzzle", A), (first, SOLUTION), (second, &wrong)];
        in_every_table(&fields, answer, Some(Err(Some(Setting::AnswerName))));
    }
    for other in [("mine", &*wrong), ("mine", SOLUTION), ("model_output", "I cannot"), ("y_pred", "")] {
        let fields = [("puzzle", A), ("answer", SOLUTION), other];
        in_every_table(&fields, answer, Some(Ok(SOLUTION.into())));
        in_every_table(&fields, prediction, Err(Some(Setting::AnswerName)));
    }
    in_every_table(&[("puzzle", A), ("answer", SOLUTION), ("guesses", "3")], prediction, Ok(true));
}

#[test]
fn a_chats_reply_is_an_answer() {
    let chat = |reply: &str| serde_json::json!([{ "role": "user", "content": format!("Do {A}") }, { "role": "assistant", "content": reply }]);
    let ask = |object: serde_json::Value| prediction(records(object.to_string()).iter().next().unwrap());
    assert_eq!(ask(serde_json::json!({ "chat": chat("No idea") })), Ok(true));
    assert_eq!(
        ask(serde_json::json!({ "chat": chat("No idea"), "answer": SOLUTION })),
        Err(Some(Setting::AnswerName))
    );
}

#[test]
fn numbered_columns_are_chosen_like_any_field() {
    let names = |stem: &str| (0..81).map(|cell| format!("{stem}{cell}")).collect::<Vec<_>>().join(",");
    let cells = |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(",").replace('.', "0");
    let records = records(format!(
        "{}\n{}\n",
        ["m", "s", "p"].map(names).join(","),
        [&*clue_mask(), SOLUTION, A].map(cells).join(",")
    ));
    let record = records.iter().next().unwrap();
    assert_eq!((puzzle(record), answer(record)), (Ok(A.into()), Some(Ok(SOLUTION.into()))));
}

#[test]
fn a_stray_quote_swallows_no_row() {
    for rows in [vec!["\"tall", "x", "7\""], vec!["\"tall", "7\""], vec!["x", "\"tall", "7\"", "x"]] {
        let text: String = rows.iter().map(|note| format!("{A},{note}\n")).collect();
        assert_eq!(crate::read(format!("puzzle,note\n{text}")), vec![A; rows.len()], "{text}");
    }
}

#[test]
fn a_label_may_name_a_variant() {
    for (label, is_warned) in
        [("Sudoku X", true), ("X-Sudoku 12", true), ("Killer 3", true), ("9x9 X-Wing", false)]
    {
        for text in
            [format!("{A} {label}"), format!("{label}\n{}", crate::grid(A, "")), format!("{A},{label}")]
        {
            assert_eq!(records(&text).iter().next().unwrap().warning().is_some(), is_warned, "{text}");
        }
    }
}

#[test]
fn a_table_of_prompts_with_no_answers_keeps_its_columns() {
    for prompt in [format!("Solve this:\n{A}\nThanks"), format!("Solve, please: {A}")] {
        let records = records(format!("id,task\n7,\"{prompt}\"\n"));
        let record = records.iter().next().unwrap();
        let values: Vec<String> = record.extra().iter().map(|field| field.value.clone()).collect();
        assert_eq!((puzzle(record), values), (Ok(A.into()), vec!["7".into(), prompt]));
    }
}

#[test]
fn a_reply_is_not_the_puzzle_of_a_first_row_that_has_lost_its_own() {
    let row = |prompt: &str| format!("7,{prompt},I think it is {SOLUTION}\n");
    let text = format!("id,prompt,answer\n{}{}", row("Solve this"), row(&format!("Solve this: {A}")));
    assert_eq!(
        records(&text).iter().map(|record| puzzle(record).ok()).collect::<Vec<_>>(),
        [None, Some(A.into())]
    );
}
