//! Variant puzzles on one thread, from the parsed puzzle to the proved verdict, beside another solver.

use std::io::Write;
use std::iter::zip;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold::{Puzzle, Solution, SolveError, Solver};

use crate::contender::Contender;
use crate::protocol::{PASS_TIME, timed};
use crate::race::Race;
use crate::sets;
use crate::subject::machine;
use crate::table::{Table, figure};

const TABLES: [&str; 6] = ["hard", "killer", "jigsaw", "fpuzzles", "iss", "open"];
/// A puzzle of the `iss` table is listed if it takes longer than this, and than the peer.
const SLOW: Duration = Duration::from_millis(100);
/// For each puzzle of the `open` table.
const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Options {
    /// The tables of variants/ to race on, or families such as hard/tarek_all, separated by commas [default: all]
    #[arg(long, value_delimiter = ',')]
    sets: Vec<String>,
    /// The peer; in its command, a pair of braces stands for a file of ISS strings, one to a line
    ///
    /// For each puzzle it must print the solution, `none` or `multiple`, and `seconds: X` on standard error.
    /// Above 9x9, a solution is numbers separated by spaces.
    #[arg(long, value_name = "NAME=COMMAND")]
    solver: Option<Contender>,
    #[command(flatten)]
    race: Race,
}

struct Row {
    name: String,
    puzzle: Puzzle,
    /// What the peer is given.
    line: String,
    /// As a contender prints it.
    expected: String,
}

/// The best times of one puzzle.
#[derive(Clone, Copy)]
struct Times {
    ours: Duration,
    peer: Option<Duration>,
}

pub fn run(options: &Options) -> Result<()> {
    let chosen: Vec<&str> = match options.sets.as_slice() {
        [] => TABLES.into(),
        chosen => chosen.iter().map(String::as_str).collect(),
    };
    let peer = options.solver.as_ref().map_or("Peer", |peer| &peer.name);
    let mut totals = Table::new("Total ms", ["Puzzles", "ninefold", peer, "Times as fast"]);
    let mut notes = Vec::new();
    for set in chosen {
        let table = set.split('/').next().unwrap_or(set);
        let rows = read(table)?;
        if table == "open" {
            notes.extend(rows.iter().map(attempt).collect::<Result<Vec<_>>>()?);
            continue;
        }
        let families = families(table, &rows);
        ensure!(families.iter().any(|(name, _)| name.starts_with(set)), "there is no set {set}");
        for (name, rows) in families.iter().filter(|(name, _)| name.starts_with(set)) {
            let times = race(name, rows, options)?;
            let ours: Duration = times.iter().map(|times| times.ours).sum();
            let theirs: Option<Duration> = times.iter().map(|times| times.peer).sum();
            let ratio = theirs.map(|theirs| figure(theirs.div_duration_f64(ours)));
            let [theirs, ratio] = [theirs.map(millis), ratio].map(Option::unwrap_or_default);
            totals.row(name, [rows.len().to_string(), millis(ours), theirs, ratio]);
            if table == "iss" {
                notes.extend(slow_puzzles(rows, &times, peer));
            }
        }
    }
    print!("One thread, set-up included, proving uniqueness. {}.\n\n{totals}\n", machine());
    notes.iter().for_each(|note| println!("- {note}"));
    Ok(())
}

fn read(table: &str) -> Result<Vec<Row>> {
    let row = |line: &str| {
        let [name, text, expected, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            anyhow::bail!("not a row of {table}: {line}");
        };
        let is_payload = table == "fpuzzles";
        let link = if is_payload { "https://www.f-puzzles.com/?load=" } else { "" };
        let puzzle: Puzzle =
            format!("{link}{text}").parse().with_context(|| format!("cannot read {name}"))?;
        let line = if is_payload { puzzle.to_string() } else { text.into() };
        let expected = match expected.strip_prefix("count") {
            Some("=0") => "none".into(),
            Some(_) => "multiple".into(),
            None => expected.replace(',', " "),
        };
        Ok(Row { name: name.into(), puzzle, line, expected })
    };
    sets::read(&format!("variants/{table}.tsv"))?.lines().skip(1).map(row).collect()
}

