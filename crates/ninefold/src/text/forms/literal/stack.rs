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

/// What becomes of a level's items.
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
struct Level {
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
    /// What it and the levels around it have said of the rules, once their items have been given up.
    around: Option<Arc<Doubt>>,
}

impl Level {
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
    levels: Vec<Level>,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.levels.is_empty()
    }

    pub fn open(
        &mut self,
        closer: char,
        line: u64,
        column: usize,
        finder: &Finder,
    ) -> Result<(), &'static str> {
        if self.levels.len() == DEEPEST {
            return Err("the nesting is deeper than the limit of 64");
        }
        let parent = self.levels.last_mut();
        let is_detail = parent.as_ref().is_some_and(|parent| parent.is_detail || parent.has_own_puzzle);
        let around = parent.as_ref().and_then(|parent| parent.around.clone());
        let key = parent.and_then(|parent| parent.key.take());
        self.levels.push(Level {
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
        self.levels.last().is_some_and(|level| level.closer == '}' && level.key.is_none())
    }

    /// Takes this as the key of the next value.
    pub fn key(&mut self, key: Value) {
        let Some(level) = self.levels.last_mut() else { return };
        if level.value.items.is_empty() && level.mode == Mode::Hold {
            level.value.kind = Kind::Object;
        }
        level.key = Some(key.text.into());
    }

    pub fn atom(&mut self, atom: Value, finder: &mut Finder) -> Result<(), &'static str> {
        let key = self.levels.last_mut().and_then(|level| level.key.take());
        self.add(look::judged(Value { key, ..atom }, finder.options), 0, finder)
    }

    /// Closes the innermost bracket. If that was the last, returns its value unless it has been read in parts.
    pub fn close(&mut self, closer: char, finder: &mut Finder) -> Result<Option<Value>, &'static str> {
        let mut level =
            self.levels.pop_if(|level| level.closer == closer).ok_or("the brackets do not match")?;
        if level.has_lost_column {
            let reason = "this object of columns is over the limit of 128 MiB, so some columns were left out; \
                JSON Lines has no such limit";
            finder.drafts.push_error(level.value.error(reason));
        }
        if level.has_given && level.value.is_object() {
            if let Some(late) = level.doubt().filter(|_| level.around.is_none()) {
                let reason = format!("for every puzzle in this collection: {}", late.text);
                finder.drafts.passed_over.push(level.value.error(reason).of_rules());
            }
            let rest = level.take_items(finder);
            finder.within(level.around.clone(), |finder| {
                finder.part_of_object(&rest, level.mode == Mode::Stream)
            });
        }
        if level.has_given || level.has_lost_column || level.mode != Mode::Hold {
            return Ok(None);
        }
        let value = match (closer, level.value.items.len()) {
            // array([...]) and np.int64(5) are what they wrap.
            (')', 1) => Value { key: level.value.key, ..level.value.items.remove(0) },
            ('}', 0) => Value { kind: Kind::Object, ..level.value },
            _ => look::judged(level.value, finder.options),
        };
        if self.is_empty() {
            return Ok(Some(value));
        }
        self.add(value, level.held, finder).map(|()| None)
    }

    /// Adds a finished value, whose own items come to `held` bytes, to the innermost level.
    fn add(&mut self, mut value: Value, held: usize, finder: &mut Finder) -> Result<(), &'static str> {
        let Some((level, outer)) = self.levels.split_last_mut() else { return Ok(()) };
        match level.mode {
            Mode::Drop => return Ok(()),
            Mode::Stream if !level.value.is_object() => {
                finder.within(level.around.clone(), |finder| finder.item(&value, headings(level, outer)));
                return Ok(());
            }
            _ => {}
        }
        value.text.shrink_to_fit();
        value.items.shrink_to_fit();
        level.held += held + OVERHEAD + value.text.len() + value.name().len();
        level.has_own_puzzle |=
            value.is_grid() && level.mode == Mode::Hold && finder.options.names_puzzle(value.name());
        level.value.items.push(value);

        let is_further_column =
            level.has_grown_long() && outer.last().is_some_and(|parent| parent.is_over_limit);
        if is_list_of_records(level, outer) {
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
        self.levels.iter().map(|level| level.held).sum()
    }

    /// Reads the finished items of every open level, in input order.
    fn give_up(&mut self, cause: Cause, finder: &mut Finder) {
        let depth = self.levels.len();
        for index in 0..depth {
            let (outer, [level, ..]) = self.levels.split_at_mut(index) else { return };
            let is_long = level.value.items.len() >= LONG;
            let is_the_cause = cause == Cause::Records && index + 1 == depth;
            let inherited = level.around.take().or_else(|| outer.last()?.around.clone());
            level.around = level.doubt().or_else(|| notes::doubt_of(&level.value)).or(inherited);
            if cause == Cause::CutShort && is_one_record(level, outer, finder) {
                return;
            } else if cause == Cause::OverLimit && is_long && !is_column_of_puzzles(level, outer, finder) {
                (level.mode, level.value.items, level.held) = (Mode::Drop, Vec::new(), 0);
                let is_loss = !is_row_numbers(&level.value);
                outer.last_mut().unwrap_or(level).has_lost_column |= is_loss;
            } else if level.is_detail || level.mode == Mode::Drop {
                continue;
            } else if level.value.is_object() {
                if is_the_cause || (cause == Cause::OverLimit && is_long) {
                    level.mode = Mode::Stream;
                }
                finder.within(level.around.clone(), |finder| give_up_members(level, cause, finder));
            } else if cause == Cause::Records || level.value.items.iter().any(has_puzzles) {
                let headings = headings(level, outer);
                let part = level.take_items(finder);
                finder.within(level.around.clone(), |finder| finder.items(&part.items, headings));
                (level.mode, level.has_given) = (Mode::Stream, true);
            }
            if let (outer, [Level { has_given: true, .. }, ..]) = self.levels.split_at_mut(index) {
                outer.iter_mut().for_each(|level| level.has_given = true);
            }
        }
    }

    /// Reads what is whole of a literal that will never be closed. Returns the error for the rest.
    pub fn abandon(&mut self, reason: &str, finder: &mut Finder) -> Option<ReadError> {
        let is_record = |level: &&Level| !level.has_given && (level.value.is_object() || level.held > 0);
        let error = self.levels.iter().find(is_record).or(self.levels.last())?.value.error(reason);
        self.give_up(Cause::CutShort, finder);
        self.levels.clear();
        Some(error)
    }

    /// Whether all that is open is one bracket in the middle of a line.
    pub fn is_lone_bracket(&self) -> bool {
        matches!(&self.levels[..], [only] if only.value.column > 1)
    }

    /// Whether a line opens the next record of JSON Lines, so that the one in hand was cut short.
    pub fn is_restarted_by(&self, text: &str) -> bool {
        let Some(outer) = self.levels.first() else { return false };
        let (is_alone, last) = (self.levels.len() == 1, outer.value.items.last());
        match outer.closer {
            '}' if outer.value.is_object() || is_alone => text.starts_with("{\""),
            _ if text.starts_with("[[") => !outer.has_given && (!is_alone || last.is_some()),
            _ => text.starts_with('[') && is_alone && last.is_some_and(Value::is_atom),
        }
    }
}

