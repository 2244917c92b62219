//! A jigsaw's clues and then its map, which has a letter or a digit for each cell's region.

use super::game::{Entry, Game};
use crate::grid::rules::Rule;
use crate::grid::rules::kinds::{NO_BOXES, jigsaw};
use crate::grid::{Puzzle, Rules, Shape};

/// The rows of a grid with this many cells, if it can be a jigsaw.
fn size_of(area: usize) -> Option<usize> {
    Some(area.isqrt()).filter(|size| size * size == area && (4..=16).contains(size))
}

/// Whether some text is a map, even with a slip in it. In a solution no two neighbours are alike, and in a map of
/// N regions at least N(N - 1) pairs are.
pub fn is_map(text: &str) -> bool {
    let map = text.as_bytes();
    let Some(size) = size_of(map.len()) else { return false };
    let alike = |apart: usize| map.iter().zip(&map[apart..]).filter(|(a, b)| a == b).count();
    let is_near_a_region =
        |symbol: &u8| map.iter().filter(|&other| other == symbol).count() <= size + size / 4;
    4 * (alike(1) + alike(size)) >= 3 * size * (size - 1)
        && map.iter().all(u8::is_ascii_alphanumeric)
        && map.iter().all(is_near_a_region)
}

/// The rules of a map. It has none if it only shows the boxes of this shape.
pub fn rules(map: &str, shape: Shape) -> Result<Vec<Rule>, String> {
    let (regions, size) = (jigsaw::labelled(map.chars()), shape.size());
    if let Some(odd) = map.chars().find(|&label| map.matches(label).count() != size) {
        return Err(format!(
            "the jigsaw's region {odd:?} has {} cells, not {size}",
            map.matches(odd).count()
        ));
    }
    let is_boxes = regions == jigsaw::labelled((0..shape.area()).map(|cell| shape.houses_of(cell)[0]));
    Ok(if is_boxes { Vec::new() } else { vec![NO_BOXES.on([]), regions] })
}

/// A puzzle under the rules of a map.
pub fn with_map(puzzle: &Puzzle, map: &str) -> Result<Puzzle, String> {
    puzzle.with_rules(&Rules::of(rules(map, puzzle.shape())?)).map_err(|error| error.to_string())
}

/// The clues and the map, which are joined or have one separator between them.
fn halves(word: &str) -> Option<(&str, &str)> {
    let area = word.len() / 2;
    size_of(area)?;
    let (clues, rest) = word.split_at_checked(area)?;
    let map = if rest.len() > area { rest.strip_prefix([' ', '\t', ',', ';', ':', '|'])? } else { rest };
    let is_cell = |symbol: u8| symbol.is_ascii_alphanumeric() || symbol == b'.';
    (is_map(map) && clues.bytes().all(is_cell) && !is_map(clues)).then_some((clues, map))
}

pub fn is_clues_and_map(text: &str) -> bool {
    halves(text).is_some()
}

/// A map alone is one only where it is no classic grid: digits may be a 9x9, and a short word a row or a name.
pub fn has_mark(word: &str) -> bool {
    let is_no_grid =
        matches!(word.len(), 49 | 64) || (word.len() == 81 && word.starts_with(char::is_alphabetic));
    is_clues_and_map(word) || (is_no_grid && is_map(word))
}

pub fn read(word: &str) -> Result<Game, String> {
    let blank = ".".repeat(word.len());
    let (clues, map) = halves(word).unwrap_or((&blank, word));
    let game = game(clues)?;
    let rules = rules(map, game.puzzle.shape())?;
    game.under(rules)
}

/// A square of clues, one character each, with `.` or `0` for a blank. Above 9x9, letters alone count
/// from `A` for 1, as ISS writes them.
pub fn game(clues: &str) -> Result<Game, String> {
    let size = size_of(clues.len()).ok_or_else(|| format!("{} clues do not fill a grid", clues.len()))?;
    let is_lettered = size > 9 && !clues.contains(|symbol| matches!(symbol, '1'..='9'));
    let entry = |symbol: char| match symbol.to_digit(36) {
        Some(letter @ 10..) if is_lettered => Ok(Entry::Clue(letter as u8 - 9)),
        Some(digit) => Ok(Entry::given(digit as u8)),
        None if symbol == '.' => Ok(Entry::Empty),
        None => Err(format!("{symbol:?} is not a blank or a digit")),
    };
    let shape = Shape::of_variant(size).map_err(|error| error.to_string())?;
    Game::new(shape, &clues.chars().map(entry).collect::<Result<Vec<_>, _>>()?)
}
