//! What goes into a book: the input's puzzles, each with as much as could be proved about it, in sections.

use std::iter::zip;
use std::path::Path;
use std::sync::Arc;

use clap::ValueEnum;
use ninefold::{LogicError, Puzzle, Record, SolveError, Solver};
use ninefold_draw::{Palette, sentences};
use ninefold_print::{Entry, Language, Lettering, Section, shortened};

use crate::input::{Chunk, Inputs};
use crate::report::{Findings, Report, Severity, Verdict, located, printable};

/// The names of the fields that may hold a label, in order of preference.
const LABEL_NAMES: [&str; 3] = ["label", "title", "name"];
/// A word with this many digits is a grid, and most likely the answer.
const DIGITS_OF_A_GRID: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Division {
    /// By file if there are several, otherwise by difficulty
    Auto,
    /// A section for each input, under the file's name
    File,
    /// A section for each difficulty, the easiest first
    Difficulty,
}

/// An entry, and the name of its input. The entries of one input share that very string.
type Sourced = (Entry, Arc<str>);

pub struct Editor<'a> {
    pub solver: Solver,
    pub lettering: Lettering<'a>,
    pub language: &'a Language,
    pub division: Option<Division>,
    pub first_number: usize,
    pub has_answers: bool,
}

impl Editor<'_> {
    /// The entries, in the book's order.
    pub fn read(&self, inputs: &mut Inputs, report: &mut Report) -> Vec<Sourced> {
        let (mut chunk, mut entries) = (Chunk::default(), Vec::new());
        while inputs.read(&mut chunk, 256) {
            let mut findings = chunk.findings();
            self.enter(&chunk, &mut entries, &mut findings);
            report.add(findings, || ());
        }
        if self.is_sorted() {
            entries.sort_by_key(|(entry, _)| (entry.difficulty.is_none(), entry.difficulty));
            zip(&mut entries, self.first_number..).for_each(|((entry, _), number)| entry.number = number);
        }
        entries
    }

    fn is_sorted(&self) -> bool {
        self.division == Some(Division::Difficulty)
    }

    pub fn sections<'a>(&self, entries: &'a [Sourced]) -> Result<Vec<Section<'a>>, String> {
        let is_same_section = |one: &Sourced, other: &Sourced| match self.division {
            None => true,
            Some(Division::Difficulty) => one.0.difficulty == other.0.difficulty,
            Some(_) => Arc::ptr_eq(&one.1, &other.1),
        };
        let section = |entries: &'a [Sourced]| {
            let name = match self.division {
                None => String::new(),
                Some(Division::Difficulty) => entries[0]
                    .0
                    .difficulty
                    .map_or_else(|| self.language.say("Unrated"), |it| self.language.difficulty(it)),
                Some(_) => file_name(&entries[0].1),
            };
            self.lettering.check(&format!("the section name '{name}'"), &name)?;
            Ok(Section { name, entries: entries.iter().map(|(entry, _)| entry).collect() })
        };
        entries.chunk_by(is_same_section).map(section).collect()
    }

    fn enter(&self, chunk: &Chunk, entries: &mut Vec<Sourced>, findings: &mut Findings) {
        let mut records = Vec::new();
        for (record, puzzle) in chunk.entries() {
            findings.warn_about(&chunk.source, record, chunk.warning(record));
            match puzzle {
                Ok(_) => records.push(record),
                Err(fault) => {
                    findings.count(Verdict::Invalid);
                    findings.message(|| fault.message(&chunk.source, record));
                }
            }
        }
        // Verdicts come first and have their own time, so that a slow rating cannot cost a puzzle its answer.
        let solutions = self.solver.solve_batch(chunk.puzzles());
        let sound: Vec<Puzzle> = zip(chunk.puzzles(), &solutions)
            .filter(|(_, solution)| solution.is_ok())
            .map(|(puzzle, _)| puzzle.clone())
            .collect();
        let mut difficulties = self.solver.difficulty_batch(&sound).into_iter();
        for ((record, puzzle), solution) in zip(records, chunk.puzzles()).zip(solutions) {
            if record.not_understood(solution.as_ref().ok()).is_some() {
                findings.count(Verdict::Invalid);
                let refusal = "a puzzle whose rules were not all understood is not printed";
                findings.message(|| located(&chunk.source, record, Severity::Error, refusal));
                continue;
            }
            findings.say_inferred(&chunk.source, record);
            let number = self.first_number + entries.len();
            let subject = || {
                // Sorting will change the numbers.
                let name = if self.is_sorted() { "the puzzle".into() } else { format!("puzzle {number}") };
                format!("{}:{}: {name}", printable(&chunk.source), record.line())
            };
            let difficulty = solution.is_ok().then(|| difficulties.next()).flatten();
            match &solution {
                Ok(_) => findings.count(Verdict::Done),
                Err(error) => {
                    let (verdict, fault) = fault(crate::entry::Entry { record, puzzle }, error);
                    findings.count(verdict);
                    findings.message(|| format!("{} {fault}, so it gets no difficulty or answer", subject()));
                }
            }
            if let Some(Err(LogicError::Unsolved(SolveError::Stopped))) = difficulty {
                let fault = "has one solution, but its rating timed out, so it gets no difficulty";
                findings.message(|| format!("{} {fault}", subject()));
            }
            findings.lacks_rules |= record.unread_rules(solution.as_ref().ok()).is_some();
            let warning = record.warning_given(solution.as_ref().ok());
            let entry = Entry {
                number,
                puzzle: puzzle.clone(),
                difficulty: difficulty.and_then(Result::ok),
                answer: solution.ok().filter(|_| self.has_answers),
                label: self.label(&chunk.source, record, findings),
                rules: self.rules(puzzle),
                warning: warning.map_or(String::new(), |text| self.warning(text)),
            };
            entries.push((entry, chunk.source.clone()));
        }
    }

    fn rules(&self, puzzle: &Puzzle) -> String {
        let sentences = sentences(puzzle, Palette::Grey, &|phrase| self.language.say(phrase));
        Vec::from_iter(sentences.into_iter().map(|(_, sentence)| sentence)).join(" ")
    }

    fn warning(&self, text: &str) -> String {
        self.lettering
            .patched(&self.language.statement(&self.language.say("Warning"), &self.language.say(text)))
    }

    /// A label that cannot be shown is left out, unless a font was given to show it.
    fn label(&self, source: &str, record: Record, findings: &mut Findings) -> String {
        let label = label_of(record);
        let Err(fault) = self.lettering.check("the label", &label) else { return label };
        if self.lettering.fonts.own_family().is_some() {
            findings.failure.get_or_insert(format!("{source}:{}: {fault}", record.line()));
        } else {
            findings.warn_about(source, record, Some(&format!("{fault}; the label is left out")));
        }
        String::new()
    }
}

