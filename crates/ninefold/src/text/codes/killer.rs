//! The two compact strings for a 9x9 killer.

use super::game::Game;
use crate::grid::rules::{Rule, kinds};
use crate::grid::{Cell, Puzzle, Shape};
use crate::names::quoted;

const SHAPE: Shape = Shape::CLASSIC;

/// Each points from a cell to another of its cage.
const POINTERS: [(u8, (i8, i8)); 8] = [
    (b'<', (0, -1)),
    (b'>', (0, 1)),
    (b'^', (-1, 0)),
    (b'v', (1, 0)),
    (b'`', (-1, -1)),
    (b'\'', (-1, 1)),
    (b',', (1, -1)),
    (b'.', (1, 1)),
];

/// The sums from 0, which is for a cage that has none.
const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

fn step(symbol: u8) -> Option<(i8, i8)> {
    POINTERS.iter().find(|&&(pointer, _)| pointer == symbol).map(|&(_, step)| step)
}

/// `A<H<...`, whole or nearly. Pointers of one sort alone may be a classic puzzle's blanks.
pub fn is_pointers(word: &str) -> bool {
    (64..=96).contains(&word.len())
        && word.matches(['<', '>', '^', '`']).count() >= 12
        && ['<', '>', '^', '`'].into_iter().filter(|&pointer| word.contains(pointer)).count() >= 2
        && word.bytes().all(|symbol| step(symbol).is_some() || SUMS.contains(&symbol))
}

pub fn read_pointers(word: &str) -> Result<Game, String> {
    let symbols: &[u8; 81] =
        word.as_bytes().as_array().ok_or_else(|| format!("the killer has {} cells, not 81", word.len()))?;
    let cage_of = |start: Cell| {
        let mut cell = start;
        for _ in 0..symbols.len() {
            let index = SHAPE.index(cell).unwrap_or_default();
            let Some((rows, columns)) = step(symbols[index]) else {
                return Ok((index, SUMS.iter().position(|&sum| sum == symbols[index]).unwrap_or(0) as i32));
            };
            cell = SHAPE.step(cell, rows, columns).ok_or_else(|| format!("{cell} points out of the grid"))?;
        }
        Err(format!("the pointers from {start} go round, and reach no sum"))
    };
    let mut cages = cages(&SHAPE.cells().map(cage_of).collect::<Result<Vec<_>, _>>()?)?;
    cages.retain(|cage| cage.numbers != [0] || cage.cells.len() > 1);
    Game::of(Puzzle::BLANK).under(cages)
}

/// SumoCue's `3x3::k:3841:...`: its boxes, its flags and its numbers.
fn sumocue_parts(word: &str) -> Option<(&str, &str, &str)> {
    let (head, numbers) = word.split_once(":k:")?;
    let (boxes, flags) = head.split_once(':')?;
    (boxes.parse::<Shape>().is_ok()
        && numbers.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b':'))
    .then_some((boxes, flags, numbers))
}

pub fn is_sumocue(word: &str) -> bool {
    sumocue_parts(word).is_some()
}

/// Each number is 256 times the sum of its cell's cage, plus the cage's own number.
pub fn read_sumocue(word: &str) -> Result<Game, String> {
    let Some(("3x3", flags @ ("" | "d"), numbers)) = sumocue_parts(word) else {
        return Err("only SumoCue killers that start with 3x3::k: or 3x3:d:k: are supported".into());
    };
    let cage_of = |text: &str| match text.parse::<u16>() {
        Ok(number) => Ok((usize::from(number % 256), i32::from(number / 256))),
        Err(_) => Err(format!("{} is not the number of a killer's cell", quoted(text))),
    };
    let cells = numbers.split_terminator(':').map(cage_of).collect::<Result<Vec<_>, _>>()?;
    if cells.len() != SHAPE.area() {
        return Err(format!("the killer has {} cells, not 81", cells.len()));
    }
    // Cells with no sum are in no cage, whatever their numbers.
    let cells: Vec<_> =
        cells.into_iter().map(|(id, sum)| (if sum == 0 { usize::MAX } else { id }, sum)).collect();
    let diagonals = super::game::diagonals().into_iter().filter(|_| flags == "d");
    let cages = cages(&cells)?.into_iter().filter(|cage| cage.numbers != [0]);
    Game::of(Puzzle::BLANK).under(diagonals.chain(cages).collect())
}

/// The cages, from the label and the sum of each cell's.
fn cages(cells: &[(usize, i32)]) -> Result<Vec<Rule>, String> {
    let mut cages: Vec<(usize, Rule)> = Vec::new();
    for (cell, &(label, sum)) in SHAPE.cells().zip(cells) {
        match cages.iter_mut().find(|(own, _)| *own == label) {
            Some((_, cage)) if cage.numbers == [sum] => cage.cells.push(cell),
            Some((_, cage)) => return Err(format!("{} and {cell} give one cage two sums", cage.cells[0])),
            None => cages.push((label, kinds::CAGE.with([sum], [cell]))),
        }
    }
    Ok(cages.into_iter().map(|(_, cage)| cage).collect())
}
