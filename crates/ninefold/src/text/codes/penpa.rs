//! Penpa+'s links, which are refused by name.

pub const REFUSAL: &str =
    "a Penpa+ link is not read; convert it to a SudokuPad link and give that, or type its clues as a line";

pub fn has_mark(word: &str) -> bool {
    super::link::after(word, "/penpa-edit").is_some_and(|rest| rest.contains("p="))
}
