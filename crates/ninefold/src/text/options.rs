//! What the caller has settled, so that the text need not.

use super::alphabet::Alphabet;
use crate::grid::Shape;

const PUZZLE_NAMES: &[&str] =
    &["puzzle", "quiz", "question", "sudoku", "board", "grid", "problem", "mission"];
const ANSWER_NAMES: &[&str] = &["solution", "answer", "solved", "solved_board", "target"];

pub(super) type Fetch = fn(&str) -> Result<String, String>;

#[derive(Clone, Debug, Default)]
pub(super) struct Options {
    pub shape: Option<Shape>,
    pub alphabet: Option<Alphabet>,
    pub puzzle_name: Option<String>,
    pub answer_name: Option<String>,
    pub fetch: Option<Fetch>,
}

impl Options {
    /// Whether a heading or a key says that it holds the puzzle.
    pub fn names_puzzle(&self, name: &str) -> bool {
        names(name, &self.puzzle_name, PUZZLE_NAMES, &self.answer_name)
    }

    /// Whether a heading or a key says that it holds an answer.
    pub fn names_answer(&self, name: &str) -> bool {
        names(name, &self.answer_name, ANSWER_NAMES, &self.puzzle_name)
    }
}

/// Whether `name` is the chosen one or, if none was chosen, a usual one that is not `taken` for the other field.
fn names(name: &str, chosen: &Option<String>, usual: &[&str], taken: &Option<String>) -> bool {
    let is =
        |other: &Option<String>| other.as_ref().map(|other| other.trim().eq_ignore_ascii_case(name.trim()));
    is(chosen).unwrap_or_else(|| is(taken) != Some(true) && is_among(name, usual))
}

fn is_among(name: &str, names: &[&str]) -> bool {
    let name = name.trim().to_ascii_lowercase();
    names.iter().any(|known| name.strip_prefix(known).is_some_and(|rest| matches!(rest, "" | "s" | "zes")))
}
