//! Joins the lines of a row that has a line break within quotes.
//!
//! A quote may also be a slip. So the lines are held, and given back as they were unless it closes as CSV's do.

use super::columns::Table;
use crate::text::csv::{DELIMITERS, closing_quote, split};
use crate::text::forms::list;
use crate::text::likeness::Likeness;
use crate::text::line::{LONGEST_RECORD, Line};

/// A row whose quotes are open.
pub struct Quoted {
    number: u64,
    text: String,
    /// Those that the row may have.
    delimiters: Vec<char>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Quoting {
    Open,
    Closed,
    /// The quote was a slip, and this line is no part of the row.
    Stray,
}

impl Quoted {
    /// The row that a line starts, if it ends within quotes.
    pub fn starting_at(line: Line, table: Option<&Table>) -> Option<Self> {
        line.text.contains('"').then_some(())?;
        let is_possible =
            |&delimiter: &char| table.is_none_or(|table| !table.is_wide() || table.delimiter == delimiter);
        let is_open = |&delimiter: &char| split(line.text, delimiter).1;
        let delimiters: Vec<char> = DELIMITERS.into_iter().filter(is_possible).filter(is_open).collect();
        (!delimiters.is_empty()).then(|| Self { number: line.number, text: line.text.into(), delimiters })
    }

    pub fn push(&mut self, text: &str) -> Quoting {
        let mut quoting = Quoting::Open;
        if let Some(end) = closing_quote(text) {
            let rest = text[end + 1..].trim_start_matches(' ');
            self.delimiters.retain(|&delimiter| rest.is_empty() || rest.starts_with(delimiter));
            quoting = match self.delimiters.first() {
                None => return Quoting::Stray,
                Some(&delimiter) if split(rest, delimiter).1 => Quoting::Open,
                Some(_) => Quoting::Closed,
            };
        }
        if self.text.len() + text.len() > LONGEST_RECORD {
            return Quoting::Stray;
        }
        self.text.extend(["\n", text]);
        quoting
    }

    pub fn row(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text }
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (self.number..).zip(self.text.split('\n')).map(|(number, text)| Line { number, text })
    }
}

impl Table {
    /// Whether a line is a whole row by itself, and so no part of the open one. If it has a quote, which may be the
    /// closing one, the open row's first line must be whole too.
    pub fn is_whole_row(&self, text: &str, open: &Quoted) -> bool {
        let is_whole = |text: &str| {
            let text = &text.replace('"', "");
            self.fields(text).len() == self.width
                && list::rank(self.field(text), &self.options) > Likeness::Small
        };
        is_whole(text)
            && (!text.contains('"') || open.lines().next().is_some_and(|first| is_whole(first.text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::samples::line;

    fn after(lines: &[&str]) -> Option<Quoting> {
        let mut quoted = Quoted::starting_at(line(lines[0]), None)?;
        lines[1..].iter().map(|text| quoted.push(text)).last()
    }

    #[test]
    fn a_quote_closes_only_at_the_end_of_a_field() {
        assert_eq!(after(&["1,\"two", "lines\",3"]), Some(Quoting::Closed));
        assert_eq!(after(&["1,\"two", "\"\"quoted\"\" lines"]), Some(Quoting::Open));
        assert_eq!(after(&["1;\"two", "lines\";\"and"]), Some(Quoting::Open));
        assert_eq!(after(&["1,\"slip", "2,\"whole\",3"]), Some(Quoting::Stray));
        assert_eq!(after(&["1,5\" disk", "2,3\""]), None);
    }
}
