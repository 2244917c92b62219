//! Follows the input from line to line. All that it remembers is its mode, the run of records that it is in,
//! and the words above.

mod grids;
mod mode;
mod strings;
mod tables;

use std::mem::take;
use std::sync::Arc;

use super::classify::{self, Context, Look, classify, trimmed};
use super::codes::{opensudoku, simple_sudoku};
use super::draft::Drafts;
use super::error::ReadError;
use super::forms::grid::block::Block;
use super::forms::list::{self, Above};
use super::forms::literal::{self, Literal};
use super::forms::table::Table;
use super::likeness::Likeness;
use super::line::Line;
use super::options::Options;
use super::section::{self, Skipped};
use crate::grid::Shape;
use mode::{Heading, Mode, Run};

#[derive(Default)]
pub(super) struct Parser {
    pub options: Options,
    /// What has been found, for the caller to take.
    pub drafts: Drafts,
    mode: Mode,
    run: Run,
    heading: Heading,
    /// Kept between literals, since each line of JSON Lines teaches it how to read the next.
    literal: Literal,
}

/// Lines that can be read without the parser, in its present state.
pub(super) enum FastPath<'a> {
    Lines,
    Rows(&'a Arc<Table>),
}

impl Parser {
    #[inline]
    pub fn fast_path(&self) -> Option<FastPath<'_>> {
        let is_classic =
            self.options.alphabet.is_none() && self.options.shape.is_none_or(|shape| shape == Shape::CLASSIC);
        match (&self.mode, &self.heading, &self.run) {
            _ if !is_classic => None,
            (Mode::Rest, Heading { title: None, caption: None }, Run::List | Run::SadMan) => {
                Some(FastPath::Lines)
            }
            (Mode::Rest, Heading { title: None, caption: None }, Run::Table(sample)) => {
                sample.settled().map(FastPath::Rows)
            }
            _ => None,
        }
    }

    pub fn line(&mut self, line: Line) {
        if self.continue_mode(line) {
            return;
        }
        match self.quoted_row(line) {
            Some(quoted) => self.enter(Mode::Quoted(quoted)),
            None => self.whole_line(line),
        }
    }

    /// Takes the first piece of a line that is too long to hold. False if it is refused.
    pub fn begin_pieces(&mut self, line: Line) -> bool {
        match self.mode {
            Mode::Literal(_) | Mode::Xml(_) => {}
            _ if opensudoku::starts(line.text) => self.enter(Mode::Xml(opensudoku::Document::default())),
            _ if literal::start(line.text).is_some() => self.enter(Mode::Literal(Block::default())),
            _ => {
                self.finish();
                self.drafts.push_error(ReadError::at(line, 0, "the line is longer than the limit of 1 MiB"));
                return false;
            }
        }
        self.piece(line, false);
        true
    }

    /// Takes some or all of a line of a document.
    pub fn piece(&mut self, line: Line, ends_line: bool) {
        match take(&mut self.mode) {
            Mode::Xml(mut document) => {
                document.feed(line, ends_line, &self.options, &mut self.drafts);
                if document.is_open() || !ends_line {
                    self.mode = Mode::Xml(document);
                }
            }
            Mode::Literal(block) => {
                self.literal.feed(line, &self.options, &mut self.drafts);
                if ends_line {
                    self.literal.end_line(&self.options, &mut self.drafts);
                }
                self.mode = Mode::Grid(block);
                take(&mut self.literal.rows)
                    .into_iter()
                    .filter(|row| row.width() >= 4)
                    .for_each(|row| self.grid_row(row));
                if self.literal.is_open() || !ends_line {
                    self.mode = Mode::Literal(take(self.block()));
                }
            }
            mode => self.mode = mode,
        }
    }

    /// The input has paused: gives up what is complete.
    pub fn pause(&mut self) {
        self.release_rows();
        match &mut self.mode {
            Mode::Grid(block) if block.is_whole(&self.options) => self.enter(Mode::Rest),
            Mode::Spread(spread) if spread.is_whole() => self.drafts.found.extend(spread.release()),
            _ => {}
        }
    }

    pub fn finish(&mut self) {
        // The lines that a stray quote has held may start a mode of their own.
        while !matches!(self.mode, Mode::Rest) {
            self.enter(Mode::Rest);
        }
        self.release_rows();
    }

    /// Ends the present mode, gives up all that it holds, and starts another.
    fn enter(&mut self, next: Mode) {
        match take(&mut self.mode) {
            Mode::Rest | Mode::Section(_) | Mode::Refused => {}
            Mode::Grid(block) => self.end_grids(block),
            Mode::Moves(draft, moves) => self.drafts.found.push(simple_sudoku::after_moves(*draft, &moves)),
            Mode::Spread(mut spread) => self.drafts.found.extend(spread.release()),
            Mode::Quoted(quoted) => {
                quoted.lines().for_each(|line| self.replay(line));
                return self.enter(next);
            }
            Mode::Literal(block) => {
                self.abandon_literal();
                self.end_grids(block);
            }
            Mode::Xml(mut document) => document.finish(&mut self.drafts),
        }
        if !matches!(next, Mode::Rest | Mode::Quoted(_)) {
            self.release_rows();
        }
        self.mode = next;
    }

    /// Gives a line to the mode. False if it is not for the mode alone to read.
    fn continue_mode(&mut self, line: Line) -> bool {
        let text = trimmed(line.text);
        match &mut self.mode {
            Mode::Rest => return false,
            Mode::Refused => {}
            Mode::Grid(block) if block.is_one_grid() && simple_sudoku::is_move(text) => {
                self.enter(Mode::Rest);
                if let Some(draft) = self.drafts.found.pop() {
                    self.mode = Mode::Moves(Box::new(draft), Vec::new());
                }
                return self.continue_mode(line);
            }
            Mode::Grid(_) => return false,
            Mode::Moves(_, moves)
                if simple_sudoku::is_move(text) && moves.len() < simple_sudoku::MOST_MOVES =>
            {
                moves.push(text.into())
            }
            Mode::Spread(_) => return self.continue_spread(line),
            Mode::Quoted(_) => return self.continue_quoted(line),
            Mode::Literal(block) if self.literal.is_interrupted_by(line.text) => {
                self.mode = Mode::Grid(take(block));
                self.abandon_literal();
                return false;
            }
            Mode::Literal(_) | Mode::Xml(_) => self.piece(line, true),
            Mode::Section(section) => {
                if !section.takes(text, || list::rank(text, &self.options) > Likeness::Small) {
                    self.mode = Mode::Rest;
                    return false;
                }
            }
            Mode::Moves(..) => {
                self.enter(Mode::Rest);
                return false;
            }
        }
        true
    }

    fn abandon_literal(&mut self) {
        self.literal.end_line(&self.options, &mut self.drafts);
        self.literal.abandon("a bracket is never closed", &self.options, &mut self.drafts);
    }

    /// Reads a line, or a table's row of several, that is no part of a document.
    fn whole_line(&mut self, line: Line) {
        let look = match classify::by_its_mark(line, &self.options) {
            Some(look) => look,
            None if self.continue_run(line) => return,
            None => classify(line, self.context()),
        };
        match look {
            Look::Section(name) => {
                let is_skipped = section::describes_a_puzzle(name) && matches!(self.run, Run::SadMan);
                self.enter(if is_skipped { Mode::Section(Skipped::default()) } else { Mode::Rest });
                if name.eq_ignore_ascii_case("puzzle") {
                    self.release_rows();
                    self.run = Run::SadMan;
                }
            }
            Look::Foreign(program) => {
                self.enter(Mode::Refused);
                let reason =
                    format!("this is a file of {program}, which is not read; export the puzzle as text");
                self.drafts.push_error(ReadError::at(line, 0, reason));
            }
            Look::CellHeader(table) => self.start_run(Run::Cells(table)),
            Look::FirstRow(table) => self.start_table(table, line),
            Look::Puzzles(listing) => {
                self.list_line(listing, line);
                self.heading = Heading::default();
                if let Run::None = self.run {
                    self.run = Run::List;
                }
            }
            Look::Comment => self.comment(line),
            Look::Prefix(shape) => self.enter(Mode::Grid(Block::with_prefix(shape))),
            Look::Gap => {
                if line.text.is_empty() && self.context().above != Above::Rows {
                    self.heading.caption = None;
                }
                self.skip_line();
            }
            Look::Xml => {
                self.enter(Mode::Xml(opensudoku::Document::default()));
                self.piece(line, true);
            }
            Look::Literal => {
                // Rows above a literal come first, unless it may be one more of them.
                let above =
                    if literal::is_one_row(line.text) { take(self.block()) } else { Block::default() };
                self.enter(Mode::Literal(above));
                self.piece(line, true);
            }
            Look::Row(row) => self.grid_row(row),
            Look::BlankRow(row) => self.block().push(row),
            Look::Tag | Look::Title => {
                self.enter(Mode::Rest);
                self.mention(line);
                if let Look::Title = look {
                    self.heading.title = Some((line.number, line.text.into()));
                }
            }
        }
    }

    fn context(&self) -> Context<'_> {
        let block = if let Mode::Grid(block) = &self.mode { Some(block) } else { None };
        let above = match (block.is_none_or(Block::is_empty), &self.run) {
            (false, _) => Above::Rows,
            (true, Run::None) => Above::Nothing,
            (true, _) => Above::List,
        };
        Context {
            options: &self.options,
            above,
            title: self
                .heading
                .title
                .as_ref()
                .filter(|_| above != Above::Rows)
                .map(|(_, title)| title.as_str()),
            width: block.and_then(Block::expected_width),
            shape: block.and_then(|block| block.prefix).or(self.options.shape),
        }
    }

    fn comment(&mut self, line: Line) {
        self.mention(line);
        if let Some(caption) = trimmed(line.text).strip_prefix("# ") {
            if matches!(&self.mode, Mode::Grid(block) if block.is_one_grid() && !block.is_empty() && block.is_whole(&self.options))
            {
                self.enter(Mode::Rest);
            }
            if self.context().above != Above::Rows {
                self.heading.caption = Some(caption.into());
            }
        }
        self.skip_line();
    }

    /// Says that a line is passed over, if it looks like a puzzle and not like the title above it.
    fn mention(&mut self, line: Line) {
        let reason_for = |text: &str| classify::reason_to_mention(trimmed(text), &self.options);
        let reason = reason_for(line.text).filter(|&reason| {
            self.heading.title.as_ref().is_none_or(|(_, title)| reason_for(title) != Some(reason))
        });
        self.drafts.passed_over.extend(reason.map(|reason| ReadError::at(line, 0, reason)));
    }
}
