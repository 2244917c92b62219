//! The options that commands share.

use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, ValueEnum};
use ninefold::{Alphabet, Rules, Shape, Solver};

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
    /// A text file, a picture (PNG, JPEG, WebP or GIF), `-`, or a puzzle or link typed in place [default: standard input]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    /// The rows and columns of one box, such as 2x6 [default: from the size]
    #[arg(long = "box", value_name = "HxW")]
    pub shape: Option<Shape>,
    /// The symbols for the digits, in order, such as 0123456789ABCDEF
    #[arg(long, value_name = "SYMBOLS")]
    pub alphabet: Option<Alphabet>,
    /// The column or key that holds the puzzle [default: from the content]
    #[arg(long = "puzzle", value_name = "NAME")]
    pub puzzle_name: Option<String>,
    /// The column or key that holds the answer [default: from the content]
    #[arg(long = "answer", value_name = "NAME")]
    pub answer_name: Option<String>,
    /// Fetch the SudokuPad short links in files too; one typed as an argument always is
    #[arg(long)]
    pub fetch: bool,
    #[command(flatten)]
    pub variant: Variant,
}

/// The rules to add to every puzzle.
#[derive(Args, Clone)]
pub struct Variant {
    /// Add a rule: diagonal, windoku, disjoint, anti-knight, anti-king, non-consecutive, or an item such as
    /// Thermo~R1C1~R1C2; may be repeated
    #[arg(long = "rule", value_name = "RULE")]
    rules: Vec<Rules>,
}

impl Variant {
    pub fn rules(&self) -> Option<Rules> {
        (!self.rules.is_empty()).then(|| self.rules.iter().fold(Rules::new(), Rules::and))
    }
}

/// The values of `--format`. A command may have more of them than [`Format`].
pub trait Formats: ValueEnum + Copy + Send + Sync + 'static {}

impl<F: ValueEnum + Copy + Send + Sync + 'static> Formats for F {}

/// Where results go.
#[derive(Args, Clone)]
pub struct Writing<F: Formats = Format> {
    /// How to write results [default: by the output's name if it ends in .csv, .json or .jsonl; grid for one
    /// puzzle on a terminal; otherwise line]
    #[arg(short, long)]
    pub format: Option<F>,
    /// Write to a file, which is replaced only once the output is complete
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Put this before ninefold's own CSV headings, so that none repeats one of the input's
    #[arg(long, value_name = "TEXT")]
    pub prefix: Option<String>,
    /// Print no notes, progress or summary; errors and warnings are still shown
    #[arg(short, long)]
    pub quiet: bool,
}

impl Writing {
    /// The format that was asked for, outright or by the output's name.
    pub fn format(&self) -> Option<Format> {
        self.format.or_else(|| {
            let name = self.output.as_ref()?.file_name()?.to_string_lossy().to_lowercase();
            match name.strip_suffix(".gz").unwrap_or(&name).rsplit_once('.')?.1 {
                "csv" => Some(Format::Csv),
                "json" | "jsonl" => Some(Format::Json),
                _ => None,
            }
        })
    }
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
pub struct Common<F: Formats = Format> {
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub writing: Writing<F>,
    #[command(flatten)]
    pub effort: Effort,
}

impl<F: Formats> Common<F> {
    pub fn map_format(&self, shared: impl FnOnce(F) -> Format) -> Common {
        let Self { reading, writing: Writing { format, output, prefix, quiet }, effort } = self.clone();
        Common { reading, writing: Writing { format: format.map(shared), output, prefix, quiet }, effort }
    }
}

/// Names for the help and the shell to offer, read by the library so that any spelling of them will do.
#[derive(Clone)]
pub struct Names<T>(pub &'static [&'static str], pub fn(&str) -> Option<T>);

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Names<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let Self(names, from_name) = *self;
        let parse =
            move |name: &str| from_name(name).ok_or_else(|| format!("expected one of {}", names.join(", ")));
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a positive number of seconds")
}

/// Short enough to type again, and for JSON readers to hold exactly.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(0) >> 24
}

/// A number of solutions, or `none` for as many as there are.
pub fn limit(text: &str) -> Result<u64, &'static str> {
    match text {
        "none" => Ok(u64::MAX),
        _ => text.parse().ok().filter(|&limit| limit > 0).ok_or("expected a positive whole number, or none"),
    }
}
