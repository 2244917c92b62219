//! Chooses the field that holds a record's puzzle.

use super::prompt;
use crate::names::quoted;
use crate::text::forms::list;
use crate::text::likeness::{self, Likeness};
use crate::text::mask::{is_mask, is_plain_mask};
use crate::text::options::Options;
use crate::text::symbol::{characters, is_blank};

/// What a field seems to hold.
pub struct Glance {
    pub name: String,
    pub likeness: Likeness,
    /// Its grid as one word, or else its text.
    pub cells: String,
}

/// The field that is taken for the puzzle.
pub struct Choice {
    pub index: usize,
    /// Why it may not be, which only naming the field can settle.
    pub doubt: Option<String>,
}

impl Glance {
    pub fn of(name: impl Into<String>, text: &str, options: &Options) -> Self {
        let (likeness, cells) = match prompt::puzzles(text, options).first() {
            Some(grid) if grid.puzzle.shape().size() < 9 => (Likeness::Small, list::line(&grid.puzzle)),
            Some(grid) => (Likeness::Puzzle, list::line(&grid.puzzle)),
            None => match list::rank(text, options) {
                Likeness::None => (Likeness::None, text.into()),
                likeness => (likeness, likeness::without_fillers(&list::cells(text)).into()),
            },
        };
        Self { name: name.into(), likeness, cells }
    }

    /// How well it would do as the puzzle. An answer with a slip in it has a blank too, but not a puzzle's many.
    fn merit(&self) -> Option<(u8, Likeness)> {
        let class = match () {
            () if self.likeness == Likeness::None => return None,
            () if is_plain_mask(&self.cells) => 0,
            () if !likeness::has_gaps(&self.cells) => 1,
            // A mask of a few cells, or a puzzle with hardly a clue.
            () if is_mask(characters(&self.cells)) => 2,
            () => 3,
        };
        Some((class, self.likeness))
    }
}

/// Whether a grid is no puzzle of its own beside this one: it is a mask, or full, or an attempt that keeps most of
/// the clues, or has only the digits that they leave out.
pub fn belongs_to(cells: &str, puzzle: &str) -> bool {
    let is_clue = |cell: char| cell != '0' && !is_blank(cell);
    let pairs = || puzzle.chars().zip(cells.chars());
    let kept = pairs().filter(|&(clue, cell)| is_clue(clue) && clue == cell).count();
    let is_attempt =
        5 * kept > 4 * pairs().filter(|&(clue, _)| is_clue(clue)).count() && !likeness::agrees(puzzle, cells);
    is_plain_mask(cells)
        || is_attempt
        || cells.chars().all(is_clue)
        || pairs().all(|(a, b)| is_clue(a) != is_clue(b))
}

/// `savedGames` or `current_board`, which beside other puzzles hold how far a player has got with them.
pub fn names_game_in_progress(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| key.contains(word));
    has(&["current", "saved", "player"]) && has(&["board", "grid", "game"])
}

/// The puzzle's field, unless none is named for it or looks like one. `last` is where the record before had its own.
pub fn choose(fields: &[Glance], last: Option<&str>, options: &Options) -> Option<Choice> {
    let those = |test: &dyn Fn(&Glance) -> bool| -> Vec<usize> {
        (0..fields.len()).filter(|&it| !options.names_answer(&fields[it].name) && test(&fields[it])).collect()
    };
    let is_named = |field: &Glance| options.names_puzzle(&field.name);
    let first_named = || Some(Choice { index: *those(&is_named).first()?, doubt: None });
    if options.puzzle_name.is_some() {
        return first_named();
    }
    let is_completed_by = |full: &Glance, field: &Glance| {
        full.likeness == Likeness::Full && likeness::completes(&full.cells, &field.cells)
    };
    // A column called "puzzle" may only number them, and one called "grid" may hold their solutions.
    let is_solution = |field: &Glance| {
        fields.iter().any(|other| other.likeness == Likeness::Puzzle && is_completed_by(field, other))
    };
    let looks_the_part = |field: &Glance| match field.likeness {
        Likeness::None => likeness::is_lost(&field.cells) && !field.name.ends_with('s'),
        _ => !is_solution(field),
    };
    let is_cut = |field: &Glance| {
        let is_fragment = field.likeness == Likeness::None && likeness::is_fragment(&field.cells);
        is_fragment && fields.iter().any(|full| is_completed_by(full, field))
    };
    let tests: [&dyn Fn(&Glance) -> bool; 3] =
        [&|field| is_named(field) && looks_the_part(field), &|field| last == Some(&field.name), &|field| {
            field.likeness != Likeness::None || is_cut(field)
        }];
    let Some(mut fitting) = tests.into_iter().map(those).find(|fitting| !fitting.is_empty()) else {
        return first_named();
    };
    // Our own CSV has these after the columns that came with the puzzle.
    let first = fitting[0];
    fitting.retain(|&it| {
        it == first
            || !["canonical", "candidates", "minimized"].iter().any(|ours| fields[it].name.ends_with(ours))
    });
    let merit = |it: usize| if is_cut(&fields[it]) { Some((3, Likeness::None)) } else { fields[it].merit() };
    let best = fitting.iter().map(|&it| merit(it)).max()?;
    fitting.retain(|&it| merit(it) == best);
    let clues = |it: &usize| fields[*it].cells.matches(|cell| matches!(cell, '1'..='9' | 'A'..='Z')).count();
    let index = fitting.iter().copied().min_by_key(clues)?;
    let chosen = &fields[index];

    // The same puzzle again is no rival, nor is a later stage. But one that stands first may be the original.
    let is_rival = |&it: &usize| {
        !likeness::agrees(&fields[it].cells, &chosen.cells)
            || (it < index && !names_game_in_progress(&fields[it].name))
    };
    let rival = fitting.iter().copied().find(is_rival).map(|it| &fields[it]);
    // A full grid is likelier to be the answer to a puzzle that could not be read.
    let is_guess = chosen.likeness == Likeness::Full && !is_named(chosen);
    let unread =
        fields.iter().find(|other| is_guess && other.likeness == Likeness::None && other.cells.len() > 64);
    let doubt = rival
        .or(unread)
        .map(|other| format!("the puzzle may be in {} or in {}", quoted(&chosen.name), quoted(&other.name)));
    Some(Choice { index, doubt })
}
