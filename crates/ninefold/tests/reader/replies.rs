//! A reply's last stated answer counts, in any form that a puzzle may have.

use ninefold::{Puzzle, Shape};

use crate::{A, SOLUTION, grid, records};

fn digits(text: &str) -> Vec<u8> {
    Shape::CLASSIC.answer_digits(text)
}

fn is_right(text: &str) -> bool {
    digits(text).into_iter().eq(SOLUTION.bytes().map(|symbol| symbol - b'0'))
}

/// A grid in each of the forms that models use.
fn forms(line: &str) -> Vec<String> {
    let rows = |between: &str, row: &dyn Fn(usize, &str) -> String| -> String {
        grid(line, between).lines().enumerate().map(|(index, cells)| row(index + 1, cells)).collect()
    };
    let framed = |number: usize, row: &str| {
        let rule = if number % 3 == 1 { "+-------+-------+-------+\n" } else { "" };
        format!("{rule}| {} | {} | {} |\n", &row[..5], &row[6..11], &row[12..])
    };
    let heading = format!("| |{}\n{}|\n", " 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |", "|---".repeat(10));
    vec![
        line.into(),
        format!("**{line}**"),
        grid(line, ""),
        grid(line, " "),
        grid(line, ","),
        grid(line, " ").replace('\n', " "),
        grid(line, " ").replace('4', "**4**"),
        format!("```text\n{}```", grid(line, " ")),
        format!("[{}]", rows(", ", &|_, row| format!("[{row}],\n"))),
        format!("{{\"grid\": [{}\"\"]}}", rows("", &|_, row| format!("\"{row}\", "))),
        format!("\n{}", rows(" ", &framed)),
        format!("\n{}", rows(" ", &|number, row| format!("Row {number}: {row}\n"))),
        format!("\n{heading}{}", rows(" | ", &|number, row| format!("| {number} | {row} |\n"))),
        format!(
            "\\begin{{array}}{{|ccc|}}{}\\end{{array}}",
            rows(" & ", &|_, row| format!("{row} \\\\ \\hline\n"))
        ),
    ]
}

#[test]
fn the_last_stated_answer_counts_in_every_form() {
    let wrong = SOLUTION.replacen("46", "64", 1);
    for (right, wrong) in forms(SOLUTION).iter().zip(forms(&wrong)) {
        for (reply, expected) in [
            ("RIGHT", true),
            ("After 3 steps I get: RIGHT\nThat uses each of the 9 digits.", true),
            ("First try: WRONG\nNo. Again: RIGHT", true),
            ("First try: RIGHT\nNo. Again: WRONG", false),
            ("Solution: RIGHT\nof the puzzle PUZZLE", true),
            ("<think>WRONG</think><answer>RIGHT</answer> and not WRONG", true),
            ("<think>RIGHT</think>I give up.", false),
            ("RIGHT</think>I give up.", false),
            ("[THINK]RIGHT[/THINK] no idea", false),
            ("<|channel|>analysis<|message|>RIGHT<|channel|>final<|message|>No.", false),
            ("◁think▷WRONG◁/think▷RIGHT", true),
            ("<THINK>so far RIGHT", false),
            ("<think><answer>RIGHT</answer></think>", false),
            ("It is RIGHT <answer>unsure</answer>", false),
            ("<answer>RIGHT</answer> rather <answer>WRONG</answer>", false),
            ("<answer>RIGHT</answer> is in <answer> tags", true),
            ("Not WRONG but $\\boxed{RIGHT}$.", true),
            ("RIGHT or rather \\boxed{WRONG}", false),
        ] {
            let reply = reply.replace("RIGHT", right).replace("WRONG", &wrong).replace("PUZZLE", A);
            assert_eq!(is_right(&reply), expected, "{reply}");
        }
    }
}

