use std::fmt::Display;

use clap::Args;
use ninefold::{
    Alphabet, Candidate, Detail, Diagnosis, House, Method, Puzzle, ReadError, Solution, SolveError, Solver,
    Violation,
};
use ninefold_api::results;
use serde_json::{Value, json};

use crate::args::{Common, Format};
use crate::draw::{self, Drawing};
use crate::entry::Entry;
use crate::input::Fault;
use crate::page::{Page, respelled};
use crate::pipeline::{self, Command};
use crate::report::{Status, Verdict, plural, printable};
use crate::solvers::Solvers;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  ninefold check typed-from-the-paper.txt\n  ninefold check kaggle.csv | grep -v ^unique"
)]
pub struct Options {
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Options) -> Result<Status, String> {
    let solvers = Solvers::new(&args.common.effort, Method::Auto);
    let check = Check { solvers, is_answer_chosen: args.common.reading.answer_name.is_some() };
    pipeline::run(&check, &args.common)
}

struct Check {
    solvers: Solvers,
    is_answer_chosen: bool,
}

impl Command for Check {
    type Outcome = Result<Diagnosis, SolveError>;
    const DONE: &str = "unique";
    const KEYS: &[&str] =
        &["verdict", "count", "capped", "clues", "minimal", "answer_correct", "error", "extra"];
    const ALWAYS_SUMS_UP: bool = true;
    const CHUNK: usize = 1024;

    fn run(&self, puzzles: &[Puzzle]) -> Vec<Self::Outcome> {
        self.solvers.each(puzzles, Solver::check)
    }

    fn only_solution(&self, _: &Puzzle, outcome: &Self::Outcome, _: &Solver) -> Option<Solution> {
        outcome.as_ref().ok()?.solution.clone()
    }

    fn present(&self, entry: Entry, outcome: &Self::Outcome, page: &mut Page) {
        let Some(diagnosis) = page.result_of(entry, outcome) else { return };
        let answer = entry.record.answer();
        if let Some(Err(error)) = &answer
            && error.needs().is_some()
        {
            return page.invalid(entry.record, Fault::Unreadable(error));
        }
        let case = Case {
            puzzle: entry.puzzle,
            alphabet: entry.record.alphabet(),
            diagnosis,
            broken_by_clues: entry.puzzle.violations(),
            broken_by_answer: answer
                .iter()
                .flatten()
                .flat_map(|answer| entry.puzzle.violations_in(answer))
                .collect(),
            answer,
        };
        let verdict = if case.verdict() == Verdict::Done && case.is_answer_right() == Some(false) {
            Verdict::Wrong
        } else {
            case.verdict()
        };
        page.findings.count(verdict);
        if let Some(is_right) = case.is_answer_right() {
            page.findings.answers[usize::from(is_right)] += 1;
        } else if self.is_answer_chosen || entry.record.answer_text().is_some() {
            page.findings.missing_answers += 1;
        }
        match page.format() {
            Format::Line => page.text(&format!("{}\t{}", verdict.word(), case.sentences().join(" "))),
            Format::Grid => {
                page.caption(entry.record);
                page.draw(&case.drawing(entry));
                page.prose(&format!("{}: {}", verdict.word(), case.sentences().join("\n")), 0);
            }
            Format::Json | Format::Csv => {
                if let Some(sentence) = case.unfinished_sentence() {
                    page.note(entry.record, || sentence);
                }
                page.object(entry.record, case.keys());
            }
        }
    }
}

struct Case<'a> {
    puzzle: &'a Puzzle,
    alphabet: Option<&'a Alphabet>,
    diagnosis: &'a Diagnosis,
    answer: Option<Result<Puzzle, ReadError>>,
    broken_by_clues: Vec<Violation>,
    broken_by_answer: Vec<Violation>,
}

