//! The cells of a saved game: `version: 3`, a line break, then `digit|notes|editable|` for each cell.
//!
//! Version 1 lists the notes, as in `2,7,` or `-`. Later ones give a mask, and version 2 may double the bar after it.

use crate::grid::{DigitSet, Shape};
use crate::names::quoted;
use crate::text::codes::game::{Entry, Game, digits_of_mask, drop_partial_marks};

/// Reads a game's `data`, if it has a version. Without one it is a plain line of clues.
pub fn read(data: &str) -> Option<Result<Game, String>> {
    let data = data.trim().strip_prefix("version:")?.trim_start();
    let (version, cells) = data.split_once(char::is_whitespace).unwrap_or((data, ""));
    Some(match version {
        "1" => game(cells, listed_notes),
        "2" | "3" => game(cells, |mask| digits_of_mask(mask.parse().ok()?)),
        _ => Err(format!("the game's data is of version {}, and only 1 to 3 are known", quoted(version))),
    })
}

fn digit(text: &str) -> Option<u8> {
    text.parse().ok().filter(|&digit| digit <= 9)
}

fn listed_notes(list: &str) -> Option<DigitSet> {
    let notes = list.split_terminator(',').filter(|&note| note != "-");
    notes.map(|note| digit(note).filter(|&digit| digit != 0)).collect()
}

fn game(cells: &str, notes_of: fn(&str) -> Option<DigitSet>) -> Result<Game, String> {
    let entry = |fields: &[&str]| {
        let &[value, notes, editable] = fields else { return None };
        match (digit(value)?, notes_of(notes)?, editable) {
            (0, notes, "0" | "1") => Some(Entry::noted(notes)),
            (digit, _, "0") => Some(Entry::Clue(digit)),
            (digit, _, "1") => Some(Entry::Placed(digit)),
            _ => None,
        }
    };
    let fields: Vec<&str> = cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    let entries = fields.chunks(3).enumerate().map(|(index, fields)| {
        let damage =
            || format!("cell {} is {}, not a digit, notes and a flag", index + 1, quoted(&fields.join("|")));
        entry(fields).ok_or_else(damage)
    });
    let mut entries = entries.collect::<Result<Vec<_>, _>>()?;
    drop_partial_marks(&mut entries);
    Game::new(Shape::CLASSIC, &entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_version_holds_clues_digits_and_notes() {
        for (start, open) in
            [("1\n5|-|0|3|-|1|", "0|1,3,|1|"), ("2\n5|0||0|3|0||1|", "0|5||1|"), ("3 5|0|0|3|0|1|", "0|5|1|")]
        {
            let Game { puzzle, notes } =
                read(&format!("version: {start}{}", open.repeat(79))).unwrap().unwrap();
            let position = notes.position.unwrap();
            assert_eq!((&puzzle.cells()[..2], &position.cells()[..2]), (&[5, 0][..], &[5, 3][..]));
            assert_eq!(position.allowed_at(80).iter().collect::<Vec<_>>(), [1, 3]);
        }
    }

    #[test]
    fn damage_is_named() {
        let error = |data| read(data).unwrap().unwrap_err();
        assert!(error("version: 9\n5|0|0|").contains("version '9'"));
        assert!(error("version: 3\n5|0|0|3|0|7|").starts_with("cell 2 is '3|0|7'"));
        assert_eq!(error("version: 3\n5|0|0|0|0|1|"), "the grid has 2 cells, not 81");
    }
}
