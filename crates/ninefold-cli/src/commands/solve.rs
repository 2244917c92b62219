use clap::{Args, ValueEnum};
use ninefold::{Method, Puzzle, Solution, SolveError, Solver};
use ninefold_api::results::Solved;
use serde_json::json;

use crate::args::{self, Common, Format};
use crate::draw::Drawing;
use crate::entry::Entry;
use crate::page::Page;
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict};
use crate::solvers::Solvers;

const EXAMPLES: &str = "\
Examples:
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve puzzles.txt --output solutions.txt
  ninefold solve --all --limit 10 --format json < open.txt";

const KEYS: &[&str] = &["verdict", "solution", "error", "extra"];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// Give any solution, without proving that it is the only one
    #[arg(long, conflicts_with = "all")]
    any: bool,
    /// List every solution
    #[arg(long)]
    all: bool,
    /// With --all, stop at this many [default: 1000]
    #[arg(long, value_name = "N|none", requires = "all", value_parser = args::limit)]
    limit: Option<u64>,
    /// How to search
    #[arg(long, value_enum, default_value_t)]
    method: MethodName,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum MethodName {
    /// The fast engines
    #[default]
    Auto,
    /// Textbook backtracking, row by row
    Backtrack,
    /// Textbook search on the cell with fewest candidates
    Candidates,
}

impl From<MethodName> for Method {
    fn from(name: MethodName) -> Self {
        match name {
            MethodName::Auto => Self::Auto,
            MethodName::Backtrack => Self::Backtrack,
            MethodName::Candidates => Self::Candidates,
        }
    }
}

pub fn run(args: &Options) -> Result<Status, String> {
    let solvers = Solvers::new(&args.common.effort, args.method.into());
    if args.all {
        pipeline::run(&List { solver: solvers.single, limit: args.limit.unwrap_or(1000) }, &args.common)
    } else {
        pipeline::run(&Solve { solvers, any: args.any }, &args.common)
    }
}

struct Solve {
    solvers: Solvers,
    any: bool,
}

impl Command for Solve {
    type Outcome = Result<Solution, SolveError>;
    const DONE: &str = "solved";
    const KEYS: &[&str] = KEYS;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Self::Outcome> {
        match (Solvers::should_spread(puzzles), self.any) {
            (false, false) => self.solvers.single.solve_batch(puzzles),
            (false, true) => self.solvers.single.solve_any_batch(puzzles),
            (true, false) => self.solvers.each(puzzles, Solver::solve),
            (true, true) => self.solvers.each(puzzles, Solver::solve_any),
        }
    }

    fn only_solution(&self, _: &Puzzle, outcome: &Self::Outcome, _: &Solver) -> Option<Solution> {
        outcome.clone().ok().filter(|_| !self.any)
    }

    #[inline]
    fn present(&self, entry: Entry, outcome: &Self::Outcome, page: &mut Page) {
        match outcome {
            Ok(solution) => {
                page.findings.count(Verdict::Done);
                show(entry, solution, if self.any { "solved" } else { "unique" }, page);
            }
            &Err(error) => {
                page.failed(entry, &error);
                if page.format() == Format::Grid && page.is_terminal() {
                    illustrate(&self.solvers.single, entry, error, page);
                }
            }
        }
    }
}

#[inline]
fn show(entry: Entry, solution: &Solution, verdict: &str, page: &mut Page) {
    if page.format() == Format::Grid {
        page.caption(entry.record);
        return page.draw(&Drawing::of_solution(solution, entry).listing_rules(entry.puzzle));
    }
    page.result(entry, solution.as_ref(), || {
        let Solved { solution, variables } = Solved::new(solution);
        let variables = (!variables.is_empty()).then_some(variables);
        json!({ "verdict": verdict, "solution": solution, "variables": variables })
    });
}

/// Shows a person what went wrong: two of the solutions, or the clues that clash.
fn illustrate(solver: &Solver, entry: Entry, error: SolveError, page: &mut Page) {
    if matches!(error, SolveError::MultipleSolutions { .. }) {
        let two: Vec<Solution> = solver.solutions(entry.puzzle).take(2).flatten().collect();
        if let [a, b] = &two[..] {
            page.text(match a.digits().eq(b.digits()) {
                true => "Two of the solutions, which differ only outside the grid:",
                false => "Two of the solutions, with the cells that differ in brackets:",
            });
            for solution in [a, b] {
                page.draw(&Drawing::of_solution(solution, entry).marking(|cell| a.get(cell) != b.get(cell)));
            }
        }
    }
    let clashes = entry.puzzle.clashes();
    if !clashes.is_empty() {
        page.draw(
            &Drawing::of(entry.puzzle, entry)
                .marking(|cell| clashes.iter().any(|clash| clash.cells.contains(&cell))),
        );
    }
}

/// `--all`. Solutions are written as they are found, since there may be more than memory holds.
struct List {
    solver: Solver,
    limit: u64,
}

impl Command for List {
    type Outcome = ();
    const DONE: &str = "solved";
    const KEYS: &[&str] = KEYS;
    const CHUNK: usize = 1024;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn present(&self, entry: Entry, (): &(), page: &mut Page) {
        let mut listed = 0;
        for solution in self.solver.solutions(entry.puzzle) {
            match solution {
                _ if listed == self.limit => {
                    page.note(entry.record, || format!("stopped at {listed} solutions; --limit allows more"));
                    break;
                }
                Ok(solution) => show(entry, &solution, "solved", page),
                Err(error) => return page.failed(entry, &error),
            }
            listed += 1;
            page.flush_if_full();
        }
        if listed == 0 {
            page.failed(entry, &SolveError::NoSolution)
        } else {
            page.findings.count(Verdict::Done)
        }
    }

    fn has_paragraphs(&self) -> bool {
        true
    }
}
