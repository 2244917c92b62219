//! The items that give a string's grid.

use crate::grid::rules::cell_in;
use crate::grid::{Cell, Shape};
use crate::names::quoted;

/// `Shape~6x6`, which may go on to give the digits and the kind of grid, or `Grids~R1C1~R7C7`.
pub fn shape(item: &str) -> Result<Shape, String> {
    let arguments: Vec<&str> = item.split('~').skip(1).collect();
    let shape = if item.starts_with("Grids") { overlapping(&arguments) } else { rectangle(&arguments) };
    shape.map_err(|reason| format!("in {}, {reason}", quoted(item)))
}

fn overlapping(corners: &[&str]) -> Result<Shape, String> {
    let corners: Option<Vec<Cell>> = corners.iter().map(|text| cell_in(text.as_bytes())).collect();
    Shape::overlapping(&corners.ok_or("each grid needs its top left cell, such as R7C7")?)
        .map_err(|it| it.to_string())
}

fn rectangle(arguments: &[&str]) -> Result<Shape, String> {
    let argument = |at: usize| arguments.get(at).copied().filter(|text| !text.is_empty());
    let up_to_16 = |text: &str| text.parse().ok().filter(|&number: &u8| number <= 16);
    let sides =
        argument(0).unwrap_or("9x9").split_once('x').and_then(|(a, b)| Some([up_to_16(a)?, up_to_16(b)?]));
    let sides = sides.filter(|sides| !sides.contains(&0)).ok_or("the grid needs a size from 1x1 to 16x16")?;
    let has_lines = match argument(2) {
        None | Some("Sudoku") if arguments.len() <= 3 => true,
        Some("Raw") if arguments.len() == 3 => false,
        _ => return Err("the kind of grid must come last, and be Sudoku or Raw".into()),
    };
    let longest = sides[0].max(sides[1]);
    let values = argument(1).map_or(Some(1..=longest), |digits| {
        let (lowest, highest) = digits.split_once('-').unwrap_or(("1", digits));
        Some(up_to_16(lowest)?..=up_to_16(highest)?)
    });
    let fewest = if has_lines { longest.into() } else { 1 };
    let values = values.filter(|values| *values.start() <= 1 && (fewest..=16).contains(&values.len()));
    let values =
        values.ok_or_else(|| format!("the digits must start at 0 or 1, and number from {fewest} to 16"))?;
    Ok(Shape::rectangle(sides, values, has_lines))
}
