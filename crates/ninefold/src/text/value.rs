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

    fn members(&self) -> impl Iterator<Item = (&str, &Value)> + Clone {
        self.items.iter().map(|(key, value)| (key.as_deref().unwrap_or(""), value))
    }

    fn member(&self, name: &str) -> Option<&Value> {
        self.members().find(|&(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn is_list_of_lines(&self, options: &Options) -> bool {
        !self.is_object() && self.values().any(|item| item.likeness(options) >= Likeness::Damaged)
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
        let is_cells = row.width() >= 3 && 2 * unknown < row.width();
        (is_cells && (self.kind == Kind::List || row.is_plausible(Some(4), None))).then_some(row)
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

    pub fn has_seen_objects(&self) -> bool {
        self.last_key.is_some()
    }

    /// Records the items of a list that came before `first`, the first to be plainly a puzzle.
    pub fn catch_up(
        &mut self,
        earlier: &[(Option<String>, Value)],
        first: &Value,
        options: &Options,
        records: &mut Records,
    ) {
        if !earlier.is_empty()
            && first.is_object()
            && let Some(index) = self.puzzle_member(first, options)
        {
            self.last_key.clone_from(&first.items[index].0);
        }
        for (_, item) in earlier {
            // An object with no such key describes the list.
            if item.is_object() {
                self.reap(item, options, records);
            } else {
                self.insist(item, options, records);
            }
        }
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
                let reason =
                    if value.is_object() { "this object has no puzzle" } else { "this list is not a grid" };
                (value.line, Err(ReadError::unseen(value.line, value.column, reason)))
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
        let Some((column, best)) = list::likeliest(&ranks) else { return false };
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
        let is_grid = |value: &Value| !value.is_object() && value.grids(options).is_some();
        let holds_grid =
            |value: &Value| is_grid(value) || (value.is_object() && value.holds_puzzle(options, self));
        let is_meant =
            |key: &str| (names_puzzle(key) && !key.ends_with('s')) || self.last_key.as_deref() == Some(key);
        let find =
            |test: &dyn Fn(&str, &Value) -> bool| object.members().position(|(key, value)| test(key, value));
        find(&|key, value| self.is_key(key) && is_grid(value))
            .or_else(|| find(&|key, value| !names_answer(key) && holds_grid(value)))
            .or_else(|| find(&|key, _| is_meant(key)))
            .or_else(|| find(&|_, value| is_grid(value)))
    }

    fn reap_object(&mut self, object: &Value, options: &Options, records: &mut Records) -> bool {
        let Some(chosen) = self.puzzle_member(object, options) else { return false };
        let Some((key, puzzle)) = object.members().nth(chosen) else { return false };
        if puzzle.is_object() || (!self.is_key(key) && self.has_several_puzzles(object, options)) {
            let before = records.len();
            self.reap_mapping(object, options, records);
            return records.len() > before;
        }
        self.last_key = Some(key.into());
        let mut notes = notes_beside(object, chosen);
        for (_, grid) in puzzle.grids(options).unwrap_or_else(|| vec![Self::force(puzzle, options)]) {
            records.push(object.line, grid, std::mem::take(&mut notes));
        }
        true
    }

    fn has_several_puzzles(&self, object: &Value, options: &Options) -> bool {
        let is_puzzle = |value: &&Value| match value.grids(options).as_deref() {
            _ if value.is_object() => value.holds_puzzle(options, self),
            Some([(_, Ok(grid)), ..]) => grid.puzzle.digits().any(|digit| digit == 0),
            _ => value.text.contains("..") && list::is_stump(&value.text),
        };
        object.values().filter(is_puzzle).count() > 1
    }

    /// A mapping from names to puzzles has a record for each.
    fn reap_mapping(&mut self, object: &Value, options: &Options, records: &mut Records) {
        for (key, value) in object.members().filter(|(key, _)| !names_answer(key)) {
            if value.is_object() {
                self.reap_object(value, options, records);
            }
            let stump = || list::is_stump(&value.text).then(|| vec![value.read_line(options)]);
            for (line, grid) in value.grids(options).or_else(stump).into_iter().flatten() {
                records.push(line, grid, Notes::label(Some(key.into())));
            }
        }
    }
}

/// What an object has beside its `chosen` member, the puzzle.
fn notes_beside(object: &Value, chosen: usize) -> Notes {
    let (key, puzzle) = &object.items[chosen];
    let others = object.members().enumerate().filter(|&(index, _)| index != chosen).map(|(_, member)| member);
    let solves = |value: &Value| puzzle.text.len() > 9 && table::answers(&value.text, &puzzle.text);
    let answer =
        others.clone().find(|&(key, value)| names_answer(key) || (key != "canonical" && solves(value)));
    let answer = answer.map(|(_, value)| value.flattened()).filter(|answer| answer.len() > 9);
    let field = |(key, value): (&str, &Value)| value.field(key);
    // In our own output, only `extra` came with the puzzle.
    let is_ours =
        key.as_deref() == Some("puzzle") && object.member("source").and(object.member("line")).is_some();
    let fields = if is_ours {
        object.member("extra").into_iter().flat_map(Value::members).map(field).collect()
    } else {
        others.map(field).collect()
    };
    Notes { fields, puzzle_column: None, answer }
}
