//! Finds where grids stand in a text: a prompt, a model's reply, or a field with a value for each cell.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::cells::Content;
use super::forms::grid::margins;
use super::forms::grid::row::{self, Row};
use super::likeness::is_filler;
use super::line::Line;
use super::symbol::{characters, is_bare_line, is_blank, is_number, only, words};

/// What only sets a grid's type, in LaTeX and HTML, and the escapes of JSON. Each gives way to as many bytes.
const MARKUP: [(&str, &str); 14] = [
    ("\\hline", "      "),
    ("\\textbf", "       "),
    ("\\mathbf", "       "),
    ("\\\\n", "\r\r\n"),
    ("\\n", "\r\n"),
    ("\\r", "  "),
    ("\\t", " \t"),
    ("<br>", "   \n"),
    ("<td>", "    "),
    ("</td>", "     "),
    ("<tr>", "    "),
    ("</tr>", "     "),
    ("<b>", "   "),
    ("</b>", "    "),
];

/// Values with no other word between them.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// Where each stands in the text.
    pub cells: Vec<Range<usize>>,
    /// Whether they make one square grid, and are not too few, too many or in ragged rows.
    pub is_grid: bool,
}

impl Run {
    pub fn texts<'a>(&self, text: &'a str) -> Vec<&'a str> {
        self.cells.iter().map(|cell| &text[cell.clone()]).collect()
    }

    pub fn span(&self) -> Range<usize> {
        self.cells[0].start..self.cells[self.cells.len() - 1].end
    }
}

/// Every run of values in a text, in order. Without a `size`, grids have the sizes that need no prefix.
pub(crate) fn runs(text: &str, size: Option<usize>, alphabet: Option<&Alphabet>) -> Vec<Run> {
    if size == Some(9) && is_bare_line(text) {
        return vec![Run { cells: (0..81).map(|cell| cell..cell + 1).collect(), is_grid: true }];
    }
    let text = &without_markup(text);
    let search = Search { whole: Line { number: 1, text }, size, alphabet };
    let (mut runs, mut from) = (Vec::new(), 0);
    for drawn in search.drawn_grids() {
        search.among_words(&text[from..drawn.span().start], &mut runs);
        from = drawn.span().end;
        runs.push(drawn);
    }
    search.among_words(&text[from..], &mut runs);
    runs
}

fn without_markup(text: &str) -> String {
    let mut text = text.to_string();
    if text.contains(['\\', '<']) {
        text = MARKUP.iter().fold(text, |text, (markup, blank)| text.replace(markup, blank));
    }
    // A string of JSON starts and ends its own lines.
    if text.starts_with(['[', '{']) { text.replace('"', "\n") } else { text }
}

/// Whether a word can be what one cell holds: a digit or a blank, and also a mask's flag, a weight or padding.
pub(crate) fn is_value(word: &str) -> bool {
    matches!(Content::of(word), Content::Blank | Content::Number(_))
        || (is_number(word) && !word.ends_with('.'))
        || ["true", "false", "pad"].iter().any(|known| known.eq_ignore_ascii_case(word))
}

fn is_separator(symbol: char) -> bool {
    is_filler(symbol) || matches!(symbol, '=' | '<' | '>' | '&' | ':' | '\\' | '$' | '\u{2500}'..='\u{257f}')
}

/// `------+-------+------`, between the bands of a drawing.
fn is_rule(word: &str) -> bool {
    word.len() >= 3 && word.bytes().all(|byte| matches!(byte, b'-' | b'+')) || word == "+"
}

struct Search<'a> {
    whole: Line<'a>,
    size: Option<usize>,
    alphabet: Option<&'a Alphabet>,
}

impl<'a> Search<'a> {
    fn range_of(&self, part: &str) -> Range<usize> {
        self.whole.offset_of(part)..self.whole.offset_of(part) + part.len()
    }

    fn is_area(&self, count: usize) -> bool {
        self.size.map_or(matches!(count, 16 | 36 | 81 | 256 | 625), |size| count == size * size)
    }

    fn is_symbol(&self, symbol: char) -> bool {
        let size = self.size.unwrap_or(9) as u32;
        is_blank(symbol)
            || symbol.to_digit(36).is_some_and(|digit| digit <= size)
            || self.alphabet.is_some_and(|alphabet| alphabet.digit(symbol).is_some())
    }

    /// The grids that have a line for each row, with whatever frames, labels and coordinates a file's may have.
    fn drawn_grids(&self) -> Vec<Run> {
        let (mut grids, mut rows, mut gap) = (Vec::new(), Vec::<Row>::new(), 0);
        for text in self.whole.text.lines() {
            if text.trim().is_empty() || row::is_rule(text) {
                gap += 1;
                continue;
            }
            // A row's number serves as its line's offset.
            let row = self.row(Line { number: self.whole.offset_of(text) as u64, text });
            if row.as_ref().zip(rows.last()).is_none_or(|(row, last)| row.width().abs_diff(last.width()) > 1)
            {
                grids.extend(self.grids_of(std::mem::take(&mut rows)));
            }
            if let Some(mut row) = row {
                row.gap = std::mem::take(&mut gap);
                rows.push(row);
            }
        }
        grids.extend(self.grids_of(rows));
        grids
    }

