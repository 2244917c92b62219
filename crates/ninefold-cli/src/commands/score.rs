use clap::Args;
use ninefold::{Puzzle, ReadError, Score, SolveError, Solver};
use serde_json::json;

use crate::args::{Common, Format};
use crate::entry::Entry;
use crate::input::{Chunk, Fault};
use crate::page::Page;
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold score results.csv --answer prediction\n  ninefold score replies.jsonl --answer reply --format json"
)]
pub struct Options {
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Options) -> Result<Status, String> {
    pipeline::run(&Scores { solver: args.common.effort.solver() }, &args.common)
}

struct Scores {
    solver: Solver,
}

struct Marked {
    score: Result<Score, SolveError>,
    /// An error if it is not plain which field has the answer.
    has_answer: Result<bool, ReadError>,
}

impl Command for Scores {
    type Outcome = Marked;
    const DONE: &str = "answered correctly";
    const KEYS: &[&str] = &["answer_correct", "blanks", "blanks_correct", "error", "extra"];
    /// Its rows are passed over three times, so they should stay in the cache.
    const CHUNK: usize = 4096;
    const ALWAYS_SUMS_UP: bool = true;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Marked> {
        self.mark(puzzles, &[], vec![Ok(false); puzzles.len()])
    }

    fn run_chunk(&self, chunk: &Chunk) -> Vec<Marked> {
        // All the answers share one buffer: an allocation for each would cost as much as marking it.
        let mut digits = Vec::with_capacity(81 * chunk.puzzles().len());
        let (mut bounds, mut have_answers) = (vec![0], Vec::new());
        for (record, _) in chunk.entries().filter(|(_, puzzle)| puzzle.is_ok()) {
            have_answers.push(record.append_prediction(&mut digits));
            bounds.push(digits.len());
        }
        let answers: Vec<_> = bounds.windows(2).map(|ends| &digits[ends[0]..ends[1]]).collect();
        self.mark(chunk.puzzles(), &answers, have_answers)
    }

    #[inline]
    fn present(&self, entry: Entry, Marked { score, has_answer }: &Marked, page: &mut Page) {
        let has_answer = match has_answer {
            Ok(has_answer) => has_answer,
            Err(error) => return page.invalid(entry.record, Fault::Unreadable(error)),
        };
        // Only a wrong answer needs a search, so one that timed out is wrong too.
        let is_correct = score.as_ref().is_ok_and(|score| score.is_correct);
        if *has_answer {
            page.findings.answers[usize::from(is_correct)] += 1;
        } else {
            page.findings.missing_answers += 1;
        }
        let Some(&Score { blanks, blanks_correct, .. }) = page.result_of(entry, score) else { return };
        page.findings.count(if is_correct { Verdict::Done } else { Verdict::Wrong });
        page.findings.count_blanks(blanks_correct, blanks);
        match page.format() {
            Format::Line | Format::Grid => {
                let word = if is_correct { "right" } else { "wrong" };
                page.fraction(entry.record, word, blanks_correct, blanks);
            }
            Format::Json | Format::Csv => page.object(
                entry.record,
                json!({ "answer_correct": is_correct, "blanks": blanks, "blanks_correct": blanks_correct }),
            ),
        }
    }
}

impl Scores {
    fn mark(
        &self,
        puzzles: &[Puzzle],
        answers: &[&[u8]],
        have_answers: Vec<Result<bool, ReadError>>,
    ) -> Vec<Marked> {
        let scores = self.solver.score_batch(puzzles, answers).into_iter().zip(have_answers);
        scores.map(|(score, has_answer)| Marked { score, has_answer }).collect()
    }
}
