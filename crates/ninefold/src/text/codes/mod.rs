//! Links and other programs' formats. Each has a sure mark, is strict, and never guesses.

mod coach;
mod exchange;
mod fpuzzles;
mod game;
mod hodoku;
pub mod iss;
pub mod jigsaw;
mod json;
mod killer;
mod link;
mod lz;
mod maker;
pub mod opensudoku;
mod penpa;
mod seal;
pub mod simple_sudoku;
mod solo;
mod sudokupad;
mod sudokuwiki;

use super::draft::Draft;
use super::error::{ReadError, Setting};
use super::line::Line;
use super::options::Fetch;
use game::Game;
pub use sudokupad::is_short_text;

/// A format that writes a game as one word.
struct Code {
    has_mark: fn(&str) -> bool,
    read: fn(&str) -> Result<Game, String>,
}

const CODES: &[Code] = &[
    // Its short text may have any other link among its words.
    Code { has_mark: sudokupad::has_mark, read: sudokupad::read },
    Code { has_mark: iss::has_mark, read: iss::read },
    Code { has_mark: hodoku::is_library_line, read: hodoku::read_library_line },
    Code { has_mark: hodoku::is_cells, read: hodoku::read_cells },
    Code { has_mark: sudokuwiki::has_mark, read: sudokuwiki::read },
    Code { has_mark: exchange::has_mark, read: exchange::read },
    Code { has_mark: killer::is_pointers, read: killer::read_pointers },
    Code { has_mark: killer::is_sumocue, read: killer::read_sumocue },
    Code { has_mark: jigsaw::has_mark, read: jigsaw::read },
    Code { has_mark: maker::has_mark, read: maker::read },
    Code { has_mark: coach::has_mark, read: coach::read },
    Code { has_mark: penpa::has_mark, read: |_| Err(penpa::REFUSAL.into()) },
    Code { has_mark: solo::has_mark, read: solo::read },
    Code { has_mark: fpuzzles::has_mark, read: fpuzzles::read_link },
];

fn code_of(word: &str) -> Option<&'static Code> {
    let word = unwrapped(word);
    // Nearly every word that is asked about is a plain puzzle or a number. Only a jigsaw can look like one.
    if word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') && !jigsaw::has_mark(word) {
        return None;
    }
    CODES.iter().find(|code| (code.has_mark)(word))
}

/// A word without the quotes and punctuation that a sentence puts around it.
fn unwrapped(word: &str) -> &str {
    let word = word.trim().trim_start_matches(['"', '\'', '`', '(']);
    let bare = word.trim_end_matches(['"', '\'', '`', ')', ',', ';']);
    // A killer's last cells may be backquotes.
    word.get(..81).filter(|killer| bare.len() < 81 && killer::is_pointers(killer)).unwrap_or(bare)
}

/// Whether a word has some format's mark.
pub fn is_code(word: &str) -> bool {
    code_of(word).is_some()
}

/// Whether a word is a link that holds no puzzle that we can read. Beside a puzzle, it only gives the source.
pub fn is_unreadable(word: &str) -> bool {
    let word = unwrapped(word);
    let is_link = [fpuzzles::is_unreadable, coach::is_unreadable, penpa::has_mark].iter().any(|is| is(word));
    (is_link && !is_short_text(word)) || sudokupad::path_on_server(word).is_some()
}

/// All of the code that starts with `word`, a slice of `line`. ISS's, HoDoKu's and a jigsaw's go on past spaces,
/// and a killer's into backquotes.
pub fn extent<'a>(line: Line<'a>, word: &'a str) -> &'a str {
    let Some(rest) = line.text.get(line.offset_of(word)..).filter(|rest| rest.starts_with(word)) else {
        return word;
    };
    if iss::is_string(word) {
        return &rest[..iss::spaced(rest).len().max(word.len())];
    }
    if hodoku::is_library_line(word) {
        return &rest[..hodoku::library_line_length(rest).max(word.len())];
    }
    let jigsaw = rest.get(..2 * word.len() + 1).filter(|both| jigsaw::is_clues_and_map(both));
    let killer = || rest.get(..81).filter(|killer| word.len() < 81 && killer::is_pointers(killer));
    jigsaw.or_else(killer).unwrap_or(word)
}

/// Reads the code that starts with `word`, a slice of `line`.
pub fn read(line: Line, word: &str) -> Draft {
    let code = code_of(word).ok_or_else(|| "this is not a known link or code".into());
    let text = unwrapped(extent(line, word));
    match code.and_then(|code| (code.read)(text)) {
        Ok(game) => game.into_draft(line.number),
        Err(reason) => {
            let (error, path) =
                (ReadError::at(line, line.offset_of(word), reason), sudokupad::path_on_server(text));
            let mut draft = Draft::from(error.needing(path.as_ref().map(|_| Setting::Fetch)));
            draft.notes.path_on_server = path;
            draft
        }
    }
}

/// Reads f-puzzles' JSON, or else SudokuPad's, which starts on this line.
pub fn read_document(json: &str, is_fpuzzles: bool, line: u64) -> Draft {
    drafted(if is_fpuzzles { fpuzzles::game(json) } else { sudokupad::read_text(json) }, line)
}

/// The same draft, unless it is a short link's and there is a way to fetch its puzzle.
pub fn fetched(draft: Draft, fetch: Option<Fetch>) -> Draft {
    let Some((fetch, path)) = fetch.zip(draft.notes.path_on_server.as_ref()) else { return draft };
    let read = |text: String| {
        let text = text.trim();
        sudokupad::read_payload(&if text.starts_with('{') { text.into() } else { link::decoded(text) })
    };
    drafted(fetch(path).and_then(read), draft.line).with(draft.notes)
}

fn drafted(game: Result<Game, String>, line: u64) -> Draft {
    game.map_or_else(|reason| ReadError::unseen(line, 1, reason).into(), |game| game.into_draft(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    pub const CLUES: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    #[test]
    fn plain_puzzles_and_words_have_no_mark() {
        let zeros = CLUES.replace('.', "0");
        let links =
            [format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"), "https://f-puzzles.com/".into()];
        for word in [CLUES, &zeros, &links[0], &links[1], "", "S9B", "12:30:45", "1+2", "3x3", "é"] {
            assert!(!is_code(word), "{word}");
        }
    }

    #[test]
    fn a_code_may_go_on_past_its_first_word() {
        let text = format!("see :0000:x:{CLUES}:113 213:: 7 stars");
        let line = Line { number: 1, text: &text };
        let word = text.split(' ').nth(1).unwrap();
        assert!(extent(line, word).ends_with(":113 213::"));
        assert_eq!(read(line, word).notes.position.unwrap().allowed_at(2).len(), 7);
    }

    #[test]
    fn an_error_points_at_its_code() {
        let line = Line { number: 4, text: "mine: \".Var~a~R1C1\"," };
        let error = read(line, &line.text[6..]).grid.unwrap_err();
        assert_eq!((error.line(), error.column()), (4, 7));
        assert!(error.reason().contains("Var"));
    }
}
