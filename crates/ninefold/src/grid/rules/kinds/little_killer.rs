use super::prelude::*;
use crate::sort::SharedSort;

/// The diagonal from this cell on the edge has this sum. Clockwise round the grid, each side has one direction.
pub static LITTLE_KILLER: Kind = Kind {
    name: "LittleKiller",
    parameters: &[Number, OneCell],
    noun: "little killer",
    law: "must come to that total",
    meaning: "the digits[ on that diagonal|] add up to [the number|{n}], and may repeat",
    figure: |rule, _| Figure::Ray(rule.numbers[0]),
    holds: |it| it.sum(it.digits).has(it.numbers[0]),
    lower: |rule, cells, _| sum(cells, rule.numbers[0]),
    example: ["LittleKiller~7~R8C1", "25", "26"],
    extras: Extras {
        title: Some("little killer of {n}"),
        reach,
        fault: |rule, outline| {
            let is_inside = rule.cells[0].is_variable() || reach(rule, outline.shape).is_empty();
            needs_lines(rule, outline).or_else(|| is_inside.then(|| "must start on the edge".into()))
        },
        cues: CUES,
        ..Extras::NONE
    },
};

const CUES: &[Cue] = &[Cue::new(Look::Ray, " sum| add|total|little killer")
    .usual()
    .making(|it, shape| vec![along(it.numbers[0], it.cells.clone(), shape)])];

/// The rule that a diagonal has a total. ISS names each by one of its ends, the higher if either would do, and has
/// none of one cell.
pub fn along(total: i32, mut cells: Vec<Cell>, shape: Shape) -> Rule {
    cells.shared_sort();
    let ends =
        [cells.first(), cells.last()].into_iter().flatten().map(|&end| LITTLE_KILLER.with([total], [end]));
    let is_the_same = |rule: &Rule| {
        let mut reach = rule.reach(shape);
        reach.shared_sort();
        reach == cells && cells.len() > 1
    };
    let named = ends.into_iter().find(is_the_same);
    named.unwrap_or_else(|| super::SUM.with([total], cells))
}

fn reach(rule: &Rule, shape: Shape) -> Vec<Cell> {
    let first = rule.cells[0];
    let step = match (first.row(), first.column()) {
        (_, 0) => (1, 1),
        (0, _) => (1, -1),
        (_, column) if usize::from(column) + 1 == shape.columns() => (-1, -1),
        (row, _) if usize::from(row) + 1 == shape.rows() => (-1, 1),
        _ => return Vec::new(),
    };
    shape.ray(first, step).collect()
}
