//! Guesses a table from its first row and the line above.

use super::columns::Table;
use crate::text::codes;
use crate::text::csv::{DELIMITERS, split};
use crate::text::fields::prompt;
use crate::text::fields::puzzle::Choice;
use crate::text::forms::grid::row::Row;
use crate::text::forms::list;
use crate::text::likeness::{self, Likeness, answers};
use crate::text::line::Line;
use crate::text::mask::is_plain_mask;
use crate::text::options::Options;

impl Table {
    /// The table that `line` is the first row of, if some column of it is a puzzle.
    /// `above` is the line above, which may turn out to be only a title.
    pub fn starting_at(line: Line, above: Option<&str>, options: &Options) -> Option<Self> {
        if above.is_none() && !line.text.contains(DELIMITERS) {
            return None;
        }
        let readings = DELIMITERS.into_iter().filter_map(|by| Self::split_by(by, line, above, options));
        let table = readings.rev().max_by_key(|table| (table.has_header(), table.is_wide()))?;
        (!table.is_list_of_puzzles(line.text)
            && !table.is_row_of_a_grid(line)
            && !table.is_framed_row(line.text))
        .then_some(table)
    }

    fn split_by(delimiter: char, line: Line, above: Option<&str>, options: &Options) -> Option<Self> {
        let fields: Vec<&str> = split(line.text, delimiter).0.iter().map(|column| column.content()).collect();
        let width = fields.len();
        let names = above.map(|above| headings(above, delimiter, width, options)).unwrap_or_default();
        let options = options.clone();
        let (doubt, answer_names, answer) = (None, Default::default(), None);
        let mut table =
            Self { delimiter, names, width, puzzle: 0, doubt, answer_names, answer, is_sure: false, options };
        let has_named_puzzle = table.names.iter().any(|name| table.options.names_puzzle(name));
        let has_grid = fields.iter().any(|field| list::rank(field, &table.options) != Likeness::None);
        let has_data = fields.iter().any(|field| likeness::is_verdict(field) || has_digit(field));
        let has_prompt = || fields.iter().any(|field| !prompt::puzzles(field, &table.options).is_empty());
        let is_table = match table.is_wide() {
            // `Solve this: 53..7` is a field only where something else shows a table. Alone it is a labelled line.
            true => {
                has_grid
                    || has_named_puzzle
                    || (has_data && table.named_answer().is_some())
                    || (table.has_header() && has_prompt())
            }
            false => has_grid && table.has_header(),
        };
        let choice = is_table.then(|| table.choose(&fields))?;
        // A reply's grid may stand among words, and must not pass for the row's puzzle.
        let has_answer =
            has_grid || (table.named_answer().is_some() && fields.iter().any(|field| field.len() > 81));
        let beside_answers =
            (0..width).rfind(|&column| has_answer && !table.options.names_answer(&table.name(column)));
        table.puzzle = choice.as_ref().map(|(choice, _)| choice.index).or(beside_answers)?;
        // A stray delimiter in the first row must not set the width for the rest.
        if table.has_header() && choice.as_ref().is_none_or(|(_, likeness)| *likeness < Likeness::Puzzle) {
            table.width = table.names.len();
            let named = table.names.iter().position(|name| table.options.names_puzzle(name));
            table.puzzle = named.filter(|_| table.width != width).unwrap_or(table.puzzle);
        }
        // An empty field under "puzzle" may be a lost number, if another has a puzzle.
        let has_rival = choice.as_ref().is_some_and(|(_, likeness)| *likeness == Likeness::None)
            && table.options.puzzle_name.is_none()
            && fields.iter().any(|field| table.rank(field) == Likeness::Puzzle);
        table.is_sure = table.options.names_puzzle(&table.name(table.puzzle)) && !has_rival;
        table.settle(choice);
        Some(table)
    }

    /// Takes the column in which a row has a whole puzzle for good.
    pub(super) fn settle(&mut self, choice: Option<(Choice, Likeness)>) {
        if let Some((Choice { index, doubt }, Likeness::Puzzle | Likeness::Small)) = choice {
            (self.puzzle, self.doubt, self.is_sure) = (index, doubt, true);
        }
    }

    /// `53..7,..9.1`: several puzzles on a line, under no header.
    fn is_list_of_puzzles(&self, row: &str) -> bool {
        let puzzle = self.field(row);
        let is_puzzle = |field: &&str| {
            list::rank(field, &self.options) >= Likeness::Damaged
                && !answers(field, puzzle)
                && !is_plain_mask(field)
        };
        !self.has_header() && self.fields(row).into_iter().filter(is_puzzle).count() > 1
    }

    /// `|1..2............|`: less than a whole grid, between delimiters that only frame it.
    fn is_framed_row(&self, row: &str) -> bool {
        self.is_padded_line(row) && !matches!(self.rank(self.field(row)), Likeness::Puzzle | Likeness::Full)
    }

