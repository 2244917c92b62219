//! The command line, and the options that commands share.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use ninefold::{Alphabet, Shape, Solver};

use crate::commands::{canonical, check, count, explain, generate, hint, solve};
use crate::output::Output;
use crate::print;
use crate::report::Status;

const EXAMPLES: &str = "\
Examples:
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve puzzles.csv.gz --format csv --output solved.csv
  ninefold check pasted.txt
  ninefold hint so-far.txt --level nudge
  ninefold generate --count 100 --difficulty hard | ninefold print --answers --output book.pdf

Exit status:
  0  every puzzle gave what was asked
  1  some puzzle had no solution, several, a wrong answer or a timeout
  2  unreadable input, no puzzle at all, bad usage or an I/O error";

/// A very fast Sudoku solver that proves its answers
#[derive(Parser)]
#[command(name = "ninefold", after_help = EXAMPLES, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub verb: Verb,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Solve puzzles, proving that each solution is the only one
    Solve(solve::Options),
    /// Count solutions
    Count(count::Options),
    /// Say what is wrong with a puzzle, or audit a data set's answers
    Check(check::Options),
    /// Rewrite puzzles in another format, without solving them
    #[command(after_help = "Example:\n  ninefold convert forum-post.txt --format line")]
    Convert(Common),
    /// Give the next step from a position, or point out a mistake
    Hint(hint::Options),
    /// Solve step by step, saying why each digit goes where it does
    Explain(explain::Options),
    /// Rate puzzles on the Sudoku Explainer scale
    #[command(after_help = "Example:\n  ninefold rate puzzles.txt --format csv")]
    Rate(Common),
    /// Make puzzles, each with exactly one solution
    Generate(generate::Options),
    /// Lay puzzles out on PDF or SVG pages, with an answer key if wanted
    Print(print::Options),
    /// Remove clues until each one is needed
    #[command(after_help = "Example:\n  ninefold minimize puzzles.txt")]
    Minimize(Common),
    /// Give each puzzle's minlex form, or drop equivalent puzzles
    Canonical(canonical::Options),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(ninefold completions bash)")]
    Completions { shell: clap_complete::Shell },
}

impl Cli {
    pub fn read() -> Self {
        let version = format!("{} ({})", env!("CARGO_PKG_VERSION"), ninefold::backend());
        let matches = Self::command().version(version).get_matches_from(std::env::args_os().map(shield));
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

/// A puzzle whose blanks are dashes would be taken for an option, so it gets a leading space.
fn shield(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if text.len() >= 16 && text.starts_with('-') && !text.contains(char::is_alphabetic) => {
            format!(" {text}").into()
        }
        _ => argument,
    }
}

pub fn print_completions(shell: clap_complete::Shell) -> Result<Status, String> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
    Output::open(None)?.write(&script);
    Ok(Status::Done)
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// One line for each puzzle
    Line,
    /// Drawn grids, for people
    Grid,
    /// One JSON object a line
    Json,
    /// The input's columns, then the results
    Csv,
}

/// Where puzzles come from, and how to read them.
#[derive(Args, Clone)]
pub struct Reading {
    /// A file, `-`, or a puzzle typed in place [default: standard input]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    /// The rows and columns of one box, such as 2x6 [default: from the size]
    #[arg(long = "box", value_name = "HxW")]
    pub shape: Option<Shape>,
    /// The symbols for the digits, in order, such as 0123456789ABCDEF
    #[arg(long, value_name = "SYMBOLS")]
    pub alphabet: Option<Alphabet>,
}

/// Where results go.
#[derive(Args, Clone)]
pub struct Writing {
    /// How to write results [default: grid for one puzzle on a terminal, otherwise line]
    #[arg(short, long)]
    pub format: Option<Format>,
    /// Write to a file, which is replaced only once the output is complete
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Print no notes, progress or summary; errors are still shown
    #[arg(short, long)]
    pub quiet: bool,
}

/// How much of the machine the work may have.
#[derive(Args, Clone)]
pub struct Effort {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

impl Effort {
    pub fn threads(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from).min(1024)
    }

    /// A solver for one thread of the pipeline.
    pub fn solver(&self) -> Solver {
        self.timeout.into_iter().fold(Solver::new(), Solver::timeout)
    }
}

#[derive(Args, Clone)]
pub struct Common {
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub writing: Writing,
    #[command(flatten)]
    pub effort: Effort,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a positive number of seconds")
}

/// A number of solutions, or `none` for as many as there are.
pub fn limit(text: &str) -> Result<u64, &'static str> {
    match text {
        "none" => Ok(u64::MAX),
        _ => text.parse().ok().filter(|&limit| limit > 0).ok_or("expected a positive whole number, or none"),
    }
}
