//! All that the page knows of Sudoku. It is apart from the npm package's module so that it can be built for size,
//! and can change with the page.
//!
//! A puzzle crosses as its line, a result as JSON, and an error as its message. What only the page needs is declared
//! in `web/src/solver/types.ts`, with a cell as its position row by row.

/// A JSON object.
macro_rules! fields {
    ($($key:ident: $value:expr),* $(,)?) => {
        $crate::object(&mut [$((stringify!($key), serde_json::Value::from($value))),*])
    };
}

mod drawing;
mod files;
mod play;
mod rules;
mod search;

use std::fmt::Display;

use ninefold::{Cell, Puzzle, Shape};
use serde_json::Value;

type Answer = Result<String, String>;

fn message(error: impl Display) -> String {
    error.to_string()
}

fn parse(line: &str) -> Result<Puzzle, String> {
    let puzzle = line.parse().map_err(message)?;
    refusal(&puzzle).map_or(Ok(puzzle), Err)
}

/// The board is one square, of the digits from 1.
fn refusal(puzzle: &Puzzle) -> Option<String> {
    Some(format!("the page cannot show {} yet; the ninefold program can", puzzle.oddity()?))
}

/// Unlike `json!`, this leaves no copy of its code at each use.
#[inline(never)]
fn object(fields: &mut [(&str, Value)]) -> Value {
    // Collecting them would link a sort.
    let mut object = serde_json::Map::new();
    object.extend(fields.iter_mut().map(|(key, value)| ((*key).into(), value.take())));
    Value::Object(object)
}

fn json(result: &impl serde::Serialize) -> Answer {
    serde_json::to_string(result).map_err(message)
}

fn positions(shape: Shape, cells: &[Cell]) -> Value {
    cells.iter().map(|cell| usize::from(cell.row()) * shape.size() + usize::from(cell.column())).collect()
}
