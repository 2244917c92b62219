//! JSON: every row is a record, with its answer, however the table is laid out.

use ninefold::{Reader, Record, Records};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{A, B, INVALID, SOLUTION, first_error, lines, read, records};

/// `'` stands for `"`, `$A` and `$B` for the puzzles, `$S` for the first one's solution and `$W` for a wrong one.
fn json(text: &str) -> String {
    let wrong = SOLUTION.replacen("53", "35", 1);
    text.replace('\'', "\"").replace("$A", A).replace("$B", B).replace("$S", SOLUTION).replace("$W", &wrong)
}

fn mark(record: Record) -> &'static str {
    match (record.puzzle(), record.answer()) {
        (Err(_), _) => INVALID,
        (Ok(puzzle), Some(Ok(answer))) if puzzle.is_solved_by(&answer) => "right",
        (_, Some(_)) => "wrong",
        (_, None) if record.answer_text().is_some() => "missing",
        (_, None) => "unanswered",
    }
}

fn marks(records: &Records) -> Vec<&'static str> {
    records.iter().map(mark).collect()
}

#[track_caller]
fn assert_marks(text: &str, expected: &[&str]) {
    assert_eq!(marks(&records(json(text))), expected, "{text}");
}

fn repeated(item: &str, count: usize) -> String {
    vec![json(item); count].join(",")
}

#[test]
fn an_answer_is_followed_under_any_key() {
    let marks = |text: &str| marks(&records(json(text)));
    let rows = ["'$S'", "'no idea'", "null"].map(|output| format!("{{'input': '$A', 'output': {output}}}"));
    assert_eq!(marks(&rows.join("\n")), ["right", "wrong", "missing"]);
    assert_eq!(marks("{'question': '$A', 'reward': {'truth': '$W'}}"), ["wrong"]);
    assert_eq!(marks("{'id': 0, 'doc': {'question': '$A'}, 'target': '$S', 'replies': ['$W']}"), ["right"]);
}

#[test]
fn a_flat_list_may_be_of_floats() {
    let cells: Vec<String> = A.replace('.', "0").chars().map(|digit| format!("{digit}.0")).collect();
    assert_eq!(read(json(&format!("[{{'question': [{}]}}]", cells.join(", ")))), [A]);
}

#[test]
fn an_answer_is_never_the_puzzle() {
    assert_eq!(read(json("{'answer':'$W','prompt':'Solve this: $A'}")), [A]);
    assert_marks("{'prompt':'Solve this: $A','answer':'$W'}", &["wrong"]);
    assert_marks("{'chat':[{'role':'user','content':'Do $A'},{'role':'bot','content':'$W'}]}", &["wrong"]);
    assert_marks("[{'role':'user','content':'Do $A'},{'role':'bot','content':'$S'}]", &["right"]);
    for (text, reason) in [
        ("{'prompt':'Solve the picture','answer':'$S'}", "an answer here, but no puzzle"),
        ("{'answer':'$A'}", "an answer here, but no puzzle"),
        ("{'prompt':'Given $B solve $A','answer':'$S'}", "2 puzzles"),
    ] {
        assert_marks(text, &[INVALID]);
        assert!(first_error(&json(text)).reason().contains(reason), "{text}");
    }
}

#[test]
fn an_answer_is_kept_whatever_it_looks_like() {
    let slips = [format!("'.{}'", &SOLUTION[1..]), format!("'{}'", &SOLUTION[..70]), "'$W'".into()];
    for answer in slips.iter().map(String::as_str).chain(["'no idea'", "5", "[1,2]", "'$B'"]) {
        assert_marks(&format!("{{'answer':{answer},'puzzle':'$A'}}"), &["wrong"]);
    }
    for answer in slips {
        assert_marks(&format!("{{'x':{answer},'y':'$A'}}"), &["wrong"]);
        assert_marks(&format!("[[{answer},'$A']]"), &["wrong"]);
    }
    for answer in ["null", "''", "' '", "[]"] {
        assert_marks(&format!("{{'puzzle':'$A','answer':{answer}}}"), &["missing"]);
    }
}

#[test]
fn our_own_output_keeps_the_answer_that_came_with_the_puzzle() {
    for (keys, expected) in [
        ("'extra':{'answer':'no idea'}", "wrong"),
        ("'extra':{'label':'no.7 $W'}", "wrong"),
        ("'extra':{'column2':'$S'}", "right"),
        ("'solution':'$S','verdict':'unique','extra':{'solution':'$W'}", "wrong"),
        ("'solution':'$S','verdict':'unique','extra':{'id':'7'}", "right"),
        ("'canonical':'$W'", "unanswered"),
    ] {
        assert_marks(&format!("{{{keys},'puzzle':'$A','line':1,'source':'a'}}"), &[expected]);
    }
}

