//! Finds the puzzles among a line's words. The other words are their label.

use std::borrow::Cow;

use super::grid::row::Row;
use crate::grid::Puzzle;
use crate::text::draft::{Draft, Notes};
use crate::text::likeness::{self, Likeness};
use crate::text::line::Line;
use crate::text::mask::is_plain_mask;
use crate::text::options::Options;
use crate::text::symbol::{is_blank, is_digit, is_padding};
use crate::text::{codes, one_line};

const IS_ONLY_A_LABEL: &str = "the clues or rules beside this string or link were taken for its label";

/// What stands above a line, which decides how much benefit of the doubt a fragment of cells gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Above {
    Rows,
    List,
    Nothing,
}

pub struct Listing<'a> {
    /// Slices of the line.
    puzzles: Vec<&'a str>,
    /// They belong to the first puzzle.
    notes: Notes,
}

/// How much a whole field or string is like a puzzle.
pub fn rank(text: &str, options: &Options) -> Likeness {
    match codes::is_code(text) {
        true if codes::is_unreadable(text) => Likeness::Damaged,
        true => Likeness::Puzzle,
        false => likeness::rank(text, options),
    }
}

/// A field as cells, to compare with another. A code gives its clues, or a blank grid if it cannot be read.
pub fn cells(text: &str) -> Cow<'_, str> {
    if !codes::is_code(text) {
        return text.into();
    }
    let grid = codes::read(Line { number: 1, text }, text).grid;
    grid.map_or_else(|_| ".".repeat(81), |grid| line(&grid.puzzle)).into()
}

/// A puzzle's clues as one word.
pub fn line(puzzle: &Puzzle) -> String {
    let symbol = |digit: u8| char::from_digit(digit.into(), 36).filter(|_| digit > 0).unwrap_or('.');
    puzzle.digits().map(symbol).collect()
}

/// Reads the puzzle that `text`, a slice of `line`, is meant to be.
pub fn read(line: Line, text: &str, options: &Options) -> Draft {
    if codes::is_code(text) {
        return codes::read(line, text);
    }
    Draft { line: line.number, grid: one_line::read(line, text, options), notes: Notes::default() }
}

impl<'a> Listing<'a> {
    pub fn of(puzzle: &'a str) -> Self {
        Self { puzzles: vec![puzzle], notes: Notes::default() }
    }

    /// The links and other programs' codes among a line's words.
    pub fn of_codes(line: Line<'a>) -> Option<Self> {
        let words = line.text.split_whitespace().map(|word| word.trim_matches(is_padding));
        let mut puzzles: Vec<&str> = Vec::new();
        for word in words.clone() {
            if puzzles.last().is_none_or(|last| line.offset_of(word) >= line.offset_of(last) + last.len()) {
                puzzles.extend(Some(codes::extent(line, word)).filter(|code| codes::is_code(code)));
            }
        }
        if puzzles.iter().any(|code| codes::is_unreadable(code))
            && words.into_iter().any(|word| rank(word, &Options::default()) == Likeness::Puzzle)
        {
            puzzles.retain(|code| !codes::is_unreadable(code));
        }
        let (code, label) = (puzzles.first()?, label(line, &puzzles));
        let unapplied =
            label.as_ref().filter(|label| is_meant_for(code, label)).map(|_| IS_ONLY_A_LABEL.into());
        Some(Self { notes: Notes { unapplied, ..Notes::label(label) }, puzzles })
    }

    pub fn read(self, line: Line, options: &Options) -> impl Iterator<Item = Draft> {
        let Self { puzzles, mut notes } = self;
        puzzles.into_iter().map(move |puzzle| {
            // In a crowded line, errors point into their own puzzle, which keeps the time linear.
            let line = if line.text.len() > 4096 { Line { text: puzzle, ..line } } else { line };
            read(line, puzzle, options).with(std::mem::take(&mut notes))
        })
    }

    pub fn find(line: Line<'a>, above: Above, options: &Options) -> Option<Self> {
        let text = line.text.trim_matches(is_padding);
        let words: Vec<&str> = likeness::split_words(text).collect();
        if is_spread_after_prefix(text, &words) || likeness::is_verdict(text) {
            return Some(Self::of(text));
        }
        let ranks = rank_words(&words, above, options);
        let Some((first, best)) = likeness::likeliest(&ranks) else {
            let puzzles = vec![rows_beside_label(Line { text, ..line }, &words)?];
            return Some(Self { notes: Notes::label(label(Line { text, ..line }, &puzzles)), puzzles });
        };
        if best == Likeness::Damaged && is_one_puzzle_in_pieces(line, &words) {
            return None;
        }
        // Two damaged words are one puzzle that was split.
        let is_another = |word: &str, rank| {
            rank == Likeness::Puzzle
                || (rank == Likeness::Damaged && best == Likeness::Puzzle && likeness::has_gaps(word))
        };
        let is_puzzle = |&(index, word): &(usize, &str)| {
            index == first || (is_another(word, ranks[index]) && !likeness::answers(word, words[first]))
        };
        let puzzles: Vec<&str> =
            words.iter().copied().enumerate().filter(is_puzzle).map(|(_, word)| word).collect();
        let notes = Notes::label(label(Line { text, ..line }, &puzzles));
        Some(Self { puzzles, notes })
    }
}

