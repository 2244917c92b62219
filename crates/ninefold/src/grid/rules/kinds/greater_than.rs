use super::prelude::*;

/// Of any two of its cells that are side by side, the one listed earlier is greater.
pub static GREATER_THAN: Kind = Kind {
    name: "GreaterThan",
    parameters: &[Cells(2)],
    noun: "inequality",
    law: "makes the first the greater",
    meaning: "[it points to the smaller digit|the first is greater]",
    figure: |_, _| Figure::Sign(Sign::Greater, None),
    holds: |it| it.all_pairs(|a, b| a > b),
    lower: |rule, _, layout| each_pair(layout.neighbours(rule), layout, |a, b| b < a),
    example: ["GreaterThan~R1C1~R1C2", "42", "24"],
    extras: Extras { tool: Some(("Greater than", Selection::Pair)), ..Extras::NEIGHBOURS },
};
