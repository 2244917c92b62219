//! The public tables of variant puzzles, sorted into the families that are timed together.

use anyhow::{Context, Result, bail, ensure};
use ninefold::Puzzle;

use crate::sets;

pub struct Row {
    pub name: String,
    pub puzzle: Puzzle,
    /// What a peer is given, if ISS's language has the puzzle.
    pub line: Option<String>,
    expected: String,
}

impl Row {
    pub fn check(&self, contender: &str, answer: &str) -> Result<()> {
        let holds = self.expected == "unknown" || bare(answer) == bare(&self.expected);
        ensure!(holds, "{contender} gives {answer} for {}, not {}", self.name, self.expected);
        Ok(())
    }
}

/// The tables part their digits in several ways, and some have letters for those above 9.
fn bare(answer: &str) -> String {
    let symbols = answer.chars().filter(char::is_ascii_alphanumeric);
    symbols.map(|it| it.to_digit(36).map_or(it.into(), |digit| digit.to_string())).collect()
}

/// Each family's name and puzzles.
pub fn read(table: &str) -> Result<Vec<(String, Vec<Row>)>> {
    let file = match table {
        "modern" => "modern/index.tsv".into(),
        "overlapping" => "overlapping/figures.tsv".into(),
        _ => format!("variants/{table}.tsv"),
    };
    let mut families: Vec<(String, Vec<Row>)> = Vec::new();
    for line in sets::read(&file)?.lines().skip(1) {
        let (family, row) = row(table, &line.split('\t').collect::<Vec<_>>())?;
        let name = family.map_or(table.into(), |family| format!("{table}/{family}"));
        match families.iter_mut().find(|(known, _)| *known == name) {
            Some((_, members)) => members.push(row),
            None => families.push((name, vec![row])),
        }
    }
    Ok(families)
}

/// A row, and its family if the table has several.
fn row<'a>(table: &str, columns: &[&'a str]) -> Result<(Option<&'a str>, Row)> {
    let (name, text, expected, family) = match (table, columns) {
        ("modern", &[name, _, _, _, expected, iss_seconds, ..]) => {
            let family = match iss_seconds.chars().next() {
                None => "ordinary",
                Some('>') => "open",
                Some(_) => "hard",
            };
            (name, sets::read(&format!("modern/{name}.iss"))?, expected, Some(family))
        }
        ("overlapping", &[name, rows, expected, ..]) => {
            (name, rows.replace('/', "\n"), expected, prefix(name))
        }
        ("hard", &[name, text, expected, ..]) => (name, text.into(), expected, prefix(name)),
        ("fpuzzles", &[name, payload, expected, ..]) => {
            (name, format!("https://www.f-puzzles.com/?load={payload}"), expected, None)
        }
        (_, &[name, text, expected, ..]) => (name, text.into(), expected, None),
        _ => bail!("not a row of {table}: {}", columns.join(" ")),
    };
    let puzzle: Puzzle = text.parse().with_context(|| format!("cannot read {name}"))?;
    let line = match table {
        "overlapping" => None,
        "fpuzzles" => Some(puzzle.to_string()),
        _ => Some(text.lines().filter(|line| !line.starts_with('#')).collect()),
    };
    let expected = match expected.strip_prefix("count") {
        Some("=0") => "none",
        Some(_) => "multiple",
        None => expected,
    };
    Ok((family, Row { name: name.into(), puzzle, line, expected: expected.into() }))
}

fn prefix(name: &str) -> Option<&str> {
    Some(name.split_once('/')?.0)
}
