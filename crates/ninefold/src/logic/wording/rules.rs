//! A variant's steps in words. The reason comes first, and then what follows from it.

use super::phrases::{Wording, all};
use super::premises::span;
use crate::grid::{Cell, DigitSet};
use crate::logic::Step;
use crate::logic::compiled::{Classes, Form, Part, Source};
use crate::logic::reasons::{Consequence, Finding, Obstacle, RuleReason, Supposition};
use crate::logic::square::Square;
use crate::names::{joined, list};
use crate::sort::SharedSort;

/// The most cells whose candidates a sentence gives as its grounds.
const MOST_GROUNDS: usize = 4;

/// The most cells around a rule that a sentence names as losing a digit.
const MOST_NAMED: usize = 4;

impl RuleReason {
    /// The whole step, with no capital and no full stop.
    pub fn told(&self, step: &Step, wording: Wording) -> String {
        let so = |reason: String| format!("{reason}, so {}", self.upshot(step, wording));
        let digit = |digit: u8| wording.with_article(digit);
        match &self.finding {
            Finding::Follows => match self.source {
                Source::Rule(_) => format!("by {}", self.name()),
                _ => self.premise(),
            },
            Finding::Fits => {
                self.part.as_ref().map_or_else(String::new, |part| self.fit(part, step, wording))
            }
            Finding::Combinations(sets) => {
                let reason = self
                    .combinations(sets, wording)
                    .map_or_else(|| self.premise(), |it| self.leading_to(&it));
                let is_outside = |cell: Cell| self.cells.iter().all(|&(own, _)| own != cell);
                let outside = step.only(|candidate| is_outside(candidate.cell));
                let gone = step.eliminations().iter().map(|it| it.digit).collect();
                match changed_cells(&outside).len() {
                    0 if sets.len() == 1 => reason,
                    0 => format!("{reason}, so it has no {}", wording.any_digit(gone)),
                    1..=MOST_NAMED => format!("{reason}, so {}", wording.conclusion(&outside)),
                    _ => format!("{reason}, so the cells that see them all lose those digits"),
                }
            }
            Finding::Limits(limit) => self.limit(limit, &changed_cells(step)),
            &Finding::Alternates(classes, known) => so(self.in_turn(classes, known)),
            &Finding::Requires(wanted) if !step.placements().is_empty() => self.required(wanted, wording),
            &Finding::Requires(wanted) if changed_cells(step).len() > MOST_NAMED => {
                format!("{}, so the cells that see them all lose it", self.required(wanted, wording))
            }
            &Finding::Requires(wanted) => so(self.required(wanted, wording)),
            Finding::Confines(house, wanted, places) => format!(
                "{}, which its candidates allow only if {}",
                self.leading_to(&format!(
                    "{house} must have its {} in {}",
                    wording.symbol(*wanted),
                    list(places, "or")
                )),
                self.upshot(step, wording)
            ),
            &Finding::Blocks(wanted) => {
                let (places, left) = (list(changed_cells(step), "or"), span(&self.in_order()));
                self.leading_to(&format!(
                    "{} in {places} would leave {left} no way to be filled, so there is none",
                    digit(wanted)
                ))
            }
            Finding::Lacks => {
                let gone = wording.either_digit(step.eliminations().iter().map(|it| it.digit).collect());
                so(self.leading_to(&format!("there is no {gone} in {}", list(self.in_order(), "or"))))
            }
            Finding::Refutes(supposition) => so(self.leading_to(&refutation(supposition, wording))),
        }
    }

    /// What a step places or removes. Of its own cells it gives what is left, if that is shorter.
    fn upshot(&self, step: &Step, wording: Wording) -> String {
        let had = |cell: Cell| self.cells.iter().find(|it| it.0 == cell).map(|it| it.1);
        wording.conclusion_by(step, |cell, gone| {
            had(cell).map_or(wording.none_of(gone), |had| wording.one_of(had - gone, gone))
        })
    }

    /// The shortest account of why no way to fill the cells has what the step rules out.
    fn fit(&self, part: &Part, step: &Step, wording: Wording) -> String {
        let gone_from = |&(cell, _): &(Cell, DigitSet)| -> DigitSet {
            let own = step.changes().iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
            if step.placements().is_empty() || own == DigitSet::default() {
                own
            } else {
                self.shape.digits() - own
            }
        };
        let (domains, gone): (Vec<_>, Vec<_>) = self.cells.iter().map(|it| (it.1, gone_from(it))).unzip();
        let open: Vec<usize> = self.order().into_iter().filter(|&at| domains[at].len() > 1).collect();
        let upshot = self.upshot(step, wording);
        if matches!(part.form, Form::Sum { .. }) && open.len() == 1 {
            let known = joined(self.order().into_iter().filter_map(|at| domains[at].single()), "+");
            return match self.source {
                Source::Remainder(_) if known.is_empty() => self.premise(),
                _ if self.is_plain_sum() && known.is_empty() => {
                    format!("{} has one cell, so {upshot}", self.name())
                }
                _ if self.is_plain_sum() => format!("{} has {known} so far, so {upshot}", self.name()),
                _ => format!("{}, so {upshot}", self.premise()),
            };
        }
        let grounds = part.grounds(domains.clone(), &gone, self.shape);
        let clause = |at: usize| {
            let lacked = self.shape.digits() - grounds[at];
            (!lacked.is_empty())
                .then(|| format!("{} is {}", self.cells[at].0, wording.one_of(grounds[at], lacked)))
        };
        let clauses: Vec<String> = self.order().into_iter().filter_map(clause).collect();
        let reason = match self.fillings(wording).filter(|_| open.len() > 2 && !part.form.is_line()) {
            Some(ways) => self.leading_to(&ways),
            None if clauses.is_empty() => self.premise(),
            None if clauses.len() <= MOST_GROUNDS => self.leading_to(&joined(clauses, "; ")),
            None => return format!("{}, which its candidates allow only if {upshot}", self.premise()),
        };
        format!("{reason}, so {upshot}")
    }

