//! Decides what each line is, and hands it on.

use std::sync::Arc;

use super::block::{self, Block};
use super::list::{self, Likeness};
use super::literal::{self, Literal};
use super::record::Notes;
use super::row::{self, Row};
use super::symbol::{is_quote, is_space};
use super::table::{self, DELIMITERS, Table};
use super::{LONGEST_RECORD, Line, Options, ReadError, Records};
use crate::grid::Shape;

pub(super) struct Parser {
    pub options: Options,
    block: Block,
    literal: Literal,
    table: Option<Arc<Table>>,
    /// A table's row that goes on, within quotes, on the next line.
    open_row: Option<(u64, String)>,
    /// The last line that was no puzzle: the label of a grid below it, or the header of a table.
    title: Option<String>,
    /// Whether the last record was on one line, so that a stump of cells is a damaged one.
    in_list: bool,
    /// In a SadMan file, whether the section is the puzzle and not the player's progress.
    in_puzzle_section: Option<bool>,
}

/// Lines that can be read without the parser, in its present state.
pub(super) enum FastPath<'a> {
    None,
    Lines,
    Rows(&'a Arc<Table>),
}

impl Parser {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            block: Block::default(),
            literal: Literal::default(),
            table: None,
            open_row: None,
            title: None,
            in_list: false,
            in_puzzle_section: None,
        }
    }

    #[inline]
    pub fn fast_path(&self) -> FastPath<'_> {
        let is_classic =
            self.options.alphabet.is_none() && self.options.shape.is_none_or(|shape| shape == Shape::CLASSIC);
        let is_at_rest = self.in_list
            && self.block.is_empty()
            && !self.literal.is_open()
            && self.open_row.is_none()
            && self.title.is_none()
            && self.in_puzzle_section.is_none();
        match &self.table {
            _ if !is_classic || !is_at_rest => FastPath::None,
            Some(table) => FastPath::Rows(table),
            None => FastPath::Lines,
        }
    }

    pub fn line(&mut self, line: Line, records: &mut Records) {
        if self.continue_row(line, records) {
            return;
        }
        if self.literal.is_interrupted_by(line.text) {
            self.literal.abandon("a bracket is never closed", records);
        }
        let text = line.text.trim_matches(|symbol| is_space(symbol) || symbol == '\x1a');
        if self.literal.is_open() {
            return self.piece(line, true, records);
        }
        if self.is_skipped_section(text, records) || self.table_row(line, records) {
            return;
        }
        if text.starts_with('#')
            || text.starts_with("//")
            || text.starts_with("```")
            || text.starts_with("sep=")
        {
            self.block.skip_line();
        } else if let Some(shape) = text.strip_suffix(':').and_then(|prefix| prefix.parse().ok()) {
            self.end_block(records);
            self.block.prefix = Some(shape);
        } else if row::is_rule(text) || text.is_empty() {
            let row = Row::of(line);
            if row.width() >= 4 && row.doubtful_blank().is_some() {
                self.block.push(row)
            } else {
                self.block.skip_line()
            }
        } else if text.starts_with('<') && text.contains('>') {
            self.markup(line, records);
        } else if self.starts_literal(text) {
            self.piece(line, true, records);
        } else if !self.first_table_row(line, records) && !self.listed(line, records) {
            self.row_or_title(line, records);
        }
    }

    /// Takes the first piece of a line that is too long to hold. False if it is refused.
    pub fn begin_pieces(&mut self, line: Line, records: &mut Records) -> bool {
        let accepted = self.literal.is_open() || literal::start(line.text).is_some();
        if accepted {
            self.piece(line, false, records);
        } else {
            self.finish(records);
            records.push_error(ReadError::at(line, 0, "the line is longer than the limit of 1 MiB"));
        }
        accepted
    }

    /// Takes some or all of a line of a literal.
    pub fn piece(&mut self, line: Line, ends_line: bool, records: &mut Records) {
        // Rows above a literal come first, unless it turns out to be one more of them.
        let is_row = line.text.matches(['[', '{']).count() == 1
            && line.text.contains([']', '}'])
            && line.text.len() < 200;
        if !self.literal.is_open() && !(is_row && !line.text.contains(':')) {
            self.end_block(records);
        }
        self.literal.feed(line, &self.options, records);
        if ends_line {
            self.literal.end_line(&self.options, records);
        }
        for row in std::mem::take(&mut self.literal.rows).into_iter().filter(|row| row.width() >= 4) {
            self.push_row(row, records);
        }
    }

    /// The input has paused: gives up what is complete.
    pub fn pause(&mut self, records: &mut Records) {
        if self.block.is_whole() {
            self.end_block(records);
        }
    }

    pub fn finish(&mut self, records: &mut Records) {
        self.close_row(records);
        self.literal.end_line(&self.options, records);
        self.literal.abandon("a bracket is never closed", records);
        self.end_block(records);
    }

    fn end_block(&mut self, records: &mut Records) {
        let is_title = self.block.is_numeral() && !self.in_list;
        for (line, grid) in self.block.take(&self.options).into_iter().filter(|_| !is_title) {
            let label = self.title.take().map(|title| title.trim_matches(is_padding).into());
            self.in_list &= grid.is_err();
            records.push(line, grid, Notes::label(label));
        }
    }

    fn push_row(&mut self, row: Row, records: &mut Records) {
        if self.block.ends_before(&row) {
            self.end_block(records);
        }
        self.block.push(row);
    }

    fn push_line(&mut self, line: Line, puzzle: &str, notes: Notes, records: &mut Records) {
        self.end_block(records);
        records.push(line.number, list::read(line, puzzle, &self.options), notes);
        (self.in_list, self.title) = (true, None);
    }

    fn is_skipped_section(&mut self, text: &str, records: &mut Records) -> bool {
        let name = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(name) = name.filter(|name| name.bytes().all(|byte| byte.is_ascii_alphabetic())) {
            let is_puzzle = name.eq_ignore_ascii_case("puzzle");
            self.end_block(records);
            self.in_puzzle_section = (is_puzzle || self.in_puzzle_section.is_some()).then_some(is_puzzle);
            return true;
        }
        self.in_puzzle_section == Some(false)
    }

    /// OpenSudoku keeps each puzzle in a `data` attribute. In other markup, a line's puzzle is looked for as usual.
    fn markup(&mut self, line: Line, records: &mut Records) {
        let games = line.text.split('<').filter(|tag| tag.starts_with("game "));
        let values: Vec<&str> =
            games.filter_map(|tag| tag.split_once(" data=")?.1.split(is_quote).nth(1)).collect();
        if values.is_empty() && !self.listed(line, records) {
            self.end_block(records);
        }
        for value in values {
            self.push_line(
                Line { number: line.number, text: if line.text.len() > 1000 { value } else { line.text } },
                value,
                Notes::default(),
                records,
            );
        }
    }

    /// Brackets beside a puzzle, as in `[3] 53..7...`, are only its label.
    fn starts_literal(&self, text: &str) -> bool {
        literal::start(text).is_some_and(|start| {
            let after = text.rfind([']', '}']).filter(|&end| end > start).map_or("", |end| &text[end..]);
            let mut outside = list::split_words(&text[..start]).chain(list::split_words(after));
            text.starts_with(['{', '[']) && text.contains('"')
                || !outside.any(|word| list::likeness(word, &self.options) > Likeness::Small)
        })
    }

    /// Takes a line as the first row of a table, if it is one.
    fn first_table_row(&mut self, line: Line, records: &mut Records) -> bool {
        let header = self.title.as_deref().filter(|_| self.block.is_empty());
        if header.is_none() && !line.text.contains(DELIMITERS) {
            return false;
        }
        let Some(table) = Table::starting_at(line, header, &self.options) else { return false };
        let (columns, _) = table::split(line.text, table.delimiter);
        let puzzle = columns[table.column].content();
        let is_another = |text: &str| {
            table::rank(text, &self.options) >= Likeness::Damaged && !table::answers(text, puzzle)
        };
        let is_list = table.names.is_empty()
            && columns.iter().filter(|column| is_another(column.content())).count() > 1;
        let is_padded = table.names.is_empty()
            && columns.iter().filter(|column| !column.content().is_empty()).count() == 1;
        // A title that says "Puzzle" may stand above a grid.
        let is_grid = table::rank(puzzle, &self.options) == Likeness::None
            && Row::of(line).is_plausible(None, None)
            && columns.len() >= 4;
        if is_list || is_padded || is_grid {
            return false;
        }
        self.table = Some(Arc::new(table));
        self.take_row(line, records);
        true
    }

    /// Takes a line as a row of the table in hand, if it is one.
    fn table_row(&mut self, line: Line, records: &mut Records) -> bool {
        let Some(table) = &self.table else { return false };
        let (columns, is_open) = table::split(line.text, table.delimiter);
        if columns.iter().all(|column| column.content().is_empty()) {
            return true;
        }
        let field = columns.get(table.column).map_or("", |column| column.content());
        let is_puzzle = table::rank(field, &self.options) != Likeness::None;
        let is_header = columns.iter().any(|column| table::names_puzzle(column.content()))
            || table.names.get(table.column).is_some_and(|name| name.trim() == field);
        let is_comment = line.text.starts_with(['#', '/']) && (table.names.is_empty() || !is_puzzle);
        let is_caption = columns.iter().skip(1).all(|column| column.content().is_empty())
            && field.contains(char::is_alphabetic);
        let has_other = table.names.is_empty()
            && columns.iter().any(|column| table::rank(column.content(), &self.options) == Likeness::Puzzle);
        let fits = columns.len() == table.width && !is_header && !is_caption && !has_other;
        if !is_comment && (is_puzzle || fits || (is_open && !table.names.is_empty())) {
            self.take_row(line, records);
            return true;
        }
        if is_header || (table.names.is_empty() && !is_comment) {
            self.table = None;
        }
        false
    }

    fn take_row(&mut self, line: Line, records: &mut Records) {
        self.open_row = Some((line.number, line.text.into()));
        if self.table.as_ref().is_none_or(|table| !table::split(line.text, table.delimiter).1) {
            self.close_row(records);
        }
    }

    /// Adds a line to a row whose quotes are open, unless it is plainly a row of its own.
    fn continue_row(&mut self, line: Line, records: &mut Records) -> bool {
        let (Some(table), Some((_, row))) = (&self.table, &mut self.open_row) else { return false };
        let (columns, _) = table::split(line.text, table.delimiter);
        let has_puzzle = columns
            .get(table.column)
            .is_some_and(|column| table::rank(column.content(), &self.options) > Likeness::Small);
        let closes = line.text.matches('"').count() % 2 == 1;
        if (has_puzzle && !closes) || row.len() + line.text.len() > LONGEST_RECORD {
            self.close_row(records);
            return false;
        }
        row.extend(["\n", line.text]);
        if closes {
            self.close_row(records);
        }
        true
    }

    fn close_row(&mut self, records: &mut Records) {
        if let (Some(table), Some((number, text))) = (self.table.clone(), self.open_row.take()) {
            let (columns, _) = table::split(&text, table.delimiter);
            let puzzle = columns.get(table.column).map_or(&text[text.len()..], |column| column.content());
            self.push_line(Line { number, text: &text }, puzzle, table.notes(&text), records);
        }
    }

    /// Takes the puzzles that stand among a line's words, if any do. The other words are their label.
    fn listed(&mut self, line: Line, records: &mut Records) -> bool {
        let text = line.text.trim_matches(is_padding);
        let words: Vec<&str> = list::split_words(text).collect();
        let is_spread = list::split_prefix(text).is_some()
            && words.len() >= 16
            && words.iter().all(|word| word.len() < 12);
        if is_spread || list::is_verdict(text) {
            self.push_line(line, text, Notes::default(), records);
            return true;
        }
        let rank = |word: &str| match list::likeness(word, &self.options) {
            Likeness::Small if words.len() == 1 => Likeness::None,
            Likeness::None
                if list::is_stump(word)
                    && self.block.is_empty()
                    && Self::is_stump_here(word, &words, self.in_list) =>
            {
                Likeness::Damaged
            }
            likeness => likeness,
        };
        let ranks: Vec<Likeness> = words.iter().map(|word| rank(word)).collect();
        let Some(&best) = ranks.iter().max().filter(|&&best| best != Likeness::None) else { return false };
        let first = words[ranks.iter().position(|&rank| rank == best).unwrap_or(0)];
        let is_answer = |word: &str| !std::ptr::eq(word, first) && table::answers(word, first);
        let puzzles: Vec<&str> = (words.iter().zip(&ranks))
            .filter(|&(&word, &rank)| {
                std::ptr::eq(word, first) || (rank == Likeness::Puzzle && !is_answer(word))
            })
            .map(|(&word, _)| word)
            .collect();
        // A stray space or a line-wrap leaves one puzzle in pieces.
        if best == Likeness::Damaged
            && Row::of(line).width() == 81
            && words.iter().all(|word| word.len() % 9 == 0)
        {
            return false;
        }
        let mut label = Vec::new();
        let mut from = line.offset_of(text);
        for puzzle in &puzzles {
            label.push(&line.text[from..line.offset_of(puzzle)]);
            from = line.offset_of(puzzle) + puzzle.len();
        }
        label.push(line.text.get(from..line.offset_of(text) + text.len()).unwrap_or(""));
        let label = label.iter().map(|part| part.trim_matches(is_padding)).filter(|part| !part.is_empty());
        let label = Some(label.collect::<Vec<_>>().join(" ")).filter(|label| !label.is_empty());
        let answer = words.iter().find(|word| is_answer(word)).map(|&word| word.into());
        let mut notes = Some(Notes { answer, ..Notes::label(label) });
        for puzzle in puzzles {
            // Errors in a crowded line point into their own puzzle, which keeps the time linear.
            let line = if line.text.len() > 4096 { Line { number: line.number, text: puzzle } } else { line };
            self.push_line(line, puzzle, notes.take().unwrap_or_default(), records);
        }
        true
    }

    /// A stump is a damaged puzzle in a list or beside its solution, unless it could be a row of a grid.
    fn is_stump_here(word: &str, words: &[&str], in_list: bool) -> bool {
        let could_be_row = matches!(word.chars().count(), 4 | 6 | 9 | 12 | 16 | 25 | 36)
            || words.iter().all(|other| other.len() == word.len()) && words.len() > 1;
        word.contains(['E', 'e']) && word.contains('+')
            || (!could_be_row && (in_list || words.iter().take(8).any(|other| other.len() == 81)))
    }

    fn row_or_title(&mut self, line: Line, records: &mut Records) {
        let row = Row::of(line);
        if !row.is_plausible(self.block.expected_width(), self.options.alphabet.as_ref()) {
            self.end_block(records);
            self.title = Some(line.text.into());
        } else if row.width() > 49 || (row.width() > Shape::MAX_SIZE && row.width() == line.text.trim().len())
        {
            self.end_block(records);
            records.push(
                line.number,
                block::whole_puzzle(&row, self.options.shape, &self.options),
                Notes::default(),
            );
            self.title = None;
        } else {
            self.push_row(row, records);
        }
    }
}

fn is_padding(symbol: char) -> bool {
    is_space(symbol) || is_quote(symbol) || matches!(symbol, ',' | ';')
}
