//! Tries readings until one has exactly one solution. It is the only part of the reader that searches.

use super::meanings::{Family, Meaning, families, meanings};
use super::{Sketch, report, sentences};
use crate::grid::rules::{Checker, Look, Rule};
use crate::grid::{Puzzle, Rules, Solution, SolveError};
use crate::model::Builder;
use crate::solve::Solver;
use crate::text::draft::Draft;
use crate::watch::{Allowance, Limits};

/// All of a puzzle's searches may take this much work, in polls times the vector operations of a sweep. It is about
/// half a second's.
const WORK: u64 = 120_000_000;
/// Compiling a reading costs as much as so many polls.
const COMPILING: u64 = 30;
/// Every further reading is one more chance of a single solution by accident, so they are few, and near the first.
const MOST_READINGS: usize = 24;
const MOST_CHANGES: u32 = 2;

/// A bit for each meaning that is taken.
type Reading = u64;

/// Gives a draft the rules of its sketch, or a warning that they were not understood.
pub fn apply(draft: &mut Draft) {
    let (Ok(grid), Some(sketch)) = (&mut draft.grid, draft.notes.sketch.take()) else { return };
    let (notes, stated, shape) = (&mut draft.notes, grid.puzzle.clone(), grid.puzzle.shape());
    let sentences = sentences::split(&sketch.words);
    let families = families(sketch.drawn(shape), stated.rule_list(), shape);
    let mut meanings = meanings(&families, &sentences, shape);
    meanings.retain(|meaning| !meaning.rules.iter().all(|rule| stated.rule_list().contains(rule)));
    let answer = Some(&sketch.answer[..]).filter(|answer| fits(&stated, answer));
    if let Some(answer) = answer {
        meanings.retain_mut(|it| {
            !families[it.family].is_drawn() || keep_what_holds(&mut it.rules, &stated, answer)
        });
    }

    let mut trials = Trials {
        stated: &stated,
        families: &families,
        meanings: &meanings,
        answer,
        work: WORK,
        open: Vec::new(),
        solution: None,
    };
    let first = likeliest(&meanings, &families);
    let outcome = trials.run(first, &sketch);
    let reading = match outcome {
        Outcome::Unique(reading) => reading,
        // A format that states its rules is taken at its word.
        _ if !sketch.is_all_there_is => 0,
        Outcome::TooHard => first,
        Outcome::NotFound => trials.open.first().copied().unwrap_or(0),
    };
    let taken: Vec<&Meaning> = trials.taken(reading).collect();
    if let Some(puzzle) = trials.puzzle(reading) {
        let rules = Rules::of(taken.iter().flat_map(|meaning| meaning.rules.clone()));
        notes.position = notes.position.take().and_then(|position| position.with_rules(&rules).ok());
        notes.inferred = report::inferred(&taken, &families, shape);
        grid.puzzle = puzzle;
    }
    if let Outcome::Unique(_) = outcome {
        let is_other = |own: &Solution| {
            own.digits().zip(&sketch.answer).any(|(digit, &stored)| stored != 0 && stored != digit)
        };
        (notes.is_whole, notes.unread) =
            (true, trials.solution.filter(is_other).map(|_| report::OTHER_ANSWER.into()));
        return;
    }
    let left_over = report::left_over(&taken, &families, &sentences, &stated);
    if sketch.is_all_there_is {
        (notes.is_unfinished, notes.unread) = (true, Some(report::not_understood(&left_over)));
    } else if let Some(warning) = notes.unread.as_mut().filter(|_| !left_over.is_empty()) {
        *warning += &format!("; {}", report::not_understood(&left_over));
    }
}

/// Whether a stored answer, which may have blanks, is of this grid's digits and keeps all that is stated.
fn fits(puzzle: &Puzzle, answer: &[u8]) -> bool {
    puzzle
        .with_digits(answer)
        .is_ok_and(|filled| filled.clashes().is_empty() && filled.violations().is_empty())
        && puzzle.digits().zip(answer).all(|(clue, &digit)| clue == 0 || digit == 0 || clue == digit)
}

/// Drops the rules that the answer breaks. False if they are so many that the meaning itself is wrong.
fn keep_what_holds(rules: &mut Vec<Rule>, stated: &Puzzle, answer: &[u8]) -> bool {
    let Ok(puzzle) = stated.with_rules(&Rules::of(rules.clone())) else { return false };
    let (checker, count) = (Checker::of(&puzzle), rules.len());
    let broken: Vec<&Rule> = checker.broken(answer).map(|piece| piece.rule).collect();
    rules.retain(|rule| !broken.contains(&rule));
    4 * rules.len() >= 3 * count
}

/// Each family's likeliest meaning, and every rule of the whole grid.
fn likeliest(meanings: &[Meaning], families: &[Family]) -> Reading {
    let is_first = |at: &usize| {
        let family = meanings[*at].family;
        families[family].look == Look::Grid || meanings[..*at].iter().all(|other| other.family != family)
    };
    (0..meanings.len()).filter(is_first).fold(0, |reading, at| reading | 1 << at)
}

