use super::prelude::*;

/// Those of its cells that are side by side add up to 10.
pub static X: Kind = Kind {
    name: "X",
    parameters: &[Cells(2)],
    noun: "X",
    law: "joins digits that add up to 10",
    meaning: "the two digits add up to 10",
    figure: |_, _| Figure::Sign(Sign::X, None),
    holds: |it| it.all_pairs(|a, b| a + b == 10),
    lower: |rule, _, layout| each_pair(layout.neighbours(rule), layout, |a, b| a == 10 - b),
    example: ["X~R1C1~R1C2", "46", "47"],
    extras: Extras { tool: Some(("X", Selection::Pair)), ..Extras::NEIGHBOURS },
};
