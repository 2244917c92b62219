//! Runs a command over its inputs, on all threads, with the output in input order.
//!
//! Every thread does the same: take the next chunk, work on it, hand in its page. With one thread
//! there is nothing to hand over, and with many, memory is bounded by the pages in flight.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use ninefold::{Puzzle, Solution, Solver};

use crate::args::{Common, Format};
use crate::entry::Entry;
use crate::input::{Chunk, Inputs};
use crate::output::{self, Output};
use crate::page::{Layout, Page, Rows, candidates};
use crate::report::Status;
use crate::writer::{Writer, lock};

/// Chunks grow until they take this long: long enough to fill the batch engine, short enough that
/// threads end together and output keeps coming.
const CHUNK_TIME: Duration = Duration::from_millis(30);

/// One variant can take a million times as long as the last, so a chunk's time says little of the next one's.
const VARIANT_CHUNK: usize = 16;

pub trait Command: Sync {
    type Outcome;

    /// The summary's word for a puzzle that went well.
    const DONE: &'static str;
    /// Its keys that become CSV columns.
    const KEYS: &'static [&'static str];
    /// Whether the summary is a result in itself, wanted even when no one is watching.
    const ALWAYS_SUMS_UP: bool = false;
    /// The most puzzles in a chunk. Commands whose time varies wildly between puzzles want few.
    const CHUNK: usize = 16_384;
    /// What becomes of its input's rows.
    const ROWS: Rows = Rows::Annotated;
    /// Whether it writes each puzzle as it was read, and concludes nothing.
    const ONLY_COPIES: bool = false;

    /// One outcome for each puzzle.
    fn run(&self, puzzles: &[Puzzle]) -> Vec<Self::Outcome>;

    /// The same, for a command that needs what came with the puzzles.
    fn run_chunk(&self, chunk: &Chunk) -> Vec<Self::Outcome> {
        self.run(chunk.puzzles())
    }

    fn present(&self, entry: Entry, outcome: &Self::Outcome, page: &mut Page);

    /// The solution, if it proves to be the only one. That can lift a record's warning, and it is asked only of
    /// those that have one.
    fn only_solution(&self, puzzle: &Puzzle, _: &Self::Outcome, solver: &Solver) -> Option<Solution> {
        (!Self::ONLY_COPIES).then(|| solver.solve(puzzle).ok())?
    }

    /// Whether an empty line follows each puzzle's lines.
    fn has_paragraphs(&self) -> bool {
        false
    }
}

pub fn run<C: Command>(command: &C, args: &Common) -> Result<Status, String> {
    keep_freed_memory();
    let inputs = Inputs::new(&args.reading);
    let (path, format) = (args.writing.output.as_deref(), args.writing.format());
    let output = Output::open(path)?;
    // Only a draft can be checked before it replaces an input, and only these have the puzzles beside the results.
    if !(output.is_draft() && (C::ONLY_COPIES || matches!(format, Some(Format::Json | Format::Csv)))) {
        output::spare(path, inputs.sources())?;
    }
    let replaces_input = output::written_over(path, inputs.sources()).is_some();
    let report = inputs.start_report(args.writing.quiet);
    let threads = args.effort.threads();
    let pipeline = Pipeline {
        command,
        args,
        longest_chunk: C::CHUNK.min((65_536 / threads).max(2048)),
        wanted: AtomicUsize::new(2),
        layout: OnceLock::new(),
        blank: Layout::new(&args.writing, &output, C::KEYS, C::ROWS, command.has_paragraphs()),
        inputs: Mutex::new((inputs, 0)),
        writer: Writer::new(output, report, 2 * threads),
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, the others do this one's share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || pipeline.work());
        }
        pipeline.work();
    });

    let (output, report) = pipeline.writer.into_parts();
    let status = report.finish(C::DONE, C::ALWAYS_SUMS_UP);
    let Some(path) = path else { return Ok(status) };
    let not_written = |reason: &str| format!("{} was not written, because {reason}", path.display());
    let has_unread = status == Status::Error || report.has_passed_over();
    if report.has_failed || (replaces_input && has_unread) {
        return Err(not_written("some input could not be read"));
    }
    if replaces_input && let Some(loss) = output.loss() {
        return Err(not_written(&format!("it is an input, and {loss}; write to another file")));
    }
    output.commit().map(|()| status)
}

