//! Finds the puzzles in a parsed literal.

use super::block::{self, Found};
use super::cells::Content;
use super::list::{self, Likeness};
use super::record::{Field, Notes};
use super::row::Row;
use super::table::{self, names_answer, names_puzzle};
use super::{Line, Options, ReadError, Records};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A number or a constant.
    Word,
    String,
    /// An object too, whose items have keys.
    List,
}

pub(super) struct Value {
    pub kind: Kind,
    pub text: String,
    pub items: Vec<(Option<String>, Value)>,
    pub line: u64,
    pub column: usize,
}

impl Value {
    pub fn is_atom(&self) -> bool {
        self.kind != Kind::List
    }

    pub fn is_object(&self) -> bool {
        self.items.first().is_some_and(|(key, _)| key.is_some())
    }

    fn values(&self) -> impl Iterator<Item = &Value> + Clone {
        self.items.iter().map(|(_, value)| value)
    }

    /// Replaces a string's backslash escapes.
    pub fn unescape(&mut self) {
        if !self.text.contains('\\') {
            return;
        }
        let mut units = Vec::new();
        let mut rest = self.text.as_str();
        while let Some((before, after)) = rest.split_once('\\') {
            units.extend(before.encode_utf16());
            let code = after.strip_prefix('u').and_then(|hex| u16::from_str_radix(hex.get(..4)?, 16).ok());
            let simple = "nrtbf\\\"'/".find(|symbol| after.starts_with(symbol));
            let (unit, length) = match (code, simple) {
                (Some(unit), _) => (unit, 5),
                (_, Some(index)) => (b"\n\r\t\x08\x0c\\\"'/"[index].into(), 1),
                _ => (b'\\'.into(), 0),
            };
            units.push(unit);
            rest = &after[length..];
        }
        units.extend(rest.encode_utf16());
        self.text = String::from_utf16_lossy(&units);
    }

    fn to_json(&self) -> String {
        let quote = |text: &str| {
            let escape = |symbol: char| match symbol {
                '"' | '\\' => format!("\\{symbol}"),
                ..' ' => format!("\\u{:04x}", symbol as u32),
                _ => symbol.into(),
            };
            format!("\"{}\"", text.chars().map(escape).collect::<String>())
        };
        let item = |(key, value): &(Option<String>, Value)| match key {
            Some(key) => format!("{}:{}", quote(key), value.to_json()),
            None => value.to_json(),
        };
        let items = || self.items.iter().map(item).collect::<Vec<_>>().join(",");
        match self.kind {
            Kind::Word => self.text.clone(),
            Kind::String => quote(&self.text),
            Kind::List if self.is_object() => format!("{{{}}}", items()),
            Kind::List => format!("[{}]", items()),
        }
    }

    fn field(&self, name: impl Into<String>) -> Field {
        match self.kind {
            Kind::String => Field::text(name, &self.text),
            _ => Field { name: name.into(), value: self.to_json(), is_json: true },
        }
    }

    /// This as one row of a grid: a list of cells, or a short string of them.
    pub fn row(&self) -> Option<Row> {
        let row = match self.kind {
            Kind::String if self.text.len() < 200 => {
                let row = Row::of(Line { number: self.line, text: &self.text });
                Row::from_cells(self.line, self.column, row.cells())
            }
            Kind::List
                if !self.is_object() && self.values().all(|cell| cell.is_atom() && cell.text.len() < 12) =>
            {
                Row::from_cells(self.line, self.column, self.values().map(|cell| cell.text.as_str()))
            }
            _ => return None,
        };
        let unknown = row.cells().filter(|cell| matches!(Content::of(cell), Content::Unknown)).count();
        (row.width() >= 3
            && 2 * unknown < row.width()
            && (self.kind == Kind::List || row.is_plausible(Some(4), None)))
        .then_some(row)
    }