fn give_up_members(level: &mut Level, cause: Cause, finder: &mut Finder) {
    let is_map = level.mode == Mode::Stream;
    let part = level.take_items(finder);
    if cause == Cause::OverLimit && !is_map {
        let is_table = matches!(finder.layout(&part), Some(Layout::Columns(_)));
        let is_loss = |column: &Value| column.items.len() >= LONG && !is_row_numbers(column);
        level.has_lost_column |= !is_table && part.items.iter().any(is_loss);
        level.is_over_limit = true;
    }
    let before = finder.drafts.found.len();
    if !level.has_lost_column {
        finder.part_of_object(&part, is_map);
    }
    level.has_given |= finder.drafts.found.len() > before;
    if !is_map && columns::headings(&part.items).is_some_and(|headings| headings.len() < LONG) {
        level.value.items.extend(part.member("columns").cloned());
    }
}

fn headings<'a>(level: &Level, outer: &'a [Level]) -> Option<&'a [Value]> {
    columns::headings(&outer.last().filter(|_| level.value.name() == "data")?.value.items)
}

/// pandas' `"index": [0, 1, 2]`, which no record keeps.
fn is_row_numbers(column: &Value) -> bool {
    column.name() == "index"
}

/// Whether the innermost level has shown itself to hold records, which need nothing that may follow them.
fn is_list_of_records(level: &Level, outer: &[Level]) -> bool {
    let Some(last) = level.value.items.last().filter(|_| !level.is_detail) else { return false };
    let is_outermost = outer.iter().all(|level| level.closer == ')' && !level.value.is_object());
    if is_outermost && !level.value.is_object() {
        // A few strings may be one record's fields, and a row with only its answer needs a precedent.
        return match last.look {
            Look::Grid(Likeness::Small) => level.has_grown_long(),
            _ if level.value.items.len() > 64 => has_puzzles(last),
            Look::Grid(Likeness::Puzzle | Likeness::Full) => !last.is_atom(),
            Look::Container => is_unsolved(last) && last.member("role").is_none(),
            _ => false,
        };
    }
    if !level.has_grown_long() {
        return false;
    }
    let awaits_headings =
        level.value.name() == "data" && last.kind == Kind::List && headings(level, outer).is_none();
    level.mode == Mode::Stream
        || (is_outermost && level.is_mostly(|member| has_puzzles(member) || member.name().len() >= 81))
        || (!awaits_headings && level.is_mostly(|item| item.look == Look::Container))
}

/// Whether a column that is too long to hold is of puzzles. Full grids after puzzles are their answers.
fn is_column_of_puzzles(level: &Level, outer: &[Level], finder: &Finder) -> bool {
    let is_named = finder.options.names_puzzle(level.value.name());
    let is_first = outer.last().is_none_or(|parent| !parent.has_given);
    let is_guessed = finder.options.puzzle_name.is_none() && (is_first || level.is_mostly(is_unsolved));
    let has_rows = level.is_mostly(|item| item.look == Look::Container);
    !level.is_detail && (has_rows || ((is_named || is_guessed) && level.value.items.iter().any(has_puzzles)))
}

/// Whether a level that was cut short is one record, which is then in doubt as a whole.
fn is_one_record(level: &Level, outer: &[Level], finder: &Finder) -> bool {
    if level.value.is_object() {
        let layout = finder.layout(&level.value);
        !level.has_given && matches!(layout, Some(Layout::Record | Layout::Document))
    } else {
        let is_item = outer.last().is_none_or(|parent| !parent.value.is_object());
        is_item && layout::puzzle_in_row(&level.value, None, finder.options).is_some()
    }
}