/// The `hard` table is raced by family, which starts a puzzle's name. Any other is one family.
fn families<'a>(table: &str, rows: &'a [Row]) -> Vec<(String, Vec<&'a Row>)> {
    let mut families: Vec<(String, Vec<&Row>)> = Vec::new();
    for row in rows {
        let name = match row.name.split_once('/') {
            Some((family, _)) if table == "hard" => format!("{table}/{family}"),
            _ => table.into(),
        };
        match families.iter_mut().find(|(known, _)| *known == name) {
            Some((_, members)) => members.push(row),
            None => families.push((name, vec![row])),
        }
    }
    families
}

/// The two take turns, and both are held to the table's answers.
fn race(name: &str, rows: &[&Row], options: &Options) -> Result<Vec<Times>> {
    eprintln!("racing on {name} ({} puzzles)", rows.len());
    let mut file = tempfile::NamedTempFile::new()?;
    rows.iter().try_for_each(|row| writeln!(file, "{}", row.line))?;
    let mut best = vec![Times { ours: Duration::MAX, peer: None }; rows.len()];
    for _ in 0..options.race.rounds() {
        let start = Instant::now();
        while start.elapsed() < PASS_TIME {
            for (row, best) in zip(rows, &mut best) {
                let (result, time) = timed(|| row.puzzle.solve());
                row.check("ninefold", &answer(result))?;
                best.ours = best.ours.min(time);
            }
        }
        let Some(peer) = &options.solver else { continue };
        let answers = peer.run_each(file.path()).with_context(|| format!("{} on {name}", peer.name))?;
        ensure!(answers.len() == rows.len(), "{} answers to {} puzzles", answers.len(), rows.len());
        for ((row, best), (answer, time)) in zip(zip(rows, &mut best), answers) {
            row.check(&peer.name, &answer)?;
            best.peer = Some(best.peer.map_or(time, |best| best.min(time)));
        }
    }
    Ok(best)
}

fn slow_puzzles(rows: &[&Row], times: &[Times], peer: &str) -> Vec<String> {
    let slow = zip(rows, times).filter(|(_, times)| times.ours > SLOW.max(times.peer.unwrap_or_default()));
    let note = |(row, times): (&&Row, &Times)| {
        let theirs = times.peer.map(|time| format!(", and {peer} {} ms", millis(time)));
        format!("{} takes {} ms{}", row.name, millis(times.ours), theirs.unwrap_or_default())
    };
    let notes: Vec<String> = slow.map(note).collect();
    if notes.is_empty() {
        vec![format!("No puzzle of iss takes over {SLOW:?} and longer than {peer}")]
    } else {
        notes
    }
}

/// One try at a puzzle that may never end.
fn attempt(row: &Row) -> Result<String> {
    eprintln!("trying {}", row.name);
    let (result, time) = timed(|| Solver::new().timeout(TIME_LIMIT).solve(&row.puzzle));
    let answer = answer(result);
    if answer != "timeout" && row.expected != "unknown" {
        row.check("ninefold", &answer)?;
    }
    Ok(format!("{}: {answer} after {} ms", row.name, millis(time)))
}

impl Row {
    fn check(&self, contender: &str, answer: &str) -> Result<()> {
        ensure!(
            answer == self.expected,
            "{contender} gives {answer} for {}, not {}",
            self.name,
            self.expected
        );
        Ok(())
    }
}

fn answer(result: Result<Solution, SolveError>) -> String {
    match result {
        Ok(solution) => {
            let digits: Vec<String> = solution.digits().map(|digit| digit.to_string()).collect();
            digits.join(if solution.shape().size() > 9 { " " } else { "" })
        }
        Err(SolveError::NoSolution) => "none".into(),
        Err(SolveError::MultipleSolutions { .. }) => "multiple".into(),
        Err(_) => "timeout".into(),
    }
}

fn millis(time: Duration) -> String {
    figure(time.as_secs_f64() * 1e3)
}