impl Case<'_> {
    fn verdict(&self) -> Verdict {
        Verdict::of_count(self.diagnosis.count)
    }

    fn is_answer_right(&self) -> Option<bool> {
        self.answer
            .as_ref()
            .map(|answer| answer.as_ref().is_ok_and(|answer| self.puzzle.is_solved_by(answer)))
    }

    fn keys(&self) -> Value {
        let answer = self.answer.as_ref().and_then(|answer| answer.as_ref().ok());
        let mut keys = json!(results::Diagnosis {
            answer_correct: self.is_answer_right(),
            redundant: Vec::new(),
            undecided: Vec::new(),
            ..results::Diagnosis::new(self.puzzle, self.diagnosis, answer)
        });
        let is_classic = self.puzzle.rules().is_none();
        let left_out = [
            ("redundant", true),
            ("undecided", true),
            ("violations", is_classic),
            ("suspectRules", is_classic),
            ("spareRules", is_classic),
            ("unfinished", self.diagnosis.unfinished.is_empty()),
        ];
        left_out.into_iter().filter(|&(_, is_out)| is_out).for_each(|(key, _)| keys[key] = Value::Null);
        respelled(keys)
    }

    /// The grid, with whatever deserves a second look in brackets.
    fn drawing(&self, entry: Entry) -> Drawing {
        let Diagnosis { count, clashes, suspects, undecided, .. } = self.diagnosis;
        let drawing = Drawing::of(self.puzzle, entry);
        match count {
            0 if !clashes.is_empty() => {
                drawing.marking(|cell| clashes.iter().any(|clash| clash.cells.contains(&cell)))
            }
            0 if !self.broken_by_clues.is_empty() => {
                drawing.marking(|cell| self.broken_by_clues.iter().any(|broken| broken.cells.contains(&cell)))
            }
            0 if !suspects.is_empty() => {
                drawing.marking(|cell| suspects.iter().any(|suspect| suspect.cell == cell))
            }
            0 | 1 => drawing,
            _ => drawing.marking(|cell| undecided.contains(&cell)),
        }
    }

    fn sentences(&self) -> Vec<String> {
        let Diagnosis {
            count, capped, redundant, clashes, suspects, additions, undecided, unfinished, ..
        } = self.diagnosis;
        let clues = plural(self.puzzle.clue_count() as u64, "clue");
        let mut sentences = vec![match count {
            0 => format!("{clues} and no solution."),
            1 if self.diagnosis.is_minimal() == Some(true) => {
                format!("{clues} and one solution. Every clue is needed.")
            }
            1 if redundant.is_empty() => format!("{clues} and one solution."),
            1 => format!(
                "{clues} and one solution. Any one of these clues could go: {}.",
                listed(redundant, 12)
            ),
            _ => format!(
                "{clues} and {}{}.",
                if *capped { "at least " } else { "" },
                plural(*count, "solution")
            ),
        }];
        if let rules @ [_, ..] = &self.diagnosis.spare_rules[..] {
            sentences.push(format!("Any one of these rules could go: {}.", listed_rules(rules)));
        }
        if !clashes.is_empty() {
            let clashes: Vec<_> = clashes.iter().map(|clash| clash.text(self.alphabet)).collect();
            sentences.push(format!("Clues clash: {}.", listed(&clashes, 6)));
        }
        // A repeat on a diagonal or in a region is both a clash and a broken rule.
        let is_clash = |Violation { cells, .. }: &Violation| {
            clashes.iter().any(|clash| {
                let is_its_house =
                    |own: Vec<_>| own.len() == cells.len() && own.iter().all(|cell| cells.contains(cell));
                *cells == clash.cells
                    || (matches!(clash.house, House::Extra(_))
                        && is_its_house(self.puzzle.cells_of(clash.house)))
            })
        };
        let unsaid: Vec<_> =
            self.broken_by_clues.iter().filter(|broken| !is_clash(broken)).cloned().collect();
        sentences.extend(broken_rules("The clues break", &unsaid));
        if !undecided.is_empty() {
            sentences.push(format!("The solutions differ in {}.", listed(undecided, 12)));
        } else if *count > 1 && !unfinished.contains(&Detail::Undecided) {
            sentences
                .push("The solutions all have the same grid, and differ only in cells outside it.".into());
        }
        if !additions.is_empty() {
            sentences.push(format!(
                "If a clue is missing, adding any one of these settles it: {}.",
                self.changes(additions)
            ));
        }
        if !suspects.is_empty() {
            sentences.push(format!(
                "Suspects, each a changed clue that leaves one solution: {}.",
                self.changes(suspects)
            ));
        } else if let rules @ [_, ..] = &self.diagnosis.suspect_rules[..] {
            sentences
                .push(format!("Without any one of these rules it has a solution: {}.", listed_rules(rules)));
        } else if *count != 1
            && additions.is_empty()
            && unfinished.iter().all(|&detail| detail == Detail::Count)
        {
            sentences.push("No change of one clue mends it.".into());
        }
        sentences.extend(self.unfinished_sentence());
        sentences.extend(self.answer_sentence());
        sentences.extend(broken_rules("It breaks", &self.broken_by_answer));
        sentences
    }

    fn unfinished_sentence(&self) -> Option<String> {
        let sought = |detail: &Detail| match detail {
            Detail::Count => "solutions",
            Detail::Redundant if self.puzzle.rules().is_some() => "clues or rules that could go",
            Detail::Redundant => "clues that could go",
            Detail::Suspects => "suspects",
            Detail::Additions => "clues to add",
            Detail::Undecided => "cells that differ",
            _ => "details",
        };
        let sought: Vec<_> = self.diagnosis.unfinished.iter().map(sought).collect();
        (!sought.is_empty())
            .then(|| format!("The search was cut short, and may have missed: {}.", sought.join(", ")))
    }

    fn changes(&self, clues: &[Candidate]) -> String {
        let symbol = |digit| draw::symbol(digit, self.puzzle.shape(), self.alphabet);
        let change = |clue: &Candidate| format!("{}={}", clue.cell, symbol(clue.digit));
        listed(&clues.iter().map(change).collect::<Vec<_>>(), 100)
    }

    fn answer_sentence(&self) -> Option<String> {
        Some(match (self.answer.as_ref()?, &self.diagnosis.solution) {
            (Err(error), _) => format!("The answer given cannot be read: {}.", printable(error.reason())),
            (Ok(answer), Some(_)) if self.puzzle.is_solved_by(answer) => "The answer given is right.".into(),
            (Ok(answer), None) if self.puzzle.is_solved_by(answer) => {
                "The answer given is one of them.".into()
            }
            (Ok(answer), Some(solution)) => {
                let wrong: Vec<_> =
                    answer.shape().cells().filter(|&cell| answer.get(cell) != solution.get(cell)).collect();
                format!("The answer given is wrong in {}.", listed(&wrong, 12))
            }
            (Ok(_), None) => "The answer given is not a solution.".into(),
        })
    }
}

fn broken_rules(subject: &str, broken: &[Violation]) -> Option<String> {
    let texts: Vec<&str> = broken.iter().take(6).map(|violation| violation.text.as_str()).collect();
    let rest = if broken.len() > texts.len() { "; and more" } else { "" };
    (!broken.is_empty())
        .then(|| format!("{subject} {}: {}{rest}.", plural(broken.len() as u64, "rule"), texts.join("; ")))
}

fn listed_rules(rules: &[String]) -> String {
    listed(&Vec::from_iter(rules.iter().map(|rule| format!("[{}]", printable(rule)))), 12)
}

/// The first `most` items, and how many are left out.
fn listed(items: &[impl Display], most: usize) -> String {
    let shown = items.iter().take(most).map(ToString::to_string).collect::<Vec<_>>().join(", ");
    if items.len() > most { format!("{shown} and {} more", items.len() - most) } else { shown }
}
