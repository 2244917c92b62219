//! The brackets that are still open, and when their items are given up.
//!
//! A value is read when it is whole, so that the order of its keys cannot matter. Only what is too long for
//! that is read in parts: a list or a map of records as it goes by, and columns once they are over the limit.

use std::sync::Arc;

use super::finder::Finder;
use super::layout::{self, Layout};
use super::look::{self, has_puzzles, is_unsolved};
use super::value::{Kind, Look, Value};
use super::{columns, notes};
use crate::text::draft::Doubt;
use crate::text::error::ReadError;
use crate::text::likeness::Likeness;

const DEEPEST: usize = 64;

/// A list or an object with this many items is no record, nor a part of one.
const LONG: usize = 256;

/// The most bytes that are held, where a value counts as its text and [`OVERHEAD`].
const MOST_HELD: usize = 128 << 20;
const OVERHEAD: usize = 100;

/// What becomes of a frame's items.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Hold,
    /// They are records, and are read as they come.
    Stream,
    /// They are a column that there is no room for.
    Drop,
}

/// Why items are given up before their bracket closes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Records,
    OverLimit,
    CutShort,
}

/// A bracket that is still open.
struct Frame {
    value: Value,
    closer: char,
    /// The key that waits for its value.
    key: Option<Box<str>>,
    mode: Mode,
    held: usize,
    /// Whether it is an answer, or lies in an object that has its puzzle. No record comes from there.
    is_detail: bool,
    has_own_puzzle: bool,
    /// Whether puzzles in it have been read already.
    has_given: bool,
    is_over_limit: bool,
    has_lost_column: bool,
    /// What it and the frames around it have said of the rules, once their items have been given up.
    around: Option<Arc<Doubt>>,
}

impl Frame {
    /// The items so far, as a value of their own.
    fn take_items(&mut self, finder: &Finder) -> Value {
        self.held = 0;
        let items = std::mem::take(&mut self.value.items);
        look::judged(Value { items, ..self.value.clone() }, finder.options)
    }

    /// What its keys so far say of the rules. A long one is a column, which speaks for each row.
    fn doubt(&self) -> Option<Arc<Doubt>> {
        notes::doubt_among(self.value.items.iter().filter(|member| member.items.len() < LONG))
    }

    fn is_mostly(&self, test: impl Fn(&Value) -> bool) -> bool {
        2 * self.value.items.iter().filter(|item| test(item)).count() > self.value.items.len()
    }

    /// Whether the items have just become many. Asking again only when they double keeps the time linear.
    fn has_grown_long(&self) -> bool {
        self.value.items.len() >= LONG && self.value.items.len().is_power_of_two()
    }
}