fn label_of(record: Record) -> String {
    let fields = record.extra();
    let named =
        |name| fields.iter().find(|field| field.name.eq_ignore_ascii_case(name) && !field.value.is_empty());
    let label = LABEL_NAMES.into_iter().find_map(named).map_or("", |field| &field.value);
    let is_grid = |word: &str| word.bytes().filter(u8::is_ascii_digit).count() >= DIGITS_OF_A_GRID;
    let words = label.trim_start_matches(['#', ' ']).split_whitespace().filter(|word| !is_grid(word));
    shortened(&words.collect::<Vec<_>>().join(" "))
}

/// A file's name without its folder and extensions. Other inputs have none.
fn file_name(source: &str) -> String {
    let path = Path::new(source.strip_suffix(".gz").unwrap_or(source));
    let stem = path.file_stem().filter(|_| Path::new(source).exists());
    stem.map_or(String::new(), |stem| stem.to_string_lossy().replace('_', " "))
}

/// Why a puzzle has no answer, to follow its name.
pub fn fault(entry: crate::entry::Entry, error: &SolveError) -> (Verdict, String) {
    match (error, entry.broken_rule()) {
        (SolveError::NoSolution, Some(rule)) => (Verdict::None, format!("has no solution ({rule})")),
        (SolveError::NoSolution, None) => (Verdict::None, "has no solution".into()),
        (SolveError::MultipleSolutions { .. }, _) => (Verdict::Multiple, "has more than one solution".into()),
        _ => (Verdict::Timeout, "timed out".into()),
    }
}
