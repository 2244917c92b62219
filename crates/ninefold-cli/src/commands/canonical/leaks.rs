//! `--against`: a test set's rows, less those equivalent to one in a training set.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use indicatif::HumanCount;
use ninefold::Puzzle;
use serde_json::json;

use super::classes::Class;
use super::why_formless;
use crate::args::{Common, Format, Reading};
use crate::entry::Entry;
use crate::input::{Chunk, Inputs};
use crate::output;
use crate::page::{Page, Rows};
use crate::pipeline::{self, Command};
use crate::report::{self, Severity, Status, Verdict, plural, printable};

/// The training set is read so many puzzles at a time.
const TRAINING_CHUNK: usize = 8192;

pub fn run(training: &[OsString], args: &Common) -> Result<Status, String> {
    let leaks = Leaks {
        training: classes_in(training, args)?,
        chooses_format: args.writing.format.is_none(),
        checked: AtomicU64::new(0),
        removed: AtomicU64::new(0),
    };
    let status = pipeline::run(&leaks, args)?;
    if !args.writing.quiet {
        let (removed, checked) = (HumanCount(leaks.removed.into_inner()), leaks.checked.into_inner());
        let checked = plural(checked, "puzzle");
        report::note(&format!("Removed {removed} of {checked}, as equivalent to one in the training set."));
    }
    Ok(status)
}

/// A training puzzle that was not read could hide a leak, so anything short of all of them is an error.
fn classes_in(training: &[OsString], args: &Common) -> Result<BTreeSet<Class>, String> {
    let mut inputs =
        Inputs::new(&Reading { inputs: training.into(), answer_name: None, ..args.reading.clone() });
    output::spare(args.writing.output.as_deref(), inputs.sources())?;
    let mut report = inputs.start_report(args.writing.quiet);
    let solver = args.effort.solver().threads(args.effort.threads());
    let (mut chunk, mut classes) = (Chunk::default(), BTreeSet::new());
    while inputs.read(&mut chunk, TRAINING_CHUNK) {
        let mut findings = chunk.findings();
        let mut forms = solver.canonical_batch(chunk.puzzles()).into_iter();
        for (record, puzzle) in chunk.entries() {
            findings.warn_about(&chunk.source, record, chunk.warning(record));
            let form = puzzle.map_err(|fault| fault.message(&chunk.source, record)).and_then(|puzzle| {
                let formless =
                    || report::located(&chunk.source, record, Severity::Error, why_formless(puzzle));
                forms.next().and_then(Result::ok).flatten().ok_or_else(formless)
            });
            findings.count(if form.is_ok() { Verdict::Done } else { Verdict::Invalid });
            match form {
                Ok(form) => classes.extend([Class::of(&form)]),
                Err(message) => findings.message(|| message),
            }
        }
        report.add(findings, || ());
    }
    if report.finish("read for training", false) == Status::Done && !report.has_passed_over() {
        Ok(classes)
    } else {
        Err("nothing was written, because not all of the training set could be read".into())
    }
}

struct Leaks {
    training: BTreeSet<Class>,
    /// Whether no format was asked for, so that each row is to keep all that it came with.
    chooses_format: bool,
    checked: AtomicU64,
    removed: AtomicU64,
}

impl Command for Leaks {
    /// Whether it leaks, if it has a form.
    type Outcome = Option<bool>;
    const DONE: &str = "read";
    const KEYS: &[&str] = &["error", "extra"];
    const ROWS: Rows = Rows::Copied;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Option<bool>> {
        puzzles.iter().map(|puzzle| Some(self.training.contains(&Class::of(&puzzle.canonical()?)))).collect()
    }

    fn present(&self, entry: Entry, &leaks: &Option<bool>, page: &mut Page) {
        let Some(leaks) = leaks else { return page.unsuitable(entry.record, why_formless(entry.puzzle)) };
        page.findings.count(Verdict::Done);
        self.checked.fetch_add(1, Relaxed);
        if leaks {
            self.removed.fetch_add(1, Relaxed);
        } else if self.chooses_format && page.format() == Format::Line {
            let fields =
                entry.record.extra().into_iter().map(|field| format!(" {}", printable(&field.value)));
            page.text(&format!("{}{}", entry.puzzle, fields.collect::<String>()));
        } else {
            page.result(entry, entry.puzzle, || json!({}));
        }
    }
}
