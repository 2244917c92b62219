//! Parses JSON and the array literals of Python, NumPy, C and their kin, as one lenient grammar.
//!
//! Text is fed in pieces and each puzzle is given up as soon as it closes, so a document can be of any
//! size. A JSON library would need it whole and strict.

use super::row::Row;
use super::value::{Harvest, Kind, Value};
use super::{LONGEST_RECORD, Line, Options, ReadError, Records};

const DEEPEST: usize = 64;

/// Where a literal starts in a line, if one does.
pub(super) fn start(text: &str) -> Option<usize> {
    text.match_indices(['[', '{', '(']).take(8).map(|(at, _)| at).find(|&at| {
        let (before, after) = (text[..at].trim_end(), text[at + 1..].trim_start());
        let is_led =
            before.is_empty() || before.ends_with(['=', '(', ':', '!', '&', ',']) || before.ends_with("[]");
        let opens = |starts: &[&str]| starts.iter().any(|start| after.starts_with(start));
        let is_data =
            after.is_empty() || opens(&["[", "{", "\"", "'", "vec!", "None", "null", "nan", "//", "#"]);
        match text.as_bytes()[at] {
            b'(' => is_led && opens(&["("]),
            _ => {
                is_led
                    && (is_data || after.starts_with(|symbol: char| symbol.is_ascii_digit() || symbol == '.'))
            }
        }
    })
}

struct Frame {
    list: Value,
    closer: char,
    /// The key that waits for its value.
    key: Option<String>,
    /// Whether some item has been given up as a puzzle, so that the others should be puzzles too.
    has_puzzles: bool,
}

impl Frame {
    fn items(&mut self) -> &mut Vec<(Option<String>, Value)> {
        &mut self.list.items
    }
}

#[derive(Default)]
pub(super) struct Literal {
    frames: Vec<Frame>,
    token: Option<Value>,
    quote: Option<char>,
    escaped: bool,
    in_comment: bool,
    /// Set by an error, after which the rest of the line is passed over.
    failed: bool,
    column: usize,
    /// Bytes held since the last puzzle was given up.
    held: usize,
    harvest: Harvest,
    /// Outermost lists that are single rows, for the caller to make into a grid.
    pub rows: Vec<Row>,
}

impl Literal {
    pub fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Whether this line cannot be part of the open literal, which must then have been cut short.
    pub fn is_interrupted_by(&self, text: &str) -> bool {
        let Some(outer) = self.frames.first() else { return false };
        let is_bare = text.len() > 4
            && !text.starts_with([' ', '\t', '#', '/'])
            && !text.contains(['[', ']', '{', '}', '(', ')', ',', '"', '\'']);
        let restarts = match outer.closer {
            '}' if outer.key.is_some() || outer.list.is_object() || self.frames.len() == 1 => {
                text.starts_with("{\"")
            }
            _ if text.starts_with("[[") => {
                !outer.has_puzzles && outer.list.items.len() + self.frames.len() > 1
            }
            _ => {
                text.starts_with('[')
                    && self.frames.len() == 1
                    && outer.list.items.iter().any(|(_, item)| item.is_atom())
            }
        };
        is_bare || restarts
    }

    /// Gives up on the open literal.
    pub fn abandon(&mut self, reason: &str, records: &mut Records) {
        // A stray bracket in a title has lost nothing.
        if self.is_open() && self.held > 16 {
            let is_record = |frame: &&Frame| {
                !frame.has_puzzles && (frame.list.is_object() || !frame.list.items.is_empty())
            };
            let place =
                &self.frames.iter().find(is_record).unwrap_or(&self.frames[self.frames.len() - 1]).list;
            records.push_error(ReadError::unseen(place.line, place.column, reason));
        }
        *self = Self { failed: self.failed, harvest: std::mem::take(&mut self.harvest), ..Self::default() };
    }

    pub fn feed(&mut self, line: Line, options: &Options, records: &mut Records) {
        let mut rest = line.text;
        while !self.failed && !self.in_comment {
            if !self.is_open() {
                let Some(at) = start(rest) else { return };
                self.column += rest[..at].chars().count();
                rest = &rest[at..];
            }
            let Some(symbol) = rest.chars().next() else { return };
            rest = &rest[symbol.len_utf8()..];
            self.column += 1;
            self.held += symbol.len_utf8();
            let outcome = if self.held > LONGEST_RECORD {
                Err("the record is longer than the limit of 1 MiB")
            } else {
                self.step(symbol, rest, line.number, options, records)
            };
            if let Err(reason) = outcome {
                self.failed = true;
                self.abandon(reason, records);
            }
        }
    }

