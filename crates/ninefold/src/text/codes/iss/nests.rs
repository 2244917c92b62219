//! Items that hold others, up to an `End`.

use super::items;
use crate::grid::Cell;
use crate::grid::rules::{DEEPEST_NEST, Rule, as_one, kinds};

/// The most states and edges in all of a string's automata.
const MOST_EDGES: usize = 1 << 22;

/// 1 if an item opens a nest, and -1 if it ends one.
pub fn change_in_depth(item: &str) -> isize {
    let name = item.bytes().position(|byte| byte == b'~').map_or(item, |end| &item[..end]).trim_ascii();
    let opens =
        [&kinds::OR, &kinds::AND, &kinds::REPLICATE].iter().any(|kind| kind.name.eq_ignore_ascii_case(name));
    isize::from(opens) - isize::from(name.eq_ignore_ascii_case("End"))
}

/// A string's items, each with any that it holds.
pub fn outer_items(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut start, mut end) = (0, 0, 0);
    let whole = text.split('.').filter_map(move |item| {
        (depth, end) = ((depth + change_in_depth(item)).max(0), end + item.len() + 1);
        (depth == 0 || end > text.len()).then(|| &text[std::mem::replace(&mut start, end)..end - 1])
    });
    whole.map(str::trim).filter(|item| !item.is_empty())
}

/// The rules of some items. A given of one digit is a rule unless it is in no nest and `take_clue` takes it.
pub(super) fn read<'a>(
    texts: impl Iterator<Item = &'a str>,
    take_clue: &mut dyn FnMut(Cell, u8) -> bool,
) -> Result<Vec<Rule>, String> {
    let (mut outer, mut open, mut size) = (Vec::new(), Vec::<Rule>::new(), 0);
    for text in texts {
        let change = change_in_depth(text);
        let mut rules = match change {
            -1 => vec![open.pop().ok_or("an End has no Or, And or Replicate to end")?],
            _ => items::read(text, &mut |cell, digit| open.is_empty() && take_clue(cell, digit))?,
        };
        size += rules.first().and_then(|rule| rule.machine.as_ref()).map_or(0, |machine| machine.size());
        match open.last_mut() {
            _ if size > MOST_EDGES => {
                return Err("its automata together are over the limit on their size".into());
            }
            _ if change == 1 => open.append(&mut rules),
            // However many rules an item makes, it is one alternative.
            Some(nest) if rules.len() > 1 && nest.kind.extras.unfold.is_none() => {
                nest.children.push(as_one(rules))
            }
            Some(nest) => nest.children.append(&mut rules),
            None => outer.append(&mut rules),
        }
        if open.len() > DEEPEST_NEST {
            return Err(format!("the rules are nested deeper than the limit of {DEEPEST_NEST}"));
        }
    }
    open.last().map_or(Ok(outer), |nest| Err(format!("the {} has no End", nest.kind.name)))
}
