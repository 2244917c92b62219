//! HoDoKu's library lines: `:technique:digits:cells:deleted candidates:eliminations:placements:extra`.
//!
//! Among the cells, a `+` goes before each digit that the player has placed. A deleted candidate is its
//! digit, row and column, as in `512 613`. The fields after those describe a step that is yet to be taken.

use super::game::{Entry, Game};
use crate::grid::Shape;
use crate::names::quoted;

/// Whether a word starts like `:0000:x:` or `:0901-1:37:`.
pub fn is_library_line(word: &str) -> bool {
    let Some(fields) = word.strip_prefix(':') else { return false };
    let is_technique =
        |code: &str| code.get(..4).is_some_and(|number| number.bytes().all(|byte| byte.is_ascii_digit()));
    let mut fields = fields.split(':');
    fields.next().is_some_and(is_technique) && fields.nth(1).is_some_and(|cells| cells.len() >= 9)
}

/// How much of a text is the library line that it starts with. It has spaces only between two candidates.
pub fn library_line_length(text: &str) -> usize {
    let is_candidate = |field: &str| field.len() == 3 && field.bytes().all(|byte| byte.is_ascii_digit());
    let joins = |space: usize| {
        let (before, after) = (&text[..space], &text[space + 1..]);
        before.rsplit([':', ' ']).next().is_some_and(is_candidate)
            && after.starts_with(|symbol: char| symbol.is_ascii_digit())
    };
    let ends = |&(at, symbol): &(usize, char)| match symbol {
        ' ' => !joins(at),
        _ => symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"'),
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

pub fn read_library_line(text: &str) -> Result<Game, String> {
    let mut fields = text.split(':').skip(3);
    let mut entries = entries(fields.next().unwrap_or(""))?;
    for candidate in fields.next().unwrap_or("").split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = candidate.as_bytes() else {
            return Err(format!(
                "the deleted candidate {} is not a digit, a row and a column",
                quoted(candidate)
            ));
        };
        if let Some(entry) = entries.get_mut(usize::from(9 * (row - b'1') + (column - b'1'))) {
            entry.eliminate(digit - b'0');
        }
    }
    Game::new(Shape::CLASSIC, &entries)
}

/// Whether a word is a library line's cells alone. A `+` between all the rows only separates them.
pub fn is_cells(word: &str) -> bool {
    word.len() > 81
        && word.len() - word.matches('+').count() == 81
        && !word.split('+').all(|part| part.len() == 9)
        && entries(word).is_ok()
}

pub fn read_cells(word: &str) -> Result<Game, String> {
    Game::new(Shape::CLASSIC, &entries(word)?)
}

fn entries(cells: &str) -> Result<Vec<Entry>, String> {
    let (mut entries, mut symbols) = (Vec::new(), cells.chars());
    while let Some(symbol) = symbols.next() {
        entries.push(match symbol {
            '.' => Entry::Empty,
            '0'..='9' => Entry::given(symbol as u8 - b'0'),
            '+' => match symbols.next() {
                Some(digit @ '1'..='9') => Entry::Placed(digit as u8 - b'0'),
                _ => return Err(format!("cell {} has a + with no digit after it", entries.len() + 1)),
            },
            _ => return Err(format!("cell {} is {symbol:?}, not a blank or a digit", entries.len() + 1)),
        });
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::codes::tests::CLUES;

    #[test]
    fn placed_digits_and_deleted_candidates_are_the_position() {
        let cells = CLUES.replacen('.', "+4", 1);
        let Game { puzzle, notes } = read_library_line(&format!(":0901-1:2:{cells}:214 914:614::")).unwrap();
        let position = notes.position.unwrap();
        assert_eq!(puzzle.to_string(), CLUES);
        assert_eq!(position.cells()[2], 4);
        assert_eq!(position.allowed_at(3).iter().collect::<Vec<_>>(), [1, 3, 4, 5, 6, 7, 8]);
    }

    #[test]
    fn a_line_ends_before_its_label_or_the_next_line() {
        for fields in ["::", "214 914::", "214:614 615:116 117:4"] {
            let line = format!(":0000:x:{CLUES}:{fields}");
            for after in ["", " 12:30", ",easy", &format!(" {line}")] {
                assert_eq!(library_line_length(&format!("{line}{after}")), line.len(), "{fields}{after}");
            }
        }
    }

    #[test]
    fn a_plus_is_a_mark_only_before_digits() {
        assert!(is_cells(&CLUES.replacen('.', "+4", 1)));
        assert!(!is_cells(&CLUES.replace('.', "+")));
        assert!(!is_cells(&["1........"; 9].join("+")));
    }

    #[test]
    fn damage_is_named() {
        let error = |cells: &str, deleted: &str| {
            read_library_line(&format!(":0000:x:{cells}:{deleted}::")).unwrap_err()
        };
        assert_eq!(error(&CLUES[1..], "199"), "the grid has 80 cells, not 81");
        assert_eq!(error(&CLUES.replacen('.', "+.", 1), ""), "cell 3 has a + with no digit after it");
        assert!(error(CLUES, "210").contains("'210'"));
    }
}
