//! The public sets of variants. Run with `--include-ignored`, and `NINEFOLD_DATA` set to their folder.

use std::collections::HashSet;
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
            "count>=2" => verdict == "multiple",
            count if count.starts_with("count=") => pipe(&self.input, &["count"]).lines() == [&count[6..]],
            solution => {
                verdict == "unique" && digits(self.result["solution"].as_str().unwrap()) == digits(solution)
            }
        }
    }

    /// Whether it was refused, with a message that has one of these words.
    fn is_refused(&self, mut words: impl Iterator<Item: AsRef<str>>) -> bool {
        let error = self.result["error"].as_str().unwrap_or_default();
        self.result["verdict"] == "invalid" && words.any(|word| error.contains(word.as_ref()))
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
fn other_rules_are_solved_or_refused_by_name() {
    // Every row of `iss.tsv` is solved, so nothing in it is a reason to refuse.
    let table = fs::read_to_string(data("variants/iss.tsv")).unwrap();
    let known: HashSet<&str> = table.lines().flat_map(|row| kinds(row.split('\t').nth(1).unwrap())).collect();
    assert_all(&solved("iss-beyond", "", &[]), |row| {
        let unknown = kinds(&row.input).filter(|kind| !known.contains(kind));
        row.is_refused(unknown.map(|kind| format!("'{kind}'")).chain(["limit of 65536 states".into()]))
            || row.is_right()
    });
}

/// What a string asks of its reader: its shape, its types, and its variables outside the grid.
fn kinds(string: &str) -> impl Iterator<Item = &str> {
    let items = string.split('.').map(|item| match item.split_once('~') {
        None | Some(("Shape", _)) => item,
        Some((name, _)) => name,
    });
    // A variable may be used before the rule that makes it.
    let variables =
        string.split('.').flat_map(|item| item.split('~').skip(1)).filter(|part| part.starts_with('V'));
    items.chain(variables.flat_map(|part| part.split('_').next())).filter(|kind| !kind.is_empty())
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
