//! What the page asks at each key. None of it searches.

use ninefold::{Cell, DigitSet, Figure, Puzzle, Shape};
use ninefold_api::results::marks;
use ninefold_draw::{Drawing, Palette, rules_in_words};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::drawing::drawing;
use crate::{Answer, message, parse, positions};

/// The symbols of a puzzle's line. There are none if it has numbers.
pub fn usual_symbols(shape: Shape) -> &'static str {
    "0123456789ABCDEFGHIJKLMNOP"[shape.value(1).into()..].get(..shape.size()).unwrap_or_default()
}

/// A puzzle, with its rules drawn and in words.
#[wasm_bindgen]
pub fn describe(line: &str) -> Answer {
    parse(line).map(|puzzle| description(&puzzle))
}

pub fn description(puzzle: &Puzzle) -> String {
    let shape = puzzle.shape();
    let all: DigitSet = (1..=shape.size() as u8).collect();
    let given = |cell| match puzzle.allowed(cell) {
        _ if puzzle.get(cell).is_some() => DigitSet::default(),
        allowed if puzzle.has_pencil_marks() => allowed,
        allowed if allowed == all || is_parity(allowed, all) => DigitSet::default(),
        allowed => allowed,
    };
    let place = |cell: Cell| usize::from(cell.row()) * shape.columns() + usize::from(cell.column());
    let is_variant = puzzle.rules().is_some() || !shape.is_latin() || !shape.has_boxes();
    let is_caged = |figure| matches!(figure, Figure::Cage(_) | Figure::Group(_) | Figure::Tag(_));
    let description = fields! {
        line: puzzle.to_string(),
        size: shape.size(),
        lowest: shape.value(1),
        rows: shape.rows(),
        columns: shape.columns(),
        places: shape.cells().map(place).collect::<Value>(),
        grids: shape.grids().into_iter().map(place).collect::<Value>(),
        boxes: (!is_variant).then(|| message(shape)),
        symbols: usual_symbols(shape),
        clues: Vec::from_iter(puzzle.digits()),
        given: marks(shape.cells().map(given)),
        isVariant: is_variant,
        hasCages: puzzle.items().into_iter().any(|item| is_caged(item.figure)),
        hasVariables: puzzle.has_variables(),
        takesRules: shape.size() <= Shape::MAX_VARIANT_SIZE,
        rules: puzzle.rule_texts(),
        words: rules_in_words(puzzle, Palette::Usual),
        drawing: drawing(&Drawing::of_rules(puzzle, Palette::Usual)),
    };
    description.to_string()
}

/// The drawing has a mark for the odd digits, and one for the even.
fn is_parity(digits: DigitSet, all: DigitSet) -> bool {
    let odd: DigitSet = all.iter().step_by(2).collect();
    digits == odd || digits == all - odd
}

/// The grid with these boxes and no clues.
#[wasm_bindgen]
pub fn empty(boxes: &str) -> Answer {
    let shape: Shape = boxes.parse().map_err(message)?;
    Ok(description(&Puzzle::from_digits(shape, &vec![0; shape.cells().len()]).map_err(message)?))
}

/// Every shape of box that makes a grid, by size.
#[wasm_bindgen]
pub fn shapes() -> String {
    let mut shapes = Vec::new();
    for size in 4..=usize::from(u8::MAX) {
        for height in (2..size).filter(|height| size % height == 0) {
            shapes.extend(
                Shape::new(height, size / height).map(|shape| fields! { boxes: message(shape), size: size }),
            );
        }
    }
    Value::from(shapes).to_string()
}

/// The puzzle with these clues.
#[wasm_bindgen]
pub fn with_clues(line: &str, clues: &[u8]) -> Answer {
    Ok(description(&parse(line)?.with_digits(clues).map_err(message)?))
}

/// For each cell, those that cannot hold the same digit.
#[wasm_bindgen]
pub fn peers(line: &str) -> Answer {
    let puzzle = parse(line)?;
    let positions = positions(puzzle.shape());
    Ok(Value::from_iter(puzzle.peers().iter().map(|peers| positions(peers))).to_string())
}

/// What is plainly wrong with these digits, which include the clues.
#[wasm_bindgen]
pub fn faults(line: &str, digits: &[u8], symbols: &str) -> Answer {
    let (puzzle, alphabet) = (parse(line)?, symbols.parse().ok());
    let (shape, position) = (puzzle.shape(), puzzle.with_digits(digits).map_err(message)?);
    let positions = positions(shape);
    let fault = |at: &[_], text: String| fields! { cells: positions(at), text: text };
    let mut faults: Vec<Value> =
        position.clashes().iter().map(|clash| fault(&clash.cells, clash.text(alphabet.as_ref()))).collect();
    faults.extend(position.violations().into_iter().map(|broken| fault(&broken.cells, broken.text)));
    for (cell, &digit) in shape.cells().zip(digits).filter(|_| puzzle.has_pencil_marks()) {
        if digit != 0 && !puzzle.allowed(cell).contains(digit) {
            faults.push(fault(&[cell], format!("{digit} is not among the candidates of {cell}")));
        }
    }
    Ok(Value::from(faults).to_string())
}
