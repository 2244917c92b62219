//! The public sets of variants. Run with `--include-ignored`, and `NINEFOLD_DATA` set to their folder.

use std::fs;

use serde_json::Value;

use crate::common::*;

const FPUZZLES: &str = "https://www.f-puzzles.com/?load=";

struct Row {
    name: String,
    expected: String,
    input: String,
    /// What `solve` gave.
    result: Value,
}

fn solved(table: &str, link: &str, options: &[&str]) -> Vec<Row> {
    let text = fs::read_to_string(data(&format!("variants/{table}.tsv"))).unwrap();
    let rows: Vec<Vec<&str>> = text.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    let inputs: Vec<String> = rows.iter().map(|row| format!("{link}{}", row[1])).collect();
    let results = pipe(inputs.join("\n"), &[&["solve", "--format", "json"], options].concat()).objects();
    assert!(!rows.is_empty() && results.len() == rows.len(), "{table}: {} results", results.len());
    let row = |((row, input), result): ((Vec<&str>, _), _)| Row {
        name: row[0].into(),
        expected: row[2].into(),
        input,
        result,
    };
    rows.into_iter().zip(inputs).zip(results).map(row).collect()
}

impl Row {
    fn is_right(&self) -> bool {
        let verdict = &self.result["verdict"];
        match self.expected.as_str() {
            "unknown" => verdict != "invalid",
            "count=0" => verdict == "none",
            "count>=2" | "multiple" => verdict == "multiple",
            count if count.starts_with("count=") => pipe(&self.input, &["count"]).lines() == [&count[6..]],
            solution => {
                verdict == "unique" && digits(self.result["solution"].as_str().unwrap()) == digits(solution)
            }
        }
    }
}

fn digits(solution: &str) -> Vec<u32> {
    let cells = solution.rsplit(':').next().unwrap();
    if cells.contains(',') {
        cells.split(',').map(|number| number.parse().unwrap()).collect()
    } else {
        cells.chars().map(|symbol| symbol.to_digit(36).unwrap_or(0)).collect()
    }
}

#[track_caller]
fn assert_all(rows: &[Row], holds: impl Fn(&Row) -> bool) {
    let fault = |Row { name, result, .. }: &Row| {
        format!("{name}: {} {} {}", result["verdict"], result["error"], result["warning"])
    };
    let faults: Vec<String> = rows.iter().filter(|row| !holds(row)).map(fault).collect();
    assert!(faults.is_empty(), "{} of {} rows:\n{}", faults.len(), rows.len(), faults.join("\n"));
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn killers_jigsaws_and_game_ids() {
    for table in ["killer", "jigsaw", "solo"] {
        assert_all(&solved(table, "", &[]), |row| row.is_right() && row.result["warning"].is_null());
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn iss_strings() {
    for table in ["iss", "hard"] {
        assert_all(&solved(table, "", &[]), Row::is_right);
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_rest_of_the_language() {
    // The table's answer for this row is ISS's, which misses solutions of a sandwich whose digits start at 0.
    const MISCOUNTED: &str = "zero_indexed/0-indexed: Sums and indexing";
    // ISS does not finish these in 20 s either.
    const OPEN: [&str; 2] = ["other_variants/Rectangle Sums", "extra_variables/Homogenous"];
    let mut rows = solved("iss-beyond", "", &["--timeout", "2"]);
    rows.retain(|row| row.result["verdict"] != "timeout" || !OPEN.contains(&&*row.name));
    for row in rows.iter_mut().filter(|row| row.result["verdict"] == "timeout") {
        row.result = pipe(&row.input, &["solve", "--format", "json"]).objects().remove(0);
    }
    assert_all(&rows, |row| match &*row.name {
        MISCOUNTED => row.result["verdict"] == "multiple",
        _ => row.is_right(),
    });
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn modern_puzzles_time_out_only_where_iss_does() {
    for line in fs::read_to_string(data("modern/index.tsv")).unwrap().lines().skip(1) {
        let [name, _, _, _, expected, iss_seconds, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let is_open = iss_seconds.starts_with('>');
        let input = fs::read_to_string(data(&format!("modern/{name}.iss"))).unwrap();
        let options = ["solve", "--format", "json", "--timeout", if is_open { "2" } else { "120" }];
        let result = pipe(&input, &options).objects().remove(0);
        let row = Row { name: name.into(), expected: expected.into(), input, result };
        assert_all(&[row], |row| row.is_right() || (is_open && row.result["verdict"] == "timeout"));
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn open_puzzles_may_time_out() {
    assert_all(&solved("open", "", &["--timeout", "1"]), |row| {
        row.result["verdict"] == "timeout" || row.is_right()
    });
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn links() {
    assert_all(&solved("fpuzzles", FPUZZLES, &[]), Row::is_right);
    assert_all(&solved("fpuzzles-prose", FPUZZLES, &[]), |row| {
        let is_inferred = row.result["verdict"] == "unique" && row.result["inferred"].is_array();
        is_inferred || (row.is_right() && row.result["warning"].is_string())
    });
    assert_all(&solved("sudokupad", "", &[]), Row::is_right);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn reported_variants_are_read_unless_their_format_is_unknown() {
    let convert = |name: &str| {
        let path = data("formats/reported").join(name);
        run(&["convert", path.to_str().unwrap(), "--format", "json"]).objects().remove(0)
    };
    for (name, rule) in [
        ("jigsaw-link.txt", ".Jigsaw~"),
        ("jigsaw-map.txt", ".Jigsaw~"),
        ("killer-string.txt", ".Cage~"),
        ("fpuzzles-killer.json", ".Cage~"),
        ("solo-x.txt", ".Diagonal~"),
    ] {
        let record = convert(name);
        let has_rule = record["puzzle"].as_str().is_some_and(|line| line.contains(rule));
        assert!(has_rule && record["warning"].is_null(), "{name}: {record}");
    }
    for name in ["ipuz-killer.ipuz", "libresudoku-killer.json", "bench-variant.jsonl"] {
        let record = convert(name);
        assert!(record["puzzle"].is_string() && record["warning"].is_string(), "{name}: {record}");
    }
    assert!(convert("ksudoku-x.xml")["error"].as_str().unwrap().contains("KSudoku"));
}
