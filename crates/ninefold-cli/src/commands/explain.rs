use clap::Args;
use ninefold::{Explanation, LogicError, Puzzle, SolveError};
use serde_json::{Value, json};

use super::steps::{self, StepWriter};
use crate::args::{Common, Format};
use crate::draw::Drawing;
use crate::entry::Entry;
use crate::page::Page;
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold explain today.txt --grids | less\n  ninefold explain unfinished.txt --draft"
)]
pub struct Options {
    #[command(flatten)]
    steps: steps::StepOptions,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Options) -> Result<Status, String> {
    let explain = Explain(StepWriter::new(&args.steps, &args.common));
    pipeline::run(&explain, &args.common)
}

struct Explain(StepWriter);

impl Command for Explain {
    type Outcome = Result<Explanation, SolveError>;
    const DONE: &str = "explained";
    const KEYS: &[&str] = &["verdict", "steps", "error", "extra"];
    const CHUNK: usize = 16;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Self::Outcome> {
        puzzles.iter().map(|puzzle| self.0.solver.explain(puzzle)).collect()
    }

    fn present(&self, entry: Entry, outcome: &Self::Outcome, page: &mut Page) {
        let Some(explanation) = page.result_of(entry, outcome) else { return };
        let is_unfinished = !explanation.is_complete();
        let shortfall = (is_unfinished && !self.0.is_draft).then_some(LogicError::OutOfTechniques);
        if let Format::Json | Format::Csv = page.format() {
            let steps = explanation.steps().iter().zip(explanation.positions());
            let steps: Value = steps.map(|(step, before)| self.0.object(step, &before)).collect();
            let error = shortfall.map(|error| error.to_string());
            page.findings.count(if error.is_some() { Verdict::Unrated } else { Verdict::Done });
            return page.object(
                entry.record,
                json!({ "verdict": Verdict::Done.word(), "steps": steps, "error": error }),
            );
        }
        let (mut positions, alphabet) = (explanation.positions(), entry.record.alphabet());
        for (number, step) in (1..).zip(explanation.steps()) {
            if self.0.grids
                && let Some(position) = positions.next()
            {
                page.draw(&Drawing::of_step(&position, step, entry));
            }
            match page.format() {
                Format::Line => page.text(&steps::line(step, alphabet)),
                _ => page.prose(
                    &format!("{number:3}. {} ({}, {})", step.text(alphabet), step.technique(), step.rating()),
                    5,
                ),
            }
        }
        if is_unfinished && self.0.is_draft && page.format() == Format::Grid {
            page.text("Nothing more follows by these techniques.");
        }
        match shortfall {
            Some(error) => page.failed(entry, &error),
            None => page.findings.count(Verdict::Done),
        }
    }

    fn has_paragraphs(&self) -> bool {
        true
    }
}
