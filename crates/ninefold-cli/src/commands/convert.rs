use clap::{Args, ValueEnum};
use ninefold::Puzzle;
use serde_json::json;

use crate::args::{Common, Format};
use crate::entry::Entry;
use crate::page::Page;
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold convert forum-post.txt --format line\n  ninefold convert killer.txt --format fpuzzles"
)]
pub struct Options {
    #[command(flatten)]
    common: Common<Target>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Target {
    /// One line for each puzzle
    Line,
    /// Drawn grids, for people
    Grid,
    /// One JSON object a line
    Json,
    /// The input's columns, then the results
    Csv,
    /// A link that f-puzzles and SudokuPad open
    Fpuzzles,
}

pub fn run(args: &Options) -> Result<Status, String> {
    let common = args.common.map_format(|target| match target {
        Target::Line | Target::Fpuzzles => Format::Line,
        Target::Grid => Format::Grid,
        Target::Json => Format::Json,
        Target::Csv => Format::Csv,
    });
    pipeline::run(&Convert { to_links: args.common.writing.format == Some(Target::Fpuzzles) }, &common)
}

struct Convert {
    to_links: bool,
}

impl Command for Convert {
    type Outcome = ();
    const DONE: &str = "converted";
    const KEYS: &[&str] = &["error", "extra"];
    const ONLY_COPIES: bool = true;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn present(&self, entry: Entry, (): &(), page: &mut Page) {
        match self.to_links.then(|| entry.puzzle.to_fpuzzles()) {
            None => page.result(entry, entry.puzzle, || json!({})),
            Some(Ok(link)) => page.text(&link),
            Some(Err(error)) => return page.unsuitable(entry.record, &error.to_string()),
        }
        page.findings.count(Verdict::Done);
    }
}
