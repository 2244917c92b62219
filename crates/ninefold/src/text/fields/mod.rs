//! A record as named fields, be they columns, keys, attributes or a label: which is the puzzle and which the answer.
//!
//! Each is chosen here and nowhere else. Where two fields fit, the choice says so, and the record is refused.

pub mod answer;
pub mod prompt;
pub mod puzzle;
pub mod reply;

use std::ops::Range;

use super::locate;

/// The `s` of `s80`.
pub(crate) fn stem(name: &str) -> String {
    name.replace(|symbol: char| symbol.is_ascii_digit(), "")
}

/// Cuts names and values into the stretches that belong together: one field, or at least `area` that are numbered
/// alike and hold a cell each.
pub(crate) fn groups(fields: &[(&str, &str)], area: usize) -> Vec<Range<usize>> {
    let is_cell = |value: &str| {
        let longest = if value.contains('.') { 24 } else { 15 };
        value.trim().chars().count() <= 1 || (value.len() <= longest && locate::is_value(value.trim()))
    };
    // `A1` to `I9`.
    let is_coordinate = |name: &str| matches!(name.as_bytes(), [b'A'..=b'P' | b'a'..=b'p', b'1'..=b'9'] | [b'A'..=b'P' | b'a'..=b'p', b'1', b'0'..=b'6']);
    let has_coordinates = fields.iter().filter(|field| is_coordinate(field.0)).count() >= area;
    let are_cells = |a: &(&str, &str), b: &(&str, &str)| {
        fields.len() >= area
            && is_cell(a.1)
            && is_cell(b.1)
            && (stem(a.0) == stem(b.0) || (has_coordinates && is_coordinate(a.0) && is_coordinate(b.0)))
    };
    let mut groups: Vec<Range<usize>> = Vec::new();
    for run in fields.chunk_by(are_cells) {
        let (start, length) =
            (groups.last().map_or(0, |last| last.end), if run.len() < area { 1 } else { run.len() });
        groups.extend((start..start + run.len()).step_by(length).map(|first| first..first + length));
    }
    groups
}
