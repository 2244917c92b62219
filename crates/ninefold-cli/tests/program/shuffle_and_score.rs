//! `shuffle` and `score`.

use ninefold::{Puzzle, Shuffle};

use crate::common::*;

fn shuffled(line: &str, number: u64) -> String {
    let grid: Puzzle = line.parse().unwrap();
    Shuffle::new(grid.shape(), 7, number).apply(&grid).unwrap().to_string()
}

fn shuffle(input: &str, args: &[&str]) -> Run {
    pipe(input, &[&["shuffle", "--seed", "7"], args].concat())
}

#[test]
fn a_shuffled_table_is_a_training_file_whatever_the_threads() {
    let zeros = UNIQUE.replace('.', "0");
    let header = "source,question,answer,rating\n".to_string();
    let rows = (0..300).map(|row| format!("\"a, b\",{zeros},{SOLUTION},{row}\n"));
    let copies = (0..900).map(|number| {
        let puzzle = shuffled(UNIQUE, number).replace('.', "0");
        format!("\"a, b\",{puzzle},{},{}\n", shuffled(SOLUTION, number), number / 3)
    });
    let (table, expected) =
        (header.clone() + &rows.collect::<String>(), header + &copies.collect::<String>());
    for threads in ["1", "3"] {
        assert_eq!(shuffle(&table, &["--copies", "3", "--threads", threads]).exits(0).stdout, expected);
    }
}

#[test]
fn every_grid_of_a_record_moves_in_its_own_notation() {
    let record = |puzzle: &str, answer: &str| {
        let numbers: Vec<_> = answer.bytes().map(|symbol| symbol - b'0').collect();
        let rows: Vec<_> = numbers.chunks(9).collect();
        serde_json::json!({ "id": 12, "text": format!("Puzzle 1: {puzzle} gives {answer}."), "solution": rows })
    };
    let mut input = record(UNIQUE, SOLUTION);
    input["puzzle"] = UNIQUE.into();
    let object = shuffle(&input.to_string(), &[]).exits(0).objects().remove(0);
    assert_eq!(object["puzzle"], shuffled(UNIQUE, 0));
    assert_eq!(object["extra"], record(&shuffled(UNIQUE, 0), &shuffled(SOLUTION, 0)));
}

#[test]
fn no_format_shows_a_stale_answer() {
    let slip = SOLUTION.replace("179", "197");
    let inputs = [
        format!("{UNIQUE} {SOLUTION}"),
        format!("{UNIQUE} no.7 {}", &SOLUTION[..80]),
        format!("{{\"puzzle\": \"{UNIQUE}\", \"result\": {{\"solution\": \"{SOLUTION}\"}}}}"),
        format!("question,answer,prediction,other\n{UNIQUE},{SOLUTION},{slip},{}", &SOLUTION[..60]),
    ];
    for (input, format) in inputs.iter().flat_map(|input| FORMATS.map(|format| (input, format))) {
        let output = shuffle(input, &["--format", format]).exits(0).stdout;
        assert!(!output.contains(&SOLUTION[..20]) && !output.contains(UNIQUE), "{output}");
    }
    let run = shuffle(&inputs[3], &[]).says("\"other\" has a damaged grid");
    assert_eq!(run.lines()[1], [UNIQUE, SOLUTION, &slip].map(|grid| shuffled(grid, 0) + ",").concat());
}

#[test]
fn junk_keeps_its_score_or_is_emptied() {
    let answer = |answer: serde_json::Value| {
        let record = serde_json::json!({ "puzzle": UNIQUE, "answer": answer });
        shuffle(&record.to_string(), &[]).objects()[0]["extra"]["answer"].clone()
    };
    let padded: Vec<_> = SOLUTION[..80].bytes().map(|symbol| symbol - b'0').chain([10]).collect();
    let moved = shuffled(&format!("{}.", &SOLUTION[..80]), 0);
    let moved: Vec<_> = moved.chars().map(|cell| cell.to_digit(10).unwrap_or(10)).collect();
    assert_eq!(answer(padded.into()), serde_json::json!(moved));
    assert_eq!([answer("53467".into()), answer("no idea".into())], ["", "no idea"]);
}

