//! The reader, through the public API.

mod damage;
mod drawn;
mod errors;
mod fields;
mod forms;
mod json;
mod limits;
mod lookalikes;
mod messages;
mod overlapping;
mod programs;
mod replies;
mod sizes;
mod stated;
mod tables;
mod variant_codes;
mod variants;

use ninefold::{Puzzle, ReadError, Reader, Records};

const A: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const B: &str = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";
const INVALID: &str = "invalid";

fn records(input: impl AsRef<[u8]>) -> Records {
    Reader::new(input.as_ref()).read_all().unwrap()
}

/// A line for each record.
fn lines(records: &Records) -> Vec<String> {
    records.iter().map(|record| record.puzzle().map_or(INVALID.into(), Puzzle::to_string)).collect()
}

fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    lines(&records(input))
}

#[track_caller]
fn first_error(input: &str) -> ReadError {
    records(input).iter().find_map(|record| record.puzzle().err().cloned()).expect("an error")
}

/// A square of one-byte cells as rows, with `between` between the cells.
fn grid(line: &str, between: &str) -> String {
    let cells: Vec<String> = line.chars().map(String::from).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between) + "\n").collect()
}
