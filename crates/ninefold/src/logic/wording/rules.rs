//! A variant's steps in words.

use super::phrases::{Wording, all, houses};
use crate::grid::rules::{CellSet, Figure, Rule};
use crate::grid::{Cell, DigitSet, House, Shape};
use crate::logic::Step;
use crate::logic::compiled::{Remainder, Source};
use crate::logic::reasons::{Finding, RuleReason, Ways};
use crate::logic::square::Square;
use crate::names::list;
use crate::sort::SharedSort;

/// "r1c1-r1c3" for cells along a line, or else each of them.
fn span(cells: &[Cell]) -> String {
    let step = |pair: &[Cell]| {
        (
            i16::from(pair[1].row()) - i16::from(pair[0].row()),
            i16::from(pair[1].column()) - i16::from(pair[0].column()),
        )
    };
    let runs = |way| cells.windows(2).all(|pair| step(pair) == way);
    match cells {
        [first, _, .., last] if [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(runs) => {
            format!("{first}-{last}")
        }
        _ => all(cells),
    }
}

fn set_span(cells: &CellSet, shape: Shape) -> String {
    span(&cells.iter().map(|cell| shape.cell(cell)).collect::<Vec<_>>())
}

/// "box 1", "regions 2 and 5", "rows 1 to 4".
fn area(members: &[House]) -> String {
    match members {
        [House::Row(first), _, .., House::Row(last)] => format!("rows {} to {}", first + 1, last + 1),
        [House::Column(first), _, .., House::Column(last)] => {
            format!("columns {} to {}", first + 1, last + 1)
        }
        _ => houses(members),
    }
}

/// "box 1 adds up to 45 and the cages wholly inside to 38, so the sum of r3c2 and r3c3 is 7"
fn remainder_sum(remainder: &Remainder, shape: Shape) -> String {
    let &Remainder { houses_total, cages_taken, cages_total, ref innies, ref outies, .. } = remainder;
    let sum = |cells: &CellSet| {
        format!("{}{}", if cells.len() == 1 { "" } else { "the sum of " }, set_span(cells, shape))
    };
    let upshot = match remainder.difference() {
        difference if outies.is_empty() => format!("{} is {difference}", sum(innies)),
        difference if innies.is_empty() => format!("{} is {}", sum(outies), -difference),
        0 => format!("{} equals {}", sum(innies), sum(outies)),
        difference @ 1.. => format!("{} is {difference} more than {}", sum(innies), sum(outies)),
        difference => format!("{} is {} more than {}", sum(outies), -difference, sum(innies)),
    };
    let verb = if remainder.houses.len() == 1 { "adds" } else { "add" };
    format!(
        "{} {verb} up to {houses_total} and the cages {cages_taken} to {cages_total}, so {upshot}",
        area(&remainder.houses)
    )
}

impl RuleReason {
    /// "the cage of 7 in r1c1-r1c3"
    fn name(&self, rule: &Rule) -> String {
        let shape = self.shape;
        let (title, own, cells) = (rule.words(shape).title, rule.reach(shape), self.cells());
        match rule.figure(shape) {
            Figure::Outside(_) => format!("the {title}"),
            Figure::Groups(..) if own.len() == 2 => {
                format!("the {} of {} in {}", rule.kind.noun, own[0], own[1])
            }
            _ if own.is_empty() => format!("the {title} rule"),
            Figure::Sign(_, None) if cells.len() == 2 => format!("the {title} between {}", all(cells)),
            Figure::Tag(_) if !matches!(self.finding, Finding::Requires(_)) => {
                format!("the {title} in {}", cells[0])
            }
            _ if own.len() <= 4 || span(&own).contains('-') => format!("the {title} in {}", span(&own)),
            Figure::Cage(_) | Figure::Shading | Figure::Group(_) | Figure::Words => {
                format!("the {title} at {}", own[0])
            }
            _ => format!("the {title} from {} to {}", own[0], own[own.len() - 1]),
        }
    }

    /// The rule, sum or law that the step starts from, as a clause.
    fn premise(&self) -> String {
        match &self.source {
            Source::Rule(rule) => format!("{} {}", self.name(rule), rule.words(self.shape).law),
            Source::House(house) => format!("{house} has every digit"),
            Source::Remainder(remainder) => remainder_sum(remainder, self.shape),
            Source::Leftovers(leftovers) => {
                let [inside, outside] = leftovers.sides().map(|side| set_span(&side, self.shape));
                let (lines, regions) = (area(&leftovers.lines.houses), area(&leftovers.regions.houses));
                format!(
                    "what is left over from {lines} ({inside}) has the same digits as what is left over from {regions} ({outside})"
                )
            }
        }
    }

    /// The indices of `cells`, in the order of their rule or else in reading order. They are stored in their diagram's.
    fn order(&self) -> Vec<usize> {
        let own = if let Source::Rule(rule) = &self.source { rule.reach(self.shape) } else { Vec::new() };
        let mut order: Vec<usize> = (0..self.cells.len()).collect();
        order.shared_sort_by_key(|&at| {
            (own.iter().position(|&cell| cell == self.cells[at].0), self.cells[at].0)
        });
        order
    }

    pub fn nudge(&self) -> String {
        match &self.source {
            Source::Rule(rule) if rule.cells.is_empty() && rule.reach(self.shape).is_empty() => {
                format!("Look at {} together.", all(self.cells()))
            }
            Source::Rule(rule) => format!("Look at {}.", self.name(rule)),
            Source::House(house) => format!("Look at {house} and the cells that it sees."),
            Source::Remainder(remainder) => format!("Add up the cages of {}.", area(&remainder.houses)),
            Source::Leftovers(leftovers) => {
                format!("Compare {} with {}.", area(&leftovers.lines.houses), area(&leftovers.regions.houses))
            }
        }
    }

    pub fn because(&self, step: &Step, wording: Wording) -> String {
        let (premise, order) = (self.premise(), self.order());
        let cells: Vec<Cell> = order.iter().map(|&at| self.cells[at].0).collect();
        let digits = |digits: &Vec<u8>| digits.iter().map(|&digit| wording.symbol(digit)).collect::<Vec<_>>();
        match (&self.finding, &self.source) {
            (Finding::Follows, Source::Rule(rule)) => format!("by {}", self.name(rule)),
            (Finding::Follows, _) => premise,
            (Finding::Fits(Ways::Combinations(sets)), Source::Rule(rule)) => {
                let sets = match &sets[..] {
                    [set] => all(digits(set)),
                    _ => list(sets.iter().map(|set| format!("{{{}}}", digits(set).join(", "))), "or"),
                };
                format!("{} can only be {sets}", self.name(rule))
            }
            (Finding::Fits(Ways::Fillings(ways)), _) => {
                let in_order =
                    |way: &Vec<u8>| order.iter().map(|&at| wording.symbol(way[at])).collect::<Vec<_>>();
                let ways = ways.iter().filter(|way| !self.repeats_in_a_line(way));
                let mut ways: Vec<String> = ways.map(|way| in_order(way).join("-")).collect();
                ways.shared_sort();
                format!("{premise}, and {} can only be {}, in that order", span(&cells), list(ways, "or"))
            }
            (Finding::Fits(_), _) => format!("{premise}{}", self.others(wording)),
            (&Finding::Requires(digit), source) => {
                let (digit, places) = (wording.with_article(digit), list(cells, "or"));
                match source {
                    Source::Rule(rule) => {
                        format!("{} must hold {digit}, which can only be in {places}", self.name(rule))
                    }
                    Source::House(house) => {
                        format!("{house} must hold {digit}, which can only be in {places}")
                    }
                    _ => format!("{premise}, so there is {digit} in {places}"),
                }
            }
            (&Finding::Confines(house, digit), _) => format!(
                "{premise}, and must take the {} of {house}, which has no other place; no way to do both uses such a digit there",
                wording.symbol(digit)
            ),
            (&Finding::Blocks(digit), _) => format!(
                "{premise}, and {} there would leave {} no way to do so",
                wording.with_article(digit),
                span(&cells)
            ),
            (Finding::Lacks, _) => {
                let gone: DigitSet = step.eliminations().iter().map(|candidate| candidate.digit).collect();
                format!("{premise}, and there is no {} in {}", wording.either_digit(gone), list(cells, "or"))
            }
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

    /// ", and r1c2 is 4 or 5": the candidates that stand in the way, if they are few enough to give.
    fn others(&self, wording: Wording) -> String {
        let clause = |(cell, digits): (Cell, DigitSet)| match self.shape.digits() - digits {
            lacked if lacked.is_empty() => None,
            lacked if lacked.len() < digits.len() => {
                Some(format!("{cell} is not {}", wording.either_digit(lacked)))
            }
            _ => Some(format!("{cell} is {}", wording.either_digit(digits))),
        };
        let others: Vec<String> = self.order().into_iter().filter_map(|at| clause(self.cells[at])).collect();
        match others.len() {
            0 => String::new(),
            1..=5 => format!(", and {}", others.join("; ")),
            _ => ", and every way to fill it from the candidates left agrees".into(),
        }
    }
}
