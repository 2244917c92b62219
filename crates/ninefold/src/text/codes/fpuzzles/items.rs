//! Reads one item of a key. It gives no rule if it is only a drawing, as a clue with no number is.

use serde_json::Value;

use super::values::{DIRECTIONS, cells, clue, is_blank, list, not, number, spot};
use crate::grid::rules::kinds::*;
use crate::grid::rules::{Kind, Rule, Side};
use crate::grid::{Cell, House, Shape};
use crate::sort::SharedSort;
use crate::text::codes::json::each_once;

type Read = Result<Vec<Rule>, String>;

pub(super) fn lines(mut like: Rule, item: &Value, shape: Shape) -> Read {
    match clue(item)? {
        Some(gap) if like.is(&WHISPER) => like.numbers[0] = gap,
        Some(_) => return Err(not(&item["value"], "a value that it can take")),
        None => {}
    }
    let mut rules = Vec::new();
    for line in list(item.get("lines").ok_or("an item has no 'lines'")?)? {
        let mut rule = like.moved_to(cells(line, shape)?);
        // A loop is drawn back to its first cell, which a set of different digits has only once.
        if like.is(&RENBAN) || like.is(&PAIR_X) {
            rule.cells = each_once(std::mem::take(&mut rule.cells));
        }
        rules.extend((rule.cells.len() > 1).then_some(rule));
    }
    Ok(rules)
}

pub(super) fn cage(item: &Value, shape: Shape) -> Read {
    Ok(vec![CAGE.with([clue(item)?.unwrap_or(0)], cells(&item["cells"], shape)?)])
}

pub(super) fn two_cells(item: &Value, shape: Shape) -> Result<[Cell; 2], String> {
    cells(&item["cells"], shape)?.try_into().map_err(|_| not(&item["cells"], "two cells"))
}

pub(super) fn xv(item: &Value, shape: Shape) -> Read {
    let kind = match item["value"].as_str() {
        Some("X" | "x") => &X,
        Some("V" | "v") => &V,
        _ if is_blank(&item["value"]) => return Ok(Vec::new()),
        _ => return Err(not(&item["value"], "X or V")),
    };
    Ok(vec![kind.on(two_cells(item, shape)?)])
}

/// A sign between two cells. Out of reading order it could be meant as drawn or as listed, so that is refused.
pub(super) fn inequality(item: &Value, shape: Shape) -> Read {
    let [a, b] = two_cells(item, shape)?;
    let cells = match item["value"].as_str() {
        _ if a > b => return Err(not(&item["cells"], "two cells in reading order")),
        Some(">" | "v" | "V" | "∨") => [a, b],
        Some("<" | "^" | "∧") => [b, a],
        _ => return Err(not(&item["value"], "a sign such as < or >")),
    };
    Ok(vec![GREATER_THAN.on(cells)])
}

pub(super) fn quadruple(item: &Value, shape: Shape) -> Read {
    let digit = |value| number(value).ok_or_else(|| not(value, "a digit"));
    let digits: Vec<i32> = list(&item["values"])?.iter().map(digit).collect::<Result<_, _>>()?;
    let mut cells = cells(&item["cells"], shape)?;
    cells.shared_sort();
    let square = QUAD.with(digits.clone(), cells.first().copied());
    Ok(match square.reach(shape) {
        _ if digits.is_empty() => Vec::new(),
        reach if reach == cells && cells.len() == 4 => vec![square],
        _ => vec![CONTAIN_AT_LEAST.with(digits, cells)],
    })
}

pub(super) fn clone(item: &Value, shape: Shape) -> Read {
    let (own, copies) = (cells(&item["cells"], shape)?, cells(&item["cloneCells"], shape)?);
    if own.len() != copies.len() {
        return Err(format!("{} cells have {} clones", own.len(), copies.len()));
    }
    Ok(own.into_iter().zip(copies).map(|(cell, copy)| SAME_VALUES.with([2], [cell, copy])).collect())
}

