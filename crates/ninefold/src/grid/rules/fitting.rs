//! What rules become when they meet their grid: shorthand is unfolded, and no two clues share a place.

use rustc_hash::FxHashMap;

use super::kind::Rule;
use super::kinds::{AND, FULL_RANK_TIES, QUAD, quad};
use super::outline::Outline;
use super::parameter::Parameter;
use crate::grid::Cell;

/// The most rules in a puzzle, nested ones and copies included, and the most that may lie one within another.
pub(super) const MOST_RULES: usize = 50_000;
pub(crate) const DEEPEST_NEST: usize = 32;

pub(super) fn too_many() -> String {
    format!("the rules, with their copies, are over the limit of {MOST_RULES}")
}

pub(super) fn weight(rules: &[Rule]) -> usize {
    rules.iter().map(|rule| 1 + weight(&rule.children)).sum()
}

/// Rules that must all hold, each known to fit the grid, with no shorthand left but an `And` within an `Or`.
pub(super) fn fitted(rules: Vec<Rule>, outline: &Outline) -> Result<Vec<Rule>, String> {
    in_places_of_their_own(unfolded(rules, outline)?.into_iter().flatten().collect(), outline)
}

/// What each of them comes to.
fn unfolded(rules: Vec<Rule>, outline: &Outline) -> Result<Vec<Vec<Rule>>, String> {
    let mut total = 0;
    let unfold = |mut rule: Rule| {
        let children = unfolded(std::mem::take(&mut rule.children), outline)?.into_iter();
        rule.children = match rule.kind.extras.unfold {
            Some(_) => children.flatten().collect(),
            None => children
                .map(|rules| in_places_of_their_own(rules, outline).map(as_one))
                .collect::<Result<_, _>>()?,
        };
        let fitting = |rule: Rule| rule.fault(outline).map_or(Ok(rule), Err);
        let rules = match rule.kind.extras.unfold {
            Some(unfold) => {
                unfold(fitting(rule)?, outline)?.into_iter().map(fitting).collect::<Result<_, _>>()?
            }
            None => vec![fitting(rule)?],
        };
        total += weight(&rules);
        if total > MOST_RULES { Err(too_many()) } else { Ok(rules) }
    };
    rules.into_iter().map(unfold).collect()
}

/// Rules that must all hold, as one alternative.
pub(crate) fn as_one(mut rules: Vec<Rule>) -> Rule {
    if rules.len() == 1 { rules.remove(0) } else { AND.on([]).over(rules) }
}

fn in_places_of_their_own(mut rules: Vec<Rule>, outline: &Outline) -> Result<Vec<Rule>, String> {
    for at in displaced(&rules) {
        let (rule, cells) = (&rules[at], rules[at].reach(outline.shape));
        if !rule.is(&QUAD) {
            return Err(match cells.first() {
                Some(cell) => format!("the {} at {cell} has two different numbers", rule.kind.noun),
                None => format!("the rule {} is given in two different ways", rule.kind.name),
            });
        }
        rules[at] = quad::as_a_list(rule, outline);
    }
    for rule in rules.iter_mut().filter(|rule| rule.is(&QUAD) && rule.cells[0].is_variable()) {
        *rule = quad::as_a_list(rule, outline);
    }
    Ok(rules)
}

/// The positions of the clues whose place is taken by a different, later one. ISS keeps one of a kind on each corner
/// and at each place outside the grid, and one setting for ties.
pub(crate) fn displaced(rules: &[Rule]) -> Vec<usize> {
    let place = |rule: &Rule| match rule.kind.parameters {
        _ if rule.is_given() => None,
        [.., Parameter::Line | Parameter::ClueAtEachEnd] => {
            Some((rule.kind, Cell::new(rule.numbers[1] as u8, rule.numbers[2] as u8)))
        }
        [Parameter::OneCell, ..] | [.., Parameter::OneCell] => Some((rule.kind, rule.cells[0])),
        _ if rule.is(&FULL_RANK_TIES) => Some((rule.kind, Cell::new(0, 0))),
        _ => None,
    };
    let last: FxHashMap<_, &Rule> = rules.iter().filter_map(|rule| Some((place(rule)?, rule))).collect();
    (0..rules.len()).filter(|&at| place(&rules[at]).is_some_and(|place| *last[&place] != rules[at])).collect()
}
