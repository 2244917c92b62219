//! Guesses how an object or a list is laid out: as one record, or as several.

use super::look::{self, has_puzzles, is_unsolved};
use super::value::{Kind, Look, Value};
use super::{columns, grids};
use crate::text::fields::puzzle::{self, belongs_to, names_game_in_progress};
use crate::text::likeness::{self, Likeness};
use crate::text::options::Options;

/// What an object is. An index says which of its members has the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// `{"id": 7, "puzzle": "53..7"}`
    Record,
    /// `{"id": 7, "data": {"puzzle": "53..7"}}`
    NestedRecord(usize),
    /// `{"id": [7, 8], "puzzle": ["53..7", "6..19"]}`
    Columns(usize),
    /// `{"columns": ["id", "puzzle"], "data": [[7, "53..7"]]}`
    HeadedRows(usize),
    /// `{"53..7": "53467"}`
    KeyedByPuzzles,
    /// `{"mon": "53..7", "tue": "6..19"}` or `{"count": 2, "results": [...]}`
    Collection,
    /// f-puzzles' JSON, or SudokuPad's.
    Document,
}

/// The layout of an object, unless it has no puzzle. `last_key` is where the record before it had its own.
pub fn of_object(object: &Value, last_key: Option<&str>, options: &Options) -> Option<Layout> {
    let is_key = |member: &Value| options.names_puzzle(member.name()) || last_key == Some(member.name());
    // `"puzzles": 2` only counts them.
    let is_sure_key = |member: &Value| {
        is_key(member)
            && (!member.name().ends_with('s')
                || last_key == Some(member.name())
                || options.puzzle_name.is_some())
    };
    let record = |test: &dyn Fn(&Value) -> bool| object.items.iter().any(test).then_some(Layout::Record);
    if look::is_document(object) {
        return Some(Layout::Document);
    }
    let named = record(&|member| is_key(member) && member.is_grid())
        .or_else(|| headed_rows(object, options).map(Layout::HeadedRows))
        .or_else(|| columns::puzzle_column(object, options).map(Layout::Columns))
        .or_else(|| record(&|member| is_sure_key(member) && is_lost(member)));
    if options.puzzle_name.is_some() {
        return named
            .or_else(|| record(&|member| is_key(member) && member.look != Look::Container))
            .or_else(|| by_members(object, &|member| has_named_puzzle(member, options), last_key, options));
    }
    let may_be_puzzle = |member: &Value| !options.names_answer(member.name());
    // `{"doc": {"question": "53..7"}, "target": "53467", ...}`: an answer of its own shows one record.
    let nested = || {
        object.items.iter().find(|member| options.names_answer(member.name()) && member.is_grid())?;
        let has_puzzle = |member: &Value| may_be_puzzle(member) && has_named_puzzle(member, options);
        by_members(object, &has_puzzle, last_key, options)
            .filter(|layout| matches!(layout, Layout::NestedRecord(_)))
    };
    named
        .or_else(nested)
        .or_else(|| look::is_keyed_by_puzzles(object, options).then_some(Layout::KeyedByPuzzles))
        .or_else(|| of_grids(object, options))
        .or_else(|| {
            by_members(object, &|member| may_be_puzzle(member) && stands_alone(member), last_key, options)
        })
        .or_else(|| {
            record(&|member| may_be_puzzle(member) && (member.look == Look::Prose || member.is_grid()))
        })
        .or_else(|| record(&is_sure_key))
}

/// The layout of an object in which the members that pass a test have the puzzles.
fn by_members(
    object: &Value,
    test: &dyn Fn(&Value) -> bool,
    last_key: Option<&str>,
    options: &Options,
) -> Option<Layout> {
    let passed = || object.items.iter().enumerate().filter(|(_, member)| test(member));
    let mut games = passed().filter(|(_, member)| !names_game_in_progress(member.name()));
    let (index, first) = games.next().or_else(|| passed().next())?;
    let is_row = |other: &Value| !std::ptr::eq(other, first) && other.is_parallel_to(first);
    let is_record =
        || matches!(of_object(first, last_key, options), Some(Layout::Record | Layout::NestedRecord(_)));
    Some(match first.look {
        _ if games.next().is_some() => Layout::Collection,
        Look::Container if !first.is_object() || object.items.iter().any(is_row) || !is_record() => {
            Layout::Collection
        }
        Look::Container => Layout::NestedRecord(index),
        _ => Layout::Record,
    })
}

/// Whether an unnamed member gives records of its own, as an answer or a prompt beside a puzzle does not.
pub fn stands_alone(member: &Value) -> bool {
    match member.look {
        Look::Container => true,
        Look::Grid(_) => is_unsolved(member),
        _ => likeness::is_fragment(&member.text) && member.text.contains(".."),
    }
}

/// Whether this is what is left where a puzzle was: `null`, `"53..7"` or `[5, 3, 0]`.
fn is_lost(value: &Value) -> bool {
    if value.is_atom() {
        likeness::is_lost(&value.text)
    } else {
        value.items.len() > 9 && grids::row(value).is_some()
    }
}