#[test]
fn other_sizes_and_pencil_marks_keep_their_answers() {
    let marks = run(&["candidates", "--plain", UNIQUE]).stdout;
    let mut tables = vec![format!("puzzle,answer\n{},{SOLUTION}\n", marks.trim())];
    for boxes in ["2x2", "3x2", "4x4"] {
        let empty =
            format!("{boxes}:{}", ".".repeat(boxes.parse::<ninefold::Shape>().unwrap().cells().len()));
        let full = run(&["solve", "--any", &empty]).stdout;
        let (full, cut) = (full.trim(), full.trim().len() - 9);
        tables.push(format!("puzzle,answer\n{}.........,{full}\n", &full[..cut]));
    }
    for table in tables {
        let copies = shuffle(&table, &["--copies", "4"]).exits(0).stdout;
        pipe(&copies, &["score"]).exits(0).says("4 right");
        assert!(!copies.contains(table.lines().nth(1).unwrap()));
    }
}

#[test]
fn a_row_that_cannot_be_shuffled_is_left_out_and_still_counted() {
    let run = shuffle(&format!("id,puzzle\n0,{UNIQUE}\n1,{DAMAGED}\n2,{UNIQUE}\n"), &[]).exits(2);
    assert_eq!(run.stdout, format!("id,puzzle\n0,{}\n2,{}\n", shuffled(UNIQUE, 0), shuffled(UNIQUE, 2)));
    assert_eq!(
        shuffle(UNIQUE, &["--rule", "diagonal"]).exits(2).says("its rules: diagonal").stdout,
        "invalid\n"
    );

    let folder = Folder::new();
    let files = ["id", "name"].map(|name| folder.file(name, format!("{name},puzzle\n0,{UNIQUE}\n")));
    assert_eq!(shuffle("", &[&files[0], &files[1]]).exits(2).says("other columns").lines().len(), 2);
}

#[test]
fn a_random_seed_is_reported() {
    let first = run(&["shuffle", UNIQUE]);
    let seed = first.stderr.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(run(&["shuffle", UNIQUE, "--seed", seed]).stdout, first.stdout);
}

#[test]
fn junk_is_wrong_and_never_an_error() {
    let cases = [
        (SOLUTION.to_string(), "right\t51/51"),
        (format!("It is {SOLUTION}."), "right\t51/51"),
        (SOLUTION.replacen("534", "530", 1), "wrong\t50/51"),
        (SOLUTION.replacen('5', "1", 1), "wrong\t51/51"),
        (format!("{SOLUTION}1"), "wrong\t51/51"),
        (SOLUTION[..9].to_string(), "wrong\t6/51"),
        ("None".into(), "wrong\t0/51"),
        ("I think that r1c3 is 4".into(), "wrong\t0/51"),
        (String::new(), "wrong\t0/51"),
    ];
    let rows = cases.iter().map(|(answer, _)| format!("{UNIQUE},{SOLUTION},{answer}\n"));
    let table = format!("question,answer,prediction\n{}", rows.collect::<String>());
    let run = pipe(&table, &["score", "--answer", "prediction"]).exits(1).says("2 right, 6 wrong, 1 missing");
    assert_eq!(run.lines(), cases.iter().map(|case| case.1).collect::<Vec<_>>());
    assert!(!run.says("22.22% of puzzles (2/9), 56.64% of blanks (260/459)").stderr.contains("warning"));
    pipe(&table, &["score"]).exits(2).says("in 'answer' or in 'prediction'").says("--answer");
}

