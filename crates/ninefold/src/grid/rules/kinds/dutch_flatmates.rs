use super::prelude::*;

/// Every 5 has a 1 right above it or a 9 right below it.
pub static DUTCH_FLATMATES: Kind = Kind {
    name: "DutchFlatmates",
    parameters: &[],
    noun: "Dutch flatmates",
    law: "puts a 1 above every 5 or a 9 below it",
    meaning: "Every 5 has a 1 right above it, or a 9 right below it",
    figure: |_, _| Figure::Words,
    holds: |it| {
        let may_be = |at: Option<usize>, digit| {
            at.and_then(|at| it.digits.get(at)).is_some_and(|own| [BLANK, digit].contains(own))
        };
        (0..it.digits.len())
            .all(|at| it.digits[at] != 5 || may_be(at.checked_sub(1), 1) || may_be(Some(at + 1), 9))
    },
    lower: |_, _, layout| all(columns(layout).iter().map(|column| flatmates(&layout.numbers(column)))),
    example: ["DutchFlatmates", "215346789", "251346789"],
    extras: Extras {
        pieces: |_, layout| columns(layout),
        fault: |_, Outline { shape, .. }| {
            needs(shape.values() == (1..=9) && *shape == shape.one_grid(), "one grid of the digits 1 to 9")
        },
        cues: CUES,
        ..Extras::NONE
    },
};

const CUES: &[Cue] = &[Cue::new(Look::Grid, "flatmate|flat mate")];

fn columns(layout: &Layout) -> Vec<Vec<Cell>> {
    (0..layout.shape.columns() as u8)
        .map(|column| layout.shape.cells_of(House::Column(column)).collect())
        .collect()
}

/// The state is 1 below a 1, and 5 below a 5 that has none above it.
fn flatmates(column: &[usize]) -> Constraint {
    let last = column.len() - 1;
    automaton(column, move |at, (above, _), digit| match (above, digit) {
        (5, ..9) => None,
        (0, 5) => (at < last).then_some((5, 0)),
        _ => Some(((digit == 1).into(), 0)),
    })
}
