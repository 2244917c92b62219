//! What stands around a grid's cells: coordinates, and the empty columns of a spreadsheet.

use super::row::{Row, Style};

/// Leaves only the grids' own cells in a run of rows.
pub(super) fn strip(rows: &mut Vec<Row>) {
    strip_coordinates(rows);
    strip_empty_columns(rows);
}

/// Whether the cells count up from the start: `1 2 3`, `0 1 2`, `A B C` or `r1 r2 r3`.
fn counts_up<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let rank = |cell: &str| match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_uppercase() - b'A')),
        _ => cell.trim_start_matches(['r', 'R', 'c', 'C']).parse().ok(),
    };
    let ranks: Option<Vec<usize>> = cells.map(rank).collect();
    // Lettering often skips I.
    let follows = |pair: &[usize]| pair[1].checked_sub(pair[0]) == Some(1) || pair == [7, 9];
    ranks.is_some_and(|ranks| ranks.len() >= 4 && ranks[0] <= 1 && ranks.windows(2).all(follows))
}

/// Only where the grid is then square, so that no row of a puzzle is ever taken for a heading.
fn strip_coordinates(rows: &mut Vec<Row>) {
    let Some((first, body)) = rows.split_first() else { return };
    let is_labelled = |rows: &[Row]| {
        rows.iter().all(|row| row.width() == rows.len() + 1)
            && counts_up(rows.iter().filter_map(|row| row.cells().next()))
    };
    let is_square = body.iter().all(|row| row.width() == body.len());
    let is_set_apart = body.first().is_some_and(|row| row.gap > 0 || row.style == Style::Delimited);
    let is_heading = counts_up(first.cells().filter(|cell| !cell.is_empty()));
    if is_heading && (is_labelled(body) || (is_square && is_set_apart)) {
        rows.remove(0);
    }
    if is_labelled(rows) {
        rows.iter_mut().for_each(|row| row.keep(1..usize::MAX));
    }
}

/// Only where it is plain which nine columns are the grid's.
fn strip_empty_columns(rows: &mut [Row]) {
    let width = rows.first().map_or(0, Row::width);
    let is_sheet = rows.iter().all(|row| row.style == Style::Delimited && row.width() == width);
    let has_large_digits = rows.iter().flat_map(Row::cells).any(|cell| cell.len() > 1 || cell > "9");
    if !is_sheet || width <= 9 || has_large_digits {
        return;
    }
    let left =
        rows.iter().map(|row| row.cells().take_while(|cell| cell.is_empty()).count()).min().unwrap_or(0);
    let right = rows
        .iter()
        .map(|row| row.cells().rev().take_while(|cell| cell.is_empty()).count())
        .min()
        .unwrap_or(0);
    let used = width.saturating_sub(left + right);
    let start = match (left, right) {
        _ if used == 9 => left,
        (0, _) if used < 9 => 0,
        (_, 0) if used < 9 => width - 9,
        _ => return,
    };
    rows.iter_mut().for_each(|row| row.keep(start..start + 9));
}