#[derive(Default)]
pub struct Stack {
    frames: Vec<Frame>,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    pub fn open(
        &mut self,
        closer: char,
        line: u64,
        column: usize,
        finder: &Finder,
    ) -> Result<(), &'static str> {
        if self.frames.len() == DEEPEST {
            return Err("the nesting is deeper than the limit of 64");
        }
        let parent = self.frames.last_mut();
        let is_detail = parent.as_ref().is_some_and(|parent| parent.is_detail || parent.has_own_puzzle);
        let around = parent.as_ref().and_then(|parent| parent.around.clone());
        let key = parent.and_then(|parent| parent.key.take());
        self.frames.push(Frame {
            is_detail: is_detail || key.as_deref().is_some_and(|key| finder.options.names_answer(key)),
            value: Value { key, ..Value::new(Kind::List, line, column) },
            closer,
            key: None,
            mode: Mode::Hold,
            held: 0,
            has_own_puzzle: false,
            has_given: false,
            is_over_limit: false,
            has_lost_column: false,
            around,
        });
        Ok(())
    }

    /// Whether the next word or string may be a key, whose colon may stand on a later line.
    pub fn awaits_key(&self) -> bool {
        self.frames.last().is_some_and(|frame| frame.closer == '}' && frame.key.is_none())
    }

    /// Takes this as the key of the next value.
    pub fn key(&mut self, key: Value) {
        let Some(frame) = self.frames.last_mut() else { return };
        if frame.value.items.is_empty() && frame.mode == Mode::Hold {
            frame.value.kind = Kind::Object;
        }
        frame.key = Some(key.text.into());
    }

    pub fn atom(&mut self, atom: Value, finder: &mut Finder) -> Result<(), &'static str> {
        let key = self.frames.last_mut().and_then(|frame| frame.key.take());
        self.add(look::judged(Value { key, ..atom }, finder.options), 0, finder)
    }

    /// Closes the innermost bracket. If that was the last, returns its value unless it has been read in parts.
    pub fn close(&mut self, closer: char, finder: &mut Finder) -> Result<Option<Value>, &'static str> {
        let mut frame =
            self.frames.pop_if(|frame| frame.closer == closer).ok_or("the brackets do not match")?;
        if frame.has_lost_column {
            let reason = "this object of columns is over the limit of 128 MiB, so some columns were left out; \
                JSON Lines has no such limit";
            finder.drafts.push_error(frame.value.error(reason));
        }
        if frame.has_given && frame.value.is_object() {
            if let Some(late) = frame.doubt().filter(|_| frame.around.is_none()) {
                let reason = format!("for every puzzle in this collection: {}", late.text);
                finder.drafts.passed_over.push(frame.value.error(reason).of_rules());
            }
            let rest = frame.take_items(finder);
            finder.within(frame.around.clone(), |finder| {
                finder.part_of_object(&rest, frame.mode == Mode::Stream)
            });
        }
        if frame.has_given || frame.has_lost_column || frame.mode != Mode::Hold {
            return Ok(None);
        }
        let value = match (closer, frame.value.items.len()) {
            // array([...]) and np.int64(5) are what they wrap.
            (')', 1) => Value { key: frame.value.key, ..frame.value.items.remove(0) },
            ('}', 0) => Value { kind: Kind::Object, ..frame.value },
            _ => look::judged(frame.value, finder.options),
        };
        if self.is_empty() {
            return Ok(Some(value));
        }
        self.add(value, frame.held, finder).map(|()| None)
    }

    /// Adds a finished value, whose own items come to `held` bytes, to the innermost frame.
    fn add(&mut self, mut value: Value, held: usize, finder: &mut Finder) -> Result<(), &'static str> {
        let Some((frame, outer)) = self.frames.split_last_mut() else { return Ok(()) };
        match frame.mode {
            Mode::Drop => return Ok(()),
            Mode::Stream if !frame.value.is_object() => {
                finder.within(frame.around.clone(), |finder| finder.item(&value, headings(frame, outer)));
                return Ok(());
            }
            _ => {}
        }
        value.text.shrink_to_fit();
        value.items.shrink_to_fit();
        frame.held += held + OVERHEAD + value.text.len() + value.name().len();
        frame.has_own_puzzle |=
            value.is_grid() && frame.mode == Mode::Hold && finder.options.names_puzzle(value.name());
        frame.value.items.push(value);

        let is_further_column =
            frame.has_grown_long() && outer.last().is_some_and(|parent| parent.is_over_limit);
        if is_list_of_records(frame, outer) {
            self.give_up(Cause::Records, finder);
        } else if is_further_column || self.held() > MOST_HELD {
            self.give_up(Cause::OverLimit, finder);
            if self.held() > MOST_HELD / 2 {
                return Err("the record is larger than the limit of 128 MiB");
            }
        }
        Ok(())
    }

    fn held(&self) -> usize {
        self.frames.iter().map(|frame| frame.held).sum()
    }

    /// Reads the finished items of every open frame, in input order.
    fn give_up(&mut self, cause: Cause, finder: &mut Finder) {
        let depth = self.frames.len();
        for index in 0..depth {
            let (outer, [frame, ..]) = self.frames.split_at_mut(index) else { return };
            let is_long = frame.value.items.len() >= LONG;
            let is_the_cause = cause == Cause::Records && index + 1 == depth;
            let inherited = frame.around.take().or_else(|| outer.last()?.around.clone());
            frame.around = frame.doubt().or_else(|| notes::doubt_of(&frame.value)).or(inherited);
            if cause == Cause::CutShort && is_one_record(frame, outer, finder) {
                return;
            } else if cause == Cause::OverLimit && is_long && !is_column_of_puzzles(frame, outer, finder) {
                (frame.mode, frame.value.items, frame.held) = (Mode::Drop, Vec::new(), 0);
                let is_loss = !is_row_numbers(&frame.value);
                outer.last_mut().unwrap_or(frame).has_lost_column |= is_loss;
            } else if frame.is_detail || frame.mode == Mode::Drop {
                continue;
            } else if frame.value.is_object() {
                if is_the_cause || (cause == Cause::OverLimit && is_long) {
                    frame.mode = Mode::Stream;
                }
                finder.within(frame.around.clone(), |finder| give_up_members(frame, cause, finder));
            } else if cause == Cause::Records || frame.value.items.iter().any(has_puzzles) {
                let headings = headings(frame, outer);
                let part = frame.take_items(finder);
                finder.within(frame.around.clone(), |finder| finder.items(&part.items, headings));
                (frame.mode, frame.has_given) = (Mode::Stream, true);
            }
            if let (outer, [Frame { has_given: true, .. }, ..]) = self.frames.split_at_mut(index) {
                outer.iter_mut().for_each(|frame| frame.has_given = true);
            }
        }
    }

    /// Reads what is whole of a literal that will never be closed. Returns the error for the rest.
    pub fn abandon(&mut self, reason: &str, finder: &mut Finder) -> Option<ReadError> {
        let is_record = |frame: &&Frame| !frame.has_given && (frame.value.is_object() || frame.held > 0);
        let error = self.frames.iter().find(is_record).or(self.frames.last())?.value.error(reason);
        self.give_up(Cause::CutShort, finder);
        self.frames.clear();
        Some(error)
    }

    /// Whether all that is open is one bracket in the middle of a line.
    pub fn is_lone_bracket(&self) -> bool {
        matches!(&self.frames[..], [only] if only.value.column > 1)
    }

    /// Whether a line opens the next record of JSON Lines, so that the one in hand was cut short.
    pub fn is_restarted_by(&self, text: &str) -> bool {
        let Some(outer) = self.frames.first() else { return false };
        let (is_alone, last) = (self.frames.len() == 1, outer.value.items.last());
        match outer.closer {
            '}' if outer.value.is_object() || is_alone => text.starts_with("{\""),
            _ if text.starts_with("[[") => !outer.has_given && (!is_alone || last.is_some()),
            _ => text.starts_with('[') && is_alone && last.is_some_and(Value::is_atom),
        }
    }
}

