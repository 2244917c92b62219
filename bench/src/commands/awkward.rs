//! Grids that stall other solvers. Whether one stalls depends on how it is written, so each is permuted.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Result, ensure};
use fastrand::Rng;
use ninefold::Solver;

use crate::permute::permute;
use crate::protocol::timed;
use crate::sets::Set;
use crate::subject;
use crate::table::{Table, figure};

#[derive(clap::Args)]
pub struct Options {
    /// Permutations of each grid
    #[arg(long, default_value = "100")]
    permutations: NonZeroUsize,
    /// Seed for the permutations
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let set = Set::from_counts("awkward", "answers/awkward.tsv")?;
    let (solver, mut rng) = (Solver::new(), Rng::with_seed(options.seed));
    let mut runs = Vec::new();
    for (original, &expected) in set.grids.iter().zip(set.counts.iter().flatten()) {
        for _ in 0..options.permutations.get() {
            let grid = permute(original, &mut rng);
            let puzzle = subject::puzzle(&grid);
            let (result, time) = timed(|| solver.solve(&puzzle));
            let answer = subject::answer(result)?;
            ensure!(
                answer.count(&grid) == Some(expected),
                "{grid} should count {expected}, but gave {answer}"
            );
            runs.push((time, grid));
        }
    }
    let mean = runs.iter().map(|(time, _)| time.as_secs_f64()).sum::<f64>() / runs.len() as f64;

    // The slowest may only have been unlucky with the scheduler. Time them again, until none left can be worst.
    runs.sort_by_key(|&(time, _)| Reverse(time));
    let (mut worst, mut slowest) = (Duration::ZERO, &runs[0].1);
    for (first_time, grid) in &runs {
        if *first_time <= worst {
            break;
        }
        let time = subject::best_time(&solver, grid, 3);
        if time > worst {
            (worst, slowest) = (time, grid);
        }
    }

    let mut table = Table::new("", ["Grids", "Mean, ms", "Worst, ms"]);
    table.row(&set.name, [runs.len().to_string(), figure(mean * 1e3), figure(worst.as_secs_f64() * 1e3)]);
    println!("{}.\n\n{table}\nEvery verdict is right. The slowest grid is `{slowest}`.", subject::machine());
    Ok(())
}
