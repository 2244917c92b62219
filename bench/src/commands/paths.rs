//! The library's other paths: any solution, no solution, short batches and counting.

use anyhow::Result;

use crate::contender::Contender;
use crate::race::{Goal, Race};
use crate::sets::{self, Sampling, Set};
use crate::table::{Table, figure};
use crate::{homemade, subject};

const BATCH_LENGTHS: [usize; 5] = [1, 16, 256, 1024, 4096];
const BATCH_SETS: [&str; 4] = ["easy", "typical", "multiple", "hardest-11"];

#[derive(clap::Args)]
pub struct Options {
    /// The parts to run, separated by commas
    #[arg(long, value_delimiter = ',', default_value = "any,none,batches,count")]
    parts: Vec<Part>,
    #[command(flatten)]
    sampling: Sampling,
    #[command(flatten)]
    race: Race,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    Any,
    None,
    Batches,
    Count,
}

pub fn run(options: &Options) -> Result<()> {
    println!("{}.", subject::machine());
    for part in &options.parts {
        match part {
            Part::Any => any_solution(options)?,
            Part::None => no_solution(options)?,
            Part::Batches => batch_lengths(options)?,
            Part::Count => counting(options)?,
        }
    }
    Ok(())
}

fn any_solution(options: &Options) -> Result<()> {
    let contenders = [
        Contender::sudoku_crate("any")?,
        Contender::ninefold("`Puzzle::solve_any`", "any")?,
        Contender::ninefold("`Solver::solve_any_batch`", "any-batch")?,
    ];
    let sets = draw(options, sets::speed_names())?;
    compare(options, "Any solution, ns a puzzle", 1e9, &sets, Goal::Any, &contenders)
}

fn no_solution(options: &Options) -> Result<()> {
    let contenders = [
        Contender::sudoku_crate("solve")?,
        Contender::ninefold("`Puzzle::solve`", "solve")?,
        Contender::ninefold("`Solver::solve_batch`", "solve-batch")?,
    ];
    let (typical, mut rng) = (options.sampling.draw("typical")?, options.sampling.rng());
    let grids = typical.grids.iter().map(|grid| homemade::spoiled(grid, &mut rng)).collect();
    let set = Set::new(format!("{} with a wrong clue", typical.name), grids);
    compare(options, "No solution, ns a puzzle", 1e9, &[set], Goal::Unique, &contenders)
}

fn batch_lengths(options: &Options) -> Result<()> {
    let mut contenders = vec![Contender::ninefold("One at a time", "solve")?];
    for length in BATCH_LENGTHS {
        let (name, arguments) = (format!("Batches of {length}"), format!("solve-batch --batch {length}"));
        contenders.push(Contender::ninefold(&name, &arguments)?);
    }
    compare(options, "Batches, ns a puzzle", 1e9, &draw(options, &BATCH_SETS)?, Goal::Unique, &contenders)
}

fn counting(options: &Options) -> Result<()> {
    let all = if sets::has_data() {
        Set::from_counts("counts", "answers/counts.tsv")?
    } else {
        let mut rng = options.sampling.rng();
        Set::new("home-made counts", (0..40).map(|index| homemade::open(index % 5, &mut rng)).collect())
    };
    let counted = all.grids.iter().map(|grid| (subject::puzzle(grid).count_solutions(u64::MAX), grid));
    let largest = counted.max_by_key(|&(count, _)| count);
    let largest = largest.map(|(count, grid)| Set::new(format!("the largest ({count})"), vec![grid.clone()]));

    let cores = std::thread::available_parallelism()?;
    let contenders = [
        Contender::sudoku_crate("count")?,
        Contender::ninefold("`Solver::count`", "count")?,
        Contender::ninefold(&format!("`Solver::count`, {cores} threads"), "count --threads 0")?,
    ];
    let sets: Vec<Set> = [all].into_iter().chain(largest).collect();
    compare(options, "Counting, ms a puzzle", 1e3, &sets, Goal::Count, &contenders)
}

/// Those of the named speed sets that are to be had.
fn draw(options: &Options, names: &[&str]) -> Result<Vec<Set>> {
    let present = names.iter().filter(|name| sets::speed_names().contains(name));
    present.map(|name| options.sampling.draw(name)).collect()
}

/// Races on each set, and prints each contender's time and how many times as fast as the first it is.
fn compare(
    options: &Options,
    title: &str,
    units_a_second: f64,
    sets: &[Set],
    goal: Goal,
    contenders: &[Contender],
) -> Result<()> {
    let races = sets.iter().map(|set| options.race.run(set, goal, contenders)).collect::<Result<Vec<_>>>()?;
    let mut table = Table::new(title, sets.iter().map(|set| &set.name));
    for (row, contender) in contenders.iter().enumerate() {
        let cells = races.iter().map(|race| {
            let time = figure(race[row].seconds * units_a_second);
            if row == 0 {
                time
            } else {
                format!("{time} ({}×)", figure(race[0].seconds / race[row].seconds))
            }
        });
        table.row(&contender.name, cells);
    }
    print!("\n{table}");
    Ok(())
}
