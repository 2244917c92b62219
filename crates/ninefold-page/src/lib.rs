//! All that the page knows of Sudoku. It is apart from the npm package's module so that it can be built for size,
//! and can change with the page.
//!
//! A puzzle crosses as its line, a result as JSON, and an error as its message. What only the page needs is declared
//! in `web/src/solver/types.ts`, with a cell as its position in reading order. The code that only the exports called
//! `later_` reach is left out of the page's first load.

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
mod setting;
mod steps;
mod verdict;

use std::cell::RefCell;
use std::fmt::Display;

use ninefold::{Cell, Puzzle, Shape};
use serde_json::Value;

type Answer = Result<String, String>;

fn message(error: impl Display) -> String {
    error.to_string()
}

/// The page asks of one puzzle at every key, and a setter's automata take a while to read.
fn parse(line: &str) -> Result<Puzzle, String> {
    thread_local!(static LAST: RefCell<Option<(String, Puzzle)>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| match last {
        Some((known, puzzle)) if known == line => Ok(puzzle.clone()),
        _ => Ok(last.insert((line.into(), line.parse().map_err(message)?)).1.clone()),
    })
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

/// The positions of those of some cells that are in the grid.
fn positions(shape: Shape) -> impl Fn(&[Cell]) -> Value {
    let all = Vec::from_iter(shape.cells());
    move |cells| cells.iter().filter_map(|cell| all.binary_search(cell).ok()).collect()
}
