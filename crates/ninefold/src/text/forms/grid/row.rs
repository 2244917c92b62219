//! One line of a grid: where its cells are, and whether it is a row at all.

use std::ops::Range;

use crate::grid::Shape;
use crate::sort::SharedSort;
use crate::text::alphabet::Alphabet;
use crate::text::cells::{Content, candidates};
use crate::text::error::ReadError;
use crate::text::line::Line;
use crate::text::symbol::{
    characters, fold, is_blank, is_digit, is_drawing, is_quote, is_space, only, words,
};
use crate::text::{csv, markup};

/// Thousands of rows may be held at once, so each has at most this many bytes.
const LONGEST_ROW: usize = 4096;

#[derive(Clone, Debug)]
pub struct Row {
    pub number: u64,
    text: String,
    cells: Vec<Range<usize>>,
    /// How many empty lines, rules and comments stand above it.
    pub gap: usize,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Every cell has a symbol.
    Written,
    /// Delimiters mark the cells, and empty ones are blanks.
    Delimited,
    /// Spaces are blanks, so a cell is known only by its position.
    Aligned,
    /// Taken from a literal, at this column. Its text is not the line's.
    Literal(usize),
}

fn is_bar(symbol: char) -> bool {
    matches!(fold(symbol), '|' | '!')
}

fn is_separator(symbol: char) -> bool {
    is_space(symbol) || is_bar(symbol) || is_quote(symbol) || matches!(fold(symbol), ',' | ';' | '/')
}

/// A line without its trailing comment. In `| 9 346 #245 |`, the `#` only flags a cell that the row needs.
fn uncommented(text: &str) -> &str {
    let text = text.split("//").next().unwrap_or(text);
    let ends = text.match_indices('#').map(|(at, _)| at).chain([text.len()]);
    let mut readings = ends.map(|end| &text[..end]).take(10);
    let shortest = readings.clone().next().unwrap_or(text);
    if shortest.len() == text.len() {
        return text;
    }
    readings.find(|reading| is_candidate_row(words(reading, is_separator))).unwrap_or(shortest)
}

/// Whether these are nine lists of candidates, flagged or not. Open cells come at least in pairs.
fn is_candidate_row<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let counts: Option<Vec<usize>> = cells.take(10).map(|cell| Some(candidates(cell)?.len())).collect();
    counts.is_some_and(|counts| counts.len() == 9 && counts.iter().filter(|&&count| count > 1).count() >= 2)
}

/// A line without the marks of quoted mail, tags, a list's bullet, the start of a long string, or a label
/// such as `Row 3:`, `3)` or R's `[3,]`.
fn unlabelled(mut text: &str) -> &str {
    while let Some(rest) = text.strip_prefix('>') {
        text = rest.strip_prefix(' ').filter(|next| next.starts_with('>')).unwrap_or(rest);
    }
    let is_number = |number: &str| number.len() <= 2 && number.parse::<u8>().is_ok();
    let is_label = |label: &str| {
        let label = label.trim_start().trim_start_matches(['R', 'r', 'O', 'o', 'W', 'w', '[']);
        is_number(label.trim_start().trim_end_matches(','))
    };
    let is_bullet =
        |bullet: &str| matches!(bullet, "-" | "*") || bullet.strip_suffix('.').is_some_and(is_number);
    let after_label = text
        .split_once([':', ')', ']'])
        .filter(|(label, rest)| is_label(label) && rest.starts_with(is_space));
    let after_bullet = text
        .split_once(' ')
        .filter(|(bullet, rest)| is_bullet(bullet) && rest.len() == 9 && !rest.contains(is_separator));
    let after_quotes = text.split_once("\"\"\"").filter(|(code, _)| code.trim_end().ends_with(['=', '(']));
    after_label.or(after_bullet).or(after_quotes).map_or_else(|| markup::untagged(text), |(_, rest)| rest)
}

impl Row {
    pub fn of(line: Line) -> Self {
        let text = unlabelled(uncommented(line.text));
        let (cells, style) = (delimited(text).map(|cells| (cells, Style::Delimited)))
            .or_else(|| aligned(text).map(|cells| (cells, Style::Aligned)))
            .unwrap_or_else(|| (written(text), Style::Written));
        let cells =
            cells.into_iter().map(|cell| line.offset_of(cell)..line.offset_of(cell) + cell.len()).collect();
        Self { number: line.number, text: line.text.into(), cells, gap: 0, style }
    }

