//! The headline race: 9x9 puzzles on one thread, each solution proved unique.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::chart::Chart;
use crate::contender::Contender;
use crate::race::{Goal, Race, Timing};
use crate::sets::{self, Sampling};
use crate::subject::machine;
use crate::table::{Table, figure};

#[derive(clap::Args)]
pub struct Options {
    /// The sets to race on, separated by commas [default: all]
    #[arg(long, value_delimiter = ',')]
    sets: Vec<String>,
    /// Add rows for a back end: avx512, avx2, sse4.2, sse2, neon or portable
    #[arg(long, value_name = "NAME")]
    backend: Vec<String>,
    /// Add a solver; in its command, a pair of braces stands for a file of one-line puzzles
    ///
    /// It must print a line for each puzzle: the solution, `none`, `multiple` or a count. If it prints
    /// `seconds: X` on standard error, that is its time for the file; otherwise its wall time is.
    #[arg(long, value_name = "NAME=COMMAND")]
    solver: Vec<Contender>,
    /// Leave out the textbook methods
    #[arg(long)]
    no_textbook: bool,
    /// Draw the ratios as a bar chart
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
    #[command(flatten)]
    sampling: Sampling,
    #[command(flatten)]
    race: Race,
}

pub fn run(options: &Options) -> Result<()> {
    let names: Vec<&str> = match options.sets.as_slice() {
        [] => sets::speed_names().into(),
        chosen => chosen.iter().map(String::as_str).collect(),
    };
    let sets = names.iter().map(|name| options.sampling.draw(name)).collect::<Result<Vec<_>>>()?;
    let (contenders, baseline) = line_up(options)?;
    let races = sets.iter().map(|set| options.race.run(set, Goal::Unique, &contenders));
    let races = races.collect::<Result<Vec<_>>>()?;

    let groups: Vec<String> = sets.into_iter().map(|set| set.name).collect();
    let mut times = Table::new("ns a puzzle", &groups);
    let mut ratios = Table::new("Times as fast as the crate", &groups);
    let mut series = Vec::new();
    for (row, contender) in contenders.iter().enumerate() {
        let ratio = |race: &Vec<Timing>| race[baseline].seconds / race[row].seconds;
        let cell = |race: &Vec<Timing>, value, bound| match race[row].answered {
            0 => format!("{bound}{}", figure(value)),
            _ => figure(value),
        };
        times.row(&contender.name, races.iter().map(|race| cell(race, race[row].seconds * 1e9, '>')));
        ratios.row(&contender.name, races.iter().map(|race| cell(race, ratio(race), '<')));
        if !contender.samples {
            series.push((contender.name.replace('`', ""), races.iter().map(ratio).collect()));
        }
    }
    let subtitle = format!("One thread, proving uniqueness. {}.", machine());
    print!("{subtitle}\n\n{times}\n{ratios}");
    if !options.no_textbook {
        println!("\nThe textbook figures are estimates, from the puzzles that each finishes in one second.");
    }
    if let Some(file) = &options.chart {
        let chart = Chart { title: "Times as fast as the sudoku crate".into(), subtitle, groups, series };
        std::fs::write(file, chart.to_string())
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}

/// The contenders, and the crate's place among them.
fn line_up(options: &Options) -> Result<(Vec<Contender>, usize)> {
    let ours = [
        Contender::ninefold("`Puzzle::solve`", "solve")?,
        Contender::ninefold("`Solver::solve_batch`", "solve-batch")?,
    ];
    let mut contenders = ours.to_vec();
    for backend in &options.backend {
        contenders.extend(ours.iter().map(|contender| contender.on(backend)));
    }
    let baseline = contenders.len();
    contenders.push(Contender::sudoku_crate("solve")?);
    contenders.extend_from_slice(&options.solver);
    if !options.no_textbook {
        contenders.extend([Contender::textbook("candidates")?, Contender::textbook("backtrack")?]);
    }
    Ok((contenders, baseline))
}
