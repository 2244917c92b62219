//! Standard error: messages, progress, the summary and the exit status.

use std::fmt;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use ninefold::{ReadError, Record, Setting};
use unicode_width::UnicodeWidthChar;

/// Messages about single records stop after this many. Warnings are counted apart, so that none is crowded out.
const MESSAGES: usize = 20;

#[derive(Clone, Copy)]
pub enum Severity {
    Error,
    /// It is shown under `--quiet` too.
    Warning,
}

impl Severity {
    fn style(self) -> Style {
        [AnsiColor::Red, AnsiColor::Yellow][self as usize].on_default().bold()
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let style = self.style();
        write!(f, "{style}{}:{style:#}", ["error", "warning"][*self as usize])
    }
}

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
    /// The techniques ran out.
    Unrated,
    Invalid,
}

impl Verdict {
    const ALL: [Self; 7] =
        [Self::Done, Self::Wrong, Self::Multiple, Self::None, Self::Timeout, Self::Unrated, Self::Invalid];

    pub fn of_count(solutions: u64) -> Self {
        match solutions {
            0 => Self::None,
            1 => Self::Done,
            _ => Self::Multiple,
        }
    }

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
    /// Records whose column or key for an answer is empty.
    pub missing_answers: u64,
    /// The blanks of the answers that were scored: filled correctly, and in all.
    blanks: Option<[u64; 2]>,
    /// The first messages of each severity, and how many there were.
    messages: Vec<(Severity, String)>,
    message_counts: [usize; 2],
    has_passed_over: bool,
    /// Whether rules that were not read may have made a result wrong.
    pub lacks_rules: bool,
    /// An input that could not be read to its end.
    pub failure: Option<String>,
    /// The grid that a picture was read as, drawn.
    pub picture: Option<String>,
}

impl Findings {
    #[inline]
    pub fn count(&mut self, verdict: Verdict) {
        self.verdicts[verdict as usize] += 1;
    }

    #[inline]
    pub fn count_blanks(&mut self, correct: usize, all: usize) {
        add_up(self.blanks.get_or_insert_default(), [correct as u64, all as u64]);
    }

    pub fn message(&mut self, message: impl FnOnce() -> String) {
        self.add_message(Severity::Error, message);
    }

    #[inline]
    pub fn warn_about(&mut self, source: &str, record: Record, warning: Option<&str>) {
        if let Some(warning) = warning {
            self.add_message(Severity::Warning, || located(source, record, Severity::Warning, warning));
        }
    }

    /// The rules that were worked out for a record, if any were.
    #[inline]
    pub fn say_inferred(&mut self, source: &str, record: Record) {
        if !record.inferred().is_empty() {
            let (place, rules) =
                (format!("{}:{}", printable(source), record.line()), record.inferred().join("\n    "));
            self.message(|| format!("{place}: inferred from its drawings and words:\n    {rules}"));
        }
    }

    /// A place that looked like a puzzle, and gave no record.
    pub fn pass_over(&mut self, source: &str, place: &ReadError) {
        self.has_passed_over = true;
        self.lacks_rules |= place.is_of_rules();
        self.add_message(Severity::Warning, || pointed(source, Severity::Warning, place));
    }

    fn add_message(&mut self, severity: Severity, message: impl FnOnce() -> String) {
        self.message_counts[severity as usize] += 1;
        if self.message_counts[severity as usize] <= MESSAGES {
            self.messages.push((severity, message()));
        }
    }
}

pub struct Report {
    totals: Findings,
    pub has_failed: bool,
    progress: ProgressBar,
    started: Instant,
    quiet: bool,
    /// How many of the inputs were pictures.
    pictures: usize,
}

impl Report {
    pub fn new(progress: ProgressBar, quiet: bool) -> Self {
        let (totals, started) = (Findings::default(), Instant::now());
        Self { totals, has_failed: false, progress, started, quiet, pictures: 0 }
    }

