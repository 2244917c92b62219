//! What a variant's step starts from, in words: a rule, a sum of innies and outies, or the law of leftovers.

use super::phrases::{all, houses};
use crate::grid::rules::{CellSet, Figure, Rule};
use crate::grid::{Cell, House, Shape};
use crate::logic::compiled::{Form, Remainder, Source};
use crate::logic::reasons::RuleReason;
use crate::names::joined;
use crate::sort::SharedSort;

/// "r1c1-r1c3" for cells along a line, or else each of them.
pub fn span(cells: &[Cell]) -> String {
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

/// "45-7-12+3"
fn arithmetic(terms: impl IntoIterator<Item = i32>) -> String {
    let term = |(at, term): (usize, i32)| if at == 0 { term.to_string() } else { format!("{term:+}") };
    terms.into_iter().enumerate().map(term).collect()
}

/// "box 1 less the cages at r1c1 and r2c1 leaves r3c2+r3c3 = 45-19-19 = 7"
fn remainder_sum(remainder: &Remainder, shape: Shape) -> String {
    let Remainder { houses, houses_total, cages, placed, innies, outies } = remainder;
    let plural = if cages.len() == 1 { "" } else { "s" };
    let (area, named) =
        (area(houses), format!("the cage{plural} at {}", all(cages.iter().map(|it| shape.cell(it.0)))));
    let formula = |cells: &CellSet, sign| joined(cells.iter().map(|cell| shape.cell(cell)), sign);
    let (sums, digits) = (cages.iter().map(|cage| cage.1), placed.iter().copied());
    let with = if placed.is_empty() { "" } else { ", with the digits placed," };
    if innies.is_empty() {
        let terms = arithmetic(sums.chain([-houses_total]).chain(digits));
        return format!(
            "{named} less {area}{with} leaves {} = {terms} = {}",
            formula(outies, "+"),
            -remainder.difference()
        );
    }
    let terms = arithmetic([*houses_total].into_iter().chain(sums.chain(digits).map(|term| -term)));
    let less = if outies.is_empty() { String::new() } else { format!("-{}", formula(outies, "-")) };
    format!(
        "{area} less {named}{with} leaves {}{less} = {terms} = {}",
        formula(innies, "+"),
        remainder.difference()
    )
}

impl RuleReason {
    /// "the cage of 7 at r1c1"
    fn rule_name(&self, rule: &Rule) -> String {
        let shape = self.shape;
        let (title, own, cells) = (rule.words(shape).title, rule.reach(shape), self.in_order());
        match rule.figure(shape) {
            Figure::Outside(_) => format!("the {title}"),
            Figure::Groups(..) if own.len() == 2 => {
                format!("the {} of {} in {}", rule.kind.noun, own[0], own[1])
            }
            _ if own.is_empty() => format!("the {title} rule"),
            Figure::Sign(_, None) if cells.len() == 2 => format!("the {title} between {}", all(cells)),
            Figure::Sign(_, Some(number)) => format!("the dot of {number} between {}", all(cells)),
            Figure::Tag(_) if cells.len() < own.len() => format!("the {title} in {}", cells[0]),
            Figure::Cage(_) | Figure::Shading => {
                format!("the {title} at {}", own.iter().min().unwrap_or(&own[0]))
            }
            _ if own.len() <= 2 || span(&own).contains('-') => format!("the {title} in {}", span(&own)),
            Figure::Group(_) | Figure::Words => format!("the {title} at {}", own[0]),
            _ => format!("the {title} from {} to {}", own[0], own[own.len() - 1]),
        }
    }

    /// What the step starts from, as a noun. A remainder has its whole sum.
    pub fn name(&self) -> String {
        match &self.source {
            Source::Rule(rule) if rule.reach(self.shape).is_empty() => {
                format!("{} in {}", self.rule_name(rule), span(&self.in_order()))
            }
            Source::Rule(rule) => self.rule_name(rule),
            Source::House(house) => house.to_string(),
            Source::Remainder(_) | Source::Leftovers(_) => format!("the sum ({})", self.premise()),
        }
    }

    /// The same as a clause.
    pub fn premise(&self) -> String {
        match &self.source {
            Source::Rule(rule) => match self.form() {
                Form::Sum { signs, total, .. } if !self.is_plain_sum() => {
                    format!("{} makes {}", self.rule_name(rule), self.equation(signs, *total))
                }
                _ => format!("{} {}", self.rule_name(rule), rule.words(self.shape).law),
            },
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

    /// A clause that goes on from the premise. The name of a cage or a renban says enough.
    pub fn leading_to(&self, clause: &str) -> String {
        match &self.source {
            Source::Rule(rule) if self.is_plain_sum() || *self.form() == Form::Run => {
                format!("in {}, {clause}", self.rule_name(rule))
            }
            _ => format!("{}, and {clause}", self.premise()),
        }
    }

    pub fn form(&self) -> &Form {
        self.part.as_ref().map_or(&Form::Other, |part| &part.form)
    }

    /// Whether it is all of a rule's cells that make the rule's number.
    pub fn is_plain_sum(&self) -> bool {
        matches!((&self.source, self.form()), (Source::Rule(rule), Form::Sum { signs, total, .. })
            if !signs.contains(&-1) && signs.len() == rule.reach(self.shape).len() && rule.words(self.shape).title.contains(&total.to_string()))
    }

    /// "r1c1+r1c2", for the cells of one sign.
    pub fn side(&self, signs: &[i32], sign: i32) -> String {
        joined(self.order().into_iter().filter(|&at| signs[at] == sign).map(|at| self.cells[at].0), "+")
    }

    /// "r1c1 = r1c2+r1c3"
    fn equation(&self, signs: &[i32], total: i32) -> String {
        match (self.side(signs, 1), self.side(signs, -1)) {
            (left, right) if right.is_empty() => format!("{left} = {total}"),
            (left, right) if total == 0 => format!("{left} = {right}"),
            (left, right) => format!("{left} = {right}{total:+}"),
        }
    }

    /// The indices of `cells`, in the order of their rule or else in reading order. They are stored in their diagram's.
    pub fn order(&self) -> Vec<usize> {
        let own = if let Source::Rule(rule) = &self.source { rule.reach(self.shape) } else { Vec::new() };
        let mut order: Vec<usize> = (0..self.cells.len()).collect();
        order.shared_sort_by_key(|&at| {
            (own.iter().position(|&cell| cell == self.cells[at].0), self.cells[at].0)
        });
        order
    }

    pub fn in_order(&self) -> Vec<Cell> {
        self.order().into_iter().map(|at| self.cells[at].0).collect()
    }

    pub fn nudge(&self) -> String {
        match &self.source {
            Source::Rule(rule) if rule.cells.is_empty() && rule.reach(self.shape).is_empty() => {
                format!("Look at {} together.", all(self.in_order()))
            }
            Source::Rule(rule) => format!("Look at {}.", self.rule_name(rule)),
            Source::House(house) => format!("Look at {house} and the cells that it sees."),
            Source::Remainder(remainder) => format!("Add up the cages of {}.", area(&remainder.houses)),
            Source::Leftovers(leftovers) => {
                format!("Compare {} with {}.", area(&leftovers.lines.houses), area(&leftovers.regions.houses))
            }
        }
    }
}
