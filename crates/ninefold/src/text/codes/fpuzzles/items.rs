//! Reads one item of a key. It gives no rule if it is only a drawing, as a clue with no number is.

use serde_json::Value;

use super::pairs;
use super::values::{DIRECTIONS, cells, clue, is_blank, list, not, number, spot};
use crate::grid::rules::{Kind, Mark, Outside, Rule};
use crate::grid::{Cell, House, Shape};
use crate::sort::Arrange;

type Read = Result<Vec<Rule>, String>;

pub(super) fn lines(kind: Kind, item: &Value, shape: Shape) -> Read {
    let kind = match (kind, clue(item)?) {
        (kind, None) => kind,
        (Kind::Whisper(_), Some(difference)) => Kind::Whisper(difference),
        _ => return Err(not(&item["value"], "a value that it can take")),
    };
    let mut rules = Vec::new();
    for line in list(item.get("lines").ok_or("an item has no 'lines'")?)? {
        let mut rule = kind.clone().on(cells(line, shape)?);
        // A loop is drawn back to its first cell, which a set of different digits has only once.
        if matches!(kind, Kind::Renban | Kind::Pair { binds_all: true, .. }) {
            let mut seen = rustc_hash::FxHashSet::default();
            rule.cells.retain(|&cell| seen.insert(cell));
        }
        rules.extend((rule.cells.len() > 1).then_some(rule));
    }
    Ok(rules)
}

pub(super) fn cage(item: &Value, shape: Shape) -> Read {
    Ok(vec![Kind::Cage(clue(item)?.unwrap_or(0)).on(cells(&item["cells"], shape)?)])
}

pub(super) fn two_cells(item: &Value, shape: Shape) -> Result<[Cell; 2], String> {
    cells(&item["cells"], shape)?.try_into().map_err(|_| not(&item["cells"], "two cells"))
}

pub(super) fn xv(item: &Value, shape: Shape) -> Read {
    let mark = match item["value"].as_str() {
        Some("X" | "x") => Mark::X,
        Some("V" | "v") => Mark::V,
        _ if is_blank(&item["value"]) => return Ok(Vec::new()),
        _ => return Err(not(&item["value"], "X or V")),
    };
    Ok(vec![Kind::Neighbours(mark).on(two_cells(item, shape)?)])
}

pub(super) fn quadruple(item: &Value, shape: Shape) -> Read {
    let digit = |value| number(value).ok_or_else(|| not(value, "a digit"));
    let digits: Vec<u8> = list(&item["values"])?.iter().map(digit).collect::<Result<_, _>>()?;
    let mut cells = cells(&item["cells"], shape)?;
    cells.arrange();
    let square = Kind::Quad(digits.clone()).on(cells.first().copied());
    Ok(match square.reach(shape) {
        _ if digits.is_empty() => Vec::new(),
        reach if reach == cells && cells.len() == 4 => vec![square],
        _ => vec![Kind::ContainAtLeast(digits).on(cells)],
    })
}

pub(super) fn clone(item: &Value, shape: Shape) -> Read {
    let (own, copies) = (cells(&item["cells"], shape)?, cells(&item["cloneCells"], shape)?);
    if own.len() != copies.len() {
        return Err(format!("{} cells have {} clones", own.len(), copies.len()));
    }
    Ok(own.into_iter().zip(copies).map(|(cell, copy)| Kind::SameValues(2).on([cell, copy])).collect())
}

pub(super) fn box_indexer(item: &Value, shape: Shape) -> Read {
    let mut cells = cells(&item["cells"], shape)?;
    cells.arrange();
    cells.dedup();
    Ok(cells.into_iter().flat_map(|cell| pairs::box_indexer(shape, cell)).collect())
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
        let kind = match bulb.len() {
            _ if !bulb.contains(start) => {
                return Err(format!("the line from {start} does not start on its bulb"));
            }
            _ if shaft.is_empty() => continue,
            1 => Kind::Arrow,
            length @ 2..=4 if bulb.is_sorted() && !is_past_figures(length, shaft.len(), shape) => {
                Kind::PillArrow(length as u8)
            }
            length @ 2..=4 if shape.size() > 9 => Kind::NumberArrow(length as u8),
            length @ 2..=4 => Kind::Sum { total: 0, weights: arrow_weights(length, shaft.len()) },
            _ => return Err("a pill may have at most 4 cells".into()),
        };
        rules.push(kind.on([&bulb[..], shaft].concat()));
    }
    Ok(rules)
}

pub(super) fn little_killer(item: &Value, shape: Shape) -> Read {
    let Some(total) = clue(item)? else { return Ok(Vec::new()) };
    let mut cells =
        if is_blank(&item["cells"]) { diagonal(item, shape)? } else { cells(&item["cells"], shape)? };
    // ISS names each diagonal by one of its ends, the higher if either would do, and has none of one cell.
    cells.arrange();
    let ends = [cells.first(), cells.last()].map(|end| Kind::LittleKiller(total).on(end.copied()));
    let is_the_same = |rule: &Rule| {
        let mut reach = rule.reach(shape);
        reach.arrange();
        reach == cells && cells.len() > 1
    };
    let named = ends.into_iter().find(is_the_same);
    Ok(vec![named.unwrap_or_else(|| Kind::Sum { total, weights: Vec::new() }.on(cells))])
}

fn diagonal(item: &Value, shape: Shape) -> Result<Vec<Cell>, String> {
    let direction = DIRECTIONS.iter().find(|(name, _)| item["direction"] == *name);
    let &(_, (rows, columns)) = direction.ok_or_else(|| not(&item["direction"], "UL, UR, DL or DR"))?;
    let (row, column) = spot(&item["cell"])?;
    let first = shape.step(Cell::new(row, column), rows - 1, columns - 1);
    Ok(std::iter::successors(first, |&cell| shape.step(cell, rows, columns)).collect())
}

pub(super) fn outside(kind: Outside, item: &Value, shape: Shape) -> Read {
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
    Ok(vec![
        Kind::Outside { clue: kind, value, line, is_at_end: side != 0 && kind != Outside::Sandwich }.on([]),
    ])
}