pub(super) fn box_indexer(item: &Value, shape: Shape) -> Read {
    let mut cells = cells(&item["cells"], shape)?;
    cells.shared_sort();
    cells.dedup();
    Ok(cells.into_iter().flat_map(|cell| pair::box_indexer(shape, cell)).collect())
}

/// The weights under which a pill, read as a decimal, less its shaft is 0.
pub(super) fn arrow_weights(pill: usize, shaft: usize) -> Vec<i32> {
    (0..pill as u32).rev().map(|power| 10_i32.pow(power)).chain(std::iter::repeat_n(-1, shaft)).collect()
}

/// Whether a shaft can add up to 110, or 1110, where a pill's later cell is first read as two figures.
pub(super) fn is_past_figures(pill: usize, shaft: usize, shape: Shape) -> bool {
    shape.size() > 9 && shaft * shape.size() >= 10_usize.pow(pill as u32) / 9 * 10
}

pub(super) fn arrow(item: &Value, shape: Shape) -> Read {
    let (bulb, mut rules) = (cells(&item["cells"], shape)?, Vec::new());
    for line in item.get("lines").map_or(Ok(&[][..]), list)? {
        let drawn = cells(line, shape)?;
        let [start, shaft @ ..] = &drawn[..] else { continue };
        let (kind, numbers) = match bulb.len() {
            _ if !bulb.contains(start) => {
                return Err(format!("the line from {start} does not start on its bulb"));
            }
            _ if shaft.is_empty() => continue,
            1 => (&ARROW, Vec::new()),
            length @ 2..=4 if bulb.is_sorted() && !is_past_figures(length, shaft.len(), shape) => {
                (&PILL_ARROW, vec![length as i32])
            }
            length @ 2..=4 if shape.size() > 9 => (&NUMBER_ARROW, vec![length as i32]),
            length @ 2..=4 => (&SUM, [vec![0], arrow_weights(length, shaft.len())].concat()),
            _ => return Err("a pill may have at most 4 cells".into()),
        };
        rules.push(kind.with(numbers, [&bulb[..], shaft].concat()));
    }
    Ok(rules)
}

pub(super) fn little_killer(item: &Value, shape: Shape) -> Read {
    let Some(total) = clue(item)? else { return Ok(Vec::new()) };
    let cells = if is_blank(&item["cells"]) { diagonal(item, shape)? } else { cells(&item["cells"], shape)? };
    Ok(vec![little_killer::along(total, cells, shape)])
}

fn diagonal(item: &Value, shape: Shape) -> Result<Vec<Cell>, String> {
    let direction = DIRECTIONS.iter().find(|(name, _)| item["direction"] == *name);
    let &(_, (rows, columns)) = direction.ok_or_else(|| not(&item["direction"], "UL, UR, DL or DR"))?;
    let (row, column) = spot(&item["cell"])?;
    let first = shape.step(Cell::new(row, column), rows - 1, columns - 1);
    Ok(first.into_iter().flat_map(|first| shape.ray(first, (rows, columns))).collect())
}

pub(super) fn outside(kind: &'static Kind, item: &Value, shape: Shape) -> Read {
    let Some(value) = clue(item)? else { return Ok(Vec::new()) };
    let (inside, past) = (1..=shape.size() as u8, shape.size() as u8 + 1);
    let (line, side) = match spot(&item["cell"])? {
        (row, side) if inside.contains(&row) && [0, past].contains(&side) => (House::Row(row - 1), side),
        (side, column) if inside.contains(&column) && [0, past].contains(&side) => {
            (House::Column(column - 1), side)
        }
        _ => return Err(not(&item["cell"], "beside a row or a column")),
    };
    // A sandwich is the same from either end.
    Ok(vec![kind.with(Side { line, is_at_end: side != 0 && *kind != SANDWICH }.numbers(value), [])])
}
