//! What arguments need of a grid.

use super::{Arguments, Parameter, Side};
use crate::grid::rules::outline::Outline;
use crate::grid::{Cell, Shape};

/// The most cells in a rule, the largest weight of one, and the largest number. Sums then stay far within 32 bits.
const MOST_CELLS: usize = 1023;
const HEAVIEST: u32 = 1000;
const LARGEST_NUMBER: i32 = 10_000_000;

/// What keeps arguments from making sense in a grid, to follow the rule's noun.
pub(in crate::grid::rules) fn fault(
    parameters: &[Parameter],
    Arguments { numbers, cells, .. }: &Arguments,
    outline: &Outline,
) -> Option<String> {
    let (count, shape) = (cells.len(), outline.shape);
    let grid = || format!("the {}x{} grid", shape.rows(), shape.columns());
    let names_a_group = matches!(parameters, [Parameter::Declaration | Parameter::LayerDigitsAndCount]);
    let exists = |cell: Cell| {
        if names_a_group {
            outline.group(cell).is_some_and(|it| it.name == cell)
        } else {
            outline.index(cell).is_some()
        }
    };
    if let Some(cell) = cells.iter().find(|&&cell| !exists(cell)) {
        let place = if cell.is_variable() {
            "in no group of variables".into()
        } else {
            format!("outside {}", grid())
        };
        return Some(format!("has {cell}, which is {place}"));
    } else if count > MOST_CELLS {
        return Some(format!("has {count} cells, and may have at most {MOST_CELLS}"));
    }
    let are_digits = |numbers: &[i32]| numbers.iter().all(|number| shape.values().contains(number));
    let digits = || format!("needs digits from {} to {}", shape.values().start(), shape.values().end());
    let is_in_range = |least: i32| (least..=LARGEST_NUMBER).contains(&numbers[0]);
    let fault = |parameter: &Parameter| {
        Some(match *parameter {
            Parameter::Cells(fewest) if count < fewest => {
                format!("needs at least {fewest} cell{}", if fewest == 1 { "" } else { "s" })
            }
            Parameter::Sets if numbers.contains(&0) => "has an empty set of cells".into(),
            Parameter::AutomatonAndLines | Parameter::PatternAndLines
                if count == 0 || numbers.len() > MOST_CELLS =>
            {
                format!("needs a cell, and may have at most {MOST_CELLS} segments")
            }
            Parameter::Number | Parameter::NumberOr(_) | Parameter::ClueAtEachEnd if !is_in_range(0) => {
                format!("needs a number from 0 to {LARGEST_NUMBER}")
            }
            Parameter::Digits | Parameter::DigitsApart if !are_digits(numbers) => digits(),
            Parameter::LayerDigitsAndCount if !are_digits(&numbers[1..]) => digits(),
            Parameter::LayerDigitsAndCount if !is_in_range(0) => "needs a count above 0".into(),
            Parameter::Declaration if numbers[0] < 1 || !(0..=16).contains(&numbers[1]) => {
                "needs a cell, and at most 16 columns".into()
            }
            Parameter::ControlAndSets if numbers[0] >> 1 != 0 || numbers[1..].contains(&0) => {
                "needs 0 or 1 after its first cell, and no empty set".into()
            }
            Parameter::Digits if numbers.len() > count => "has more digits than cells".into(),
            Parameter::WeightedTotal if ![1, 1 + count].contains(&numbers.len()) => {
                format!("has {} weights for {count} cells", numbers.len() - 1)
            }
            Parameter::WeightedTotal
                if numbers[1..].iter().any(|weight| weight.unsigned_abs() > HEAVIEST) =>
            {
                format!("has a weight over the limit of {HEAVIEST}")
            }
            Parameter::WeightedTotal if !is_in_range(-LARGEST_NUMBER) => {
                format!("is over the limit of {LARGEST_NUMBER}")
            }
            Parameter::Regions if numbers.len() != shape.area() => {
                format!("must give a region for each of {} cells", shape.area())
            }
            Parameter::Regions | Parameter::Line | Parameter::ClueAtEachEnd if !has_plain_lines(shape) => {
                NEEDS_LINES.into()
            }
            Parameter::Line | Parameter::ClueAtEachEnd
                if !shape.contains(Side::of(numbers).cells(shape)[0]) =>
            {
                format!("is on {}, which is outside {}", Side::of(numbers).line, grid())
            }
            _ => return None,
        })
    };
    parameters.iter().find_map(fault)
}

pub(in crate::grid::rules) const NEEDS_LINES: &str =
    "needs one grid, in whose rows and columns no digit repeats";

pub(in crate::grid::rules) fn has_plain_lines(shape: Shape) -> bool {
    shape.has_lines() && shape == shape.one_grid()
}
