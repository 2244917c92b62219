//! Large grids and pencil marks, where the solver to beat is a general SAT solver.

use anyhow::Result;
use ninefold::Puzzle;

use crate::contender::Contender;
use crate::protocol::timed;
use crate::race::{Goal, Race};
use crate::sets::Set;
use crate::subject::{machine, puzzle};
use crate::table::{Table, figure};

#[derive(clap::Args)]
pub struct Options {
    /// Race this solver, given as for `speed`, instead of CaDiCaL
    #[arg(long, value_name = "NAME=COMMAND")]
    solver: Option<Contender>,
    #[command(flatten)]
    race: Race,
}

pub fn run(options: &Options) -> Result<()> {
    let sets = [
        Set::from_lines("top44 (16x16)", "sizes/top44-16x16.txt")?,
        Set::from_folder("25x25-open", "sizes/25x25-open")?,
        Set::from_lines("sukaku-hard", "sizes/sukaku-hard.txt")?,
    ];
    let rival = options.solver.clone().map_or_else(Contender::cadical, Ok)?;
    let contenders = [Contender::ninefold("ninefold", "solve")?, rival];
    let mut table = Table::new("Mean ms a puzzle", ["ninefold", &contenders[1].name, "Times as fast"]);
    for set in &sets {
        let timings = options.race.run(set, Goal::Unique, &contenders)?;
        let (ours, theirs) = (timings[0].seconds, timings[1].seconds);
        table.row(&set.name, [ours * 1e3, theirs * 1e3, theirs / ours].map(figure));
    }
    let open: Vec<_> = sets[1].grids.iter().map(puzzle).collect();
    let (_, time) = timed(|| open.iter().map(Puzzle::check).collect::<Vec<_>>());
    let checking = figure(time.as_secs_f64() * 1e3 / open.len() as f64);
    table.row("25x25-open, `check`", [checking, String::new(), String::new()]);
    print!("{}.\n\n{table}", machine());
    if options.solver.is_none() {
        println!("\nCaDiCaL's time leaves out the encoding; ninefold's leaves out nothing.");
    }
    Ok(())
}
