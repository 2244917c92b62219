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
        cues: CUES,
        ..Extras::NONE
    },
};

const CUES: &[Cue] = &[
    Cue::new(
        Look::Grid,
        "nonconsecutive|non consecutive|anti consecutive&! line| cage| dot|thermo|arrow|diagonal",
    ),
    Cue::new(
        Look::Grid,
        "consecutive|differ by 1 &adjacent|neighbo|an edge|orthogonal& not | no |cannot|never|cant&! line| cage| dot|thermo|arrow",
    ),
];