    /// A row of cells that have already been told apart.
    pub fn from_cells<'a>(number: u64, column: usize, cells: impl Iterator<Item = &'a str>) -> Self {
        let mut text = String::new();
        let mut append = |cell: &str| {
            text.extend([cell, " "]);
            text.len() - cell.len() - 1..text.len() - 1
        };
        let cells = cells.map(|cell| append(cell.trim())).collect();
        Self { number, text, cells, gap: 0, style: Style::Literal(column) }
    }

    pub fn line(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &self.text[cell.clone()])
    }

    /// Drops the cells outside a range.
    pub fn keep(&mut self, range: Range<usize>) {
        self.cells.truncate(range.end);
        self.cells.drain(..range.start.min(self.cells.len()));
    }

    /// Takes the spaces for padding after all. `| 1 2 | 3 4 | 5 6 |` is a row of nine cells, or of six.
    pub fn ignore_spaces(&mut self) {
        if self.style == Style::Aligned {
            self.cells.retain(|cell| !cell.is_empty());
            self.style = Style::Written;
        }
    }

    /// Where one of the cells starts, or else where the last ends.
    pub fn offset_of(&self, cell: usize) -> usize {
        self.cells.get(cell).map_or(self.cells.last().map_or(0, |last| last.end), |cell| cell.start)
    }

    /// An error at one of the cells, or just past the last.
    pub fn error(&self, cell: usize, reason: impl Into<String>) -> ReadError {
        self.placed(ReadError::at(self.line(), self.offset_of(cell), reason))
    }

    /// Whether this is too much for one row of a grid, and must be meant as a whole puzzle.
    /// Rows of up to 49 numbers are kept together, so that their grid is refused as one.
    pub fn is_too_long(&self) -> bool {
        let is_packed = self.width() == self.text.trim().len();
        self.width() > if is_packed { Shape::MAX_SIZE } else { 49 } || self.text.len() > LONGEST_ROW
    }

    /// An error in this row's text, at its place in the input.
    pub fn placed(&self, error: ReadError) -> ReadError {
        match self.style {
            Style::Literal(column) => error.moved_to(self.number, column),
            _ => error,
        }
    }

    /// If the line could be a row of blanks and could be a rule or a spacer, the blank that it would use.
    pub fn doubtful_blank(&self) -> Option<&str> {
        let first = self.cells().next()?;
        let is_doubtful =
            first.is_empty() || only(first).is_some_and(|symbol| matches!(fold(symbol), '-' | '*' | '_'));
        (is_doubtful && self.cells().all(|cell| cell == first)).then_some(first)
    }

    /// Whether this is a row, perhaps a damaged one, and not a title. Within an unfinished grid
    /// of the `expected` width, less will do.
    pub fn is_plausible(&self, expected: Option<usize>, alphabet: Option<&Alphabet>) -> bool {
        let width = self.width();
        let in_alphabet =
            |cell: &str| only(cell).zip(alphabet).is_some_and(|(symbol, all)| all.digit(symbol).is_some());
        let contents: Vec<Content> = self
            .cells()
            .map(|cell| if in_alphabet(cell) { Content::Number(1) } else { Content::of(cell) })
            .collect();
        let count = |test: &dyn Fn(&Content) -> bool| contents.iter().filter(|content| test(content)).count();
        let gaps = count(&|content| content.may_be_blank());
        let mut strays = count(&|&content| content == Content::Unknown);
        if !self.has_letters_for_digits(&contents, gaps) {
            strays += count(&|content| matches!(content, Content::Letter(_)));
        }
        match expected {
            // One more cell may be the row's coordinate.
            _ if strays > 0 && is_candidate_row(self.cells().skip(usize::from(width == 10))) => true,
            _ if self.has_unknown_blanks(&contents) => strays < width || expected.is_some(),
            Some(12..) if is_size(&self.text) => false,
            Some(_) if strays == 0 && width > 0 && !self.is_numeral() && !is_date(self.text.trim()) => true,
            Some(expected) => 2 * width >= expected && 3 * strays <= width,
            None if width < 4
                || is_date(self.text.trim())
                || is_setting(&self.text)
                || is_size(&self.text) =>
            {
                false
            }
            // A spreadsheet pads a title out to the width of the grid.
            None if strays == 1 && gaps + 1 == width => self.cells().all(|cell| cell.chars().count() <= 1),
            None => strays == 0 || (strays <= 1 + width / 16 && (width >= 8 || gaps >= 2)),
        }
    }

    /// Whether this is a 9x9 row but for its blank, such as the letter O.
    fn has_unknown_blanks(&self, contents: &[Content]) -> bool {
        let is_other = |(_, content): &(&str, &Content)| !matches!(content, Content::Number(1..=9));
        let mut others = self.cells().zip(contents).filter(is_other);
        let Some((blank, content)) = others.next() else { return false };
        self.width() == 9 && !content.may_be_blank() && others.all(|(other, _)| other == blank)
    }

    /// Letters in a row are in one case and seldom repeat, and few words are like that and as long.
    fn has_letters_for_digits(&self, contents: &[Content], gaps: usize) -> bool {
        if self.width() < 9 {
            return false;
        }
        let mut letters: Vec<char> = (self.cells().zip(contents))
            .filter(|(_, content)| matches!(content, Content::Letter(_)))
            .flat_map(|(cell, _)| cell.chars().map(fold))
            .collect();
        let total = letters.len();
        let is_one_case =
            letters.iter().all(char::is_ascii_uppercase) || letters.iter().all(char::is_ascii_lowercase);
        let is_early = |letter: &char| usize::from(letter.to_ascii_uppercase() as u8 - b'A') < self.width();
        // A wordoku's row has any letters, among dots.
        if self.cells().filter(|&cell| cell == ".").count() < 2
            || contents.iter().any(|it| matches!(it, Content::Number(_)))
        {
            letters.retain(is_early);
        }
        // A row of a jigsaw's map repeats its letters.
        let alike = letters.windows(2).filter(|pair| pair[0] == pair[1]).count();
        if is_one_case
            && letters.len() == self.width()
            && 4 * alike + 1 >= total
            && letters.iter().all(is_early)
        {
            return true;
        }
        // Spaced out or among blanks they are no word, so a repeat is only a clash. `nf_extra` has no blanks.
        let in_names = self.cells().filter(|cell| matches!(*cell, "_" | "-" | "x" | "X")).count();
        let is_word = gaps <= 3 + in_names && self.text.len() < 2 * self.width() - 1;
        if is_word {
            letters.shared_sort();
            letters.dedup();
        }
        is_one_case && letters.len() + 1 + usize::from(gaps > 3) >= total
    }

    pub fn is_framed(&self) -> bool {
        self.text.trim_start().starts_with(is_bar)
    }

    /// Whether this could as well be a number above a grid or a list: a count, a year.
    pub fn is_numeral(&self) -> bool {
        self.width() <= 8 && self.text.trim().chars().all(is_digit)
    }
}

