use super::prelude::*;
use crate::grid::rules::relation::Relation;

/// Those of its cells that are side by side differ by 1.
pub static WHITE_DOT: Kind = Kind {
    name: "WhiteDot",
    parameters: &[Cells(2)],
    noun: "white dot",
    law: "joins consecutive digits",
    meaning: "the two digits differ by 1",
    figure: |_, _| Figure::Sign(Sign::White, None),
    holds: |it| it.all_pairs(|a, b| a.abs_diff(b) == 1),
    lower: |rule, _, layout| each_pair(layout.neighbours(rule), layout, |a, b| a == b + 1 || b == a + 1),
    example: ["WhiteDot~R1C1~R1C2", "43", "42"],
    extras: Extras { tool: Some(("White dot", Selection::Pair)), cues: CUES, ..Extras::NEIGHBOURS },
};

const CUES: &[Cue] = &[Cue::new(Look::Dot, "consecutive|differ by #|difference of #")
    .usually(Colour::White)
    .with(1)
    .making(|it, shape| vec![super::pair::dot(Relation::Difference(it.numbers[0]), shape, &it.cells)])];
