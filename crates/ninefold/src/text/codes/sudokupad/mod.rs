//! SudokuPad's links, and the payloads in them. Most only draw their rules, and most links only name a payload.

mod document;
mod short_text;
mod write;

use std::borrow::Cow;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::game::{Game, diagonals};
use super::{fpuzzles, jigsaw, link, lz};
use crate::grid::rules::kinds::WINDOKU;
use crate::names::joined;

const SITES: [&str; 3] = ["sudokupad.app/", "app.crackingthecryptic.com/", "cracking-the-cryptic.web.app/"];
const SERVER: &str = "https://sudokupad.app";

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');

enum Payload<'a> {
    /// f-puzzles' JSON, packed.
    FPuzzles(&'a str),
    /// SudokuPad's own JSON or short text, packed or not.
    Packed(&'a str),
    Text(&'a str),
    /// `scf`: the clues, and a letter for each rule.
    Clues(String, &'a str),
}

fn id(word: &str) -> Option<Cow<'_, str>> {
    let (site, path) = SITES.iter().find_map(|site| Some((site, link::after(word, site)?)))?;
    let path = path.trim_start_matches("sudoku/").trim_start_matches("api/puzzle/");
    let in_path = path.split(['?', '#']).next().map(link::decoded);
    link::parameter(word, site, "puzzleid").or(in_path).filter(|id| !id.is_empty())
}

fn payload(text: &str) -> Option<Payload<'_>> {
    // `N4` is a brace once packed. A name on the server may start with the same letters, and is much shorter.
    let packed =
        |mark| text.strip_prefix(mark).filter(|rest: &&str| rest.starts_with("N4") && rest.len() > 20);
    (packed("fpuzzles").or(packed("fpuz")).map(Payload::FPuzzles))
        .or(packed("scl").or(packed("ctc")).map(Payload::Packed))
        .or(is_short_text(text).then_some(Payload::Text(text)))
        .or_else(|| clues(text.strip_prefix("scf")?))
}

/// `{id:'...',cs:50,ce:[[,,` which has spaces and commas of its own, and so is a whole line or field.
pub fn is_short_text(text: &str) -> bool {
    text.starts_with('{') && ["{ce:[[", ",ce:[["].iter().any(|cells| text.contains(cells))
}

/// Each character is a digit and up to five blanks.
fn clues(text: &str) -> Option<Payload<'_>> {
    let (mut clues, mut rest) = (String::new(), text.chars());
    while clues.len() < 81 {
        let symbol = rest.next()?;
        let place = symbol.to_digit(36)? + if symbol.is_ascii_lowercase() { 26 } else { 0 };
        clues.push(char::from_digit(place % 10, 10)?);
        clues += &"0".repeat(place as usize / 10);
    }
    let rules = rest.as_str();
    (clues.len() == 81 && rules.chars().all(|rule| "xw".contains(rule)))
        .then_some(Payload::Clues(clues, rules))
}

pub fn has_mark(word: &str) -> bool {
    // A table's row that starts with a payload is no payload.
    payload(word).is_some_and(|it| matches!(it, Payload::Text(_)) || !word.contains([',', ';', '|', '\t']))
        || id(word).is_some()
}

/// If a link only names a puzzle, the path on SudokuPad's server that gives its payload.
pub fn path_on_server(word: &str) -> Option<String> {
    let id = id(word).filter(|id| payload(id).is_none() && !is_short_text(word))?;
    // Dots alone would lead to another path.
    let parts = id.split('/').filter(|part| part.contains(|symbol| symbol != '.'));
    Some(format!("/api/puzzle/{}", joined(parts.map(|part| utf8_percent_encode(part, ESCAPED)), "/")))
}

pub fn read(word: &str) -> Result<Game, String> {
    match path_on_server(word) {
        Some(path) => Err(format!(
            "the link only names a puzzle on SudokuPad's server; open {SERVER}{path} and give the text that it shows"
        )),
        None if is_short_text(word) => read_payload(word),
        None => read_payload(&id(word).unwrap_or_else(|| link::decoded(word))),
    }
}

/// Reads what a long link holds, or what the server gives for a short one.
pub fn read_payload(text: &str) -> Result<Game, String> {
    match payload(text)
        .or(text.starts_with('{').then_some(Payload::Text(text)))
        .ok_or("this is no puzzle of SudokuPad's")?
    {
        Payload::FPuzzles(packed) => fpuzzles::read_payload(packed),
        Payload::Packed(packed) => read_text(&lz::unpack(packed)?),
        Payload::Text(text) => read_text(text),
        Payload::Clues(clues, letters) => {
            let mut rules = if letters.contains('x') { diagonals() } else { Vec::new() };
            rules.extend(letters.contains('w').then(|| WINDOKU.on([])));
            jigsaw::game(&clues)?.under(rules)
        }
    }
}

/// Reads JSON or short text.
pub fn read_text(text: &str) -> Result<Game, String> {
    let json =
        serde_json::from_str(&short_text::to_json(text)).map_err(|_| "the SudokuPad puzzle is damaged")?;
    document::read(&json)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_link_leads_only_to_a_puzzles_path() {
        for (link, path) in [
            ("https://sudokupad.app/abc123?setting-x=1", "abc123"),
            ("https://app.crackingthecryptic.com/sudoku/a/b%20c", "a/b%20c"),
            ("https://sudokupad.app/?puzzleid=a%3Fb%23c", "a%3Fb%23c"),
            ("https://sudokupad.app/../%2e%2e//x", "x"),
            ("https://sudokupad.app/sclassic", "sclassic"),
        ] {
            assert_eq!(path_on_server(link), Some(format!("/api/puzzle/{path}")));
        }
    }
}