    /// `5,3,,,7,,,,` under the title "Puzzle".
    fn is_row_of_a_grid(&self, line: Line) -> bool {
        let fields = self.fields(line.text);
        fields.len() >= 4
            && 2 * self.names.iter().filter(|name| !name.is_empty()).count() <= fields.len()
            && fields.iter().all(|field| self.rank(field) == Likeness::None)
            && Row::of(line).is_plausible(None, None)
    }

    /// `1,N/A` or `1,,easy`: whether the line above is no header, but a row whose puzzle is lost.
    pub fn follows_a_row(&self, above: &str) -> bool {
        let fields = self.fields(above);
        let has_id = fields.iter().any(|field| field.parse::<u64>().is_ok());
        let is_lost = |field: &&str| likeness::is_lost(field) && (has_id || !field.is_empty());
        fields.len() == self.width && fields.get(self.puzzle).is_some_and(is_lost)
    }

    /// Whether a first row is a guide to the next. With no header, a damaged one is not.
    pub fn is_shown_by(&self, row: &str) -> bool {
        self.has_header() || self.rank(self.field(row)) != Likeness::Damaged
    }

    /// `4j:a4d3b1d2a,aa_a_bc_cba`: whether the delimiter after the puzzle is part of it.
    pub fn is_split_within_a_code(&self, row: Line) -> bool {
        let field = self.field(row.text);
        let word = row.text[row.offset_of(field)..].split_whitespace().next().unwrap_or(field);
        word.len() > field.len() && codes::is_code(word) && codes::read(row, word).grid.is_ok()
    }

    pub fn without_header(self) -> Self {
        Self { names: Vec::new(), ..self }
    }
}

fn has_digit(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_ascii_digit())
}

/// `#,puzzle,solution`: whether a line names the columns of a table, whatever it starts with.
pub fn is_header(text: &str, options: &Options) -> bool {
    DELIMITERS.into_iter().any(|delimiter| {
        let (columns, _) = split(text, delimiter);
        let is_known = |name: &str| options.names_puzzle(name) || options.names_answer(name);
        columns.len() > 1 && columns.iter().any(|column| is_known(column.content()))
    })
}

/// The headings in a line, if it fits a table of this width. A lone one must be known, or it is a title.
fn headings(line: &str, delimiter: char, width: usize, options: &Options) -> Vec<String> {
    let mut names: Vec<String> =
        split(line, delimiter).0.iter().map(|column| column.value().into()).collect();
    let is_known =
        names.iter().any(|name| options.names_puzzle(name) || (width > 1 && options.names_answer(name)));
    let fits = (names.len() == width && width > 1) || (is_known && (names.len() == 1) == (width == 1));
    if names.len() > 1 {
        names.pop_if(|last| last.is_empty());
    }
    // A spreadsheet pads a title out to the table's width.
    let is_padded_title = !is_known && names.iter().skip(1).all(String::is_empty);
    if fits && !is_padded_title { names } else { Vec::new() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::samples::{PUZZLE, SOLUTION, line};

    /// The puzzle's column.
    fn columns(above: Option<&str>, row: &str) -> Option<usize> {
        let row = row.replace("PUZZLE", PUZZLE).replace("SOLUTION", SOLUTION);
        Table::starting_at(line(&row), above, &Options::default()).map(|table| table.puzzle)
    }

    #[test]
    fn the_likeliest_field_is_the_puzzle_and_an_answer_never_is() {
        assert_eq!(columns(None, "SOLUTION;7;PUZZLE"), Some(2));
        assert_eq!(columns(Some("puzzle,cells"), "7,PUZZLE"), Some(1));
        assert_eq!(columns(Some("before,puzzle"), "PUZZLE,PUZZLE"), Some(1));
        assert_eq!(columns(None, "530070000600195000098,SOLUTION"), Some(0));
        assert_eq!(columns(Some("answer,prompt"), "PUZZLE,no grid"), Some(1));
        assert_eq!(columns(None, "Solve this: PUZZLE,SOLUTION"), Some(0));
    }

    #[test]
    fn lists_and_grids_are_not_tables() {
        assert_eq!(columns(None, "PUZZLE,PUZZLE"), None);
        assert_eq!(columns(None, "PUZZLE easy, really"), None);
        assert_eq!(columns(Some("Puzzle,,,,,,,,"), "5,3,,,7,,,,"), None);
    }

    #[test]
    fn a_row_with_no_puzzle_is_no_header() {
        let row = format!("2,{PUZZLE}");
        let table = Table::starting_at(line(&row), None, &Options::default()).unwrap();
        let rows = ["1,N/A", "1,", "Monday,", ",0", "id,cells"].map(|above| table.follows_a_row(above));
        assert_eq!(rows, [true, true, false, false, false]);
    }
}
