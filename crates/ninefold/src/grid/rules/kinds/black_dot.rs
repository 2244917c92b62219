use super::prelude::*;
use crate::grid::rules::relation::Relation;

/// Of any two of its cells that are side by side, one is twice the other.
pub static BLACK_DOT: Kind = Kind {
    name: "BlackDot",
    parameters: &[Cells(2)],
    noun: "black dot",
    law: "joins a digit and its double",
    meaning: "one digit is twice the other",
    figure: |_, _| Figure::Sign(Sign::Black, None),
    holds: |it| it.all_pairs(|a, b| a.max(b) == 2 * a.min(b)),
    lower: |rule, _, layout| each_pair(layout.neighbours(rule), layout, |a, b| a == 2 * b || b == 2 * a),
    example: ["BlackDot~R1C1~R1C2", "42", "43"],
    extras: Extras { tool: Some(("Black dot", Selection::Pair)), cues: CUES, ..Extras::NEIGHBOURS },
};

const CUES: &[Cue] = &[Cue::new(Look::Dot, "ratio|double|twice|half")
    .usually(Colour::Black)
    .with(2)
    .making(|it, shape| vec![super::pair::dot(Relation::Ratio(it.numbers[0]), shape, &it.cells)])];
