//! Variant puzzles, from the parsed puzzle to the proved verdict, beside another solver.

use std::io::Write;
use std::iter::zip;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold::{Solution, SolveError, Solver};

use crate::contender::Contender;
use crate::protocol::{PASS_TIME, timed};
use crate::race::Race;
use crate::subject::machine;
use crate::table::{Table, figure};
use crate::variant_sets::{self, Row};

const TABLES: [&str; 8] = ["hard", "killer", "jigsaw", "fpuzzles", "iss", "modern", "overlapping", "open"];
/// A puzzle is listed if it takes longer than this, and than the peer.
const SLOW: Duration = Duration::from_millis(100);
/// For each puzzle of a family that ends in `open`.
const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Options {
    /// The tables to race on, or families such as hard/tarek_all, separated by commas [default: all]
    #[arg(long, value_delimiter = ',')]
    sets: Vec<String>,
    /// The peer; in its command, a pair of braces stands for a file of ISS strings, one to a line
    ///
    /// For each puzzle it must print the solution, `none` or `multiple`, and `seconds: X` on standard error.
    /// A solution is the grid's digits, with spaces between them if any is above 9.
    #[arg(long = "solver", value_name = "NAME=COMMAND")]
    peer: Option<Contender>,
    /// How many threads ninefold may use on each puzzle
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[command(flatten)]
    race: Race,
}

impl Options {
    fn solver(&self) -> Solver {
        Solver::new().threads(self.threads)
    }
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
    let peer = options.peer.as_ref().map_or("Peer", |peer| &peer.name);
    let mut totals = Table::new("Total ms", ["Puzzles", "ninefold", peer, "Times as fast", "Geometric mean"]);
    let mut notes = Vec::new();
    for set in chosen {
        let families = variant_sets::read(set.split('/').next().unwrap_or(set))?;
        ensure!(families.iter().any(|(name, _)| name.starts_with(set)), "there is no set {set}");
        for (name, rows) in families.iter().filter(|(name, _)| name.starts_with(set)) {
            if name.ends_with("open") {
                notes.extend(rows.iter().map(|row| attempt(options, row)).collect::<Result<Vec<_>>>()?);
                continue;
            }
            let times = race(name, rows, options)?;
            totals.row(name, summary(&times));
            notes.extend(slow_puzzles(rows, &times, peer));
        }
    }
    let threads = options.threads;
    print!("Threads: {threads}. Set-up included, proving uniqueness. {}.\n\n{totals}\n", machine());
    notes.iter().for_each(|note| println!("- {note}"));
    Ok(())
}

fn summary(times: &[Times]) -> [String; 5] {
    let ours: Duration = times.iter().map(|times| times.ours).sum();
    let theirs: Option<Duration> = times.iter().map(|times| times.peer).sum();
    let logarithms: Option<f64> = times.iter().map(|it| Some(it.peer?.div_duration_f64(it.ours).ln())).sum();
    [
        Some(times.len().to_string()),
        Some(millis(ours)),
        theirs.map(millis),
        theirs.map(|theirs| figure(theirs.div_duration_f64(ours))),
        logarithms.map(|sum| figure((sum / times.len() as f64).exp())),
    ]
    .map(Option::unwrap_or_default)
}

/// The two take turns, and both are held to the table's answers.
fn race(name: &str, rows: &[Row], options: &Options) -> Result<Vec<Times>> {
    eprintln!("racing on {name} ({} puzzles)", rows.len());
    let mut file = tempfile::NamedTempFile::new()?;
    let lines: Option<Vec<&str>> = rows.iter().map(|row| row.line.as_deref()).collect();
    lines.iter().flatten().try_for_each(|line| writeln!(file, "{line}"))?;
    let mut best = vec![Times { ours: Duration::MAX, peer: None }; rows.len()];
    for _ in 0..options.race.rounds() {
        let start = Instant::now();
        while start.elapsed() < PASS_TIME {
            for (row, best) in zip(rows, &mut best) {
                let (result, time) = timed(|| options.solver().solve(&row.puzzle));
                row.check("ninefold", &answer(result))?;
                best.ours = best.ours.min(time);
            }
        }
        let (Some(peer), Some(_)) = (&options.peer, &lines) else { continue };
        let answers = peer.run_each(file.path()).with_context(|| format!("{} on {name}", peer.name))?;
        ensure!(answers.len() == rows.len(), "{} answers to {} puzzles", answers.len(), rows.len());
        for ((row, best), (answer, time)) in zip(zip(rows, &mut best), answers) {
            row.check(&peer.name, &answer)?;
            best.peer = Some(best.peer.map_or(time, |best| best.min(time)));
        }
    }
    Ok(best)
}

fn slow_puzzles(rows: &[Row], times: &[Times], peer: &str) -> Vec<String> {
    let note = |(row, times): (&Row, &Times)| {
        let theirs = times.peer.filter(|&theirs| times.ours > SLOW.max(theirs))?;
        Some(format!("{} takes {} ms, and {peer} {} ms", row.name, millis(times.ours), millis(theirs)))
    };
    zip(rows, times).filter_map(note).collect()
}

/// One try at a puzzle that may never end.
fn attempt(options: &Options, row: &Row) -> Result<String> {
    eprintln!("trying {}", row.name);
    let (result, time) = timed(|| options.solver().timeout(TIME_LIMIT).solve(&row.puzzle));
    let answer = answer(result);
    if answer != "timeout" {
        row.check("ninefold", &answer)?;
    }
    Ok(format!("{}: {answer} after {} ms", row.name, millis(time)))
}

fn answer(result: Result<Solution, SolveError>) -> String {
    match result {
        Ok(solution) => {
            let digits: Vec<String> =
                solution.digits().map(|digit| solution.shape().value(digit).to_string()).collect();
            digits.join(" ")
        }
        Err(SolveError::NoSolution) => "none".into(),
        Err(SolveError::MultipleSolutions { .. }) => "multiple".into(),
        Err(_) => "timeout".into(),
    }
}

fn millis(time: Duration) -> String {
    figure(time.as_secs_f64() * 1e3)
}
