//! A setter's own rules. A binding calls the setter's functions, and sends what they said.

use ninefold::{Cell, Puzzle, Rules, Shape};
use serde::Deserialize;

use super::{Output, Reply};
use crate::Failure;

/// One of three kinds of rule: that whose field is given.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OwnRule {
    /// Such as `R1C2` or `VA1`, in the order in which they are read.
    pub cells: Vec<String>,
    /// For each digit, whether each digit may come next.
    pub pairs: Vec<Vec<bool>>,
    /// For each state, from the start: whether it is accepted, and the state to which each digit leads.
    pub states: Vec<(bool, Vec<Option<usize>>)>,
    /// Rules, as text, of which one must hold.
    pub alternatives: Vec<String>,
}

/// The rule's item.
pub fn own_rule(rule: &OwnRule) -> Reply {
    Reply::of(|_| Ok(Output::Text(rules_of(rule)?.to_string())))
}

fn rules_of(OwnRule { cells, pairs, states, alternatives }: &OwnRule) -> Result<Rules, Failure> {
    let size = states.first().map_or(pairs.len(), |(_, ways)| ways.len());
    if size == 0 {
        return Ok(
            Rules::new().any_of(alternatives.iter().map(|text| text.parse()).collect::<Result<Vec<_>, _>>()?)
        );
    } else if cells.is_empty() || size > Shape::MAX_VARIANT_SIZE {
        return Err(Failure::invalid("a rule needs some cells, and a grid of at most 16x16"));
    }
    // Only the number of digits matters: an item names them by their order, whatever they are worth.
    let shape = format!(".Shape~1x1~{size}").parse::<Puzzle>()?.shape();
    let cells = cells.iter().map(|name| name.parse()).collect::<Result<Vec<Cell>, _>>()?;
    let index = |digit: u8| usize::from(digit) - 1;
    if states.is_empty() {
        return Ok(Rules::new().pairs(shape, cells, |a, b| pairs[index(a)].get(index(b)) == Some(&true)));
    }
    let step = |&state: &usize, digit| *states.get(state)?.1.get(index(digit))?;
    Ok(Rules::new()
        .automaton(shape, cells, 0, step, |&state| states.get(state).is_some_and(|state| state.0))?)
}
