//! The results that all bindings share, as the program spells them: keys in snake case, and cells by name.

use ninefold::{Candidate, Cell};
use ninefold_api::results;
use serde_json::{Value, json};

pub fn respelled(result: Value) -> Value {
    match result {
        Value::Array(items) => items.into_iter().map(respelled).collect(),
        Value::Object(mut fields) => {
            if let Some(name) = fields.shift_remove("variable") {
                return name;
            }
            let mut take = |key| fields.shift_remove(key)?.as_u64().map(|line| line as u8);
            let cell =
                take("row").zip(take("column")).map(|(row, column)| Cell::new(row, column).to_string());
            let others = fields.into_iter().map(|(key, value)| (snake_case(&key), respelled(value)));
            match cell {
                Some(cell) if others.len() == 0 => cell.into(),
                _ => cell.map(|cell| ("cell".into(), cell.into())).into_iter().chain(others).collect(),
            }
        }
        other => other,
    }
}

fn snake_case(key: &str) -> String {
    let letters =
        |letter: char| [letter.is_ascii_uppercase().then_some('_'), Some(letter.to_ascii_lowercase())];
    key.chars().flat_map(letters).flatten().collect()
}

pub fn candidates(candidates: &[Candidate]) -> Value {
    respelled(json!(Vec::from_iter(candidates.iter().map(results::Candidate::new))))
}
