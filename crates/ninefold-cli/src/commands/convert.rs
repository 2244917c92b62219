use clap::{Args, ValueEnum};
use ninefold::{Puzzle, RulesError};
use ninefold_draw::Link;
use serde_json::json;

use crate::args::{Common, Format};
use crate::entry::Entry;
use crate::page::Page;
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold convert forum-post.txt --format line\n  ninefold convert killer.txt --format sudokupad --title \"First try\""
)]
pub struct Options {
    /// A link's title [default: the puzzle's own, or its label]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A link's author [default: the puzzle's own]
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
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
    /// A link that SudokuPad opens, for any rules
    Sudokupad,
}

pub fn run(args: &Options) -> Result<Status, String> {
    let common = args.common.map_format(|target| match target {
        Target::Line | Target::Fpuzzles | Target::Sudokupad => Format::Line,
        Target::Grid => Format::Grid,
        Target::Json => Format::Json,
        Target::Csv => Format::Csv,
    });
    let write: Option<Write> = match args.common.writing.format {
        Some(Target::Fpuzzles) => Some(Link::to_fpuzzles),
        Some(Target::Sudokupad) => Some(Link::to_sudokupad),
        _ if args.title.is_some() || args.author.is_some() => {
            return Err("--title and --author need --format sudokupad or fpuzzles".into());
        }
        _ => None,
    };
    pipeline::run(&Convert { title: args.title.clone(), author: args.author.clone(), write }, &common)
}

type Write = fn(&Link, &Puzzle) -> Result<String, RulesError>;

struct Convert {
    title: Option<String>,
    author: Option<String>,
    /// How to write a link, if it is to.
    write: Option<Write>,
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
        let link = || {
            let link = self.title.iter().fold(Link::of(entry.record), Link::title);
            self.author.iter().fold(link, Link::author)
        };
        match self.write.map(|write| write(&link(), entry.puzzle)) {
            None => page.result(entry, entry.puzzle, || json!({})),
            Some(Ok(link)) => page.text(&link),
            Some(Err(error)) => return page.unsuitable(entry.record, &error.to_string()),
        }
        page.findings.count(Verdict::Done);
    }
}
