//! A position given as each cell's candidates, in any form in which a binding returns them.

use ninefold::{DigitSet, Puzzle, Shape};

use super::Cells;
use crate::Failure;

/// A line has a character for each value.
const SYMBOLS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZa";

/// A cell with one candidate is filled, and one with none is unmarked.
pub struct Marks {
    shape: Shape,
    pub cells: Vec<DigitSet>,
}

impl Marks {
    /// A list for each cell, rows of such lists, or a line. Without a shape, it has the usual one for its size.
    pub fn read(cells: &Cells, shape: Option<Shape>) -> Option<Self> {
        let Cells::Text(text) = cells else { return None };
        let lists = serde_json::from_str::<Vec<Vec<u8>>>(text);
        match lists.or_else(|_| serde_json::from_str::<Vec<Vec<_>>>(text).map(|rows| rows.concat())) {
            Ok(lists) => Self::of_lists(&lists, shape.or_else(|| Shape::of_size(lists.len().isqrt()).ok())?),
            Err(_) => {
                let line = text.trim().as_bytes();
                let usual = || Shape::of_size((4..=36).find(|size: &usize| size.pow(3) == line.len())?).ok();
                Self::of_line(line, shape.or_else(usual)?)
            }
        }
    }

    fn of_lists(lists: &[Vec<u8>], shape: Shape) -> Option<Self> {
        let digit = |&value: &u8| (1..=shape.size() as u8).find(|&digit| shape.value(digit) == value);
        let set = |list: &Vec<u8>| {
            list.iter().map(digit).collect::<Option<DigitSet>>().filter(|set| set.len() == list.len())
        };
        let cells = lists.iter().map(set).collect::<Option<Vec<_>>>()?;
        (cells.len() == shape.cells().len()).then_some(Self { shape, cells })
    }

    fn of_line(line: &[u8], shape: Shape) -> Option<Self> {
        let own = |symbols: &[u8]| {
            let marked = (1..).zip(symbols).filter(|&(_, &symbol)| symbol != b'.');
            marked
                .map(|(digit, symbol)| {
                    (SYMBOLS.get(usize::from(shape.value(digit))) == Some(symbol)).then_some(digit)
                })
                .collect()
        };
        let cells =
            (line.len() == shape.cells().len() * shape.size()).then(|| line.chunks(shape.size()).map(own));
        Some(Self { shape, cells: cells?.collect::<Option<_>>()? })
    }

    /// The position by itself. Only a 9x9 puzzle has pencil marks of its own. Any other keeps them among its rules.
    pub fn to_puzzle(&self) -> Result<Puzzle, Failure> {
        let Self { shape, ref cells } = *self;
        if shape == Shape::CLASSIC {
            return Ok(Puzzle::from_pencil_marks(cells)?);
        }
        let digits =
            Vec::from_iter(cells.iter().map(|set| set.iter().next().filter(|_| set.len() == 1).unwrap_or(0)));
        let puzzle = Puzzle::from_digits(shape, &digits)?;
        if shape.size() > Shape::MAX_VARIANT_SIZE {
            // Such a grid can have no rules. As with a player's notes, only the digits count.
            return Ok(puzzle);
        }
        let item = |(cell, set): (ninefold::Cell, &DigitSet)| {
            let values = String::from_iter(set.iter().map(|digit| format!("_{}", shape.value(digit))));
            format!(".~{}{values}", cell.to_string().to_ascii_uppercase())
        };
        match String::from_iter(shape.cells().zip(cells).filter(|(_, set)| set.len() > 1).map(item)) {
            items if items.is_empty() => Ok(puzzle),
            items => Ok(puzzle.with_rules(&items.parse()?)?),
        }
    }
}
