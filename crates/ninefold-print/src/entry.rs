//! What a book holds.

use ninefold::{Difficulty, Puzzle, Solution};

use crate::language::Language;

/// A puzzle, and what is printed with it. Any of its texts may be empty.
pub struct Entry {
    /// Its number in the book.
    pub number: usize,
    /// Its clues and rules.
    pub puzzle: Puzzle,
    /// What its caption says of how hard it is.
    pub difficulty: Option<Difficulty>,
    /// Only an entry with an answer appears in the key.
    pub answer: Option<Solution>,
    /// Its name.
    pub label: String,
    /// Its rules in words.
    pub rules: String,
    /// Why it may not be the puzzle that was meant.
    pub warning: String,
}

impl Entry {
    /// In cells.
    pub(crate) fn longest_side(&self) -> usize {
        self.puzzle.shape().rows().max(self.puzzle.shape().columns())
    }

    /// The digits that its answer has outside the grid, as sentences.
    pub(crate) fn variables(&self) -> String {
        let groups = self.answer.iter().flat_map(Solution::variables);
        groups.map(|group| format!("{group}.")).collect::<Vec<_>>().join(" ")
    }
}

/// Entries that start on a new page.
pub struct Section<'a> {
    /// The running head of its pages.
    pub name: String,
    /// In the order in which they are printed.
    pub entries: Vec<&'a Entry>,
}

/// Some entries by their numbers, as in "Puzzles 1–4, 7".
pub fn numbered(entries: &[&Entry], language: &Language) -> String {
    let runs = entries.chunk_by(|one, next| one.number + 1 == next.number).map(|run| match run {
        [first, .., last] => format!("{}–{}", first.number, last.number),
        _ => run[0].number.to_string(),
    });
    let phrase = if entries.len() == 1 { "Puzzle {n}" } else { "Puzzles {n}" };
    language.say(phrase).replace("{n}", &Vec::from_iter(runs).join(", "))
}
