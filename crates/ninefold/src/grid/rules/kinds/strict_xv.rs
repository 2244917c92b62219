use super::prelude::*;

/// Cells side by side with no X or V between them add up to neither 10 nor 5.
pub static STRICT_XV: Kind = Kind {
    name: "StrictXV",
    parameters: &[],
    noun: "negative XV",
    law: "forbids sums of 5 and 10 where there is no V or X",
    meaning: "Cells side by side with no X or V between them never add up to 10 or 5",
    figure: |_, _| Figure::Words,
    holds: |it| it.all_pairs(|a, b| a + b != 10 && a + b != 5),
    lower: |_, _, layout| {
        each_pair(layout.neighbours_without(&[Sign::X, Sign::V]), layout, |a, b| ![5, 10].contains(&(a + b)))
    },
    example: ["StrictXV", "13", "14"],
    extras: Extras {
        pieces: |_, layout| layout.neighbours_without(&[Sign::X, Sign::V]).map(Vec::from).collect(),
        cues: CUES,
        ..Extras::NONE
    },
};

const CUES: &[Cue] = &[
    Cue::new(
        Look::NoNumeral,
        " all & x | xs | xv& v | vs | xv& given| shown|marked|provided&!not all|necessarily",
    )
    .making(|_, _| vec![STRICT_XV.on([])]),
    Cue::new(Look::NoNumeral, "5 or 10|10 or 5|5 nor 10& not | no |cannot|never|neither")
        .making(|_, _| vec![STRICT_XV.on([])]),
];
