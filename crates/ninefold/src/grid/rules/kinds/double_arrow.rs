use super::prelude::*;

/// The two ends have the same sum as the cells between them.
pub static DOUBLE_ARROW: Kind = Kind {
    name: "DoubleArrow",
    parameters: &[Cells(3)],
    noun: "double arrow",
    law: "adds up to the sum of its ends",
    meaning: "the two ends have the same sum as the digits between them",
    figure: |_, _| Figure::line(Ends::CirclesAndHeads),
    holds: |it| {
        let last = it.digits.len() - 1;
        Span::all_meet([it.sum(&[it.digits[0], it.digits[last]]), it.sum(&it.digits[1..last])])
    },
    lower: |_, cells, _| equal_sums(&[cells[0], cells[cells.len() - 1]], &cells[1..cells.len() - 1]),
    example: ["DoubleArrow~R1C1~R1C2~R1C3", "275", "276"],
    extras: Extras { cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] = &[Cue::new(Look::Circles, "double arrow| sum")];