    /// Shows progress on a terminal, once the run has proved long.
    pub fn show_progress(&self) {
        if self.quiet || !io::stderr().is_terminal() {
            return;
        }
        let progress = self.progress.clone();
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(500));
            while !progress.is_finished() {
                // The bar measures the input that has been read, which says nothing of the last searches.
                let template = match progress.length() {
                    Some(length) if progress.position() < length => {
                        "{spinner} {msg}{bar:30} {percent}%, {elapsed_precise}"
                    }
                    _ => "{spinner} {msg}working for {elapsed_precise}",
                };
                progress
                    .set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| progress.style()));
                if progress.is_hidden() {
                    progress.set_draw_target(ProgressDrawTarget::stderr());
                }
                progress.tick();
                std::thread::sleep(Duration::from_millis(120));
            }
        });
    }

    /// Writes some results and their messages, clear of the progress line.
    pub fn add(&mut self, findings: Findings, write: impl FnOnce()) {
        let mut counts = self.totals.message_counts;
        self.progress.suspend(|| {
            if let Some(picture) = &findings.picture {
                self.pictures += 1;
                if self.pictures <= MESSAGES && !self.quiet && io::stderr().is_terminal() {
                    note(picture);
                }
            }
            write();
            for (severity, message) in &findings.messages {
                counts[*severity as usize] += 1;
                if counts[*severity as usize] <= MESSAGES {
                    note(message);
                }
            }
            findings.failure.iter().for_each(|failure| error(failure));
        });
        self.has_failed |= findings.failure.is_some();
        self.totals.has_passed_over |= findings.has_passed_over;
        self.totals.lacks_rules |= findings.lacks_rules;
        self.totals.missing_answers += findings.missing_answers;
        add_up(&mut self.totals.message_counts, findings.message_counts);
        add_up(&mut self.totals.verdicts, findings.verdicts);
        add_up(&mut self.totals.answers, findings.answers);
        if let Some(blanks) = findings.blanks {
            add_up(self.totals.blanks.get_or_insert_default(), blanks);
        }
        self.progress.set_message(plural(self.records(), "puzzle") + " done, ");
    }

    pub fn has_passed_over(&self) -> bool {
        self.totals.has_passed_over
    }

    fn records(&self) -> u64 {
        self.totals.verdicts.iter().sum()
    }

    /// Closes the report. `done` is the word for a record that went well. The summary is for a
    /// terminal, unless it is `always` wanted.
    pub fn finish(&self, done: &str, always: bool) -> Status {
        self.progress.finish_and_clear();
        let Findings { verdicts, answers: [wrong, right], missing_answers, message_counts, .. } = self.totals;
        let answers = wrong + right + missing_answers;
        let unshown = message_counts.iter().map(|count| count.saturating_sub(MESSAGES) as u64).sum();
        if unshown > 0 {
            note(&format!("... and {} not shown", plural(unshown, "more message")));
        }
        let seen = Verdict::ALL.into_iter().zip(verdicts).filter(|&(_, count)| count > 0);
        let elapsed = self.started.elapsed();
        let is_long = self.records() > 1 || (answers > 0 && always);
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
            if answers > 0 {
                let missing = match missing_answers {
                    0 => String::new(),
                    count => format!(", {} missing", HumanCount(count)),
                };
                let (answers, right, wrong) =
                    (plural(answers, "answer"), HumanCount(right), HumanCount(wrong));
                note(&format!("{answers}: {right} right, {wrong} wrong{missing}"));
            }
            if let Some([correct, blanks]) = self.totals.blanks {
                note(&format!(
                    "accuracy: {}, {}",
                    share(right, answers, "puzzles"),
                    share(correct, blanks, "blanks")
                ));
            }
        }
        let failure = self.has_failed.then_some(Status::Error);
        let doubt = self.totals.lacks_rules.then_some(Status::Unsolved);
        seen.map(|(verdict, _)| verdict.status()).chain(failure).chain(doubt).max().unwrap_or(Status::Done)
    }
}

fn add_up<T: std::ops::AddAssign, const N: usize>(totals: &mut [T; N], counts: [T; N]) {
    totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
}

/// `96.08% of blanks (49/51)`. All of nothing is right.
fn share(part: u64, whole: u64, things: &str) -> String {
    let percent = if whole == 0 { 100.0 } else { 100.0 * part as f64 / whole as f64 };
    format!("{percent:.2}% of {things} ({}/{})", HumanCount(part), HumanCount(whole))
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
    note(&format!("{} {}", Severity::Error, printable(message)));
}

pub fn warning(message: &str) {
    note(&format!("{} {}", Severity::Warning, printable(message)));
}

/// A message about a whole record, with its place.
pub fn located(source: &str, record: Record, severity: Severity, message: &str) -> String {
    format!("{}:{}: {severity} {}", printable(source), record.line(), printable(message))
}

/// The option that would mend a read error, to follow its reason.
pub fn remedy(error: &ReadError) -> &'static str {
    match error.needs() {
        Some(Setting::Shape) => " (use --box)",
        Some(Setting::Alphabet) => " (use --alphabet)",
        Some(Setting::PuzzleName) => " (use --puzzle)",
        Some(Setting::AnswerName) => " (use --answer)",
        Some(Setting::Fetch) => " (or use --fetch)",
        _ => "",
    }
}

/// A read error, with a caret under the place.
pub fn pointed(source: &str, severity: Severity, error: &ReadError) -> String {
    let place = format!("{}:{}:{}", printable(source), error.line(), error.column());
    let mut message = format!("{place}: {severity} {}{}", printable(error.reason()), remedy(error));
    let (excerpt, caret) = error.excerpt();
    if !excerpt.is_empty() {
        let excerpt = printable(excerpt);
        let indent: usize = excerpt.chars().take(caret).filter_map(UnicodeWidthChar::width).sum();
        let style = severity.style();
        message += &format!("\n    {excerpt}\n    {:indent$}{style}^{style:#}", "");
    }
    message
}
