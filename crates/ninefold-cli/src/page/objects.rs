//! Records as JSON objects and CSV rows.

use std::collections::VecDeque;

use ninefold::{Field, Puzzle, Record};
use serde_json::{Map, Value, json};

use super::Page;
use super::formula::is_formula;
use crate::args::Format;
use crate::report::printable;

impl Page<'_> {
    /// Writes what comes before the first record.
    pub fn begin(&mut self) {
        if self.format() == Format::Csv {
            let layout = self.layout;
            let heading = |key: &str| format!("{}{key}", layout.prefix);
            let own = layout.columns.clone().unwrap_or_else(|| vec!["puzzle".into()]);
            self.csv_row(own.into_iter().chain(layout.keys.iter().copied().map(heading)));
        }
    }

    /// A record with the command's keys, as JSON or CSV. A `puzzle` among them replaces the record's own.
    pub fn object(&mut self, record: Record, keys: Value) {
        self.object_with(record, keys, || record.extra());
    }

    /// What a record has to be rewritten: the table's columns in order, if only they are written, or else its extras.
    pub fn fields_of(&self, record: Record) -> Result<Vec<Field>, String> {
        let Some(names) = self.layout.only_columns() else { return Ok(record.extra()) };
        let mut rest = record.columns().unwrap_or_default();
        let take = |name: &String| Some(rest.remove(rest.iter().position(|field| field.name == *name)?));
        let fields: Option<Vec<_>> = names.iter().map(take).collect();
        fields.filter(|_| rest.is_empty()).ok_or_else(|| "it has other columns than the first row".into())
    }

    /// A record as JSON or CSV, with new values in the fields that [`Self::fields_of`] gave.
    pub fn rewritten(&mut self, record: Record, fields: &[Field], keys: impl FnOnce() -> Value) {
        match self.layout.only_columns() {
            Some(_) => self.csv_row(fields.iter().map(|field| field.value.clone())),
            None => self.object_with(record, keys(), || fields.into()),
        }
    }

    fn object_with(&mut self, record: Record, keys: Value, extra: impl FnOnce() -> Vec<Field>) {
        let puzzle = self.puzzle.map(Puzzle::to_string);
        let mut object = json!({ "source": **self.source, "line": record.line(), "puzzle": puzzle });
        if let (Value::Object(object), Value::Object(keys)) = (&mut object, keys) {
            object.extend(keys.into_iter().filter(|(_, value)| !value.is_null()));
        }
        let is_csv = self.format() == Format::Csv;
        let columns = self.layout.columns.as_ref().filter(|_| is_csv);
        let (own, mut extra) = match columns {
            Some(columns) => fill_columns(columns, record, self.puzzle),
            None => (Vec::new(), fields(extra())),
        };
        if self.layout.only_columns().is_some() {
            return self.copied_row(record, own, extra);
        }
        // A CSV's columns are fixed.
        if let Some(variables) = object.get("variables").filter(|_| is_csv) {
            add(&mut extra, "variables".into(), variables.clone());
        }
        match self.warning {
            Some(warning) if is_csv => add(&mut extra, "warning".into(), warning.into()),
            Some(warning) => object["warning"] = warning.into(),
            None => {}
        }
        match record.inferred() {
            [] => {}
            inferred if is_csv => add(&mut extra, "inferred".into(), inferred.into()),
            inferred => object["inferred"] = inferred.into(),
        }
        if let Some(doubts) = self.doubts.clone() {
            object["doubts"] = doubts;
        }
        if !extra.is_empty() {
            object["extra"] = extra.into();
        }
        match columns {
            Some(_) => {
                self.csv_row(own.into_iter().chain(self.layout.keys.iter().map(|&key| plain(&object[key]))))
            }
            None => self.bare_object(&object),
        }
    }

    /// A row under the input's headings alone. What has no heading goes at its end, so that nothing is lost.
    fn copied_row(&mut self, record: Record, own: Vec<String>, extra: Map<String, Value>) {
        let rest = (!extra.is_empty()).then(|| Value::Object(extra).to_string());
        let warning = "it has fields that the first row's headings lack; they follow its row, as JSON";
        self.findings.warn_about(self.source, record, rest.is_some().then_some(warning));
        self.csv_row(own.into_iter().chain(rest));
    }

    /// An object as it is, in JSON or as a row of the command's columns.
    pub fn bare_object(&mut self, object: &Value) {
        match self.format() {
            Format::Csv => {
                self.csv_row(["puzzle"].iter().chain(self.layout.keys).map(|&key| plain(&object[key])))
            }
            _ if self.is_terminal() => self.text(&printable(&object.to_string())),
            _ => self.text(&object.to_string()),
        }
    }

    fn csv_row(&mut self, fields: impl Iterator<Item = String>) {
        for (index, field) in fields.enumerate() {
            let field = if self.is_terminal() { printable(&field) } else { field };
            let field = if is_formula(&field) { format!("'{field}") } else { field };
            self.bytes.extend((index > 0).then_some(b','));
            if field.contains([',', '"', '\n', '\r']) {
                self.bytes.extend(format!("\"{}\"", field.replace('"', "\"\"")).bytes());
            } else {
                self.bytes.extend(field.bytes());
            }
        }
        self.bytes.push(b'\n');
    }
}

fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => value.to_string(),
    }
}

/// A record from another table fills the columns that it shares. The rest of it is for `extra`.
fn fill_columns(
    columns: &[String],
    record: Record,
    puzzle: Option<&Puzzle>,
) -> (Vec<String>, Map<String, Value>) {
    let its_columns = record.columns().map(|columns| with_added_rules(columns, record, puzzle));
    let is_row = its_columns.is_some();
    let mut rest = VecDeque::from(its_columns.unwrap_or_else(|| record.extra()));
    let mut take = |name: &String| rest.remove(rest.iter().position(|field| field.name == *name)?);
    let own = columns.iter().map(|name| take(name).map_or(String::new(), |field| field.value)).collect();
    let mut extra = fields(rest.into());
    if !is_row {
        add(&mut extra, "puzzle".into(), puzzle.map(Puzzle::to_string).into());
    }
    (own, extra)
}

/// A row that has the puzzle under `--rule` in place of its own, so that it reads back with those rules.
fn with_added_rules(mut columns: Vec<Field>, record: Record, puzzle: Option<&Puzzle>) -> Vec<Field> {
    if let Some(puzzle) = puzzle.filter(|&puzzle| puzzle.rules().is_some() && record.puzzle() != Ok(puzzle))
        && let Some(column) = record.puzzle_column().and_then(|column| columns.get_mut(column))
    {
        let came = column.clone();
        column.value = puzzle.to_string();
        // A prompt or a link says more than its line. One more column of its name goes to `extra`.
        columns.extend(came.value.contains(char::is_alphabetic).then_some(came));
    }
    columns
}

fn fields(fields: Vec<Field>) -> Map<String, Value> {
    let mut object = Map::new();
    for Field { name, value, is_json, .. } in fields {
        let parsed = is_json.then(|| serde_json::from_str(&value).ok()).flatten();
        add(&mut object, name, parsed.unwrap_or(Value::String(value)));
    }
    object
}

/// A repeated name is numbered by its place, so that no value is lost.
fn add(object: &mut Map<String, Value>, mut name: String, value: Value) {
    while object.contains_key(&name) {
        name = format!("{name}.{}", object.len() + 1);
    }
    object.insert(name, value);
}