    /// "r1c1-r1c3 can only be 1-2-4 or 2-1-4 in that order", if its open cells have few ways left.
    fn fillings(&self, wording: Wording) -> Option<String> {
        let (part, domains) = (self.part.as_ref()?, Vec::from_iter(self.cells.iter().map(|it| it.1)));
        let open: Vec<usize> = self.order().into_iter().filter(|&at| domains[at].len() > 1).collect();
        let way = |way: &Vec<u8>| joined(open.iter().map(|&at| wording.symbol(way[at])), "-");
        let ways = part.ways(&part.support(&domains).digits).filter(|_| open.len() > 1)?;
        let mut ways: Vec<String> = ways.iter().filter(|way| !self.repeats_in_a_line(way)).map(way).collect();
        ways.shared_sort();
        let cells: Vec<Cell> = open.iter().map(|&at| self.cells[at].0).collect();
        Some(format!("{} can only be {} in that order", span(&cells), list(ways, "or")))
    }

    fn in_turn(&self, classes: Classes, known: Option<(Cell, usize)>) -> String {
        let names = if classes == Classes::LowAndHigh { ["low", "high"] } else { ["odd", "even"] };
        let known = known.map_or(String::new(), |(cell, class)| format!(", and {cell} is {}", names[class]));
        format!("{}, which makes its digits {} in turn{known}", self.premise(), all(names))
    }

    fn holders(&self, digit: u8) -> impl Iterator<Item = Cell> {
        self.order()
            .into_iter()
            .map(|at| self.cells[at])
            .filter(move |it| it.1.contains(digit))
            .map(|it| it.0)
    }

    fn required(&self, digit: u8, wording: Wording) -> String {
        let (needed, places) = (wording.with_article(digit), list(self.holders(digit), "or"));
        let domains: Vec<DigitSet> = self.cells.iter().map(|it| it.1).collect();
        let sets =
            self.part.as_ref().filter(|part| part.form.is_set()).and_then(|part| part.combinations(&domains));
        let ways = sets.and_then(|sets| self.combinations(&sets, wording)).or_else(|| self.fillings(wording));
        match (ways, &self.source) {
            (Some(ways), _) => format!("{}, which puts {needed} in {places}", self.leading_to(&ways)),
            (_, Source::House(house)) => {
                format!("{house} must have its {} in {places}", wording.symbol(digit))
            }
            _ => format!("{}, which puts {needed} in {places}", self.premise()),
        }
    }

    /// A rule may allow a digit twice in a row or a column, but a player would not list such a way.
    fn repeats_in_a_line(&self, way: &[u8]) -> bool {
        let placed = || self.cells.iter().map(|&(cell, _)| cell).zip(way);
        let grids: Vec<Square> = self.shape.grids().into_iter().map(Square::at).collect();
        let share_a_line = |a: Cell, b: Cell| {
            (a.row() == b.row()) != (a.column() == b.column())
                && (grids.is_empty() || grids.iter().any(|grid| grid.contains(a) && grid.contains(b)))
        };
        placed().any(|(a, first)| placed().any(|(b, second)| first == second && share_a_line(a, b)))
    }
}

fn changed_cells(step: &Step) -> Vec<Cell> {
    step.changes().chunk_by(|a, b| a.cell == b.cell).map(|in_cell| in_cell[0].cell).collect()
}

/// "a 4 in r1c2 would put a 9 in r1c1, leaving r1c5 no digit"
fn refutation(supposition: &Supposition, wording: Wording) -> String {
    let Supposition { digit, places, consequences, obstacle } = supposition;
    let put = |digit: u8, cells: &[Cell]| format!("{} in {}", wording.with_article(digit), list(cells, "or"));
    let told = |consequence: &Consequence| match *consequence {
        Consequence::Holds(digit, ref cells) => put(digit, cells),
        Consequence::Leaves(cell, digits) => match digits.single() {
            Some(digit) => put(digit, &[cell]),
            None => format!("{} in {cell}", wording.any_digit(digits)),
        },
    };
    let is_named =
        |cell: Cell| consequences.iter().any(|it| matches!(*it, Consequence::Leaves(own, _) if own == cell));
    let left = match obstacle {
        &Obstacle::Empty(cell) if is_named(cell) => "the same digit in cells that see each other".into(),
        Obstacle::Empty(cell) => format!("{cell} no digit"),
        Obstacle::NoPlace(house, digit) => format!("{house} no place for {}", wording.with_article(*digit)),
        Obstacle::Crowd(house, cells, digits) => {
            format!("only {} for {} of {house}", wording.all_digits(*digits), all(cells))
        }
        Obstacle::Rule(other) => format!("no way to satisfy {}", other.name()),
    };
    let supposed = put(*digit, places);
    match consequences[..] {
        [] => format!("{supposed} would leave {left}"),
        _ => format!("{supposed} would put {}, leaving {left}", all(consequences.iter().map(told))),
    }
}
