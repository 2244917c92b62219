use clap::Args;
use ninefold::{Method, Puzzle, SolveError, Solver};
use serde_json::json;

use crate::args::Common;
use crate::entry::Entry;
use crate::page::Page;
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict};
use crate::solvers::Solvers;

#[derive(Args)]
#[command(after_help = "Examples:\n  ninefold minimize puzzles.txt\n  ninefold minimize draft.txt --rules")]
pub struct Options {
    /// Then remove cages, lines and dots until each one is needed
    #[arg(long = "rules")]
    drops_rules: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Options) -> Result<Status, String> {
    let solvers = Solvers::new(&args.common.effort, Method::Auto);
    pipeline::run(&Minimize { solvers, drops_rules: args.drops_rules }, &args.common)
}

struct Minimize {
    solvers: Solvers,
    drops_rules: bool,
}

impl Command for Minimize {
    type Outcome = Result<Puzzle, SolveError>;
    const DONE: &str = "minimized";
    const KEYS: &[&str] = &["verdict", "minimized", "clues", "error", "extra"];
    const CHUNK: usize = 1024;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Self::Outcome> {
        self.solvers.each(puzzles, if self.drops_rules { Solver::minimize_rules } else { Solver::minimize })
    }

    fn present(&self, entry: Entry, outcome: &Self::Outcome, page: &mut Page) {
        let Some(minimal) = page.result_of(entry, outcome) else { return };
        page.findings.count(Verdict::Done);
        // `puzzle` is the result, so that the JSON can be piped on. A table keeps its own column beside `minimized`.
        page.result(Entry { puzzle: minimal, ..entry }, minimal, || {
            let line = minimal.to_string();
            json!({ "puzzle": line, "verdict": Verdict::Done.word(), "minimized": line, "clues": minimal.clue_count() })
        });
    }
}
