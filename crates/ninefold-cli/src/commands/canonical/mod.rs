mod classes;
mod leaks;

use std::ffi::OsString;
use std::sync::Mutex;

use clap::Args;
use ninefold::Puzzle;
use serde_json::json;

use self::classes::{Class, Firsts};
use crate::args::{Common, Format};
use crate::entry::Entry;
use crate::page::Page;
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict};
use crate::writer::lock;

const EXAMPLES: &str = "\
Examples:
  ninefold canonical puzzles.txt
  ninefold canonical --dedupe --against train.csv test.csv --output clean.csv
  ninefold canonical --dedupe train.csv test.csv --format json | grep duplicate_of";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// Keep only the first of each class of equivalent puzzles; JSON names what each other one duplicates
    #[arg(long)]
    dedupe: bool,
    /// Drop only the puzzles that are equivalent to one in this training set, and write the other rows whole; may
    /// be repeated
    #[arg(long, value_name = "INPUT")]
    against: Vec<OsString>,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Options) -> Result<Status, String> {
    if !args.against.is_empty() {
        return leaks::run(&args.against, &args.common);
    }
    pipeline::run(&Canonical { firsts: args.dedupe.then(Mutex::default) }, &args.common)
}

fn why_formless(puzzle: &Puzzle) -> &'static str {
    match puzzle.rules().is_some() || !puzzle.shape().is_latin() {
        true => "a variant has no canonical form",
        false => "only 9x9 puzzles without pencil marks have a canonical form",
    }
}

struct Canonical {
    /// Under `--dedupe`, where each form was first seen.
    firsts: Option<Mutex<Firsts>>,
}

impl Command for Canonical {
    type Outcome = Option<Puzzle>;
    const DONE: &str = "read";
    const KEYS: &[&str] = &["canonical", "error", "extra"];

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Option<Puzzle>> {
        puzzles.iter().map(Puzzle::canonical).collect()
    }

    fn present(&self, entry: Entry, form: &Option<Puzzle>, page: &mut Page) {
        let Some(form) = form else {
            return page.unsuitable(entry.record, why_formless(entry.puzzle));
        };
        page.findings.count(Verdict::Done);
        let keys = || json!({ "canonical": form.to_string() });
        let Some(firsts) = &self.firsts else { return page.result(entry, form, keys) };
        page.wait_for_turn();
        match lock(firsts).add(Class::of(form), page.source, entry.record.line()) {
            None => page.result(entry, entry.puzzle, keys),
            Some((source, line)) if page.format() == Format::Json => {
                page.object(entry.record, json!({ "canonical": form.to_string(), "duplicate_of": { "source": source, "line": line } }));
            }
            Some(_) => {}
        }
    }
}