    /// The grids that this value is, if it is any: a line, a flat list of cells, or a list of rows.
    fn grids(&self, options: &Options) -> Option<Vec<Found>> {
        if self.is_atom() {
            return (self.likeness(options) != Likeness::None).then(|| vec![self.read_line(options)]);
        }
        if let Some(row) = self.row() {
            let is_puzzle = row.width() > 40 && self.values().any(|cell| cell.text.len() <= 2);
            let rows: Vec<Row> = self.values().filter_map(Value::row).collect();
            if is_puzzle && rows.is_empty() {
                return Some(vec![(self.line, block::whole_puzzle(&row, options.shape, options))]);
            }
            if 2 * rows.len() <= self.items.len() {
                return None;
            }
        }
        if self.is_object() || self.values().any(|item| item.likeness(options) > Likeness::Small) {
            return None;
        }
        let rows: Vec<Row> = self.values().filter_map(Value::row).collect();
        let is_grid = 2 * rows.len() > self.items.len() && rows.iter().map(Row::width).sum::<usize>() >= 12;
        is_grid.then(|| block::grids(rows, options)).filter(|grids| !grids.is_empty())
    }

    fn likeness(&self, options: &Options) -> Likeness {
        if self.is_atom() { table::rank(&self.text, options) } else { Likeness::None }
    }

    fn read_line(&self, options: &Options) -> Found {
        let text = if self.text == "null" { "" } else { &self.text };
        let line = Line { number: self.line, text };
        let shift = self.column - usize::from(self.kind == Kind::Word);
        let moved = |error: ReadError| {
            let column = shift + error.column();
            error.moved_to(self.line, column)
        };
        (self.line, list::read(line, text, options).map_err(moved))
    }

    pub fn holds_puzzle(&self, options: &Options, harvest: &Harvest) -> bool {
        match self.kind {
            Kind::List if self.is_object() => harvest.puzzle_member(self, options).is_some(),
            Kind::List => {
                self.values().any(|item| item.likeness(options) > Likeness::Small)
                    || self.grids(options).is_some()
            }
            _ => self.likeness(options) > Likeness::Small,
        }
    }

    /// The cells of an answer, as one line.
    fn flattened(&self) -> String {
        match self.kind {
            Kind::List => self.values().map(Value::flattened).collect::<Vec<_>>().join(" "),
            _ => self.text.clone(),
        }
    }
}

/// Turns values into records.
#[derive(Default)]
pub(super) struct Harvest {
    /// The key of the last object's puzzle. A damaged one is looked for there.
    last_key: Option<String>,
}

impl Harvest {
    pub fn is_key(&self, key: &str) -> bool {
        names_puzzle(key) || self.last_key.as_deref() == Some(key)
    }

    /// Records the value's puzzles, or an error if it has none.
    pub fn insist(&mut self, value: &Value, options: &Options, records: &mut Records) {
        if !self.reap(value, options, records) {
            let (line, grid) = Self::force(value, options);
            records.push(line, grid, Notes::default());
        }
    }

    fn force(value: &Value, options: &Options) -> Found {
        match (value.kind, value.row()) {
            (Kind::List, Some(row)) => (value.line, block::whole_puzzle(&row, options.shape, options)),
            (Kind::List, None) => {
                (value.line, Err(ReadError::unseen(value.line, value.column, "this list is not a grid")))
            }
            _ => value.read_line(options),
        }
    }

    /// Records the value's puzzles; false if it has none.
    pub fn reap(&mut self, value: &Value, options: &Options, records: &mut Records) -> bool {
        if value.is_object() {
            return self.reap_object(value, options, records);
        }
        if let Some(grids) = value.grids(options) {
            grids.into_iter().for_each(|(line, grid)| records.push(line, grid, Notes::default()));
            return true;
        }
        let ranks: Vec<Likeness> = value.values().map(|item| item.likeness(options)).collect();
        let Some(&best) = ranks.iter().max().filter(|&&best| best != Likeness::None) else { return false };
        let column = ranks.iter().position(|&rank| rank == best).unwrap_or(0);
        let puzzle = &value.items[column].1;
        let others = || value.values().enumerate().filter(|&(index, _)| index != column);
        let is_answer = |item: &Value| best != Likeness::Full && table::answers(&item.text, &puzzle.text);
        let is_column = |(index, item): (usize, &Value)| {
            is_answer(item) || (ranks[index] == Likeness::None && !list::is_stump(&item.text))
        };
        if others().all(is_column) {
            let fields = others().map(|(index, item)| item.field(format!("column{}", index + 1))).collect();
            let answer = others().find(|(_, item)| is_answer(item)).map(|(_, item)| item.text.clone());
            records.push(
                value.line,
                puzzle.read_line(options).1,
                Notes { fields, puzzle_column: None, answer },
            );
        } else {
            value.values().for_each(|item| self.insist(item, options, records));
        }
        true
    }

