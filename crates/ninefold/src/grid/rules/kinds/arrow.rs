use super::PILL_ARROW;
use super::prelude::*;

/// The first digit is the sum of the rest.
pub static ARROW: Kind = Kind {
    name: "Arrow",
    parameters: &[Cells(2)],
    noun: "arrow",
    law: "adds up to its circle",
    meaning: "[the digits along it|the rest] add up to the [digit in the circle|first]",
    figure: |_, _| Figure::line(Ends::Arrow(1)),
    holds: |it| Span::all_meet([it.sum(&it.digits[..1]), it.sum(&it.digits[1..])]),
    lower: |_, cells, _| equal_sums(&cells[..1], &cells[1..]),
    example: ["Arrow~R1C1~R1C2~R1C3", "725", "726"],
    extras: Extras { tool: Some(("Arrow", Selection::Line)), cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] = &[Cue::new(Look::Arrow, " sum| add|total")
    .usual()
    .making(|it, _| vec![from_bulb(it.numbers[0] as usize, it.cells.clone())])];

/// An arrow whose first cells are a circle, or a pill that is read across or down.
pub fn from_bulb(length: usize, cells: Vec<Cell>) -> Rule {
    if length == 1 { ARROW.on(cells) } else { PILL_ARROW.with([length as i32], cells) }
}
