//! One tag of a document, or the text between two, and the puzzles in it.

use quick_xml::escape::unescape;
use quick_xml::events::attributes::Attributes;

use super::data;
use crate::text::cells::Grid;
use crate::text::draft::{Draft, Drafts, Field, Notes};
use crate::text::error::ReadError;
use crate::text::likeness::{self, Likeness};
use crate::text::line::Line;
use crate::text::one_line;
use crate::text::options::Options;

/// The name at the start of a tag, given what follows its `<`.
pub fn name(tag: &str) -> &str {
    tag.split(|symbol: char| symbol.is_whitespace() || symbol == '>')
        .next()
        .unwrap_or(tag)
        .trim_end_matches('/')
}

#[derive(Default)]
pub struct Span {
    pub text: String,
    pub line: u64,
    pub column: usize,
}

impl Span {
    pub fn error(&self, reason: impl Into<String>) -> ReadError {
        ReadError::at(Line { number: self.line, text: &self.text }, 0, reason)
            .moved_to(self.line, self.column)
    }

    /// Reads a `<game>` tag.
    pub fn game(&self, options: &Options) -> Draft {
        let mut notes = Notes::default();
        let grid = self.read_game(options, &mut notes);
        Draft { line: self.line, grid, notes }
    }

    fn read_game(&self, options: &Options, notes: &mut Notes) -> Result<Grid, ReadError> {
        let tag = self.text.trim_end().trim_end_matches('>').trim_end_matches('/');
        let mut data = None;
        for attribute in Attributes::new(tag, "<game".len()).with_checks(false) {
            let attribute =
                attribute.map_err(|error| self.error(format!("the game's tag is damaged: {error}")))?;
            let offset = Line { number: self.line, text: tag }.offset_of(&attribute.value);
            // A bare `&`, as people type it, is only text.
            let value = unescape(&attribute.value).unwrap_or(attribute.value.as_ref().into()).into_owned();
            match attribute.key.0 {
                "data" if data.is_some() => return Err(self.error("the game has its data twice")),
                "data" => data = Some((offset, value)),
                name => notes.fields.push(Field::text(name, value)),
            }
        }
        let (offset, data) = data.ok_or_else(|| self.error("the game has no data"))?;
        let Some(game) = data::read(&data) else {
            return read_line(&data, advanced((self.line, self.column), &self.text[..offset]), options);
        };
        let game = game.map_err(|reason| self.error(reason))?;
        notes.position = game.notes.position;
        Ok(game.puzzle.into())
    }

    /// Reads the one-line puzzles outside any game, such as one that shares its line with a comment.
    pub fn read_loose_puzzles(&self, options: &Options, drafts: &mut Drafts) {
        let whole = Line { number: self.line, text: &self.text };
        let (mut place, mut passed) = ((self.line, self.column), 0);
        for word in likeness::split_words(&self.text)
            .filter(|word| likeness::likeness(word, options) > Likeness::Small)
        {
            let offset = whole.offset_of(word);
            (place, passed) = (advanced(place, &self.text[passed..offset]), offset);
            drafts.push(place.0, read_line(word, place, options), Notes::default());
        }
    }
}

/// The line and column that follow a text which starts at these.
fn advanced(place: (u64, usize), text: &str) -> (u64, usize) {
    text.chars()
        .fold(place, |(line, column), symbol| if symbol == '\n' { (line + 1, 1) } else { (line, column + 1) })
}

/// Reads a one-line puzzle that starts at this line and column.
fn read_line(text: &str, (number, column): (u64, usize), options: &Options) -> Result<Grid, ReadError> {
    one_line::read(Line { number, text }, text, options).map_err(|error| {
        let column = column + error.column() - 1;
        error.moved_to(number, column)
    })
}
