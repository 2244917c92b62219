//! The parser, in a table.

use std::mem::take;

use super::Parser;
use super::mode::{Heading, Mode, Run};
use crate::text::classify::{Look, classify};
use crate::text::forms::table::{Quoted, Quoting, Relation, Sample, Table};
use crate::text::line::Line;

impl Parser {
    fn table(&self) -> Option<&Table> {
        if let Run::Table(sample) = &self.run { Some(sample.table()) } else { None }
    }

    pub(super) fn release_rows(&mut self) {
        if let Run::Table(sample) = &mut self.run {
            sample.release(&mut self.drafts);
        }
    }

    pub(super) fn start_run(&mut self, run: Run) {
        self.finish();
        (self.run, self.heading) = (run, Heading::default());
    }

    pub(super) fn start_table(&mut self, table: Table, first: Line) {
        let above = self.heading.title.take_if(|(_, title)| table.follows_a_row(title));
        let table = if above.is_some() { table.without_header() } else { table };
        let is_guide = table.is_shown_by(first.text);
        let mut sample = Sample::new(table);
        self.finish();
        for row in above.iter().map(|(number, text)| Line { number: *number, text }).chain([first]) {
            sample.push(row, &mut self.drafts);
        }
        self.start_run(Run::Table(sample));
        if !is_guide {
            self.start_run(Run::List);
        }
    }

    /// Takes a line as a row of the table in hand, if it is one.
    pub(super) fn continue_run(&mut self, line: Line) -> bool {
        let relation = match &mut self.run {
            Run::None | Run::List | Run::SadMan => return false,
            Run::Table(sample) => sample.relation_to(line.text),
            Run::Cells(table) => table.relation_to(line.text),
        };
        match relation {
            Relation::Row => {
                self.enter(Mode::Rest);
                self.heading = Heading::default();
                match &mut self.run {
                    Run::Table(sample) => sample.push(line, &mut self.drafts),
                    Run::Cells(table) => self.drafts.found.push(table.read(line, &self.options)),
                    Run::None | Run::List | Run::SadMan => {}
                }
            }
            Relation::End => {
                self.release_rows();
                self.run = Run::List;
            }
            Relation::Empty | Relation::Aside => {}
        }
        matches!(relation, Relation::Row | Relation::Empty)
    }

    /// The row or header that a line starts, if it ends within quotes.
    pub(super) fn quoted_row(&self, line: Line) -> Option<Quoted> {
        let quoted = Quoted::starting_at(line, self.table())?;
        let context = self.context();
        let is_in_grid = context.width.is_some() && !self.table().is_some_and(Table::is_wide);
        let is_document =
            self.table().is_none() && matches!(classify(line, context), Look::Literal | Look::Xml);
        (!is_in_grid && !is_document).then_some(quoted)
    }

    pub(super) fn continue_quoted(&mut self, line: Line) -> bool {
        let Mode::Quoted(mut quoted) = take(&mut self.mode) else { return false };
        let is_whole_row = match (self.table(), &self.heading.title) {
            (Some(table), _) => table.is_whole_row(line.text, &quoted),
            (None, Some((_, header))) => {
                Table::starting_at(line, Some(header), &self.options).is_some_and(|table| {
                    table.has_header() && table.is_wide() && table.is_whole_row(line.text, &quoted)
                })
            }
            (None, None) => !line.text.contains('"') && self.is_list_or_table(line),
        };
        match if is_whole_row { Quoting::Stray } else { quoted.push(line.text) } {
            Quoting::Open => self.mode = Mode::Quoted(quoted),
            Quoting::Closed if self.is_row_or_header(&quoted) => self.whole_line(quoted.row()),
            Quoting::Closed => quoted.lines().for_each(|line| self.replay(line)),
            Quoting::Stray => {
                quoted.lines().for_each(|line| self.replay(line));
                return self.continue_mode(line);
            }
        }
        true
    }

    fn is_list_or_table(&self, line: Line) -> bool {
        matches!(classify(line, self.context()), Look::Puzzles(_) | Look::FirstRow(_))
    }

    fn is_row_or_header(&self, quoted: &Quoted) -> bool {
        let is_start = |look| match look {
            Look::FirstRow(table) => table.is_shown_by(quoted.row().text),
            look => matches!(look, Look::CellHeader(_)),
        };
        let is_words =
            |line| matches!(classify(line, self.context()), Look::Title | Look::Comment | Look::Gap);
        self.table().is_some_and(|table| table.relation_to(quoted.row().text) == Relation::Row)
            || is_start(classify(quoted.row(), self.context()))
            || matches!(self.run, Run::Cells(_))
            || quoted.lines().all(is_words)
    }

    /// Reads a line that a stray quote has held. Its own quotes are not followed, which keeps the time linear.
    pub(super) fn replay(&mut self, line: Line) {
        if !self.continue_mode(line) {
            self.whole_line(line);
        }
    }
}
