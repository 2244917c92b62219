//! ISS strings on lines in a row. Nothing marks where one ends, so the lines may be a list or one puzzle.

use rustc_hash::FxHashMap;

use crate::grid::Cell;
use crate::text::codes::iss::outer_items as items;
use crate::text::codes::{self, iss};
use crate::text::csv::DELIMITERS;
use crate::text::draft::Draft;
use crate::text::error::ReadError;
use crate::text::line::{LONGEST_RECORD, Line};
use crate::text::symbol::is_padding;

const IN_DOUBT: &str = "these lines may be one puzzle or several; \
    put each puzzle on one line, and start it with its Shape, such as .Shape~9x9";

/// The lines that have yet to be read, each with its number.
#[derive(Default)]
pub struct Spread {
    lines: Vec<(u64, String)>,
    length: usize,
    has_shape: bool,
    /// Whether a line starts within an item.
    is_cut: bool,
    /// How many nests the last line leaves open. Their lines count as one.
    depth: isize,
    /// Whether earlier lines have proved to be a list.
    is_list: bool,
}

impl Spread {
    /// Whether a line is a string and nothing else, or the rest of an item that was cut above it.
    pub fn takes(&self, text: &str) -> bool {
        let is_word = !text.contains(|symbol| is_padding(symbol) || DELIMITERS.contains(&symbol));
        let is_rest = |(_, last): &(u64, String)| match text.as_bytes() {
            [b'.', ..] => text.contains('~'),
            // A grid's blanks may be underscores too.
            [b'_', b'1'..=b'9', ..] if text.len() < 16 => true,
            _ => {
                (iss::goes_on(last, text) || text.split('.').skip(1).any(iss::is_name))
                    && !codes::is_code(text)
            }
        };
        iss::is_string(text) || (is_word && self.lines.last().is_some_and(is_rest))
    }

    /// Holds a line, and gives up the puzzles that it shows to have ended.
    pub fn push(&mut self, number: u64, text: &str) -> Vec<Draft> {
        let has_shape = text.contains(".Shape~");
        let is_restart = (self.has_shape && has_shape)
            || match is_long(text) {
                _ if self.depth > 0 => false,
                true => self.is_list && text.starts_with('.'),
                false => self.lines.first().is_some_and(|(_, first)| first == text),
            };
        let ended = if is_restart { self.release() } else { Vec::new() };
        self.has_shape |= has_shape;
        self.is_cut |= !text.starts_with('.');
        match self.lines.last_mut() {
            _ if self.length > LONGEST_RECORD => return ended,
            Some((_, last)) if self.depth > 0 || !text.starts_with('.') => last.push_str(text),
            _ => self.lines.push((number, text.into())),
        }
        self.depth = text
            .split('.')
            .skip(1)
            .fold(self.depth, |depth, item| (depth + iss::change_in_depth(item)).max(0));
        self.length += text.len();
        self.is_list = self.is_list || (self.length > LONGEST_RECORD && self.must_be_a_list());
        ended
    }

    /// Whether the lines can be read without waiting for more.
    pub fn is_whole(&self) -> bool {
        self.depth == 0
            && self.lines.last().is_some_and(|(_, last)| items(last).count() > 1)
            && (self.lines.len() == 1 || self.is_list || self.must_be_a_list())
    }

    pub fn release(&mut self) -> Vec<Draft> {
        let read = |number: u64, text: &str| codes::read(Line { number, text }, text);
        let refusal = |number: u64, reason: &str| ReadError::unseen(number, 1, reason).into();
        self.is_list = self.is_list || self.must_be_a_list();
        let is_small = self.texts().next().is_some_and(|first| size_in(first) < 9);
        let is_one = self.lines.len() == 1 || self.has_an_item_a_line() || is_small;
        // Our own lists look like this, so it must open. A line with one solution then proves to be whole.
        let may_be_list = !is_one && !self.is_cut;
        let read_apart = |run: &[(u64, String)]| match run {
            [(number, text)] => {
                let mut draft = read(*number, text);
                draft.notes.unread = (!self.is_list || !is_long(text)).then(|| IN_DOUBT.into());
                draft
            }
            _ => refusal(run[0].0, IN_DOUBT),
        };
        let drafts = match &self.lines[..] {
            [] => Vec::new(),
            [(first, _), rest @ ..] if self.length > LONGEST_RECORD && (!self.is_list || rest.is_empty()) => {
                vec![refusal(*first, "these items are longer than the limit of 1 MiB")]
            }
            lines if self.is_list || may_be_list => {
                lines.chunk_by(|(_, a), (_, b)| !is_long(a) && !is_long(b)).map(read_apart).collect()
            }
            [(first, _), ..] => {
                let whole = read(*first, &self.texts().collect::<String>());
                vec![if is_one || whole.grid.is_err() { whole } else { refusal(*first, IN_DOUBT) }]
            }
        };
        *self = Self { is_list: self.is_list, ..Self::default() };
        drafts
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|(_, text)| text.as_str())
    }

    /// As in that solver's own files.
    fn has_an_item_a_line(&self) -> bool {
        self.texts().all(|text| items(text).count() == 1) && !self.texts().all(is_long)
    }

    /// Whether two long lines say what a string says only once, or one is too large for a small `Shape` in another.
    fn must_be_a_list(&self) -> bool {
        if self.lines.len() < 2 || self.has_an_item_a_line() {
            return false;
        }
        let (mut claimed, size) = (FxHashMap::default(), self.texts().map(size_in).min().unwrap_or(9));
        let is_outside = |cell: Cell| size < 9 && usize::from(cell.row().max(cell.column())) >= size;
        self.texts().filter(|text| is_long(text)).enumerate().any(|(line, text)| {
            items(text).flat_map(claims).any(|claim| *claimed.entry(claim).or_insert(line) != line)
                || text.split('~').filter_map(iss::cell_of).any(is_outside)
        })
    }
}

fn size_in(text: &str) -> usize {
    let shape = items(text).find(|item| item.starts_with("Shape~"));
    shape.and_then(|item| iss::shape(item).ok()).map_or(9, |shape| shape.size())
}

/// Whether a line may be a puzzle in itself: it has several items, or more givens than a row.
fn is_long(text: &str) -> bool {
    items(text).count() > 1
        || (text.trim_start_matches('.').starts_with('~') && text.matches('~').count() > 9)
}

/// What no other item of the same string would have: the clues, a cage's or a clue's place, or all of its text.
fn claims(item: &str) -> Vec<(&str, &str)> {
    let parts: Vec<&str> = item.split('~').collect();
    match parts[..] {
        ["", .., last] if last.matches('_').count() == 1 => vec![("", "")],
        ["", ref givens @ ..] => givens.iter().map(|given| ("", given.get(..4).unwrap_or(given))).collect(),
        [name @ ("Cage" | "Sandwich" | "LittleKiller"), _, place, ..] => vec![(name, place)],
        _ => vec![(item, "")],
    }
}
