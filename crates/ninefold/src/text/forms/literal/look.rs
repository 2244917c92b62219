//! Judges what a value seems to be, from its text or from the looks of its items.

use super::grids;
use super::value::{Kind, Look, Value};
use crate::text::fields::prompt;
use crate::text::forms::list;
use crate::text::likeness::{self, Likeness};
use crate::text::mask::is_plain_mask;
use crate::text::options::Options;

pub fn judged(value: Value, options: &Options) -> Value {
    let look = match value.kind {
        Kind::Word | Kind::String => of_text(&value.text, options),
        Kind::List => of_list(&value, options),
        Kind::Object => of_object(&value, options),
    };
    Value { look, ..value }
}

fn of_text(text: &str, options: &Options) -> Look {
    match list::rank(text, options) {
        _ if !prompt::puzzles(text, options).is_empty() => Look::Prose,
        Likeness::None if is_split_puzzle(text, options) => Look::Grid(Likeness::Damaged),
        Likeness::None => Look::Other,
        likeness => Look::Grid(likeness),
    }
}

/// `"53..7....6..195....98....6,8...6...3"`: a puzzle that a slip has cut in two, so that one part seems a label.
fn is_split_puzzle(text: &str, options: &Options) -> bool {
    likeness::likeness(text, options) >= Likeness::Damaged && likeness::has_gaps(text)
}

fn of_list(list: &Value, options: &Options) -> Look {
    let any = |test: fn(&Value) -> bool| list.items.iter().any(test);
    match &grids::in_list(list, options)[..] {
        [] if is_conversation(list) => of_text(&list.prompt(), options),
        [] if any(has_puzzles) => Look::Container,
        [] if any(|item| item.look == Look::Answers) => Look::Answers,
        [] => Look::Other,
        [_] if list.items.len() == 1 => Look::Container,
        [(_, Ok(grid))] if grid.puzzle.digits().any(|digit| digit == 0) => Look::Grid(Likeness::Puzzle),
        [(_, Ok(_))] => Look::Grid(Likeness::Full),
        [_] if is_series(list) => Look::Other,
        [_] => Look::Grid(Likeness::Damaged),
        _ => Look::Container,
    }
}

fn of_object(object: &Value, options: &Options) -> Look {
    let is_puzzle = |member: &Value| match member.name() {
        name if options.names_answer(name) => false,
        name if options.names_puzzle(name) => {
            member.look != Look::Other || likeness::is_fragment(&member.text) || options.puzzle_name.is_some()
        }
        _ => has_puzzles(member),
    };
    if object.items.iter().any(is_puzzle) || is_keyed_by_puzzles(object, options) || is_document(object) {
        Look::Container
    } else if object
        .items
        .iter()
        .any(|member| !matches!(member.look, Look::Other | Look::Grid(Likeness::Small)))
    {
        Look::Answers
    } else {
        Look::Other
    }
}

/// Whether a value is a puzzle or holds one. `"1111222233334444"` is more likely an id.
pub fn has_puzzles(value: &Value) -> bool {
    match value.look {
        Look::Other | Look::Answers => false,
        Look::Grid(Likeness::Small) => is_unsolved(value),
        _ => true,
    }
}

/// Whether a value is or holds a grid with the blanks of a puzzle, and so is no answer with a slip in it.
pub fn is_unsolved(value: &Value) -> bool {
    match value.look {
        Look::Other | Look::Answers => false,
        Look::Grid(Likeness::Full) => false,
        Look::Grid(_) => {
            Some(grids::packed(value)).is_some_and(|it| likeness::has_gaps(&it) && !is_plain_mask(&it))
        }
        Look::Prose => true,
        Look::Container => value.items.iter().any(is_unsolved),
    }
}