/// Such as a rating, `ED=7.1/1.2/1.2`.
fn is_setting(text: &str) -> bool {
    text.split_once('=').is_some_and(|(name, value)| {
        name.len() > 1 && name.chars().all(char::is_alphabetic) && value.len() < 36
    })
}

/// `16 16`, `16x16` or `16 4 4`, above a grid. No row of a 4x4 repeats a digit or has a larger one.
fn is_size(text: &str) -> bool {
    let numbers: Vec<&str> =
        words(text, |symbol| is_separator(symbol) || matches!(fold(symbol), 'x' | 'X')).collect();
    let digits = numbers.concat();
    let is_unlike_a_row =
        digits.chars().any(|digit| digit > '4' || (digit != '0' && digits.matches(digit).count() > 1));
    numbers.len() > 1
        && numbers[0].len() == 2
        && digits.len() == 4
        && digits.chars().all(is_digit)
        && is_unlike_a_row
}

fn is_date(text: &str) -> bool {
    let lengths: Vec<usize> = text.split(['-', '.', '/', ' ', ':']).map(str::len).collect();
    let is_numbers = text.bytes().all(|byte| byte.is_ascii_digit() || b"-./ :".contains(&byte));
    is_numbers
        && text.len() != 9
        && matches!(lengths[..], [4, 2, 2, ..] | [1 | 2, 1 | 2, 4] | [2, 2, 4, 2, ..])
}

/// Whether a line only draws: a frame, a rule or an underline. A line of dots is cells.
pub fn is_rule(text: &str) -> bool {
    let mut symbols = text.chars().filter(|&symbol| !is_separator(symbol) || symbol == '\'');
    symbols.clone().all(is_drawing) && symbols.any(|symbol| fold(symbol) != '.')
}

/// Cells between commas, semicolons, tabs, or a bar each.
fn delimited(text: &str) -> Option<Vec<&str>> {
    let is_cell = |cell: &&str| !cell.contains(is_separator);
    let by_delimiter = ['\t', ';', ','].into_iter().find_map(|delimiter| {
        let cells: Vec<&str> = csv::split(text, delimiter).0.into_iter().map(csv::Column::content).collect();
        let longest = cells.iter().map(|cell| cell.len()).max().unwrap_or(0);
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        // Tabs may only indent a row, and delimiters may only pad one.
        let is_even = cells.iter().all(|cell| cell.is_empty() || cell.len() == longest);
        let is_padded_row = filled <= 3 && longest >= 3 && is_even && !text.contains(".0");
        (cells.len() >= 4 && cells.iter().all(is_cell) && !is_padded_row).then_some(cells)
    });
    by_delimiter.or_else(|| {
        let cells: Vec<&str> = boxes(text).map(|cell| without_bold(cell.trim_matches(is_space))).collect();
        (cells.len() >= 4 && cells.iter().all(|cell| cell.chars().count() <= 2 && is_cell(cell)))
            .then_some(cells)
    })
}

