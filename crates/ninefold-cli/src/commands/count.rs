use clap::Args;
use ninefold::{Estimate, Puzzle, SolveError, Solver};
use serde_json::json;

use super::solve::MethodName;
use crate::args::{self, Common, Format};
use crate::entry::Entry;
use crate::page::Page;
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold count puzzles.txt --limit 2\n  ninefold count sparse.txt --limit none\n  ninefold count --estimate draft.txt"
)]
pub struct Options {
    /// Stop at this many solutions, and print N+
    #[arg(long, value_name = "N|none", default_value = "1000000", value_parser = args::limit)]
    limit: u64,
    /// Give the exact count if it comes quickly, and otherwise an estimate from samples, as ~6.7e21
    #[arg(long, conflicts_with_all = ["limit", "method"])]
    estimate: bool,
    /// How to search
    #[arg(long, value_enum, default_value_t)]
    method: MethodName,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Options) -> Result<Status, String> {
    let solver = || args.common.effort.solver().method(args.method.into());
    if args.estimate {
        return pipeline::run(&Estimator(solver()), &args.common);
    }
    let spreader = solver().threads(args.common.effort.threads());
    pipeline::run(&Count { solver: solver(), spreader, limit: args.limit }, &args.common)
}

struct Count {
    solver: Solver,
    /// Spreads a large count over all threads, where there are too few puzzles to keep them busy.
    spreader: Solver,
    limit: u64,
}

impl Command for Count {
    type Outcome = Result<u64, SolveError>;
    const DONE: &str = "counted";
    const KEYS: &[&str] = &["verdict", "count", "capped", "error", "extra"];

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Self::Outcome> {
        match puzzles.len() {
            0..64 => puzzles.iter().map(|puzzle| self.spreader.count(puzzle, self.limit)).collect(),
            _ => self.solver.count_batch(puzzles, self.limit),
        }
    }

    fn present(&self, entry: Entry, outcome: &Self::Outcome, page: &mut Page) {
        let Some(&count) = page.result_of(entry, outcome) else { return };
        page.findings.count(Verdict::Done);
        if count == 0
            && let Some(broken) = entry.broken_rule()
        {
            page.note(entry.record, || format!("no solution: {broken}"));
        }
        let capped = count == self.limit;
        let verdict = (count != 1 || !capped).then_some(Verdict::of_count(count));
        match page.format() {
            Format::Line | Format::Grid => {
                page.short_result(entry.record, &format!("{count}{}", if capped { "+" } else { "" }))
            }
            _ => page.object(
                entry.record,
                json!({ "verdict": verdict.map(Verdict::word), "count": count, "capped": capped }),
            ),
        }
    }
}

/// `--estimate`.
struct Estimator(Solver);

impl Command for Estimator {
    type Outcome = Result<Estimate, SolveError>;
    const DONE: &str = "counted";
    const KEYS: &[&str] = &["verdict", "count", "estimate", "margin", "error", "extra"];
    const CHUNK: usize = 64;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Self::Outcome> {
        puzzles.iter().map(|puzzle| self.0.estimate(puzzle)).collect()
    }

    fn present(&self, entry: Entry, outcome: &Self::Outcome, page: &mut Page) {
        let Some(&Estimate { count, margin, exact, .. }) = page.result_of(entry, outcome) else { return };
        page.findings.count(Verdict::Done);
        match page.format() {
            Format::Line | Format::Grid => {
                let line = exact.map_or_else(|| format!("~{count:.1e}"), |exact| exact.to_string());
                page.short_result(entry.record, &line);
            }
            Format::Json | Format::Csv => {
                let verdict = exact.map(|exact| Verdict::of_count(exact).word());
                let keys = json!({ "verdict": verdict, "count": exact, "estimate": count, "margin": margin });
                page.object(entry.record, keys);
            }
        }
    }
}
