//! A saved game, and how it divides into the puzzle and the player's position.

use rustc_hash::FxHashSet;

use crate::grid::rules::relation::Relation;
use crate::grid::rules::{Rule, kinds};
use crate::grid::{Cell, DigitSet, House, Puzzle, Rules, Shape};
use crate::text::draft::{Draft, Notes};

/// What a game holds in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Empty,
    Clue(u8),
    /// The player's digit.
    Placed(u8),
    Candidates(DigitSet),
}

impl Entry {
    /// An open cell with these pencil marks, which may be none.
    pub fn noted(marks: DigitSet) -> Self {
        if marks.is_empty() { Self::Empty } else { Self::Candidates(marks) }
    }

    /// A clue, or an empty cell for 0.
    pub fn given(digit: u8) -> Self {
        if digit == 0 { Self::Empty } else { Self::Clue(digit) }
    }

    /// Rules a digit out of a cell of a 9x9 grid, unless the cell is filled.
    pub fn eliminate(&mut self, digit: u8) {
        if let Some(marks) = self.candidates() {
            *self = Self::Candidates(marks - DigitSet::only(digit));
        }
    }

    fn candidates(self) -> Option<DigitSet> {
        match self {
            Self::Empty => Some(Shape::CLASSIC.digits()),
            Self::Candidates(marks) => Some(marks),
            Self::Clue(_) | Self::Placed(_) => None,
        }
    }

    fn digit(self) -> u8 {
        if let Self::Clue(digit) | Self::Placed(digit) = self { digit } else { 0 }
    }
}

/// The digits of a mask whose lowest bit stands for 1, unless it has more than nine bits.
pub fn digits_of_mask(mask: u32) -> Option<DigitSet> {
    (mask < 1 << 9).then(|| (1..=9).filter(|digit| mask >> (digit - 1) & 1 == 1).collect())
}

/// Forgets a player's pencil marks unless every open cell has some. A few jottings do not list all that
/// their cells could be.
pub fn drop_partial_marks(entries: &mut [Entry]) {
    if entries.contains(&Entry::Empty) {
        entries.iter_mut().filter(|entry| entry.digit() == 0).for_each(|entry| *entry = Entry::Empty);
    }
}

#[derive(Debug)]
pub struct Game {
    pub puzzle: Puzzle,
    pub notes: Notes,
}

impl Game {
    /// Only a 9x9 position keeps its candidates, since no other puzzle has pencil marks.
    pub fn new(shape: Shape, entries: &[Entry]) -> Result<Self, String> {
        let grid = |digit: fn(&Entry) -> u8| {
            let digits: Vec<u8> = entries.iter().map(digit).collect();
            Puzzle::from_digits(shape, &digits).map_err(|error| error.to_string())
        };
        let puzzle = grid(|entry| if let Entry::Clue(digit) = *entry { digit } else { 0 })?;
        let mut position = grid(|entry| entry.digit())?;
        if shape == Shape::CLASSIC && entries.iter().any(|entry| matches!(entry, Entry::Candidates(_))) {
            let marks = |entry: &Entry| entry.candidates().unwrap_or_else(|| DigitSet::only(entry.digit()));
            position = Puzzle::marked(&entries.iter().map(marks).collect::<Vec<_>>());
        }
        let position = (position != puzzle).then_some(position);
        Ok(Self { puzzle, notes: Notes { position, ..Notes::default() } })
    }

    pub fn of(puzzle: Puzzle) -> Self {
        Self { puzzle, notes: Notes::default() }
    }

    /// The same game under a variant's rules.
    pub fn under(mut self, rules: Vec<Rule>) -> Result<Self, String> {
        let rules = Rules::of(rules);
        for grid in [&mut self.puzzle].into_iter().chain(&mut self.notes.position) {
            *grid = grid.with_rules(&rules).map_err(|error| error.to_string())?;
        }
        Ok(self)
    }

    pub fn into_draft(self, line: u64) -> Draft {
        Draft { line, grid: Ok(self.puzzle.into()), notes: self.notes }
    }
}

/// The rules of Sudoku X.
pub fn diagonals() -> Vec<Rule> {
    [1, -1].map(|slope| kinds::DIAGONAL.with([slope], [])).into()
}

/// The shape of a grid whose cells are in these regions, or in none, and the rules for those that are no boxes.
pub fn regions(size: usize, labels: &[Option<usize>]) -> (Shape, Vec<Rule>) {
    let boxed = (2..size)
        .filter(|&height| size.is_multiple_of(height))
        .flat_map(|height| Shape::new(height, size / height));
    let bare = Shape::without_boxes(size);
    match boxed.into_iter().find(|&shape| are_boxes(labels, shape)) {
        Some(shape) => (shape, Vec::new()),
        None if labels.iter().all(Option::is_none) => (bare, Vec::new()),
        None => (bare, vec![kinds::jigsaw::labelled(labels)]),
    }
}

/// Each region is known by its first cell, whatever its label.
pub fn are_boxes(labels: &[Option<usize>], shape: Shape) -> bool {
    let corner = |index| shape.members(House::Box(shape.houses_of(index)[0] as u8)).next();
    let is_right = |(index, own): (usize, &Option<usize>)| {
        own.is_some() && labels.iter().position(|label| label == own) == corner(index)
    };
    labels.iter().enumerate().all(is_right)
}

/// A negative rule: a table for every two neighbours that are not among the marked pairs.
pub fn where_unmarked(name: &str, banned: &[Relation], marked: &[Vec<Cell>], shape: Shape) -> Vec<Rule> {
    let table = kinds::pair::named(name, shape, |a, b| !banned.iter().any(|dot| dot.holds(a, b)), []);
    let marked: FxHashSet<&[Cell]> = marked.iter().map(Vec::as_slice).collect();
    let is_bare = |&[a, b]: &[Cell; 2]| !marked.contains(&[a, b][..]) && !marked.contains(&[b, a][..]);
    shape.pairs_apart(&[(0, 1), (1, 0)]).filter(is_bare).map(|pair| table.moved_to(pair.into())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(first: &[Entry]) -> Result<Game, String> {
        let mut entries = [Entry::Empty; 81];
        entries[..first.len()].copy_from_slice(first);
        Game::new(Shape::CLASSIC, &entries)
    }

    #[test]
    fn the_puzzle_is_the_clues_and_the_position_is_all() {
        assert_eq!(game(&[Entry::Clue(5)]).unwrap().notes.position, None);
        let Game { puzzle, notes } = game(&[Entry::Clue(5), Entry::Placed(3)]).unwrap();
        assert_eq!(puzzle.cells()[..2], [5, 0]);
        assert_eq!(notes.position.unwrap().classic().unwrap()[..2], [5, 3]);
    }

    #[test]
    fn a_players_digit_must_fit_too() {
        assert_eq!(game(&[Entry::Placed(10)]).unwrap_err(), "r1c1 is not a digit from 1 to 9");
    }

    #[test]
    fn marks_count_only_if_every_open_cell_has_some() {
        let marks = Entry::noted(digits_of_mask(0b101).unwrap());
        let (mut full, mut partial) = ([Entry::Placed(2), marks], [Entry::Placed(2), marks, Entry::Empty]);
        drop_partial_marks(&mut full);
        drop_partial_marks(&mut partial);
        assert_eq!(full[1], Entry::Candidates([1, 3].into_iter().collect()));
        assert_eq!(partial, [Entry::Placed(2), Entry::Empty, Entry::Empty]);
    }
}
