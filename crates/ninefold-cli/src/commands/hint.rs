use std::ffi::OsString;

use clap::{Args, ValueEnum};
use ninefold::{Alphabet, Explanation, Hint, Mistake, Position, Puzzle, Shape, Solver, Step};
use ninefold_api::results;
use serde_json::{Value, json};

use super::steps::{self, StepWriter};
use crate::args::{Common, Format};
use crate::draw::Drawing;
use crate::entry::Entry;
use crate::input::only_puzzle;
use crate::output;
use crate::page::{Page, respelled};
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict};
use crate::source::Source;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold hint so-far.txt --level nudge\n  ninefold hint so-far.txt --original today.txt"
)]
pub struct Options {
    /// How much to give away
    #[arg(long, value_enum, default_value_t = Level::Step)]
    level: Level,
    /// The puzzle as it was set, so that mistakes can be pointed out. It also gives a variant's rules, and
    /// allows uniqueness techniques on pencil marks
    #[arg(long, value_name = "INPUT")]
    original: Option<OsString>,
    /// List every step that can be taken now
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    steps: steps::StepOptions,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Level {
    /// Where to look
    Nudge,
    /// Which technique, too
    Technique,
    /// The whole step
    Step,
}

impl Level {
    fn text(self, step: &Step, alphabet: Option<&Alphabet>) -> String {
        match self {
            Self::Nudge => step.nudge(alphabet),
            Self::Technique => format!("{}. {}", step.technique(), step.nudge(alphabet)),
            Self::Step => steps::line(step, alphabet),
        }
    }

    fn object(self, step: &Step, before: &Position, writer: &StepWriter) -> Value {
        match self {
            Self::Nudge => json!({ "text": self.text(step, None) }),
            Self::Technique => {
                json!({ "technique": step.technique().to_string(), "rating": step.rating().value(), "text": self.text(step, None) })
            }
            Self::Step => writer.object(step, before),
        }
    }
}

pub fn run(args: &Options) -> Result<Status, String> {
    output::spare(args.common.writing.output.as_deref(), &args.original.as_deref().map(Source::of))?;
    let original = args.original.as_ref().map(|input| only_puzzle(input, &args.common)).transpose()?;
    let (original, its_status) = original.unzip();
    let writer = StepWriter::new(&args.steps, &args.common);
    // Bare digits tell only the common sizes, with their usual boxes. A 9x9 position fits with or without boxes.
    let is_told = |shape: &Shape| {
        (shape.size() == 9 && shape.is_latin())
            || ([4, 6, 16, 25].contains(&shape.size()) && Shape::of_size(shape.size()) == Ok(*shape))
    };
    let shape = original.as_ref().map(Puzzle::shape).filter(|shape| !is_told(shape));
    let mut common = args.common.clone();
    common.reading.shape = common.reading.shape.or(shape);
    let hinter = Hinter { writer, level: args.level, all: args.all, original };
    let status = pipeline::run(&hinter, &common)?;
    Ok(status.max(its_status.unwrap_or(Status::Done)))
}

struct Hinter {
    writer: StepWriter,
    all: bool,
    level: Level,
    original: Option<Puzzle>,
}

impl Command for Hinter {
    type Outcome = ();
    const DONE: &str = "given a hint";
    const KEYS: &[&str] = &["verdict", "steps", "mistakes", "error", "extra"];
    const CHUNK: usize = 64;

    /// The work waits for `present`, as a saved game's position is in its record.
    fn run(&self, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn present(&self, entry: Entry, (): &(), page: &mut Page) {
        let position = entry.record.position();
        let original = self.original.as_ref().or(position.and(Some(entry.puzzle)));
        let entry = Entry { puzzle: position.unwrap_or(entry.puzzle), ..entry };
        let hint = if self.all { Solver::hint_all } else { Solver::hint };
        match &hint(&self.writer.solver, entry.puzzle, original) {
            Ok(Hint::Mistakes(mistakes)) => point_out(mistakes, entry, page),
            Ok(Hint::Steps(steps)) => self.show(steps, entry, original.unwrap_or(entry.puzzle), page),
            Ok(_) if matches!(page.format(), Format::Line | Format::Grid) => {
                page.text("The puzzle is solved.")
            }
            Ok(_) => page.object(entry.record, json!({ "verdict": Verdict::Done.word(), "steps": [] })),
            &Err(error) => return page.failed(entry, &error),
        }
        page.findings.count(Verdict::Done);
    }

    fn has_paragraphs(&self) -> bool {
        true
    }
}

impl Hinter {
    fn show(&self, explanation: &Explanation, entry: Entry, original: &Puzzle, page: &mut Page) {
        // Where to look for every step would give the whole way away.
        let is_brief = self.writer.is_for_players && self.level != Level::Step && !self.all;
        let shown = explanation.crux().filter(|_| is_brief).map_or(explanation.steps(), std::slice::from_ref);
        let steps = shown.iter().zip(explanation.positions());
        if let Format::Json | Format::Csv = page.format() {
            let steps: Value =
                steps.map(|(step, before)| self.level.object(step, &before, &self.writer)).collect();
            return page.object(entry.record, json!({ "verdict": Verdict::Done.word(), "steps": steps }));
        }
        let alphabet = entry.record.alphabet();
        if self.level != Level::Step {
            return shown.iter().for_each(|step| page.text(&self.level.text(step, alphabet)));
        }
        let is_drawn = page.format() == Format::Grid && !self.all;
        for (step, before) in steps {
            // A placement needs no candidates to be seen, and they would give away the next ones.
            // The player's own marks may be stale, so those give way to the ones that the step rests on.
            let is_plain = step.links().is_empty() && !entry.puzzle.has_pencil_marks() && !self.writer.grids;
            match step.placements() {
                _ if !is_drawn && !self.writer.grids => {}
                [placed] if is_plain => {
                    page.draw(&Drawing::of(entry.puzzle, entry).marking(|cell| cell == placed.cell))
                }
                _ => page.draw(&Drawing::of_step(&before, step, Entry { puzzle: original, ..entry })),
            }
            match page.format() {
                Format::Grid => page.prose(
                    &format!("{}: {}", step.technique(), step.text(alphabet)),
                    if self.all { 2 } else { 0 },
                ),
                _ => page.text(&self.level.text(step, alphabet)),
            }
        }
    }
}

fn point_out(mistakes: &[Mistake], entry: Entry, page: &mut Page) {
    let wrong: Vec<_> = mistakes.iter().map(|mistake| mistake.candidate()).collect();
    if let Format::Json | Format::Csv = page.format() {
        let objects = mistakes.iter().map(|&mistake| json!(results::Mistake::new(mistake, None)));
        let objects: Value = objects.map(respelled).collect();
        return page.object(
            entry.record,
            json!({ "verdict": Verdict::Done.word(), "steps": [], "mistakes": objects }),
        );
    }
    if page.format() == Format::Grid {
        page.draw(
            &Drawing::of(entry.puzzle, entry).marking(|cell| wrong.iter().any(|wrong| wrong.cell == cell)),
        );
    }
    mistakes.iter().for_each(|mistake| page.text(&mistake.text(entry.record.alphabet())));
}
