//! Tells overlapping grids, such as a Samurai, which cannot be solved, and would be misread as larger or separate ones.

use super::cells::Content;
use super::draft::Draft;
use super::forms::grid::row::Row;
use crate::grid::Puzzle;

pub(super) const REFUSAL: &str = "these are overlapping grids, such as a Samurai, which cannot be solved yet";

pub(super) const NAMES: [&str; 6] = ["samurai", "gattai", "twodoku", "twin", "sohei", "overlapping"];

/// Whether cells have too many clues for a grid larger than 9x9 to lack its larger digits by chance.
fn has_only_nine_digits<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    cells.clone().all(|cell| matches!(Content::of(cell), Content::Blank | Content::Number(..=9)))
        && cells.filter(|cell| !Content::of(cell).may_be_blank()).count() >= 24
}

/// Whether rows make a figure of whole boxes, more than three each way.
pub(super) fn is_drawing(rows: &[Row]) -> bool {
    (12..=99).contains(&rows.len())
        && rows.iter().all(|row| row.width().is_multiple_of(3))
        && rows.iter().filter(|row| row.width() >= 12 && row.width() != 36).count() >= 3
        && has_only_nine_digits(rows.iter().flat_map(Row::cells))
}

/// Whether a line has the cells of one of the usual figures, or of the rectangle around it.
pub(super) fn is_line(cells: &[&str]) -> bool {
    [144, 288, 333, 369, 441, 576, 693, 783, 909, 945, 1089].contains(&cells.len())
        && has_only_nine_digits(cells.iter().copied())
}

/// Whether a few grids that came together are one figure: two of them have the same clues where they would overlap.
pub(super) fn are_parts(drafts: &[Draft]) -> bool {
    let grids = || drafts.iter().filter_map(|draft| draft.grid.as_ref().ok().map(|grid| &grid.puzzle));
    drafts.len() <= 16 && grids().any(|a| grids().any(|b| a != b && overlap(a, b)))
}

fn overlap(first: &Puzzle, second: &Puzzle) -> bool {
    let (Some(a), Some(b)) = (first.classic(), second.classic()) else { return false };
    let shifts = [0, 3, 6].into_iter().flat_map(|down| [-6, -3, 0, 3, 6].map(|across| (down, across)));
    shifts.filter(|&shift| shift != (0, 0)).any(|(down, across): (usize, isize)| {
        let pair = |cell: usize| {
            let column = (cell % 9).checked_add_signed(across).filter(|&column| column < 9)?;
            Some((*a.get(9 * (cell / 9 + down) + column)?, b[cell]))
        };
        let pairs = || (0..81).filter_map(pair);
        pairs().all(|(a, b)| a == b) && pairs().filter(|&(a, _)| a != 0).count() >= 2
    })
}
