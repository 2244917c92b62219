//! Penpa+'s links, which are refused by name.

pub const REFUSAL: &str = "a Penpa+ link only draws its rules; \
    type its clues as a line, or set it in f-puzzles or Interactive Sudoku Solver and give that link";

pub fn has_mark(word: &str) -> bool {
    super::link::after(word, "/penpa-edit").is_some_and(|rest| rest.contains("p="))
}
