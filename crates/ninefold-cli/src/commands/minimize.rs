use ninefold::{Method, Puzzle, SolveError, Solver};
use serde_json::json;

use crate::args::Common;
use crate::entry::Entry;
use crate::page::Page;
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict};
use crate::solvers::Solvers;

pub fn run(args: &Common) -> Result<Status, String> {
    pipeline::run(&Minimize(Solvers::new(&args.effort, Method::Auto)), args)
}

struct Minimize(Solvers);

impl Command for Minimize {
    type Outcome = Result<Puzzle, SolveError>;
    const DONE: &str = "minimized";
    const KEYS: &[&str] = &["verdict", "minimized", "clues", "error", "extra"];
    const CHUNK: usize = 1024;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Self::Outcome> {
        self.0.each(puzzles, Solver::minimize)
    }

    fn present(&self, entry: Entry, outcome: &Self::Outcome, page: &mut Page) {
        let Some(minimal) = page.result_of(entry, outcome) else { return };
        page.findings.count(Verdict::Done);
        // `puzzle` is the result, so that the JSON can be piped on. A table keeps its own column beside `minimized`.
        page.result(entry, minimal, || {
            let line = minimal.to_string();
            json!({ "puzzle": line, "verdict": Verdict::Done.word(), "minimized": line, "clues": minimal.clue_count() })
        });
    }
}
