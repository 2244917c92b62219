//! Reading whatever is pasted or dropped.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use ninefold::{Field, Reader, Record, Solver};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::play::usual_symbols;
use crate::{Answer, message};

/// More than this would make a menu that nobody could use.
const LISTED: usize = 1000;
/// The work, a few seconds' worth, that a file may take to show that its warnings do not matter. The rest stand.
const POLLS: u32 = 3000;

/// The first records of a file, how many there are, and the first place that was passed over.
#[wasm_bindgen]
pub fn read(file: &[u8]) -> Answer {
    let records = Reader::new(file).read_all().map_err(message)?;
    let polls = AtomicU32::new(0);
    let solver = Solver::new().stop_when(move || polls.fetch_add(1, Relaxed) > POLLS);
    let entries: Value = records.iter().take(LISTED).map(|record| entry(record, &solver)).collect();
    let passed_over = records.passed_over().first().map(message);
    Ok(fields! { entries: entries, total: records.len(), passedOver: passed_over }.to_string())
}

fn entry(record: Record, solver: &Solver) -> Value {
    let puzzle = match record.puzzle() {
        Ok(puzzle) => puzzle,
        Err(error) => return fields! { error: message(error) },
    };
    let symbols = match record.alphabet() {
        Some(alphabet) => alphabet.to_string(),
        None if puzzle.shape().size() > 9 && puzzle.rules().is_none() => String::new(),
        None => usual_symbols(puzzle.shape()).into(),
    };
    let extra = record.extra();
    let field = |names: &[&str]| {
        let is_named = |field: &&Field, name| !field.is_json && field.name.eq_ignore_ascii_case(name);
        let found = names.iter().find_map(|name| extra.iter().find(|field| is_named(field, name)));
        found.map_or("", |field| field.value.trim())
    };
    let warning = record.warning().and_then(|_| record.warning_given(solver.solve(puzzle).ok().as_ref()));
    let about = fields! {
        title: field(&["title", "name", "label"]),
        author: field(&["author"]),
        words: field(&["rules", "ruleset"]),
        inferred: record.inferred().join("\n"),
        warning: warning.unwrap_or_default(),
    };
    fields! {
        line: puzzle.to_string(),
        symbols: symbols,
        label: Vec::from_iter(extra.iter().map(|field| &*field.value)).join(", "),
        about: about,
        filled: Vec::from_iter(record.position().unwrap_or(puzzle).digits()),
    }
}
