//! Standard error: messages, progress, the summary and the exit status.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use ninefold::ReadError;
use unicode_width::UnicodeWidthChar;

/// Messages about single records stop after this many.
pub const MESSAGES: usize = 20;

const ERROR: Style = AnsiColor::Red.on_default().bold();

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Unsolved = 1,
    Error = 2,
}

/// What became of a record, for the summary and the exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Done,
    Wrong,
    Multiple,
    None,
    Timeout,
    /// The techniques for its size ran out.
    Unrated,
    Invalid,
}

impl Verdict {
    const ALL: [Self; 7] =
        [Self::Done, Self::Wrong, Self::Multiple, Self::None, Self::Timeout, Self::Unrated, Self::Invalid];

    pub fn word(self) -> &'static str {
        ["unique", "wrong", "multiple", "none", "timeout", "unrated", "invalid"][self as usize]
    }

    fn status(self) -> Status {
        match self {
            Self::Done => Status::Done,
            Self::Invalid => Status::Error,
            _ => Status::Unsolved,
        }
    }
}

/// What some records add to the report.
#[derive(Default)]
pub struct Findings {
    verdicts: [u64; 7],
    /// Answers that came with puzzles: wrong, and right.
    pub answers: [u64; 2],
    messages: Vec<String>,
    unshown: u64,
    /// An input that could not be read to its end.
    pub failure: Option<String>,
}

impl Findings {
    #[inline]
    pub fn count(&mut self, verdict: Verdict) {
        self.verdicts[verdict as usize] += 1;
    }

    pub fn message(&mut self, message: impl FnOnce() -> String) {
        if self.messages.len() < MESSAGES { self.messages.push(message()) } else { self.unshown += 1 }
    }
}

pub struct Report {
    totals: Findings,
    shown: usize,
    pub has_failed: bool,
    progress: ProgressBar,
    started: Instant,
    quiet: bool,
}

impl Report {
    pub fn new(progress: ProgressBar, quiet: bool) -> Self {
        Self {
            totals: Findings::default(),
            shown: 0,
            has_failed: false,
            progress,
            started: Instant::now(),
            quiet,
        }
    }

    /// Shows progress on a terminal, once the run has proved long.
    pub fn show_progress(&self) {
        if self.quiet || !io::stderr().is_terminal() {
            return;
        }
        let template = match self.progress.length() {
            Some(_) => "{spinner} {msg} {bar:30} {percent}%, {elapsed}",
            None => "{spinner} {msg} {elapsed}",
        };
        let progress = self.progress.clone();
        progress.set_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner()),
        );
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(500));
            if !progress.is_finished() {
                progress.set_draw_target(ProgressDrawTarget::stderr());
                progress.enable_steady_tick(Duration::from_millis(120));
            }
        });
    }

    /// Writes some results and their messages, clear of the progress line.
    pub fn add(&mut self, findings: Findings, write: impl FnOnce()) {
        let room = MESSAGES - self.shown;
        self.progress.suspend(|| {
            write();
            findings.messages.iter().take(room).for_each(|message| note(message));
            findings.failure.iter().for_each(|failure| error(failure));
        });
        self.shown += findings.messages.len().min(room);
        self.has_failed |= findings.failure.is_some();
        self.totals.unshown += findings.unshown + findings.messages.len().saturating_sub(room) as u64;
        self.totals.verdicts.iter_mut().zip(findings.verdicts).for_each(|(total, count)| *total += count);
        self.totals.answers.iter_mut().zip(findings.answers).for_each(|(total, count)| *total += count);
        self.progress.set_message(plural(self.records(), "puzzle"));
    }

    fn records(&self) -> u64 {
        self.totals.verdicts.iter().sum()
    }

    /// Closes the report. `done` is the word for a record that went well. The summary is for a
    /// terminal, unless it is `always` wanted.
    pub fn finish(&self, done: &str, always: bool) -> Status {
        self.progress.finish_and_clear();
        let Findings { verdicts, answers: [wrong, right], unshown, .. } = self.totals;
        if unshown > 0 {
            note(&format!("... and {} not shown", plural(unshown, "more message")));
        }
        let seen = Verdict::ALL.into_iter().zip(verdicts).filter(|&(_, count)| count > 0);
        let elapsed = self.started.elapsed();
        let is_long = self.records() > 1 || (wrong + right > 0 && always);
        if !self.quiet && is_long && (always || io::stderr().is_terminal()) {
            let phrases = [
                done,
                "with a wrong answer",
                "with several solutions",
                "with no solution",
                "timed out",
                "beyond the techniques",
                "invalid",
            ];
            let parts = seen
                .clone()
                .map(|(verdict, count)| format!("{} {}", HumanCount(count), phrases[verdict as usize]));
            let (records, parts) = (plural(self.records(), "puzzle"), parts.collect::<Vec<_>>().join(", "));
            note(&format!("{records} in {elapsed:.2?}: {parts}"));
            if wrong + right > 0 {
                note(&format!(
                    "{}: {} right, {} wrong",
                    plural(wrong + right, "answer"),
                    HumanCount(right),
                    HumanCount(wrong)
                ));
            }
        }
        let failure = self.has_failed.then_some(Status::Error);
        seen.map(|(verdict, _)| verdict.status()).chain(failure).max().unwrap_or(Status::Done)
    }
}

pub fn plural(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(count), if count == 1 { "" } else { "s" })
}

/// Users' text with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let is_unsafe = |symbol: char| {
        symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace('\t', " ").replace(is_unsafe, "\u{fffd}")
}

/// There is nowhere to report a failure to write to standard error, so it is ignored.
pub fn note(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn error(message: &str) {
    note(&format!("{ERROR}error:{ERROR:#} {}", printable(message)));
}

/// A read error, with a caret under the place.
pub fn pointed(source: &str, error: &ReadError) -> String {
    let place = format!("{}:{}:{}", printable(source), error.line(), error.column());
    let mut message = format!("{place}: {ERROR}error:{ERROR:#} {}", printable(error.reason()));
    let (excerpt, caret) = error.excerpt();
    if !excerpt.is_empty() {
        let excerpt = printable(excerpt);
        let indent: usize = excerpt.chars().take(caret).filter_map(UnicodeWidthChar::width).sum();
        message += &format!("\n    {excerpt}\n    {:indent$}{ERROR}^{ERROR:#}", "");
    }
    message
}