fn give_up_members(frame: &mut Frame, cause: Cause, finder: &mut Finder) {
    let is_map = frame.mode == Mode::Stream;
    let part = frame.take_items(finder);
    if cause == Cause::OverLimit && !is_map {
        let is_table = matches!(finder.layout(&part), Some(Layout::Columns(_)));
        let is_loss = |column: &Value| column.items.len() >= LONG && !is_row_numbers(column);
        frame.has_lost_column |= !is_table && part.items.iter().any(is_loss);
        frame.is_over_limit = true;
    }
    let before = finder.drafts.found.len();
    if !frame.has_lost_column {
        finder.part_of_object(&part, is_map);
    }
    frame.has_given |= finder.drafts.found.len() > before;
    if !is_map && columns::headings(&part.items).is_some_and(|headings| headings.len() < LONG) {
        frame.value.items.extend(part.member("columns").cloned());
    }
}

fn headings<'a>(frame: &Frame, outer: &'a [Frame]) -> Option<&'a [Value]> {
    columns::headings(&outer.last().filter(|_| frame.value.name() == "data")?.value.items)
}

/// pandas' `"index": [0, 1, 2]`, which no record keeps.
fn is_row_numbers(column: &Value) -> bool {
    column.name() == "index"
}

/// Whether the innermost frame has shown itself to hold records, which need nothing that may follow them.
fn is_list_of_records(frame: &Frame, outer: &[Frame]) -> bool {
    let Some(last) = frame.value.items.last().filter(|_| !frame.is_detail) else { return false };
    let is_outermost = outer.iter().all(|frame| frame.closer == ')' && !frame.value.is_object());
    if is_outermost && !frame.value.is_object() {
        // A few strings may be one record's fields, and a row with only its answer needs a precedent.
        return match last.look {
            Look::Grid(Likeness::Small) => frame.has_grown_long(),
            _ if frame.value.items.len() > 64 => has_puzzles(last),
            Look::Grid(Likeness::Puzzle | Likeness::Full) => !last.is_atom(),
            Look::Container => is_unsolved(last) && last.member("role").is_none(),
            _ => false,
        };
    }
    if !frame.has_grown_long() {
        return false;
    }
    let awaits_headings =
        frame.value.name() == "data" && last.kind == Kind::List && headings(frame, outer).is_none();
    frame.mode == Mode::Stream
        || (is_outermost && frame.is_mostly(|member| has_puzzles(member) || member.name().len() >= 81))
        || (!awaits_headings && frame.is_mostly(|item| item.look == Look::Container))
}

/// Whether a column that is too long to hold is of puzzles. Full grids after puzzles are their answers.
fn is_column_of_puzzles(frame: &Frame, outer: &[Frame], finder: &Finder) -> bool {
    let is_named = finder.options.names_puzzle(frame.value.name());
    let is_first = outer.last().is_none_or(|parent| !parent.has_given);
    let is_guessed = finder.options.puzzle_name.is_none() && (is_first || frame.is_mostly(is_unsolved));
    let has_rows = frame.is_mostly(|item| item.look == Look::Container);
    !frame.is_detail && (has_rows || ((is_named || is_guessed) && frame.value.items.iter().any(has_puzzles)))
}

/// Whether a frame that was cut short is one record, which is then in doubt as a whole.
fn is_one_record(frame: &Frame, outer: &[Frame], finder: &Finder) -> bool {
    if frame.value.is_object() {
        let layout = finder.layout(&frame.value);
        !frame.has_given && matches!(layout, Some(Layout::Record | Layout::FPuzzles))
    } else {
        let is_item = outer.last().is_none_or(|parent| !parent.value.is_object());
        is_item && layout::puzzle_in_row(&frame.value, None, finder.options).is_some()
    }
}