/// The layout of an object that has several grids or prompts, and no name for its puzzle: a map such as
/// `{"mon": "53..7", "tue": "6..19"}`, or one record whose other grids are its answer, its stages or its mask.
fn of_grids(object: &Value, options: &Options) -> Option<Layout> {
    let members = || object.items.iter().filter(|member| !options.names_answer(member.name()));
    if object.is_numbered() {
        return members().any(has_puzzles).then_some(Layout::Collection);
    }
    let is_named = |member: &&Value| options.names_puzzle(member.name()) && member.look == Look::Prose;
    let held = members().filter(|member| has_puzzles(member) && member.look != Look::Container);
    let glances: Vec<_> = held.map(|member| grids::glance(member, options)).collect();
    let first = &glances[puzzle::choose(&glances, None, options).filter(|_| glances.len() > 1)?.index];
    let is_its_own = |other: &puzzle::Glance| match first.likeness {
        Likeness::Full => glances.len() == 2,
        _ => !std::ptr::eq(other, first) && belongs_to(&other.cells, &first.cells),
    };
    let is_record = glances.iter().any(is_its_own) || object.items.len() > members().count();
    Some(if is_record || members().any(|it| is_named(&it)) { Layout::Record } else { Layout::Collection })
}

/// Whether the key that the caller chose is somewhere within a value, or heads one of its columns.
pub fn has_named_puzzle(value: &Value, options: &Options) -> bool {
    options.names_puzzle(value.name())
        || headed_rows(value, options).is_some()
        || value.items.iter().any(|item| has_named_puzzle(item, options))
}

/// Which member has the rows, if the object has headings for them. The nine rows of one grid are no table.
fn headed_rows(object: &Value, options: &Options) -> Option<usize> {
    let is_named = columns::headings(&object.items)?.iter().any(|name| options.names_puzzle(&name.text));
    let is_rows = |data: &Value| {
        let has_rows = data.kind == Kind::List && data.items.iter().any(|row| row.kind == Kind::List);
        has_rows && (is_named || (data.look == Look::Container && options.puzzle_name.is_none()))
    };
    object.items.iter().position(|member| member.name() == "data" && is_rows(member))
}

/// Which item is the puzzle, if a list is one record's fields: `[7, "53..7", "53467"]`.
/// `last_column` is where the last row of this width had its own.
pub fn puzzle_in_row(list: &Value, last_column: Option<usize>, options: &Options) -> Option<usize> {
    list.items.iter().find(|item| item.is_grid() || item.look == Look::Prose)?;
    let glances: Vec<_> = list.items.iter().map(|item| grids::glance(item, options)).collect();
    let best = puzzle::choose(&glances, None, options)?.index;
    if last_column.is_some() && !is_unsolved(&list.items[best]) {
        return last_column;
    }
    let is_field = |(index, item): (usize, &Value)| match item.look {
        _ if index == best => true,
        Look::Other | Look::Answers => !likeness::is_fragment(&item.text),
        Look::Prose if list.items[best].is_grid() => true,
        Look::Container => false,
        // In a row like the last, a doubtful grid is the answer.
        _ if last_column.is_some() && !is_unsolved(item) => true,
        _ => {
            glances[best].likeness != Likeness::Full
                && belongs_to(&glances[index].cells, &glances[best].cells)
        }
    };
    list.items.iter().enumerate().all(is_field).then_some(best)
}

#[cfg(test)]
mod tests {
    use super::super::testing::{A, S, parse};
    use super::Layout::*;
    use super::*;

    #[test]
    fn objects_are_told_apart() {
        for (text, layout) in [
            ("{'previous': <B>, 'puzzle': <A>}", Some(Record)),
            ("{'previous': <B>, 'puzzle': null}", Some(Record)),
            ("{'x': <D>, 'q': <A>}", Some(Record)),
            ("{'ideal': <S>, 'prompt': 'Solve $A'}", Some(Record)),
            (&format!("{{'currentBoard': '534{}', 'start': <A>}}", &A[3..]), Some(Record)),
            ("{'currentBoard': <B>}", Some(Record)),
            ("{'id': 7, 'data': {'q': <A>}}", Some(NestedRecord(1))),
            ("{'columns': ['q'], 'data': [[<A>]]}", Some(HeadedRows(1))),
            ("{<A>: <S>}", Some(KeyedByPuzzles)),
            ("{'mon': <A>, 'tue': <B>}", Some(Collection)),
            (&format!("{{'mon': '{}{}', 'tue': <B>}}", ".".repeat(15), &S[15..]), Some(Collection)),
            ("{'mon': 'Solve $A', 'tue': 'Solve $B'}", Some(Collection)),
            ("{'a': <S>, 'b': <S>, 'c': <S>}", Some(Collection)),
            ("{'0': <A>, '1': null}", Some(Collection)),
            ("{'mon': {'q': <A>}, 'tue': {'q': null}}", Some(Collection)),
            ("{'puzzles': 2, 'answer': <S>}", None),
        ] {
            assert_eq!(of_object(&parse(text), None, &Options::default()), layout, "{text}");
        }
    }

    #[test]
    fn a_lost_puzzle_is_looked_for_where_the_last_one_was() {
        assert_eq!(
            of_object(&parse("{'a': <S>, 'q': 'gone'}"), Some("q"), &Options::default()),
            Some(Record)
        );
        assert_eq!(puzzle_in_row(&parse("[7, null, <S>]"), Some(1), &Options::default()), Some(1));
    }

    #[test]
    fn a_list_is_a_row_if_it_has_one_puzzle() {
        assert_eq!(puzzle_in_row(&parse("[7, <D>, <A>]"), None, &Options::default()), Some(2));
        assert_eq!(puzzle_in_row(&parse("[<A>, <B>]"), None, &Options::default()), None);
    }
}
