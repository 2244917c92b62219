//! Links that other programs can play: each draws the rules, states them in words, and reads back as the same puzzle.

mod fpuzzles;
mod sudokupad;

#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use ninefold::{Puzzle, Record, RulesError, Solution, Solver};
use serde_json::{Value, json};

use crate::{Palette, rules_in_words};

/// The search for a link's solution is given up after so many polls, each about a millisecond's work.
const POLLS: u32 = 5000;

/// What a link says beside its puzzle.
///
/// ```
/// let puzzle: ninefold::Puzzle = ".Shape~4x4.Renban~R1C1~R1C2.~R4C4_1".parse()?;
/// let link = ninefold_draw::Link::new().title("First try").to_sudokupad(&puzzle)?;
/// assert_eq!(link.parse::<ninefold::Puzzle>()?, puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Link {
    title: Option<String>,
    author: Option<String>,
}

impl Link {
    /// One with no title or author.
    pub fn new() -> Self {
        Self::default()
    }

    /// One with the title, or else the label, and the author that came with a puzzle.
    pub fn of(record: Record) -> Self {
        let fields = record.extra();
        let field = |name: &str| {
            fields.iter().find(|it| it.name.eq_ignore_ascii_case(name)).map(|it| it.value.clone())
        };
        Self { title: field("title").or_else(|| field("label")), author: field("author") }
    }

    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    #[must_use]
    pub fn author(self, author: impl Into<String>) -> Self {
        Self { author: Some(author.into()), ..self }
    }

    /// A link to SudokuPad. It has the solution if a few seconds' search proves that there is only one.
    ///
    /// # Errors
    /// If the grid is no square of 1 to N, or has cells outside it.
    pub fn to_sudokupad(&self, puzzle: &Puzzle) -> Result<String, RulesError> {
        // What it refuses is not worth drawing or solving.
        puzzle.to_sudokupad_with("{}")?;
        let mut keys = sudokupad::drawing(puzzle);
        let symbols = |solution: Solution| {
            solution.digits().map(|it| crate::canvas::symbol(it, puzzle.shape())).collect()
        };
        keys["metadata"] =
            self.details(json!({"rules": words(puzzle)}), solution(puzzle).map(symbols).map(Value::String));
        puzzle.to_sudokupad_with(&keys.to_string())
    }

    /// The same for f-puzzles, whose links SudokuPad opens too.
    ///
    /// # Errors
    /// If a rule has no form in f-puzzles.
    pub fn to_fpuzzles(&self, puzzle: &Puzzle) -> Result<String, RulesError> {
        // A rule may take another form there, and the words must be of the picture that f-puzzles draws.
        let shown = puzzle.to_fpuzzles()?.parse().unwrap_or_else(|_| puzzle.clone());
        let mut keys = fpuzzles::drawing(&shown);
        keys["ruleset"] = words(&shown).into();
        puzzle.to_fpuzzles_with(
            &self.details(keys, solution(puzzle).map(|it| it.digits().collect())).to_string(),
        )
    }

    fn details(&self, mut keys: Value, solution: Option<Value>) -> Value {
        let [title, author] = [&self.title, &self.author].map(|text| text.clone().map(Value::String));
        for (key, value) in [("title", title), ("author", author), ("solution", solution)] {
            value.into_iter().for_each(|value| keys[key] = value);
        }
        keys
    }
}

fn solution(puzzle: &Puzzle) -> Option<Solution> {
    let polls = AtomicU32::new(0);
    Solver::new().stop_when(move || polls.fetch_add(1, Relaxed) > POLLS).solve(puzzle).ok()
}

fn words(puzzle: &Puzzle) -> String {
    let basics = match puzzle.shape().has_boxes() {
        true => "Normal sudoku rules apply.",
        false => "Each row and column holds every digit once.",
    };
    let marks = puzzle.has_pencil_marks().then_some("Each cell holds one of its small digits.");
    let sentences = rules_in_words(puzzle, Palette::Usual);
    Vec::from_iter([basics].into_iter().chain(marks).chain(sentences.iter().map(String::as_str))).join("\n")
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}

fn push(keys: &mut Value, key: &str, item: Value) {
    match &mut keys[key] {
        Value::Array(items) => items.push(item),
        slot => *slot = json!([item]),
    }
}