#[test]
fn any_solution_is_right_if_it_obeys_the_rules() {
    let table = "puzzle,answer\n1234............,1234341221434321\n1234............,1234341243212143\n";
    assert_eq!(pipe(table, &["score", "--quiet"]).exits(0).stdout, "right\t12/12\n".repeat(2));
    let objects = pipe(table, &["score", "--rule", "diagonal", "--format", "json"]).exits(1).objects();
    assert_eq!([&objects[0]["answer_correct"], &objects[1]["answer_correct"]], [false, true]);
    assert_eq!([&objects[1]["blanks"], &objects[1]["blanks_correct"]], [12, 12]);
}

#[test]
fn an_answer_in_81_columns_is_shuffled_and_survives_conversion() {
    let names =
        ["p", "s"].map(|name| (0..81).map(|cell| format!("{name}{cell}")).collect::<Vec<_>>().join(","));
    let row = |answer: &str| {
        let cells: Vec<String> =
            UNIQUE.replace('.', "0").chars().chain(answer.chars()).map(String::from).collect();
        cells.join(",")
    };
    let table = [names.join(","), row(SOLUTION), row(&SOLUTION.replacen("46", "64", 1))].join("\n");
    let converted = ["json", "csv"].map(|format| pipe(&table, &["convert", "--format", format]).stdout);
    for text in [shuffle(&table, &[]).stdout, shuffle(&converted[0], &[]).stdout].iter().chain(&converted) {
        assert_eq!(pipe(text, &["score"]).lines(), ["right\t51/51", "wrong\t49/51"], "{text}");
    }
}

#[test]
fn every_stage_in_a_field_is_shuffled() {
    let stage = format!("{}{}", &SOLUTION[..9], &UNIQUE[9..]);
    let record =
        serde_json::json!({ "puzzle": UNIQUE, "answer": SOLUTION, "steps": [UNIQUE, stage, SOLUTION] });
    let steps = [UNIQUE, &stage, SOLUTION].map(|grid| shuffled(grid, 0));
    assert_eq!(shuffle(&record.to_string(), &[]).objects()[0]["extra"]["steps"], serde_json::json!(steps));
}

#[test]
fn rival_answers_are_refused_though_the_first_is_junk() {
    let wrong = format!("{UNIQUE},{SOLUTION},{}\n", SOLUTION.replacen("46", "64", 1));
    let table = format!("question,answer,mine\n{UNIQUE},{SOLUTION},I cannot\n{}", wrong.repeat(3));
    let run = pipe(&table, &["score"]).exits(2).says("--answer");
    assert_eq!((run.lines(), run.stderr.contains('%')), (vec!["invalid"; 4], false));
    pipe(table.replace("answer", "truth"), &["check"]).exits(2).says("--answer");
}

#[test]
fn a_field_that_cannot_move_is_named_and_its_row_left_out() {
    let positions: Vec<_> = (0..81).map(|cell| cell.to_string()).collect();
    let table = format!("puzzle,places\n{UNIQUE},{}\n", positions.join(" "));
    assert_eq!(
        shuffle(&table, &[]).exits(2).says("\"places\" has a value for each cell").lines(),
        ["puzzle,places"]
    );
}

#[test]
fn a_prompt_keeps_its_words_in_every_format_that_has_fields() {
    let table = format!("prompt,answer\nSolve {} now,{SOLUTION}\n", UNIQUE.replace('.', "?"));
    for format in ["csv", "json"] {
        let prompt = format!("Solve {} now", shuffled(UNIQUE, 0).replace('.', "?"));
        assert!(shuffle(&table, &["--format", format]).exits(0).stdout.contains(&prompt), "{format}");
    }
}

#[test]
fn our_solution_to_a_lettered_puzzle_is_right() {
    let lettered: String =
        UNIQUE.chars().map(|cell| if cell == '.' { cell } else { (cell as u8 + 16).into() }).collect();
    let solved = pipe(format!("puzzle\n{lettered}\n"), &["solve", "--format", "csv"]).exits(0).stdout;
    assert_eq!(pipe(&solved, &["score"]).exits(0).lines(), ["right\t51/51"]);
    pipe(&solved, &["check"]).exits(0).says("1 right");
}
