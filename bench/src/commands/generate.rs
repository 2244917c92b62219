//! Making puzzles and canonical forms, beside the `sudoku` crate, qqwing and Simon Tatham's Solo.

use std::io::{ErrorKind, Write};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use ninefold::{Addition, Difficulty, Generator, Puzzle, Rating, Shape, Symmetry, Technique, Variant};

use crate::contender::Contender;
use crate::protocol::{best_pass, timed};
use crate::sets::{Sampling, speed_names};
use crate::subject::{machine, puzzle};
use crate::table::{Table, figure};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    sampling: Sampling,
    /// Run each contender this many times, and keep its best
    #[arg(long, default_value = "3")]
    rounds: usize,
}

/// It has 98,908 solutions.
const DRAFT: &str = "53..7....6..19.....98......8...6...3...8.3...7.......6.6.....8.....19.......8..7.";

/// Seconds a puzzle; infinite for a rival that is not installed.
type Measure<'a> = &'a dyn Fn() -> Result<f64>;

pub fn run(options: &Options) -> Result<()> {
    let name = if speed_names().contains(&"17-clue") { "17-clue" } else { "typical" };
    let puzzles: Vec<Puzzle> = options.sampling.draw(name)?.grids.iter().take(5000).map(puzzle).collect();
    let mut file = tempfile::NamedTempFile::new()?;
    puzzles.iter().try_for_each(|puzzle| writeln!(file, "{puzzle}"))?;
    let crate_at = |task| -> Result<f64> {
        Ok(Contender::sudoku_crate(task)?.run(file.path())?.1.as_secs_f64() / puzzles.len() as f64)
    };
    let canonical = || {
        let (_, time) = best_pass(&puzzles, |all| all.iter().map(Puzzle::canonical).collect::<Vec<_>>());
        Ok(time.as_secs_f64() / puzzles.len() as f64)
    };

    let mut table = Table::new("µs a puzzle", ["ninefold", "Rival", "Its time", "Times as fast"]);
    let mut race = |names: &[String], ours: &[Measure], rival: &str, theirs: Measure| -> Result<()> {
        let mut best = vec![f64::INFINITY; 1 + ours.len()];
        for _ in 0..options.rounds {
            for (best, measure) in best.iter_mut().zip([theirs].iter().chain(ours)) {
                *best = best.min(measure()?);
            }
        }
        for (name, time) in names.iter().zip(&best[1..]) {
            let [theirs, ratio] = match best[0].is_finite() {
                true => [figure(best[0] * 1e6), figure(best[0] / time)],
                false => ["not installed".into(), String::new()],
            };
            table.row(name, [figure(time * 1e6), rival.into(), theirs, ratio]);
        }
        Ok(())
    };
    let plain = || Generator::new(1).symmetry(Symmetry::Rotate180);
    let ungraded = || generate(plain(), 20_000);
    race(&["Generate, ungraded".into()], &[&ungraded], "`sudoku` crate", &|| crate_at("generate"))?;

    let grades = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];
    let graded = grades.map(|difficulty| move || generate(plain().difficulty(difficulty), 1000));
    let names = grades.map(|difficulty| format!("Generate, {difficulty}"));
    race(&names, &graded.each_ref().map(|measure| measure as Measure), "qqwing, intermediate", &qqwing)?;

    let (nested, large) = (Rating::new(9.5)..=Rating::new(10.5), Shape::of_size(16)?);
    for (name, generator, count) in [
        ("easy", Generator::new(1).difficulty(Difficulty::Easy), 2000),
        ("extreme", Generator::new(1).difficulty(Difficulty::Extreme), 100),
        ("9.5 to 10.5", Generator::new(1).ratings(nested), 5),
        ("16x16", Generator::new(1).shape(large), 32),
    ] {
        let (ours, name) = (|| generate(generator.clone(), count), format!("Generate, {name}, no symmetry"));
        race(&[name], &[&ours], "ninefold, ungraded", &|| generate(Generator::new(1), 5000))?;
    }

    let newspaper = || generate(plain().difficulty(Difficulty::Easy).clues(36..=40), 5000);
    race(&["Generate, easy, 36 to 40 clues".into()], &[&newspaper], "ninefold, easy", &graded[0])?;

    let techniques = [Technique::XWing, Technique::Skyscraper, Technique::WWing];
    let lessons = techniques.map(|technique| move || generate(plain().technique(technique), 200));
    let names = techniques.map(|technique| format!("Generate, {technique}"));
    let measures = lessons.each_ref().map(|measure| measure as Measure);
    race(&names, &measures, "ninefold, 1,000 ungraded", &|| Ok(1000.0 * ungraded()?))?;

    for (name, generator, parameters) in [
        ("diagonal", plain().rules("diagonal".parse()?), "3x3x"),
        ("jigsaw", plain().variant(Variant::Jigsaw), "9j"),
        ("killer", plain().variant(Variant::Killer), "3x3k"),
    ] {
        let (ours, rival) = (|| generate(generator.clone(), 200), format!("Solo, `{parameters}`"));
        race(&[format!("Generate, {name}")], &[&ours], &rival, &|| solo(parameters))?;
    }
    let killer = || plain().variant(Variant::Killer);
    let killers = grades.map(|difficulty| move || generate(killer().difficulty(difficulty), 30));
    let names = grades.map(|difficulty| format!("Generate, {difficulty} killer"));
    let measures = killers.each_ref().map(|measure| measure as Measure);
    race(&names, &measures, "ninefold, 50 ungraded killers", &|| Ok(50.0 * generate(killer(), 200)?))?;

    let draft: Puzzle = DRAFT.parse()?;
    let suggest = || {
        let (found, time) = timed(|| draft.suggest(Addition::ALL, u64::MAX));
        Ok(time.as_secs_f64() / found?.count as f64)
    };
    let list = || {
        let (count, time) = timed(|| draft.solutions().count());
        Ok(time.as_secs_f64() / count as f64)
    };
    race(&["Suggest, for each solution of a draft".into()], &[&suggest], "ninefold, listing them", &list)?;
    race(&[format!("Canonical form, {name}")], &[&canonical], "`sudoku` crate", &|| crate_at("canonical"))?;
    println!("One thread, `rotate180` unless a row says otherwise. {}.\n\n{table}", machine());
    Ok(())
}

fn generate(generator: Generator, count: usize) -> Result<f64> {
    let puzzles = generator.puzzles()?;
    Ok(timed(|| puzzles.take(count).collect::<Vec<_>>()).1.as_secs_f64() / count as f64)
}

fn qqwing() -> Result<f64> {
    rival("qqwing", 200, &["--difficulty", "intermediate", "--symmetry", "rotate180", "--one-line"])
}

/// Debian's `sgt-puzzles`. What follows `#` is a seed.
fn solo(parameters: &str) -> Result<f64> {
    rival("/usr/games/sgt-solo", 200, &[&format!("{parameters}#1")])
}

fn rival(program: &str, count: usize, arguments: &[&str]) -> Result<f64> {
    let (output, time) =
        timed(|| Command::new(program).args(["--generate", &count.to_string()]).args(arguments).output());
    if output.as_ref().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
        return Ok(f64::INFINITY);
    }
    ensure!(output.with_context(|| format!("cannot start {program}"))?.status.success(), "{program} failed");
    Ok(time.as_secs_f64() / count as f64)
}
