//! An item's arguments, as text.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::cell_names::{cell_name, numeral};
use super::{Arguments, NUMERALS, Parameter, sets};
use crate::grid::Cell;
use crate::names::joined;

/// The arguments, each after its `~`.
pub(in crate::grid::rules) fn write(
    parameters: &[Parameter],
    Arguments { numbers, cells, name, machine }: &Arguments,
    is_decimal: bool,
) -> String {
    let names = |cells: &[Cell]| {
        cells.iter().map(|&cell| format!("~{}", cell_name(cell, is_decimal))).collect::<String>()
    };
    // Unlike a cell's row and column, it is in decimal.
    let line = || format!("~{}{}", if numbers[1] < 2 { 'R' } else { 'C' }, numbers[2] + 1);
    let key = || match machine {
        Some(machine) => machine.key.clone(),
        None => joined(numbers.iter().map(|&bits| char::from(NUMERALS.as_bytes()[bits as usize])), ""),
    };
    let (name, in_sets) = (utf8_percent_encode(name, NON_ALPHANUMERIC).to_string(), || {
        joined(sets(cells, numbers).map(names), "~-")
    });
    let written = |parameter: &Parameter| match *parameter {
        Parameter::Number | Parameter::NumberOr(_) => format!("~{}", numbers[0]),
        Parameter::Choice(choices) => {
            choices.iter().filter(|it| it.1 == numbers[0]).map(|it| format!("~{}", it.0)).collect()
        }
        Parameter::Flag(word) if numbers.last() == Some(&1) => format!("~{word}"),
        Parameter::Flag(_) => String::new(),
        Parameter::Digits => format!("~{}", joined(numbers, "_")),
        Parameter::DigitsApart => numbers.iter().map(|digit| format!("~{digit}")).collect(),
        Parameter::Numerals => format!("~{}", joined(numbers, "")),
        Parameter::WeightedTotal if numbers.len() == 1 => format!("~{}", numbers[0]),
        Parameter::WeightedTotal => format!("~{}_=_{}", numbers[0], joined(&numbers[1..], "_")),
        Parameter::Regions => {
            format!("~{}", joined(numbers.iter().map(|&region| numeral(region as u32)), ""))
        }
        Parameter::Line => line(),
        Parameter::ClueAtEachEnd => {
            format!("{}~{}{}", line(), "~".repeat(numbers[1] as usize % 2), numbers[0])
        }
        Parameter::TableAndLines => {
            format!("~{}~{}{name}{}", key(), if name.is_empty() { "" } else { "_" }, names(cells))
        }
        Parameter::AutomatonAndLines => format!("~{}~_{name}{}", key(), in_sets()),
        Parameter::PatternAndLines => format!("~{}{}", key(), in_sets()),
        Parameter::CellsFrom => format!("~{}{}", key(), names(cells)),
        Parameter::Nested => String::new(),
        Parameter::OneCell | Parameter::Cells(_) => names(cells),
        Parameter::Sets => in_sets(),
        Parameter::Declaration => {
            let rows = numbers[0].checked_div(numbers[1]).map_or(String::new(), |rows| format!("{rows}x"));
            format!("~{}~{name}~{rows}{}", &cells[0].to_string()[1..], numbers[usize::from(numbers[1] != 0)])
        }
        Parameter::LayerDigitsAndCount => {
            let count = if numbers[0] == 0 { String::new() } else { format!("~{}", numbers[0]) };
            format!("~{}~{}{count}", joined(cells, ""), joined(&numbers[1..], "_"))
        }
        Parameter::ControlAndSets => {
            format!(
                "{}~{}{}",
                names(&cells[..1]),
                numbers[0],
                joined(sets(&cells[1..], &numbers[1..]).map(names), "~-")
            )
        }
    };
    parameters.iter().map(written).collect()
}
