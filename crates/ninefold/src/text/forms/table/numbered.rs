//! A table with a column for each of 81 cells, as pandas saves an array of puzzles.

use super::relation::Relation;
use crate::grid::Shape;
use crate::text::cells::Content;
use crate::text::csv::{DELIMITERS, split};
use crate::text::draft::{Draft, Field, Notes};
use crate::text::error::{ReadError, Setting};
use crate::text::fields;
use crate::text::fields::puzzle::{self, Glance};
use crate::text::line::Line;
use crate::text::one_line;
use crate::text::options::Options;

pub struct CellTable {
    delimiter: char,
    names: Vec<String>,
    /// Where each stretch of 81 numbered columns starts.
    starts: Vec<usize>,
}

impl CellTable {
    /// The table under this line, if the line numbers the cells, as `0,1,2` or `c1,c2,c3` does.
    pub fn headed_by(text: &str, options: &Options) -> Option<Self> {
        let delimiter =
            DELIMITERS.into_iter().find(|&delimiter| text.matches(delimiter).nth(79).is_some())?;
        let (columns, _) = split(text, delimiter);
        let numbers: Vec<_> = columns.iter().map(|column| number(column.content())).collect();
        let counts_from =
            |run: &[Content], first| (first..).map(Content::Number).take(81).eq(run.iter().copied());
        let starts =
            numbers.windows(81).enumerate().filter(|(_, run)| counts_from(run, 0) || counts_from(run, 1));
        let starts: Vec<usize> = starts.map(|(start, _)| start).collect();
        // With a further number it is not plain which 81 are the cells, and a column called "puzzle" comes first.
        let counts_on = matches!(numbers.get(starts.first()? + 81), Some(Content::Number(81 | 82)));
        if counts_on || columns.iter().any(|column| options.names_puzzle(column.content())) {
            return None;
        }
        Some(Self { delimiter, names: columns.iter().map(|column| column.value().into()).collect(), starts })
    }

    pub fn relation_to(&self, text: &str) -> Relation {
        let (columns, _) = split(text, self.delimiter);
        let cells = columns.get(self.starts[0]..).unwrap_or_default();
        let is_cut = columns.len() > 1
            && cells.first().is_some_and(|cell| Content::of(cell.content()) != Content::Unknown);
        match () {
            () if columns.iter().all(|column| column.content().is_empty()) => Relation::Empty,
            () if cells.len() > 9 || is_cut => Relation::Row,
            () if text.starts_with(['#', '/']) => Relation::Aside,
            () => Relation::End,
        }
    }

    /// Reads a row, whole or not.
    pub fn read(&self, row: Line, options: &Options) -> Draft {
        let (columns, _) = split(row.text, self.delimiter);
        let contents: Vec<&str> = columns.iter().map(|column| column.content()).collect();
        let glance = |&start: &usize| {
            let cells =
                contents.iter().skip(start).take(81).map(|&cell| if cell.is_empty() { "." } else { cell });
            let cells: Vec<&str> = cells.map(|cell| cell.trim_end_matches(".0")).collect();
            Glance::of(fields::stem(&self.names[start]), &cells.concat(), options)
        };
        let glances: Vec<Glance> = self.starts.iter().filter(|_| self.starts.len() > 1).map(glance).collect();
        let choice = puzzle::choose(&glances, None, options);
        let start = self.starts[choice.as_ref().map_or(0, |choice| choice.index)].min(columns.len());
        let after = self.names.iter().skip(start + 81);
        let end = columns.len().saturating_sub(after.len()).max(start);
        let others = self.names.iter().zip(&columns[..start]).chain(after.zip(&columns[end..]));
        let fields = others.map(|(name, column)| Field::text(name, column.value())).collect();
        let grid = match choice.and_then(|choice| choice.doubt) {
            Some(doubt) => Err(ReadError::at(row, 0, doubt).needing(Setting::PuzzleName)),
            None => one_line::read_cells(row, 0, &contents[start..end], Some(Shape::CLASSIC), options),
        };
        Draft { line: row.number, grid, notes: Notes { fields, ..Notes::default() } }
    }
}

fn number(heading: &str) -> Content {
    Content::of(heading.trim_start_matches(|symbol: char| !symbol.is_numeric()))
}
