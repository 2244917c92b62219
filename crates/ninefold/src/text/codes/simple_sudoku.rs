//! The moves that follow the grid in a Simple Sudoku file.
//!
//! `I024` puts a 4 in cell 02, counted from 0 in reading order. `E02004` eliminates that candidate.

use super::game::{Entry, Game};
use crate::grid::{Puzzle, Shape};
use crate::names::quoted;
use crate::text::draft::Draft;

/// More than any game has. It bounds the memory that they take.
pub const MOST_MOVES: usize = 100_000;

pub fn is_move(text: &str) -> bool {
    matches!(text.trim().as_bytes(), [b'I' | b'E', number @ ..]
        if matches!(number.len(), 3..=5) && number.iter().all(u8::is_ascii_digit))
}

/// A grid's draft with the position that the moves lead to. Moves that cannot be played spoil only that.
pub fn after_moves(mut draft: Draft, moves: &[String]) -> Draft {
    match draft.grid.as_ref().map(|grid| replay(&grid.puzzle, moves)) {
        Ok(Ok(position)) => draft.notes.position = Some(position),
        Ok(Err(reason)) => draft.notes.warning = Some(format!("the moves were passed over: {reason}")),
        Err(_) => {}
    }
    draft
}

fn replay(puzzle: &Puzzle, moves: &[String]) -> Result<Puzzle, String> {
    let clues = puzzle.classic().ok_or("Simple Sudoku's moves need a 9x9 grid of clues above them")?;
    let mut entries = clues.map(Entry::given);
    for text in moves.iter().map(|text| text.trim()) {
        play(&mut entries, text).map_err(|fault| format!("the move {} {fault}", quoted(text)))?;
    }
    let game = Game::new(Shape::CLASSIC, &entries)?;
    Ok(game.notes.position.unwrap_or(game.puzzle))
}

fn play(entries: &mut [Entry; 81], text: &str) -> Result<(), &'static str> {
    let cell = text.get(1..3).and_then(|cell| cell.parse::<usize>().ok());
    let entry = cell.and_then(|cell| entries.get_mut(cell)).ok_or("has no cell from 00 to 80")?;
    let digit =
        text[3..].parse().ok().filter(|digit| (1..=9).contains(digit)).ok_or("has no digit from 1 to 9")?;
    match *entry {
        _ if text.starts_with('E') => entry.eliminate(digit),
        Entry::Clue(clue) if clue == digit => {}
        Entry::Clue(_) => return Err("changes a clue"),
        _ => *entry = Entry::Placed(digit),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::codes::tests::CLUES;

    fn after(moves: &str) -> Result<Puzzle, String> {
        assert!(moves.split(' ').all(is_move));
        replay(&CLUES.parse().unwrap(), &moves.split(' ').map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn moves_place_digits_and_eliminate_candidates() {
        assert_eq!(after("I021 I024").unwrap().to_string(), CLUES.replacen('.', "4", 1));
        let position = after("I024 E03002").unwrap();
        assert_eq!(position.cells()[2], 4);
        assert_eq!(position.allowed_at(3).iter().collect::<Vec<_>>(), [1, 3, 4, 5, 6, 7, 8, 9]);
    }

    #[test]
    fn impossible_moves_are_named() {
        assert_eq!(after("I001").unwrap_err(), "the move 'I001' changes a clue");
        assert!(after("I811").unwrap_err().contains("no cell"));
        assert!(after("E02012").unwrap_err().contains("no digit"));
    }

    #[test]
    fn titles_are_not_moves() {
        assert!(!["I", "E12", "Issue1", "I1234567", "A008"].into_iter().any(is_move));
    }
}
