//! SudokuWiki's packed boards, which have two characters to a cell.
//!
//! The present form starts with `S9B`: the kind of puzzle, its size and the version. The older one has no
//! header, so it is known only in a link. Each variant has a page of its own, whose links may have plain clues.

use std::borrow::Cow;

use super::game::{Entry, Game, diagonals, digits_of_mask};
use super::{jigsaw, link};
use crate::grid::Shape;
use crate::grid::rules::{Rule, kinds};
use crate::names::quoted;

const SITE: &str = "sudokuwiki.org";

/// Words that only the pages of variants have in their names.
const VARIANTS: [&str; 9] =
    ["jigsaw", "sudokux", "windoku", "killer", "colour", "kenken", "kendoku", "str8ts", "kakuro"];

/// A word with a header is a board, whole or cut, if it is at least this long.
const SHORTEST: usize = 40;

fn has_header(board: &str) -> bool {
    matches!(board.as_bytes(), [b'A'..=b'Z', b'9', b'B', cells @ ..]
        if cells.len() >= SHORTEST && cells.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase()))
}

fn board(word: &str) -> Option<Cow<'_, str>> {
    let is_packed = |board: &Cow<str>| {
        board.starts_with("S9B")
            || has_header(board)
            || (board.len() > 81 && board.contains(char::is_alphabetic))
            || VARIANTS.iter().any(|variant| page(word).to_ascii_lowercase().contains(variant))
    };
    if has_header(word) { Some(word.into()) } else { link::parameter(word, SITE, "bd").filter(is_packed) }
}

pub fn has_mark(word: &str) -> bool {
    board(word).is_some()
}

fn page(word: &str) -> &str {
    link::after(word, SITE).and_then(|path| path.split('?').next()).unwrap_or("")
}

pub fn read(word: &str) -> Result<Game, String> {
    let (board, rules) = (board(word).unwrap_or_default(), rules(word)?);
    let game = match board.strip_prefix("S9B") {
        Some(cells) => unpack(cells, 36, entry),
        None if has_header(&board) => Err(format!("SudokuWiki's variant {} is not supported", &board[..3])),
        None if board.len() == 81 => jigsaw::game(&board),
        None => unpack(&board, 32, older_entry),
    };
    game?.under(rules)
}

/// The rules of a link's page.
fn rules(word: &str) -> Result<Vec<Rule>, String> {
    let name = page(word).to_ascii_lowercase();
    match name.trim_start_matches('/').split('.').next().unwrap_or("") {
        "sudokux" => Ok(diagonals()),
        "windoku" => Ok(vec![kinds::WINDOKU.on([])]),
        "jigsaw" => match link::parameter(word, SITE, "jigmap") {
            Some(map) if map.len() == 81 => jigsaw::rules(&map, Shape::CLASSIC),
            _ => Err("the link has no map of the jigsaw's 81 cells; export one that has jigmap=".into()),
        },
        "" | "sudoku" => Ok(Vec::new()),
        _ => Err(format!("the variant of SudokuWiki's page {} is not supported", quoted(page(word)))),
    }
}

fn unpack(cells: &str, base: u32, entry: fn(u32) -> Option<Entry>) -> Result<Game, String> {
    let symbols: Vec<char> = cells.chars().collect();
    if symbols.len() != 2 * 81 {
        return Err(format!("the SudokuWiki board has {} characters for its cells, not 162", symbols.len()));
    }
    let read = |(cell, pair): (usize, &[char])| {
        let number = pair.iter().try_fold(0, |number, symbol| Some(number * base + symbol.to_digit(base)?));
        number.and_then(entry).ok_or_else(|| {
            let (cell, pair) = (Shape::CLASSIC.cell(cell), quoted(&String::from_iter(pair)));
            format!("{cell} is {pair}, which is not a cell of a SudokuWiki board")
        })
    };
    Game::new(Shape::CLASSIC, &symbols.chunks(2).enumerate().map(read).collect::<Result<Vec<_>, _>>()?)
}

fn entry(number: u32) -> Option<Entry> {
    match number {
        0..=9 => Some(Entry::given(number as u8)),
        10..=18 => Some(Entry::Placed(number as u8 - 9)),
        _ => digits_of_mask(number - 18).map(Entry::Candidates),
    }
}

/// A mask of digits, above a bit that is set for a clue.
fn older_entry(number: u32) -> Option<Entry> {
    let (digits, is_clue) = (digits_of_mask(number >> 1)?, number & 1 == 1);
    match (digits.single(), is_clue) {
        (digit, true) => digit.map(Entry::Clue),
        (Some(digit), false) => Some(Entry::Placed(digit)),
        (None, false) => Some(Entry::noted(digits)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(page: &str, board: &str) -> String {
        format!("https://www.sudokuwiki.org/{page}?bd={board}")
    }

    #[test]
    fn both_forms_hold_clues_digits_and_candidates() {
        let rest = "00".repeat(78);
        let (new, old) = (format!("S9B090i0n{rest}"), format!("g1g00a{rest}"));
        for word in [link("sudoku.htm", &new), link("Sudoku.htm", &old), new] {
            assert!(has_mark(&word));
            let Game { puzzle, notes } = read(&word).unwrap();
            let position = notes.position.unwrap();
            assert_eq!((&puzzle.cells()[..3], &position.cells()[..3]), (&[9, 0, 0][..], &[9, 9, 0][..]));
            assert_eq!(position.allowed_at(2).iter().collect::<Vec<_>>(), [1, 3]);
        }
    }

    #[test]
    fn variants_and_damage_are_refused() {
        let rest = "00".repeat(80);
        assert!(read(&format!("X9B01{rest}")).unwrap_err().contains("X9B"));
        assert!(read(&link("ColourSudoku.aspx", &format!("g1{rest}"))).unwrap_err().contains("Colour"));
        assert!(read(&format!("S9B{rest}")).unwrap_err().contains("160 characters"));
        assert!(read(&format!("S9Bzz{rest}")).unwrap_err().starts_with("r1c1 is 'zz'"));
    }
}
