use clap::Args;
use ninefold::{DigitSet, Method, Puzzle, Shape, Solution, SolveError, Solver};
use serde_json::json;

use crate::args::{Common, Format};
use crate::draw::Drawing;
use crate::entry::Entry;
use crate::page::Page;
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict};
use crate::solvers::Solvers;

/// A symbol for each value of the largest grid.
const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZa";

#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold candidates draft.txt --rule anti-knight\n  ninefold candidates today.txt --plain --format grid"
)]
pub struct Options {
    /// Give what the clues alone leave, without a search
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Options) -> Result<Status, String> {
    let solvers = Solvers::new(&args.common.effort, Method::Auto);
    pipeline::run(&Candidates { solvers, plain: args.plain }, &args.common)
}

struct Candidates {
    solvers: Solvers,
    plain: bool,
}

impl Candidates {
    /// What true candidates tell of the number of solutions. They say nothing of cells outside the grid.
    fn verdict(&self, puzzle: &Puzzle, cells: &[DigitSet]) -> Option<Verdict> {
        match cells.iter().all(|digits| digits.len() == 1) {
            _ if self.plain => None,
            true => (!puzzle.has_variables()).then_some(Verdict::Done),
            false => Some(Verdict::Multiple),
        }
    }
}

impl Command for Candidates {
    type Outcome = Result<Vec<DigitSet>, SolveError>;
    const DONE: &str = "given candidates";
    const KEYS: &[&str] = &["verdict", "candidates", "error", "extra"];
    const CHUNK: usize = 1024;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Self::Outcome> {
        self.solvers.each(puzzles, |solver, puzzle| {
            if self.plain { Ok(puzzle.plain_candidates()) } else { solver.candidates(puzzle) }
        })
    }

    fn only_solution(&self, puzzle: &Puzzle, outcome: &Self::Outcome, solver: &Solver) -> Option<Solution> {
        self.verdict(puzzle, outcome.as_ref().ok()?).filter(|&verdict| verdict == Verdict::Done)?;
        solver.solve_any(puzzle).ok()
    }

    fn present(&self, entry: Entry, outcome: &Self::Outcome, page: &mut Page) {
        let Some(cells) = page.result_of(entry, outcome) else { return };
        page.findings.count(Verdict::Done);
        let line = || line(cells, entry.puzzle.shape());
        match page.format() {
            Format::Line => page.text(&line()),
            Format::Grid => {
                page.caption(entry.record);
                page.draw(&Drawing::of_candidates(cells, entry));
            }
            Format::Json | Format::Csv => page.object(
                entry.record,
                json!({ "verdict": self.verdict(entry.puzzle, cells).map(Verdict::word), "candidates": line() }),
            ),
        }
    }
}

/// A character for each digit of each cell, as in a line of pencil marks.
fn line(cells: &[DigitSet], shape: Shape) -> String {
    let symbols = || (1..).zip(SYMBOLS[shape.value(1).into()..][..shape.size()].chars());
    let marks = |&set: &DigitSet| {
        symbols().map(move |(digit, symbol)| if set.contains(digit) { symbol } else { '.' })
    };
    cells.iter().flat_map(marks).collect()
}