#[test]
fn maps_give_a_record_for_each_member() {
    assert_marks("{'$A':'$W','$B':'no idea'}", &["wrong", "wrong"]);
    assert_marks("{'$A':'easy','$B':'hard'}", &["unanswered", "unanswered"]);
    assert_marks("{'$A':{'solution':'$S'},'53..7':{}}", &["right", INVALID]);
    assert_marks(
        "{'puzzles':{'mon':'$A','tue':'$A'},'answers':{'mon':'$S','tue':'$W'}}",
        &["right", "wrong"],
    );
    assert_eq!(read(json("{'mon'\n:'$A','tue':\n'$B'}")), [A, B]);
    for (member, expected) in [("'$A':'$S'", "right"), ("'name':'$A'", "unanswered")] {
        assert!(marks(&records(format!("{{{}}}", repeated(member, 1000)))) == [expected; 1000], "{member}");
    }
}

#[test]
fn a_chosen_key_stands_in_for_every_guess() {
    let chosen = |text: &str| {
        Reader::new(json(text).as_bytes()).puzzle_name("start").answer_name("reply").read_all().unwrap()
    };
    for text in [
        "{'puzzle':'$B','solution':'$S','start':'$A','reply':'$W'}",
        "{'rows':[{'puzzle':'$B','game':{'start':'$A'},'reply':5}]}",
        "{'puzzle':['$B'],'start':['$A'],'reply':['$B']}",
        "{'columns':['puzzle','start','reply'],'data':[['$B','$A','$W']]}",
    ] {
        assert_eq!((lines(&chosen(text)), marks(&chosen(text))), (vec![A.into()], vec!["wrong"]), "{text}");
    }
    assert_eq!(marks(&chosen("{'start':'$A','solution':'$S'}")), ["unanswered"]);
    for text in ["{'puzzle':'$A'}", "[{'puzzle':'$A'}]", "{'puzzles':['$A','$B']}"] {
        let records = chosen(text);
        let reasons: Vec<_> = records.iter().map(|record| record.puzzle().unwrap_err().reason()).collect();
        assert_eq!(reasons, ["this object has no key 'start'"], "{text}");
    }
}

#[test]
fn grids_that_give_no_record_are_reported() {
    for text in [
        "{'puzzles':['$A'],'solutions':['$S','$S']}",
        "{'levels':['$A'],'savedGames':['$B']}",
        "{'puzzle':'$A','more':['$B','$B']}",
        "{'more':[{'q':'$B'}],'puzzle':'$A'}",
    ] {
        let records = records(json(text));
        assert_eq!((lines(&records), records.passed_over().len()), (vec![A.into()], 1), "{text}");
    }
}

#[test]
fn a_puzzle_that_is_cut_in_two_is_still_a_record() {
    let text = format!("{{'easy':['{},{}'],'hard':['$B']}}", &A[..26], &A[27..]);
    assert_eq!(read(json(&text)), [INVALID, B]);
}

#[test]
fn a_record_may_list_stages_of_its_own_puzzle() {
    let records = records(json(&format!("{{'puzzle':'$A','trace':['$A','534{}','$S']}}", &A[3..])));
    assert_eq!((lines(&records), records.passed_over().len()), (vec![A.into()], 0));
}

#[test]
fn a_second_puzzle_with_few_blanks_is_no_answer() {
    let other = format!("..{}", SOLUTION.chars().rev().skip(2).collect::<String>());
    for text in [format!("{{'mon':'$A','tue':'{other}'}}"), format!("['$A','{other}']")] {
        assert_eq!(read(json(&text)), [A, &other], "{text}");
    }
}

#[test]
fn a_table_that_is_held_whole_still_comes_in_batches() {
    let text = format!("{{\"puzzles\":[{}]}}\n{B}\n", repeated("'$A'", 250));
    let (mut reader, mut records, mut sizes) = (Reader::new(text.as_bytes()), Records::new(), Vec::new());
    while reader.read(&mut records, 100).unwrap() {
        sizes.push((records.len(), lines(&records).pop().unwrap()));
    }
    assert_eq!(sizes, [(100, A.into()), (100, A.into()), (51, B.into())]);
}

#[test]
fn long_columns_keep_their_answers() {
    let (puzzles, answers) = (repeated("'$A'", 5000), repeated("'$W'", 5000));
    for text in [
        format!("{{'q':[{puzzles}],'a':[{answers}]}}"),
        format!("{{'answer':[{answers}],'puzzle':[{puzzles}]}}"),
    ] {
        assert!(marks(&records(json(&text))) == ["wrong"; 5000]);
    }
}