fn without_bold(cell: &str) -> &str {
    cell.strip_prefix("**").and_then(|inside| inside.strip_suffix("**")).unwrap_or(cell)
}

/// The stretches between bars, without what lies outside a frame.
fn boxes(text: &str) -> impl Iterator<Item = &str> {
    let trimmed = text.trim_matches(is_space);
    let framed = trimmed.strip_prefix(is_bar).and_then(|inside| inside.strip_suffix(is_bar));
    framed.filter(|inside| inside.matches(is_bar).count() >= 2).unwrap_or(text).split(is_bar)
}

/// The cells of a 9x9 row, or of a whole puzzle, whose blanks are spaces.
fn aligned(text: &str) -> Option<Vec<&str>> {
    let is_plain = text.chars().all(|symbol| {
        (is_digit(symbol) && symbol != '0') || symbol == ' ' || symbol == '\u{3000}' || is_bar(symbol)
    });
    let digits = text.chars().filter(|&symbol| is_digit(symbol)).count();
    if !is_plain {
        return None;
    }
    let parts: Vec<Vec<&str>> = boxes(text).map(|part| characters(part).collect()).collect();
    let is_whole_puzzle = digits >= 8 && (text.contains("   ") || !text.contains(' '));
    let is_padded = parts.iter().all(|part| part.len() < 5 || part[0] == " ");
    // Each part as its first cell's position, the step between cells and their number.
    let layout = |part: usize| match (parts.len(), parts[part].len(), parts[parts.len() / 2].len()) {
        (1, 81, _) if is_whole_puzzle => Some((0, 1, 81)),
        _ if digits >= 9 => None,
        (1, 9, _) if !is_grouped(text) => Some((0, 1, 9)),
        (1, 17 | 18, _) => Some((0, 2, 9)),
        (3, length, middle @ (3 | 5 | 7 | 9)) => {
            let (first, step) = match middle {
                3 => (0, 1),
                5 if is_padded => (1, 1),
                5 => (0, 2),
                _ => (1, middle / 3),
            };
            // Without a frame, the first box has no padding on its left.
            let first = if part == 0 { (first + length).checked_sub(middle)? } else { first };
            Some((first, step, 3))
        }
        _ => None,
    };
    let mut cells = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let (first, step, count) = layout(index)?;
        let symbols = (0..count).map(|i| part.get(first + step * i).copied().unwrap_or(&text[text.len()..]));
        cells.extend(symbols.map(|symbol| symbol.trim_matches(is_space)));
    }
    (cells.iter().filter(|cell| !cell.is_empty()).count() == digits).then_some(cells)
}

/// Whether nine characters are a full row of a 4x4 or 6x6 grid, with padding.
fn is_grouped(text: &str) -> bool {
    let row = text.trim();
    let has_two_halves = row.len() == 7 && row.as_bytes()[3] == b' ';
    has_two_halves && matches!(row.matches(' ').count(), 1 | 3) && !row.contains(['7', '8', '9'])
}

/// Cells that each have a symbol: many words are a cell each, and a few are groups of cells.
fn written(text: &str) -> Vec<&str> {
    let groups: Vec<&str> = words(text, is_separator).collect();
    let is_grouped_puzzle = matches!(groups.len(), 9 | 27)
        && groups.iter().all(|group| group.chars().count() * groups.len() == 81)
        && groups.iter().any(|&group| group != "123456789" && !group.contains('+'));
    let is_decimal =
        groups.iter().all(|group| group.ends_with(".0") && Content::of(group) != Content::Unknown);
    // Overlapping grids have many boxes in a row. Nine words are lists of candidates.
    let is_boxes = |group: &&str| {
        group.len().is_multiple_of(3) && group.chars().all(|it| it.is_ascii_digit() || is_blank(it))
    };
    let is_in_boxes = groups.len() != 9 && groups.iter().all(is_boxes);
    if (groups.len() >= 7 && !is_grouped_puzzle && !is_in_boxes) || is_decimal {
        groups
    } else {
        groups.into_iter().flat_map(characters).collect()
    }
}