#[derive(Clone, Copy)]
enum Outcome {
    Unique(Reading),
    /// The work ran out on the likeliest reading.
    TooHard,
    NotFound,
}

struct Trials<'a> {
    stated: &'a Puzzle,
    families: &'a [Family],
    meanings: &'a [Meaning],
    answer: Option<&'a [u8]>,
    work: u64,
    /// The readings that have several solutions.
    open: Vec<Reading>,
    /// That of the last reading, if it had only one.
    solution: Option<Solution>,
}

impl<'a> Trials<'a> {
    /// A reading with several solutions leads to those with a meaning more, and one with none to those with one less.
    fn run(&mut self, first: Reading, sketch: &Sketch) -> Outcome {
        if !sketch.is_all_there_is {
            match (first != 0).then(|| self.count(0)).flatten() {
                Some(1) => return Outcome::Unique(0),
                Some(2) => {}
                _ => return Outcome::NotFound,
            }
        }
        let mut queue = vec![first];
        for turn in 0..MOST_READINGS {
            let Some(&reading) = queue.get(turn) else { break };
            let bits = (0..self.meanings.len()).map(|at| 1 << at);
            let next: Vec<Reading> = match self.count(reading) {
                None if turn == 0 => return Outcome::TooHard,
                None => break,
                Some(0) => bits.rev().map(|bit| reading & !bit).collect(),
                Some(1) if self.is_trusted(reading, first) => return Outcome::Unique(reading),
                Some(_) => bits.map(|bit| reading | bit).collect(),
            };
            for next in next.into_iter().filter(|next| (next ^ first).count_ones() <= MOST_CHANGES) {
                queue.extend((!queue.contains(&next)).then_some(next));
            }
        }
        Outcome::NotFound
    }

    /// If a family has to be left out, the puzzle is not what it seems, and one solution may be an accident. Only
    /// shading is often mere ornament. A reading that keeps a stored answer cannot mislead.
    fn is_trusted(&self, reading: Reading, first: Reading) -> bool {
        let is_spared = |dropped: &Meaning| match self.families[dropped.family].look {
            Look::Shading => true,
            Look::Grid => false,
            _ => self.taken(reading).any(|other| other.family == dropped.family),
        };
        self.answer.is_some_and(|answer| !answer.contains(&0)) || self.taken(first & !reading).all(is_spared)
    }

    fn taken(&self, reading: Reading) -> impl Iterator<Item = &'a Meaning> + use<'a> {
        self.meanings
            .iter()
            .zip(0..)
            .filter(move |(_, at)| reading >> at & 1 == 1)
            .map(|(meaning, _)| meaning)
    }

    fn puzzle(&self, reading: Reading) -> Option<Puzzle> {
        let mut rules: Vec<Rule> = Vec::new();
        for rule in self.taken(reading).flat_map(|meaning| &meaning.rules) {
            rules.extend(
                (!rules.contains(rule) && !self.stated.rule_list().contains(rule)).then(|| rule.clone()),
            );
        }
        self.stated.with_rules(&Rules::of(rules)).ok()
    }

    /// A reading's solutions, up to two. `None` once the work has run out.
    fn count(&mut self, reading: Reading) -> Option<u64> {
        if self.open.iter().any(|open| reading & !open == 0) {
            return Some(2);
        }
        let is_kept =
            |puzzle: &Puzzle| self.answer.is_none_or(|it| Checker::of(puzzle).broken(it).next().is_none());
        let Some(puzzle) = self.puzzle(reading).filter(is_kept) else { return Some(0) };
        let weight = weight(&puzzle)?;
        let (polls, allowance, mut solver) =
            ((self.work / weight).checked_sub(COMPILING)?, Allowance::unlimited(), Solver::new());
        // Compiling polls for each rule, and is paid for already.
        allowance.set(polls + puzzle.rule_list().len() as u64);
        solver.limits = Limits::NONE.within(&allowance);
        let result = solver.solve(&puzzle);
        let count = match &result {
            Ok(_) => Some(1),
            Err(SolveError::NoSolution) => Some(0),
            Err(SolveError::MultipleSolutions { .. }) => Some(2),
            Err(_) => None,
        };
        self.solution = result.ok();
        self.work = allowance.left().min(polls) * weight;
        self.open.extend((count == Some(2)).then_some(reading));
        count
    }
}

/// The vector operations in a sweep of the houses, the rules and all that they imply.
fn weight(puzzle: &Puzzle) -> Option<u64> {
    let (shape, mut builder) = (puzzle.shape(), Builder::of(puzzle, true, &Limits::NONE.watch()).ok()?);
    builder.imply(builder.domains.clone());
    Some(builder.model.weight() + 20 * (shape.size() * shape.area()) as u64)
}
