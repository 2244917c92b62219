//! Making puzzles and canonical forms, beside the `sudoku` crate and qqwing.

use std::io::Write;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use ninefold::{Difficulty, Generator, Puzzle, Symmetry};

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

/// Seconds a puzzle.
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
            table
                .row(name, [figure(time * 1e6), rival.into(), figure(best[0] * 1e6), figure(best[0] / time)]);
        }
        Ok(())
    };
    race(&["Generate, ungraded".into()], &[&|| generate(None, 20_000)], "`sudoku` crate", &|| {
        crate_at("generate")
    })?;
    let grades = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];
    let graded = grades.map(|difficulty| move || generate(Some(difficulty), 1000));
    let names = grades.map(|difficulty| format!("Generate, {difficulty}"));
    race(&names, &graded.each_ref().map(|measure| measure as Measure), "qqwing, intermediate", &qqwing)?;
    race(&[format!("Canonical form, {name}")], &[&canonical], "`sudoku` crate", &|| crate_at("canonical"))?;
    println!("One thread, `rotate180`. {}.\n\n{table}", machine());
    Ok(())
}

fn generate(difficulty: Option<Difficulty>, count: usize) -> Result<f64> {
    let generator =
        difficulty.into_iter().fold(Generator::new(1).symmetry(Symmetry::Rotate180), Generator::difficulty);
    let puzzles = generator.puzzles()?;
    Ok(timed(|| puzzles.take(count).collect::<Vec<_>>()).1.as_secs_f64() / count as f64)
}

fn qqwing() -> Result<f64> {
    let arguments =
        ["--generate", "200", "--difficulty", "intermediate", "--symmetry", "rotate180", "--one-line"];
    let (output, time) = timed(|| Command::new("qqwing").args(arguments).output());
    ensure!(output.context("cannot start qqwing; is it installed?")?.status.success(), "qqwing failed");
    Ok(time.as_secs_f64() / 200.0)
}
