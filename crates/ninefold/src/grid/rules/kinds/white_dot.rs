use super::prelude::*;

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
    extras: Extras { tool: Some(("White dot", Selection::Pair)), ..Extras::NEIGHBOURS },
};