/// glibc hands freed memory back once there is twice the largest block that it has freed, and then every chunk pays
/// for its pages again, which can double the time. Freeing one large block, never touched, raises that bar.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(16 << 20)));
}

struct Pipeline<'a, C> {
    command: &'a C,
    args: &'a Common,
    longest_chunk: usize,
    wanted: AtomicUsize,
    /// The layout before the first records have settled its format and columns, and after.
    blank: Layout,
    layout: OnceLock<Layout>,
    /// With the number of the next chunk.
    inputs: Mutex<(Inputs, u64)>,
    writer: Writer,
}

impl<C: Command> Pipeline<'_, C> {
    fn work(&self) {
        let (mut chunk, mut bytes) = (Chunk::default(), Vec::new());
        let solver = self.args.effort.solver();
        while let Some((turn, is_first)) = self.read(&mut chunk) {
            let started = Instant::now();
            let layout = self.layout.get().unwrap_or(&self.blank);
            let mut page = Page::new(layout, &chunk.source, &self.writer, turn, bytes);
            page.findings = chunk.findings();
            page.findings.lacks_rules &= !C::ONLY_COPIES;
            page.row = chunk.first_row;
            page.doubts = chunk.picture.as_ref().map(|picture| candidates(&picture.doubts()));
            if is_first {
                page.begin();
            }
            let outcomes = self.command.run_chunk(&chunk);
            let mut outcomes = outcomes.iter();
            for (record, puzzle) in chunk.entries() {
                match puzzle {
                    Ok(puzzle) => {
                        let outcome = outcomes.next().expect("a command gives an outcome for each puzzle");
                        let mut refusal = None;
                        let warning = record.warning().and_then(|_| {
                            let solution = self.command.only_solution(puzzle, outcome, &solver);
                            refusal = record.not_understood(solution.as_ref()).filter(|_| !C::ONLY_COPIES);
                            page.findings.lacks_rules |=
                                !C::ONLY_COPIES && record.unread_rules(solution.as_ref()).is_some();
                            record.warning_given(solution.as_ref()).filter(|_| refusal.is_none())
                        });
                        page.begin_record(record, Some(puzzle), warning.or(chunk.picture_warning()));
                        match refusal {
                            Some(reason) => page.unsuitable(record, reason),
                            None => self.command.present(Entry { record, puzzle }, outcome, &mut page),
                        }
                    }
                    Err(fault) => {
                        page.begin_record(record, None, record.warning());
                        page.invalid(record, fault);
                    }
                }
                page.end_record();
                page.row += 1;
            }
            self.adjust(&chunk, started.elapsed());
            bytes = page.hand_in();
        }
    }

    /// Reads a chunk. Returns its turn, and whether it has the first records.
    fn read(&self, chunk: &mut Chunk) -> Option<(u64, bool)> {
        let (inputs, turns) = &mut *lock(&self.inputs);
        if !inputs.read(chunk, self.wanted.load(Relaxed)) {
            return None;
        }
        let first = chunk.records.iter().next().filter(|_| self.layout.get().is_none());
        if let Some(record) = first {
            let is_alone = chunk.records.len() == 1 && inputs.is_on_last();
            let plain = if is_alone && self.blank.is_terminal { Format::Grid } else { Format::Line };
            let default = C::ROWS.format_keeping(record).unwrap_or(plain);
            self.layout.get_or_init(|| {
                self.blank.settled(self.args.writing.format().unwrap_or(default), record.columns())
            });
        }
        *turns += 1;
        Some((*turns - 1, first.is_some()))
    }

    fn adjust(&self, chunk: &Chunk, elapsed: Duration) {
        let fitting = (chunk.records.len() as f64 * CHUNK_TIME.div_duration_f64(elapsed)) as usize;
        let has_variants = chunk.puzzles().iter().any(|puzzle| puzzle.rules().is_some());
        let longest = if has_variants { VARIANT_CHUNK } else { self.longest_chunk };
        let ceiling = longest.min(32 * self.wanted.load(Relaxed));
        self.wanted.store(fitting.clamp(1, ceiling), Relaxed);
    }
}
