//! The C library, which `cargo build --release -p ninefold-c` must have built.

use std::ffi::c_int;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use libloading::{Library, library_filename};
use ninefold::{Puzzle, Solver};

use super::bindings::script;
use crate::protocol::timed;
use crate::race::Race;
use crate::sets::{Sampling, speed_names};
use crate::subject::{machine, puzzle};
use crate::table::{Table, figure};

type SolveBatch = unsafe extern "C" fn(*const u8, usize, *mut u8, *mut u8) -> c_int;

#[derive(clap::Args)]
pub struct Options {
    /// The shared library [default: the one in target/release]
    #[arg(long)]
    library: Option<PathBuf>,
    /// The puzzles in a batch. A set is repeated to make so many
    #[arg(long, default_value_t = 100_000)]
    rows: usize,
    #[command(flatten)]
    sampling: Sampling,
    #[command(flatten)]
    race: Race,
}

pub fn run(options: &Options) -> Result<()> {
    let usual = || PathBuf::from(script("../target/release")).join(library_filename("ninefold"));
    // SAFETY: the library runs nothing as it loads, and its header gives the function this type.
    let library =
        unsafe { Library::new(options.library.clone().unwrap_or_else(usual)) }.context("build it first")?;
    let solve_batch = unsafe { library.get::<SolveBatch>(b"ninefold_solve_batch") }?;

    let mut table = Table::new("ns a puzzle", ["Rust", "C", "Ratio"]);
    for name in speed_names() {
        let grids = options.sampling.draw(name)?.grids;
        let puzzles: Vec<Puzzle> = grids.iter().map(puzzle).cycle().take(options.rows).collect();
        let digits: Vec<u8> = puzzles.iter().flat_map(Puzzle::digits).collect();
        let (mut solutions, mut counts) = (vec![0; digits.len()], vec![0; puzzles.len()]);
        let (mut rust, mut c) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..options.race.rounds() {
            let (results, time) = timed(|| Solver::new().solve_batch(&puzzles));
            rust = rust.min(time.as_secs_f64());
            // SAFETY: each array has room for every puzzle.
            let (status, time) = timed(|| unsafe {
                solve_batch(digits.as_ptr(), puzzles.len(), solutions.as_mut_ptr(), counts.as_mut_ptr())
            });
            c = c.min(time.as_secs_f64());
            let agree =
                results.iter().zip(solutions.chunks(81)).zip(&counts).all(|((result, row), &count)| {
                    match result {
                        Ok(solution) => count == 1 && solution.digits().eq(row.iter().copied()),
                        Err(_) => count != 1,
                    }
                });
            ensure!(status == 0 && agree, "C and Rust disagree on {name}");
        }
        let scale = 1e9 / options.rows as f64;
        table.row(name, [rust * scale, c * scale, c / rust].map(figure));
    }
    println!("{}.\n\n{table}", machine());
    Ok(())
}
