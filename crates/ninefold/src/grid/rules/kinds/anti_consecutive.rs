use super::prelude::*;

/// Cells side by side do not differ by 1.
pub static ANTI_CONSECUTIVE: Kind = Kind {
    name: "AntiConsecutive",
    parameters: &[],
    noun: "non-consecutive",
    law: "keeps consecutive digits apart",
    meaning: "Cells side by side never differ by 1",
    figure: |_, _| Figure::Words,
    holds: |it| it.all_pairs(|a, b| a.abs_diff(b) != 1),
    lower: |_, _, layout| each_pair(layout.neighbours_without(&[]), layout, |a, b| a != b + 1 && b != a + 1),
    example: ["AntiConsecutive", "13", "12"],
    extras: Extras {
        pieces: |_, layout| layout.neighbours_without(&[]).map(Vec::from).collect(),
        tool: Some(("Non-consecutive", Selection::Nothing)),
        ..Extras::NONE
    },
};