/// `"hints": [0, 2, 3, 7]` or `"ratings": [3, 1, 12]`: a flat list that is no puzzle, not even a damaged one.
fn is_series(list: &Value) -> bool {
    let is_flat = list.items.len() > 40 && list.items.iter().all(Value::is_atom);
    let is_near = [81, 256, 625].iter().any(|area: &usize| area.abs_diff(list.items.len()) <= 4);
    let numbers = list.items.iter().map(|item| item.text.parse::<u64>().ok());
    is_flat && (!is_near || numbers.is_sorted())
}

/// `[{"role": "user", "content": "Solve ..."}, {"role": "assistant", ...}]`: one text, not a list of records.
fn is_conversation(list: &Value) -> bool {
    let is_message = |item: &Value| item.member("role").is_some() && item.member("content").is_some();
    !list.items.is_empty() && list.items.iter().all(is_message)
}

/// `{"53..7....": "534678912"}`.
pub fn is_keyed_by_puzzles(object: &Value, options: &Options) -> bool {
    let is_puzzle =
        |key: &str| list::rank(key, options) != Likeness::None && likeness::has_gaps(&list::cells(key));
    object.items.iter().take(8).any(|member| is_puzzle(member.name()))
}

/// f-puzzles' JSON, or SudokuPad's: `{"cells": [[{}, {"value": 3}]], "regions": [...]}`.
pub fn is_document(object: &Value) -> bool {
    let is_sudokupad = || ["regions", "cellSize", "cages"].iter().any(|key| object.member(key).is_some());
    is_fpuzzles(object) || (has_rows_of_objects(object, "cells") && is_sudokupad())
}

/// `{"size": 9, "grid": [[{}, {"value": 3}]]}`.
pub fn is_fpuzzles(object: &Value) -> bool {
    object.member("size").is_some() && has_rows_of_objects(object, "grid")
}

fn has_rows_of_objects(object: &Value, key: &str) -> bool {
    let is_list_of = |list: &Value, test: &dyn Fn(&Value) -> bool| {
        list.kind == Kind::List && !list.items.is_empty() && list.items.iter().all(test)
    };
    object.member(key).is_some_and(|grid| is_list_of(grid, &|row| is_list_of(row, &Value::is_object)))
}

#[cfg(test)]
mod tests {
    use super::super::testing::parse;
    use super::*;

    #[test]
    fn looks_rise_from_the_items() {
        for (text, look) in [
            ("<A>", Look::Grid(Likeness::Puzzle)),
            ("'Solve $A'", Look::Prose),
            ("{'a': [{'b': <A>}]}", Look::Container),
            ("[{'solution': <S>}]", Look::Answers),
            ("{'id': '1111222233334444'}", Look::Other),
            ("{'q': '1.....3..4.....2'}", Look::Container),
            ("{<A>: 1}", Look::Container),
            ("[{'role': 'user', 'content': 'Solve $A'}]", Look::Prose),
        ] {
            assert_eq!(parse(text).look, look, "{text}");
        }
    }

    #[test]
    fn a_series_of_numbers_is_no_damaged_puzzle() {
        let flat = |numbers: Vec<usize>| parse(&format!("{numbers:?}")).look;
        assert_eq!(flat((0..80).collect()), Look::Other);
        assert_eq!(flat((0..50).map(|number| number % 9).collect()), Look::Other);
        assert_eq!(flat((0..80).map(|number| number % 9).collect()), Look::Grid(Likeness::Damaged));
    }

    #[test]
    fn an_answer_with_a_slip_is_not_unsolved() {
        assert!(is_unsolved(&parse("[7, <A>]")));
        assert!(!is_unsolved(&parse("[7, <S>, <D>]")));
    }

    #[test]
    fn fpuzzles_has_a_size_and_rows_of_objects() {
        assert!(is_fpuzzles(&parse("{'grid': [[{}, {'value': 3}]], 'size': 9}")));
        assert!(!is_fpuzzles(&parse("{'grid': [[0, 3]], 'size': 9}")));
    }
}
