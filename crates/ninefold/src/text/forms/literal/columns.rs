//! Turns a table that is stored by columns, or under a list of headings, into an object for each row.

use super::grids::packed;
use super::look::{has_puzzles, is_unsolved};
use super::value::{Kind, Look, Value};
use crate::text::fields::puzzle::belongs_to;
use crate::text::options::Options;

/// The longest heading. Each row gets a copy of it.
const LONGEST_HEADING: usize = 255;

/// Which member is the column of puzzles in `{"id": [7, 8], "puzzle": ["53..7", "6..19"]}`.
pub fn puzzle_column(object: &Value, options: &Options) -> Option<usize> {
    let is_candidate = |column: &Value| {
        column.look == Look::Container
            && !options.names_answer(column.name())
            && column.items.iter().all(|cell| cell.look != Look::Container)
            && column.items.iter().any(|cell| cell.look != Look::Other)
    };
    let columns = || object.items.iter().enumerate().filter(|(_, column)| is_candidate(column));
    let named = columns().find(|(_, column)| options.names_puzzle(column.name()));
    let is_plain = |column: &Value| column.items.iter().any(|cell| cell.is_grid() && is_unsolved(cell));
    let guessed = || {
        let plain = columns().find(|(_, column)| is_plain(column));
        plain
            .or_else(|| columns().find(|(_, column)| is_unsolved(column)))
            .or_else(|| columns().next().filter(|_| columns().count() == 1))
            .filter(|_| options.puzzle_name.is_none())
    };
    let (index, column) = named.or_else(guessed)?;
    let has_neighbour = object.items.iter().any(|other| belongs_with(other, column, object, options));
    let has_rows = column.kind == Kind::List || column.is_numbered() || is_indexed_by_names(column, options);
    (has_rows && (named.is_some() || has_neighbour)).then_some(index)
}

/// `{"mon": "53..7", "tue": "6..19"}` is a column, and `{"q": "53..7", "level": 2}` is a record.
fn is_indexed_by_names(column: &Value, options: &Options) -> bool {
    let is_field = |cell: &Value| options.names_puzzle(cell.name()) || options.names_answer(cell.name());
    let puzzles = column.items.iter().filter(|cell| is_unsolved(cell)).count();
    puzzles > 1 && !column.items.iter().any(is_field)
}

/// Whether `other` has a value for each of these puzzles, and is not a list of more puzzles.
pub fn belongs_with(other: &Value, puzzles: &Value, table: &Value, options: &Options) -> bool {
    let is_another = |(cell, puzzle): (&Value, &Value)| {
        let is_related = |a: &str, b: &str| belongs_to(a, b) || belongs_to(b, a);
        has_puzzles(cell)
            && cell.look != Look::Prose
            && is_unsolved(cell)
            && !is_related(&packed(cell), &packed(puzzle))
    };
    let is_answers = |column: &Value| options.names_answer(column.name()) && column.is_parallel_to(puzzles);
    !std::ptr::eq(other, puzzles)
        && other.name().len() <= LONGEST_HEADING
        && other.is_parallel_to(puzzles)
        && (options.names_puzzle(other.name())
            || table.items.iter().take(64).any(is_answers)
            || !other.items.iter().zip(&puzzles.items).any(is_another))
}

/// An object for each row, with the puzzle as its first member. A row's key becomes its label.
pub fn rows<'a>(puzzles: &'a Value, others: &'a [&Value]) -> impl Iterator<Item = Value> + 'a {
    puzzles.items.iter().enumerate().map(move |(index, puzzle)| {
        let columns = std::iter::once(puzzles).chain(others.iter().copied());
        let cells = columns.map(|column| column.items[index].clone().named(column.name()));
        let label = puzzle.key.as_ref().map(|key| puzzle.string_here(key).named("label"));
        puzzle.object_here(cells.chain(label))
    })
}

/// The headings in `{"columns": ["id", "puzzle"], "data": [[7, "53..7"]]}`, which is pandas' `split`.
pub fn headings(members: &[Value]) -> Option<&[Value]> {
    let list =
        members.iter().take(8).find(|member| member.name() == "columns" && member.kind == Kind::List)?;
    let is_heading = |name: &Value| name.is_atom() && name.text.len() <= LONGEST_HEADING;
    list.items.iter().all(is_heading).then_some(&list.items)
}

/// A row as an object, if it has a value for each heading and is not itself a puzzle's 81 cells.
pub fn under_headings(row: &Value, headings: &[Value]) -> Option<Value> {
    let cells = row.items.iter().zip(headings).map(|(cell, heading)| cell.clone().named(&heading.text));
    (row.kind == Kind::List && !row.is_grid() && row.items.len() == headings.len())
        .then(|| row.object_here(cells))
}

#[cfg(test)]
mod tests {
    use super::super::testing::parse;
    use super::*;

    #[test]
    fn a_column_is_named_or_has_a_neighbour() {
        for (text, column) in [
            ("{'puzzles': [<A>, null]}", Some(0)),
            ("{'a': [<S>, <S>], 'q': [<A>, null]}", Some(1)),
            ("{'q': {'mon': <A>, 'tue': <B>}, 'id': {'mon': 1, 'tue': 2}}", Some(0)),
            ("{'easy': [<A>], 'hard': [<B>]}", None),
            ("{'0': {'q': <A>, 'a': <S>}, '1': {'q': null, 'a': <S>}}", None),
        ] {
            assert_eq!(puzzle_column(&parse(text), &Options::default()), column, "{text}");
        }
    }

    #[test]
    fn a_row_takes_headings_only_if_they_fit() {
        let table = parse("{'columns': ['id', 'q']}");
        let row =
            |text| under_headings(&parse(text), headings(&table.items).unwrap()).map(|row| row.to_json());
        assert_eq!(row("[7, null]").unwrap(), r#"{"id":7,"q":null}"#);
        assert_eq!(row("[7]"), None);
    }
}
