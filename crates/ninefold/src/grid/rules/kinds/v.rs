use super::prelude::*;

/// Those of its cells that are side by side add up to 5.
pub static V: Kind = Kind {
    name: "V",
    parameters: &[Cells(2)],
    noun: "V",
    law: "joins digits that add up to 5",
    meaning: "the two digits add up to 5",
    figure: |_, _| Figure::Sign(Sign::V, None),
    holds: |it| it.all_pairs(|a, b| a + b == 5),
    lower: |rule, _, layout| each_pair(layout.neighbours(rule), layout, |a, b| a == 5 - b),
    example: ["V~R1C1~R1C2", "41", "42"],
    extras: Extras { tool: Some(("V", Selection::Pair)), ..Extras::NEIGHBOURS },
};
