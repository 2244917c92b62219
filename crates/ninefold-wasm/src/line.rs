//! The commonest call, on a 9x9 puzzle's bare line, through a buffer that JavaScript reads and writes in place.
//! Passing strings and options would take longer than solving.

use std::cell::Cell;

use ninefold::{Puzzle, Shape};
use ninefold_api::Reply;
use wasm_bindgen::prelude::*;

thread_local!(static LINE: Cell<[u8; 81]> = const { Cell::new([0; 81]) });

/// The module's memory.
#[wasm_bindgen]
pub fn line_memory() -> JsValue {
    wasm_bindgen::memory()
}

/// Where in the memory the buffer is.
#[wasm_bindgen]
pub fn line_address() -> *mut u8 {
    LINE.with(Cell::as_ptr).cast()
}

/// Replaces the puzzle in the buffer with its solution. False if it holds anything but digits and dots.
/// A failure is thrown as its reply.
#[wasm_bindgen]
pub fn solve_line(any: bool) -> Result<bool, String> {
    let mut line = LINE.get();
    line.iter_mut().for_each(|cell| *cell = if *cell == b'.' { 0 } else { cell.wrapping_sub(b'0') });
    let Ok(puzzle) = Puzzle::from_digits(Shape::CLASSIC, &line) else { return Ok(false) };
    let solution = if any { puzzle.solve_any() } else { puzzle.solve() };
    let solution =
        solution.map_err(|error| crate::json(&Reply { error: Some(error.into()), ..Reply::default() }))?;
    line.iter_mut().zip(solution.digits()).for_each(|(cell, digit)| *cell = b'0' + digit);
    LINE.set(line);
    Ok(true)
}
