//! Reading whatever is pasted or dropped.

use ninefold::{Field, Reader, Record};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::play::usual_symbols;
use crate::{Answer, message, refusal};

/// More than this would make a menu that nobody could use.
const LISTED: usize = 1000;

/// The first records of a file, and how many there are.
#[wasm_bindgen]
pub fn read(file: &[u8]) -> Answer {
    let records = Reader::new(file).read_all().map_err(message)?;
    let passed_over = records.passed_over().first().map(message);
    let entries: Value =
        records.iter().take(LISTED).map(|record| entry(record, passed_over.as_deref())).collect();
    Ok(fields! { entries: entries, total: records.len() }.to_string())
}

fn entry(record: Record, passed_over: Option<&str>) -> Value {
    let puzzle = match record.puzzle() {
        Ok(puzzle) => puzzle,
        Err(error) => return fields! { error: message(error) },
    };
    if let Some(refusal) = refusal(puzzle) {
        return fields! { error: refusal };
    }
    let symbols = match record.alphabet() {
        Some(alphabet) => alphabet.to_string(),
        None if puzzle.shape().size() > 9 && puzzle.rules().is_none() => String::new(),
        None => usual_symbols(puzzle.shape()).into(),
    };
    let mut warning = String::from(record.warning().or(passed_over).unwrap_or_default());
    if !record.inferred().is_empty() {
        let start = if warning.is_empty() { "rules" } else { ". Rules" };
        warning +=
            &format!("{start} were inferred from its drawings and words. {}", record.inferred().join(" "));
        warning.pop();
    }
    // A player needs the words themselves.
    let is_words = |field: &Field| ["ruleset", "rules"].contains(&field.name.as_str()) && !field.is_json;
    if let Some(words) = record.extra().into_iter().find(is_words).filter(|_| record.warning().is_some()) {
        warning += &format!(". They say: {}", words.value);
    }
    fields! {
        line: puzzle.to_string(),
        symbols: symbols,
        label: record.extra().into_iter().map(|field| field.value).collect::<Vec<_>>().join(", "),
        warning: warning,
        filled: Vec::from_iter(record.position().unwrap_or(puzzle).digits()),
    }
}
