//! Measures ninefold beside other solvers. Tables go to standard output, progress to standard error.

mod chart;
mod commands;
mod contender;
mod grid;
mod homemade;
mod permute;
mod protocol;
mod race;
mod sets;
mod subject;
mod table;
mod variant_sets;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{
    awkward, bindings, c, dataset, generate, hunt, paths, peak, pictures, program, rate, sizes, speed,
    variants, worker,
};

/// Measures ninefold beside other solvers, on the puzzle sets in the folder $NINEFOLD_DATA.
/// With no command, it runs `speed`.
#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    speed: speed::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Solve 9x9 puzzles and prove each solution unique
    Speed(speed::Options),
    /// Any solution, no solution, short batches and counting
    Paths(paths::Options),
    /// Grids that stall other solvers
    Awkward(awkward::Options),
    /// Large grids and pencil marks, beside CaDiCaL
    Sizes(sizes::Options),
    /// Killer, jigsaw and other variants, beside a solver of your choice
    Variants(variants::Options),
    /// Search for the sparse grid that takes ninefold longest
    Hunt(hunt::Options),
    /// The whole program, from file to output, beside the library
    Program(program::Options),
    /// Ratings: agreement with Sudoku Explainer, and speed
    Rate(rate::Options),
    /// A data set's commands: `score`, `rate --quick` and shuffles
    Dataset(dataset::Options),
    /// Making puzzles and canonical forms, beside the sudoku crate, qqwing and Solo
    Generate(generate::Options),
    /// Reading pictures: how many are right, and the time beside decoding
    Pictures(pictures::Options),
    /// The installed Python module, beside the library
    Python(bindings::Options),
    /// The built C library, beside the Rust one
    C(c::Options),
    /// The built npm package under Node, beside the sudoku crate
    Node(bindings::Options),
    /// The CPU's peak rate of vector operations
    Peak,
    #[command(hide = true)]
    Worker(worker::Options),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Speed(cli.speed)) {
        Command::Speed(options) => speed::run(&options),
        Command::Paths(options) => paths::run(&options),
        Command::Awkward(options) => awkward::run(&options),
        Command::Sizes(options) => sizes::run(&options),
        Command::Variants(options) => variants::run(&options),
        Command::Hunt(options) => hunt::run(&options),
        Command::Program(options) => program::run(&options),
        Command::Rate(options) => rate::run(&options),
        Command::Dataset(options) => dataset::run(&options),
        Command::Generate(options) => generate::run(&options),
        Command::Pictures(options) => pictures::run(&options),
        Command::Python(options) => bindings::python(&options),
        Command::C(options) => c::run(&options),
        Command::Node(options) => bindings::node(&options),
        Command::Peak => peak::run(),
        Command::Worker(options) => worker::run(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
