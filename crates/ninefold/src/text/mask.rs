//! Masks, which data sets keep beside a puzzle to say which cells are clues.

use super::cells::Content;
use super::symbol::characters;

/// Whether values only flag or weigh cells, as `110010` and `[true, false]` do. None is a digit above 1.
pub(crate) fn is_mask<'a>(mut values: impl Iterator<Item = &'a str>) -> bool {
    values.all(|value| match Content::of(value) {
        Content::Number(number) => number <= 1,
        Content::Letter(letter) => "TFYN".contains(letter),
        Content::Blank | Content::Unknown => true,
    })
}

/// Whether a word of cells has only ones, and more of them than a puzzle could.
pub fn is_plain_mask(cells: &str) -> bool {
    is_mask(characters(cells)) && cells.matches('1').count() > cells.len().isqrt()
}