    /// Which member of an object is its puzzle.
    fn puzzle_member(&self, object: &Value, options: &Options) -> Option<usize> {
        let members = || object.items.iter().map(|(key, value)| (key.as_deref().unwrap_or(""), value));
        let is_grid = |value: &Value| {
            if value.is_object() { value.holds_puzzle(options, self) } else { value.grids(options).is_some() }
        };
        let is_own = |key| self.is_key(key);
        (members().position(|(key, value)| is_own(key) && !value.is_object() && is_grid(value)))
            .or_else(|| members().position(|(key, value)| !names_answer(key) && is_grid(value)))
            .or_else(|| {
                members().position(|(key, _)| {
                    is_own(key) && !key.ends_with('s') || self.last_key.as_deref() == Some(key)
                })
            })
            .or_else(|| members().position(|(_, value)| !value.is_object() && is_grid(value)))
    }

    fn reap_object(&mut self, object: &Value, options: &Options, records: &mut Records) -> bool {
        let Some(chosen) = self.puzzle_member(object, options) else { return false };
        let members: Vec<(&str, &Value)> =
            object.items.iter().map(|(key, value)| (key.as_deref().unwrap_or(""), value)).collect();
        let (key, puzzle) = members[chosen];
        let has_blanks = |value: &Value| match value.grids(options).as_deref() {
            _ if value.is_object() => value.holds_puzzle(options, self),
            Some([(_, Ok(grid)), ..]) => grid.puzzle.digits().any(|digit| digit == 0),
            _ => false,
        };
        // A mapping from names to puzzles has a record for each.
        if puzzle.is_object()
            || (!self.is_key(key) && members.iter().filter(|(_, value)| has_blanks(value)).count() > 1)
        {
            for &(key, value) in members.iter().filter(|(key, _)| !names_answer(key)) {
                if value.is_object() {
                    self.reap_object(value, options, records);
                }
                for (line, grid) in value.grids(options).into_iter().flatten() {
                    records.push(line, grid, Notes::label(Some(key.into())));
                }
            }
            return true;
        }
        self.last_key = Some(key.into());
        let member = |name: &str| members.iter().find(|(key, _)| *key == name).map(|&(_, value)| value);
        let others =
            members.iter().enumerate().filter(|&(index, _)| index != chosen).map(|(_, &member)| member);
        let answer = others.clone().find(|&(key, value)| {
            names_answer(key)
                || (key != "canonical"
                    && value.is_atom()
                    && puzzle.text.len() > 9
                    && table::answers(&value.text, &puzzle.text))
        });
        let answer = answer.map(|(_, value)| value.flattened()).filter(|answer| answer.len() > 9);
        // In our own output, only `extra` came with the puzzle.
        let fields = if key == "puzzle" && member("source").and(member("line")).is_some() {
            let extra = member("extra").into_iter().flat_map(|extra| &extra.items);
            extra.map(|(key, value)| value.field(key.as_deref().unwrap_or(""))).collect()
        } else {
            others.map(|(key, value)| value.field(key)).collect()
        };
        let notes = Notes { fields, puzzle_column: None, answer };
        for (_, grid) in puzzle.grids(options).unwrap_or_else(|| vec![Self::force(puzzle, options)]) {
            records.push(object.line, grid, notes.clone());
        }
        true
    }
}
