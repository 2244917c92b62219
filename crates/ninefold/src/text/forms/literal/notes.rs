//! What a record has beside its puzzle: its other fields, and what the keys around it say of its rules.

use std::sync::Arc;

use super::value::{Look, Value};
use super::{grids, look};
use crate::text::draft::{Doubt, Notes};
use crate::text::options::Options;
use crate::text::{likeness, other_rules};

/// The keys of our own JSON output that say nothing of the record as it came.
const RESULT_KEYS: &str = "source line puzzle extra verdict solution error warning count capped clues minimal \
    clashes suspects suspect_rules additions violations answer_correct blanks blanks_correct rating difficulty \
    technique first_placement first_step effort steps mistakes minimized canonical duplicate_of candidates \
    estimate margin doubts variables";

/// The notes of an object whose member at `chosen` is the puzzle, or has it among its words.
pub fn beside(object: &Value, chosen: Option<usize>) -> Notes {
    let puzzle = chosen.map(|index| &object.items[index]).filter(|puzzle| puzzle.look != Look::Prose);
    let is_other = |member: &&Value| puzzle.is_none_or(|puzzle| !std::ptr::eq(*member, puzzle));
    let is_ours = is_our_output(object);
    let others = object.items.iter().filter(is_other).filter(|member| !(is_ours && is_result(member)));
    let extra = object.member("extra").filter(|_| is_ours).into_iter().flat_map(|extra| &extra.items);
    Notes {
        fields: others.chain(extra).map(|field| field.to_field(field.name())).collect(),
        answer: object.member("solution").filter(|_| is_ours).map(Value::prompt),
        ..Notes::default()
    }
}

/// What the keys that stand beside a collection's puzzles say of their rules: `{"variant": "killer", ...}`.
pub fn doubt_among<'a>(members: impl IntoIterator<Item = &'a Value>) -> Option<Arc<Doubt>> {
    let keys = members.into_iter().filter(|member| member.key.is_some() && !look::has_puzzles(member));
    let doubts = keys.filter_map(|key| other_rules::doubt(key.name(), &key.to_field("").value));
    doubts.min_by_key(|doubt| !doubt.names_variant).map(Arc::new)
}

/// What a list's own key says of them.
pub fn doubt_of(list: &Value) -> Option<Arc<Doubt>> {
    other_rules::doubt_of_list(list.name()).filter(|_| !list.is_object()).map(Arc::new)
}

fn is_result(member: &Value) -> bool {
    RESULT_KEYS.split(' ').any(|key| key == member.name())
}

/// `{"source": "a.csv", "line": 2, "puzzle": "53..7", "extra": {"id": "7"}}`, with its keys in any order.
fn is_our_output(object: &Value) -> bool {
    let has = |key: &str| object.member(key).is_some();
    object.member("line").is_some_and(Value::is_number)
        && has("source")
        && has("puzzle")
        && (has("extra") || has("verdict") || object.items.iter().all(is_result))
}

/// `"more": ["6..19", "..2.5"]`: the members of a record that hold puzzles which are no stage of its own.
pub fn with_other_puzzles<'a>(
    object: &'a Value,
    chosen: usize,
    options: &'a Options,
) -> impl Iterator<Item = &'a Value> {
    let puzzle = &object.items[chosen];
    object.items.iter().filter(move |member| {
        member.look == Look::Container
            && !std::ptr::eq(*member, puzzle)
            && options.puzzle_name.is_none()
            && !options.names_answer(member.name())
            && !is_our_output(object)
            && has_another(member, &grids::glance(puzzle, options).cells)
    })
}

fn has_another(value: &Value, puzzle: &str) -> bool {
    if !value.is_grid() {
        return value.items.iter().any(|item| has_another(item, puzzle));
    }
    let cells = grids::packed(value);
    look::is_unsolved(value) && cells.len() == puzzle.len() && !likeness::agrees(&cells, puzzle)
}

#[cfg(test)]
mod tests {
    use super::super::testing::parse;
    use super::*;

    #[test]
    fn our_output_is_told_by_its_set_of_keys() {
        assert!(is_our_output(&parse("{'clues': 30, 'line': 1, 'puzzle': <A>, 'source': 'a'}")));
        assert!(!is_our_output(&parse("{'source': 'a', 'line': 1, 'puzzle': <A>, 'id': 7}")));
    }
}