    fn row(&self, line: Line) -> Option<Row> {
        let mut row = (4..200).contains(&line.text.len()).then(|| Row::of(line))?;
        row.ignore_spaces();
        let is_cell = |cell: &str| {
            Content::of(cell) != Content::Unknown || only(cell).is_some_and(|symbol| self.is_symbol(symbol))
        };
        (row.cells().all(is_cell) && row.is_plausible(None, self.alphabet)).then_some(row)
    }

    fn grids_of(&self, mut rows: Vec<Row>) -> Vec<Run> {
        margins::strip(&mut rows);
        let size = self.size.or(rows.first().map(Row::width)).unwrap_or(0);
        if size < 4 || !rows.len().is_multiple_of(size) || rows.iter().any(|row| row.width() != size) {
            return Vec::new();
        }
        let cells = |row: &Row| -> Vec<_> {
            let start = |cell: &str| row.number as usize + row.line().offset_of(cell);
            row.cells().map(|cell| start(cell)..start(cell) + cell.len()).collect()
        };
        rows.chunks(size)
            .map(|rows| Run { cells: rows.iter().flat_map(cells).collect(), is_grid: true })
            .collect()
    }

    /// The runs in a part of the text, whatever its lines.
    fn among_words(&self, part: &'a str, runs: &mut Vec<Run>) {
        let mut run = Vec::new();
        for word in words(part, is_separator).filter(|word| !is_rule(word)) {
            // A colon keeps the 1 of `Puzzle 1:` out of the grid.
            let is_label = self.whole.text[self.range_of(word).end..].starts_with(':');
            let is_full_stop = word == "."
                && self.whole.text[..self.whole.offset_of(word)].ends_with([']', ')', '}', '`', '$']);
            let packed = self.packed_grid(word);
            if packed.is_none() && !is_label && !is_full_stop && self.is_cells(word) {
                run.push(word);
                continue;
            }
            self.end_run(std::mem::take(&mut run), runs);
            runs.extend(packed.into_iter().flat_map(|word| self.cut(characters(word).collect())));
        }
        self.end_run(run, runs);
    }

    fn is_cells(&self, word: &str) -> bool {
        is_value(word) || word.trim_end_matches('!').chars().all(|symbol| self.is_symbol(symbol))
    }

    /// A word that is a whole grid, without the signs that belong to its sentence: `**530070000...079**.`
    fn packed_grid(&self, word: &'a str) -> Option<&'a str> {
        const SIGNS: [char; 5] = ['.', '?', '!', '*', '_'];
        let inner = (word.len() >= 16).then(|| word.trim_matches(SIGNS))?;
        let bare = word.trim_matches(|sign| SIGNS.contains(&sign) && !inner.contains(sign));
        let count = |word: &str| characters(word).count();
        let word = if bare.contains('0') || self.is_area(count(bare)) { bare } else { word };
        // No ordinary word is as long as a 9x9 grid, or is made of two flags.
        let other = word.chars().find(|&symbol| !word.starts_with(symbol));
        let is_flags = word.chars().all(|symbol| word.starts_with(symbol) || Some(symbol) == other);
        let is_cell = |symbol: char| self.is_symbol(symbol) || (word.len() >= 81 && symbol.is_alphanumeric());
        (self.is_area(count(word)) && (is_flags || word.chars().all(is_cell))).then_some(word)
    }

    /// Words are a value each if that makes grids. Otherwise those of one length may be boxes or rows.
    fn end_run(&self, mut words: Vec<&'a str>, runs: &mut Vec<Run>) {
        if let [.., before, last] = &mut words[..]
            && last.len() > before.len()
        {
            *last = last.strip_suffix(['.', '!']).unwrap_or(last);
        }
        let is_cell = |word: &&str| is_value(word) || only(word).is_some();
        let is_grids = self.is_area(words.len()) || words.len() > self.size.unwrap_or(9).pow(2) / 2;
        if is_grids && words.iter().all(is_cell) && !self.is_in_boxes(&words) {
            return runs.extend(self.cut(words));
        }
        for alike in words.chunk_by(|a, b| a.chars().count() == b.chars().count()) {
            let is_one_value = matches!(alike, [word] if word.len() < 12);
            let cells = alike.iter().flat_map(|word| characters(word));
            runs.extend(self.cut(if is_one_value { alike.into() } else { cells.collect() }));
        }
    }

    /// `534 678 912`, unlike `1.0 0.0 1.0`.
    fn is_in_boxes(&self, words: &[&str]) -> bool {
        let is_box = |word: &&str| word.len() == words[0].len() && !word.contains(".0");
        !self.is_area(words.len()) && words[0].len() > 1 && words.iter().all(is_box)
    }

    /// Values as one run, or as several grids if a line or a bracket ends each.
    fn cut(&self, values: Vec<&str>) -> Vec<Run> {
        let cells: Vec<_> = values.iter().map(|value| self.range_of(value)).collect();
        let size = if self.is_area(cells.len()) { cells.len().isqrt() } else { self.size.unwrap_or(9) };
        let before = |cell: usize| self.whole.text.get(cells[cell - 1].end..cells[cell].start).unwrap_or("");
        let is_grids = cells.len().is_multiple_of(size * size)
            && (1..cells.len()).all(|cell| match cell {
                _ if cell % (size * size) == 0 => before(cell).contains(['\n', ']']),
                _ => cell % size == 0 || !before(cell).contains(']'),
            });
        let length = if is_grids { size * size } else { cells.len() };
        cells.chunks(length).map(|cells| Run { cells: cells.into(), is_grid: is_grids }).collect()
    }
}