#[test]
fn columns_over_the_limit_are_an_error_and_lose_no_puzzle() {
    let (puzzles, filler) = (repeated("'$A'", 300), repeated("0", 1_400_000));
    for (text, errors) in [
        (format!("{{'answer':[{filler}],'puzzle':[{puzzles}]}}"), 1),
        (format!("{{'puzzle':[{puzzles}],'answer':[{filler}]}}"), 1),
        (format!("{{'columns':['puzzle'],'index':[{filler}],'data':[{}]}}", repeated("['$A']", 300)), 0),
    ] {
        let records = records(json(&text));
        assert_eq!((records.puzzles().len(), records.len()), (300, 300 + errors));
        let mut reasons = records.iter().filter_map(|record| record.puzzle().err());
        assert!(reasons.all(|error| error.reason().contains("limit of 128 MiB")));
    }
}

/// A row's cells as JSON, and the line and the mark that it must give.
#[derive(Clone, Debug)]
struct Row {
    cells: [String; 3],
    expected: (String, &'static str),
}

fn row() -> impl Strategy<Value = Row> {
    let puzzles =
        select(vec![("'$A'", A), ("'$B'", B), ("null", INVALID), ("'53..7....6..195....98'", INVALID)]);
    let answers =
        select(vec![("'$S'", "right"), ("'$W'", "wrong"), ("'no idea'", "wrong"), ("null", "missing")]);
    let notes = select(vec!["7", "null", "'a ] # b'", "'two\\nlines'", "[1,2,3]", "{'by':'me'}"]);
    (puzzles, answers, notes).prop_map(|((puzzle, line), (answer, mark), note)| {
        let mark = match (line, mark) {
            (INVALID, _) => INVALID,
            (B, "right") => "wrong",
            _ => mark,
        };
        Row { cells: [puzzle, answer, note].map(json), expected: (line.into(), mark) }
    })
}

/// The table in each of pandas' orients but `values`, as lists of columns and as JSON Lines; then as `values`.
fn orients(rows: &[Row], order: &[usize], gap: &str) -> (Vec<String>, String) {
    let name = |column: usize| ["\"puzzle\"", "\"answer\"", "\"note\""][column];
    let join = |items: Vec<String>| format!("{gap}{}{gap}", items.join(&format!(",{gap}")));
    let each_row = |write: &dyn Fn(usize, &Row) -> String| {
        join(rows.iter().enumerate().map(|(index, row)| write(index, row)).collect())
    };
    let each_column =
        |write: &dyn Fn(usize) -> String| join(order.iter().map(|&column| write(column)).collect());
    let object = |row: &Row| {
        format!("{{{}}}", each_column(&|column| format!("{}:{}", name(column), row.cells[column])))
    };
    let objects = each_row(&|_, row| object(row));
    let values = each_row(&|_, row| format!("[{}]", each_column(&|column| row.cells[column].clone())));
    let (names, index) =
        (each_column(&|column| name(column).into()), each_row(&|index, _| index.to_string()));
    let schema = each_column(&|column| format!(r#"{{"name":{},"type":"string"}}"#, name(column)));
    let numbered = |column: usize| each_row(&|index, row| format!("\"{index}\":{}", row.cells[column]));
    let listed = |column: usize| each_row(&|_, row| row.cells[column].clone());
    let named = vec![
        format!("[{objects}]"),
        rows.iter().map(|row| object(row) + "\n").collect(),
        format!("{{{}}}", each_row(&|index, row| format!("\"{index}\":{}", object(row)))),
        format!(r#"{{"columns":[{names}],"index":[{index}],"data":[{values}]}}"#),
        format!(r#"{{"schema":{{"fields":[{schema}]}},"data":[{objects}]}}"#),
        format!("{{{}}}", each_column(&|column| format!("{}:{{{}}}", name(column), numbered(column)))),
        format!("{{{}}}", each_column(&|column| format!("{}:[{}]", name(column), listed(column)))),
    ];
    (named, format!("[{values}]"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_row_reads_the_same_wherever_it_stands_and_in_every_orient(
        rows in prop_oneof![4 => 1..6usize, 1 => 78..84usize, 1 => 250..600usize]
            .prop_flat_map(|count| prop::collection::vec(row(), count)),
        order in Just(vec![0, 1, 2]).prop_shuffle(),
        gap in select(vec!["", "\n  "]),
    ) {
        prop_assume!(rows.iter().any(|row| row.expected.0 != INVALID));
        let (expected_lines, expected_marks): (Vec<_>, Vec<_>) = rows.iter().map(|row| row.expected.clone()).unzip();
        let (named, values) = orients(&rows, &order, gap);
        for text in named {
            let records = records(&text);
            prop_assert_eq!(&lines(&records), &expected_lines, "{:.600}", text);
            prop_assert_eq!(&marks(&records), &expected_marks, "{:.600}", text);
        }
        prop_assert_eq!(read(&values), expected_lines, "{:.600}", values);
    }
}
