//! The root of the command line: which commands there are.

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::commands::{
    candidates, canonical, check, convert, count, draw, explain, generate, hint, minimize, print, rate,
    score, shuffle, solve, suggest,
};
use crate::output::Output;
use crate::report::Status;

const EXAMPLES: &str = "\
Examples:
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve puzzles.csv.gz --format csv --output solved.csv
  ninefold solve pasted.txt --rule diagonal --rule anti-knight
  ninefold check pasted.txt
  ninefold solve photo.jpg
  ninefold hint so-far.txt --level nudge
  ninefold generate --count 100 --difficulty hard | ninefold print --answers --output book.pdf

Exit status:
  0  every puzzle gave what was asked
  1  some puzzle had no solution, several, a wrong answer, a timeout or rules that were not read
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
    /// Give the digits that each cell has in some solution
    Candidates(candidates::Options),
    /// Rewrite puzzles in another format, without solving them
    Convert(convert::Options),
    /// Give the next step from a position, or point out a mistake
    Hint(hint::Options),
    /// Solve step by step, saying why each digit goes where it does
    Explain(explain::Options),
    /// Rate puzzles on the Sudoku Explainer scale
    Rate(rate::Options),
    /// Make puzzles, each with exactly one solution
    Generate(generate::Options),
    /// Lay puzzles out on PDF or SVG pages, with an answer key if wanted
    Print(print::Options),
    /// Draw each bare grid or its answer, as SVG, PNG or PDF
    Draw(draw::Options),
    /// Remove clues until each one is needed
    Minimize(minimize::Options),
    /// Rank what could be added to a draft, by the solutions that each leaves
    Suggest(suggest::Options),
    /// Give each puzzle's minlex form, or drop equivalent puzzles
    Canonical(canonical::Options),
    /// Rearrange puzzles and their answers at random, to augment a data set
    Shuffle(shuffle::Options),
    /// Mark a model's answers, and count the blanks that each fills correctly
    Score(score::Options),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(ninefold completions bash)")]
    Completions { shell: clap_complete::Shell },
}

impl Cli {
    pub fn read() -> Self {
        let version = format!("{} ({})", env!("CARGO_PKG_VERSION"), ninefold::backend());
        // Windows leaves it to each program to expand `*.sdk`.
        let matches =
            Self::command().version(version).get_matches_from(wild::args_os().map(space_before_dashes));
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

/// A puzzle whose blanks are dashes would be taken for an option, so it gets a leading space.
fn space_before_dashes(argument: OsString) -> OsString {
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