#[test]
fn reasoning_may_be_a_key_or_a_block() {
    let wrong = SOLUTION.replacen("46", "64", 1);
    for (reply, expected) in [
        (r#"{"answer": "WRONG", "reasoning": "first RIGHT"}"#, false),
        ("```json\n{\"final_answer\": \"RIGHT\", \"notes\": \"not WRONG\", \"sure\": 1}\n```", true),
        (r#"{"content": "I give up", "reasoning_content": "RIGHT"}"#, false),
        (r#"[{"type": "thinking", "text": "RIGHT"}, {"type": "text", "text": "I give up"}]"#, false),
        (r#"[{"type": "thinking", "text": "WRONG"}, {"type": "text", "text": "RIGHT"}]"#, true),
    ] {
        assert_eq!(is_right(&reply.replace("RIGHT", SOLUTION).replace("WRONG", &wrong)), expected, "{reply}");
    }
    let records = records(format!(r#"{{"puzzle": "{A}", "reasoning_content": "try {SOLUTION}"}}"#));
    assert_eq!(records.iter().next().unwrap().answer(), None);
}

#[test]
fn an_answer_may_be_an_object_of_rows_or_end_a_sentence() {
    let rows: Vec<String> = grid(SOLUTION, ",").lines().map(|row| format!("[{row}]")).collect();
    let members: Vec<String> =
        rows.iter().zip(1..).map(|(row, number)| format!("\"row{number}\": {row}")).collect();
    assert!(is_right(&format!("{{{}}}", members.join(", "))));
    assert!(is_right(&format!("Not {A} but [{}].", rows.join(", "))));
}

#[test]
fn a_damaged_answer_takes_back_a_right_one() {
    assert!(!is_right(&format!("Maybe {SOLUTION}. No: {}", &SOLUTION[..80])));
    assert!(!is_right(&format!("Maybe {SOLUTION}. No:\n{}", &grid(SOLUTION, " ")[18..])));
}

#[test]
fn junk_keeps_what_cells_it_has() {
    assert_eq!(digits("53#6.8"), [5, 3, 0, 6, 0, 8]);
    assert_eq!(digits("5 10 -100 4 None 7"), [5, 0, 0, 4, 0, 7]);
    assert_eq!(digits(&format!("{SOLUTION}1")).len(), 82);
    assert_eq!(digits(&format!("é{}", &SOLUTION[1..]))[..3], [0, 3, 4]);
    assert_eq!(Shape::of_size(16).unwrap().answer_digits("1aGZ"), [1, 10, 16, 0]);
    let right = digits(SOLUTION);
    let ragged = format!("{:?}", [&right[..8], &right[8..]]);
    for prose in ["", "I think that r1c3 is 4", "Answer: 534", &ragged] {
        assert_eq!(digits(prose), [0; 0], "{prose}");
    }
}

#[test]
fn an_answer_is_in_its_puzzles_symbols_or_the_usual_ones() {
    let lettered = |line: &str| -> String {
        line.chars()
            .map(|cell| cell.to_digit(10).map_or(cell, |digit| char::from(b'@' + digit as u8)))
            .collect()
    };
    for answer in [SOLUTION.into(), lettered(SOLUTION), format!("So: {}", lettered(SOLUTION).to_lowercase())]
    {
        let records = records(format!("puzzle,answer\n{},{answer}", lettered(A)));
        assert_eq!(records.iter().next().unwrap().answer(), Some(SOLUTION.parse::<Puzzle>()), "{answer}");
    }
}

#[test]
fn a_prompt_may_have_its_puzzle_in_any_of_those_forms() {
    for blank in [".", "0", "?", "_", "·"] {
        for form in forms(&A.replace('.', "#")).into_iter().filter(|form| !form.contains("**4")) {
            let prompt = format!("Fill 9 rows with 1-9.\nPuzzle 1: {} Thanks", form.replace('#', blank));
            let object =
                serde_json::json!({ "ideal": SOLUTION, "chat": [{ "role": "user", "content": prompt }] });
            let row = format!("text,ideal\n\"{}\",{SOLUTION}", prompt.replace('"', "\"\""));
            for text in [object.to_string(), row] {
                assert_eq!(crate::read(&text), [A], "{text}");
            }
        }
    }
}

#[test]
fn a_prompt_may_have_a_puzzle_of_another_size() {
    for line in ["1.....3..4.....2", "1.3.5.4.6.2..3.5.1.6.2.43.5.1.6.2.4."] {
        for form in [line.into(), grid(line, " "), grid(line, ",")] {
            let object =
                serde_json::json!({ "text": format!("Each 2x2 box has 1-4.\n{form}\nGive 4 lines.") });
            assert_eq!(crate::read(object.to_string()), [line], "{object}");
        }
    }
}