    pub fn end_line(&mut self, options: &Options, records: &mut Records) {
        if self.quote.is_some() {
            self.abandon("a quote is never closed", records);
        }
        self.end_token(options, records);
        (self.in_comment, self.failed, self.column) = (false, false, 0);
    }

    fn step(
        &mut self,
        symbol: char,
        rest: &str,
        line: u64,
        options: &Options,
        records: &mut Records,
    ) -> Result<(), &'static str> {
        if let (Some(quote), Some(token)) = (self.quote, &mut self.token) {
            if symbol == quote && !self.escaped {
                token.unescape();
                self.quote = None;
                self.end_token(options, records);
            } else {
                token.text.push(symbol);
                self.escaped = symbol == '\\' && !self.escaped;
            }
            return Ok(());
        }
        let column = self.column;
        let value = |kind| Value { kind, text: String::new(), items: Vec::new(), line, column };
        match symbol {
            '"' | '\'' => (self.token, self.quote) = (Some(value(Kind::String)), Some(symbol)),
            '[' | '{' | '(' => {
                if self.frames.len() == DEEPEST {
                    return Err("the nesting is deeper than the limit of 64");
                }
                // A word just before a bracket names a constructor, as in array( or vec![.
                self.token = None;
                let closer = match symbol {
                    '[' => ']',
                    '{' => '}',
                    _ => ')',
                };
                self.frames.push(Frame { list: value(Kind::List), closer, key: None, has_puzzles: false });
            }
            ']' | '}' | ')' => {
                self.end_token(options, records);
                let frame =
                    self.frames.pop_if(|frame| frame.closer == symbol).ok_or("the brackets do not match")?;
                self.close(frame, options, records);
            }
            ':' => {
                self.end_token(options, records);
                if let Some(frame) = self.frames.last_mut() {
                    frame.key = frame
                        .items()
                        .pop_if(|(key, item)| key.is_none() && item.is_atom())
                        .map(|(_, key)| key.text);
                }
            }
            '#' | '/' if symbol == '#' || rest.starts_with('/') => self.in_comment = true,
            _ if symbol == ',' || symbol.is_whitespace() => self.end_token(options, records),
            _ => self.token.get_or_insert_with(|| value(Kind::Word)).text.push(symbol),
        }
        Ok(())
    }

    fn end_token(&mut self, options: &Options, records: &mut Records) {
        if let Some(token) = self.token.take().filter(|token| !token.text.starts_with("dtype=")) {
            self.deliver(token, options, records);
        }
    }

    fn close(&mut self, frame: Frame, options: &Options, records: &mut Records) {
        let Frame { mut list, closer, has_puzzles, .. } = frame;
        if has_puzzles && !list.is_object() {
            // Whatever is left beside the puzzles was one too.
            list.items.iter().for_each(|(_, item)| self.harvest.insist(item, options, records));
            return self.mark_harvested();
        }
        // array([...]) and np.int64(5) are what they wrap.
        if closer == ')'
            && list.items.len() == 1
            && let Some((_, inner)) = list.items.pop()
        {
            list = inner;
        }
        self.deliver(list, options, records);
    }

    /// Takes the puzzles out of a finished value if they are records of their own, or else adds it to its parent.
    fn deliver(&mut self, value: Value, options: &Options, records: &mut Records) {
        let is_part_of_record = self.frames.iter().any(|frame| {
            let holds_puzzle =
                |(key, _): &(Option<String>, Value)| key.as_ref().is_some_and(|key| self.harvest.is_key(key));
            frame.key.as_ref().is_some_and(|key| {
                super::table::names_answer(key) || frame.list.items.iter().take(64).any(holds_puzzle)
            })
        });
        let Some(parent) = self.frames.last_mut() else {
            if !self.harvest.reap(&value, options, records) {
                self.rows.extend(value.row());
            }
            self.held = 0;
            return;
        };
        let is_free = parent.key.is_none() && !is_part_of_record;
        // A short list of strings may be one record's columns; a long one is of puzzles.
        let is_ripe = !value.is_atom() || parent.has_puzzles || parent.list.items.len() > 64;
        if is_free
            && is_ripe
            && (value.holds_puzzle(options, &self.harvest) || (parent.has_puzzles && !value.is_object()))
        {
            for (_, earlier) in std::mem::take(parent.items()).iter().filter(|(_, item)| !item.is_object()) {
                self.harvest.insist(earlier, options, records);
            }
            self.harvest.insist(&value, options, records);
            return self.mark_harvested();
        }
        let key = parent.key.take();
        parent.items().push((key, value));
    }

    fn mark_harvested(&mut self) {
        self.held = 0;
        if let Some(parent) = self.frames.last_mut() {
            parent.has_puzzles = true;
            parent.key = None;
        }
    }
}
