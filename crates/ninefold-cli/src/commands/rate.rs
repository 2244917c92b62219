use clap::Args;
use ninefold::{EffortError, Grade, LogicError, Puzzle, Solver};
use ninefold_api::results;
use serde_json::{Value, json};

use crate::args::{Common, Format};
use crate::draw::Drawing;
use crate::entry::Entry;
use crate::page::{Page, respelled};
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict};

const EXAMPLES: &str = "\
Examples:
  ninefold rate puzzles.txt --format csv
  ninefold rate --quick train.csv --format csv --output rated.csv";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// Give the effort of one fixed search, a whole number that ranks hard 9x9 puzzles in a fraction of the time
    #[arg(long)]
    quick: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(Options { quick, common }: &Options) -> Result<Status, String> {
    let solver = common.effort.solver();
    if *quick { pipeline::run(&Quick(solver), common) } else { pipeline::run(&Rate(solver), common) }
}

struct Rate(Solver);

impl Command for Rate {
    type Outcome = Result<Grade, LogicError>;
    const DONE: &str = "rated";
    const KEYS: &[&str] = &["verdict", "rating", "difficulty", "technique", "error", "extra"];
    const CHUNK: usize = 64;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Self::Outcome> {
        self.0.rate_batch(puzzles)
    }

    fn present(&self, entry: Entry, outcome: &Self::Outcome, page: &mut Page) {
        let Some(grade) = page.result_of(entry, outcome) else { return };
        page.findings.count(Verdict::Done);
        let (rating, difficulty) = (grade.rating, grade.rating.difficulty());
        let technique = grade.technique.map_or("None".into(), |technique| technique.to_string());
        match page.format() {
            Format::Line => page.text(&format!("{rating}\t{difficulty}\t{technique}")),
            Format::Grid => {
                page.caption(entry.record);
                page.draw(&Drawing::of(entry.puzzle, entry));
                page.text(&format!("Rated {rating}, {difficulty}. Hardest technique: {technique}."));
            }
            Format::Json | Format::Csv => page.object(entry.record, with_grade(json!({}), *grade)),
        }
    }
}

struct Quick(Solver);

impl Command for Quick {
    type Outcome = Result<u64, EffortError>;
    const DONE: &str = "rated";
    const KEYS: &[&str] = &["verdict", "effort", "error", "extra"];

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Self::Outcome> {
        self.0.effort_batch(puzzles)
    }

    fn present(&self, entry: Entry, outcome: &Self::Outcome, page: &mut Page) {
        let Some(&effort) = page.result_of(entry, outcome) else { return };
        page.findings.count(Verdict::Done);
        match page.format() {
            Format::Line | Format::Grid => page.short_result(entry.record, &effort.to_string()),
            _ => page.object(entry.record, json!({ "verdict": Verdict::Done.word(), "effort": effort })),
        }
    }
}

/// Some keys of a puzzle, followed by those of its grade.
pub fn with_grade(mut keys: Value, grade: Grade) -> Value {
    keys["verdict"] = Verdict::Done.word().into();
    if let (Some(keys), Value::Object(own)) =
        (keys.as_object_mut(), respelled(json!(results::Grade::new(grade))))
    {
        keys.extend(own);
    }
    keys
}