/// Whether a code's label has part of a string, or a puzzle whose clues the code lacks.
fn is_meant_for(code: &str, label: &str) -> bool {
    let is_puzzle = |word: &&str| {
        matches!(likeness::likeness(word, &Options::default()), Likeness::Small | Likeness::Puzzle)
            && likeness::has_gaps(word)
    };
    codes::iss::is_part(label)
        || label.split(' ').find(is_puzzle).is_some_and(|word| {
            !likeness::agrees(&cells(code), word) || !likeness::agrees(word, &cells(code))
        })
}

fn is_spread_after_prefix(text: &str, words: &[&str]) -> bool {
    likeness::split_prefix(text).is_some() && words.len() >= 16 && words.iter().all(|word| word.len() < 12)
}

/// The stretch of a line that is nine rows, one of which may be damaged, if other words stand beside it.
fn rows_beside_label<'a>(line: Line<'a>, words: &[&'a str]) -> Option<&'a str> {
    let is_row = |word: &str| {
        word.len().abs_diff(9) <= 2 && word.chars().all(|symbol| is_digit(symbol) || is_blank(symbol))
    };
    let is_puzzle = |run: &&[&str]| {
        let whole_rows = run.iter().filter(|word| word.len() == 9).count();
        run.len() == 9 && words.len() > 9 && whole_rows >= 8 && likeness::has_gaps(&run.concat())
    };
    let rows = words.chunk_by(|a, b| is_row(a) && is_row(b)).find(is_puzzle)?;
    Some(&line.text[line.offset_of(rows[0])..line.offset_of(rows[8]) + rows[8].len()])
}

fn is_one_puzzle_in_pieces(line: Line, words: &[&str]) -> bool {
    words.iter().all(|word| word.len().is_multiple_of(9)) && Row::of(line).width() == 81
}

fn rank_words(words: &[&str], above: Above, options: &Options) -> Vec<Likeness> {
    let are_boxes_of_a_row = words.len() > 1 && words.iter().all(|word| word.len() == words[0].len());
    let has_solution = words.iter().take(8).any(|word| word.len() == 81);
    // Beside a label, one long run of cells is a cut puzzle even at the top of a file.
    let has_one_run = words.len() > 1 && words.iter().filter(|word| word.contains("..")).count() == 1;
    let expects_puzzle =
        |word: &str| above == Above::List || has_solution || (has_one_run && word.len() > 16);
    let is_damaged = |word: &str| {
        let could_be_row =
            are_boxes_of_a_row || matches!(word.chars().count(), 4 | 6 | 9 | 12 | 16 | 25 | 36);
        let is_cut = likeness::is_fragment(word) && !could_be_row && expects_puzzle(word);
        is_cut || (likeness::is_rounded(word) && word.contains('+'))
    };
    let has_other_than_masks = words.iter().any(|word| word.len() >= 16 && !is_plain_mask(word));
    let rank = |&word: &&str| match likeness::likeness(word, options) {
        // On its own it may be a row of a larger grid, which only the lines below can tell.
        Likeness::Small if words.len() == 1 => Likeness::None,
        _ if has_other_than_masks && is_plain_mask(word) => Likeness::None,
        Likeness::None if above != Above::Rows && is_damaged(word) => Likeness::Damaged,
        likeness => likeness,
    };
    words.iter().map(rank).collect()
}

/// The line without its puzzles.
fn label(line: Line, puzzles: &[&str]) -> Option<String> {
    let (mut parts, mut from) = (Vec::new(), 0);
    for puzzle in puzzles {
        parts.push(&line.text[from..line.offset_of(puzzle)]);
        from = line.offset_of(puzzle) + puzzle.len();
    }
    parts.push(&line.text[from..]);
    let parts: Vec<&str> =
        parts.iter().map(|part| part.trim_matches(is_padding)).filter(|part| !part.is_empty()).collect();
    (!parts.is_empty()).then(|| parts.join(" "))
}
