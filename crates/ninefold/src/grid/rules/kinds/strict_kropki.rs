use super::prelude::*;

/// Cells side by side with no dot of either colour between them would fit neither.
pub static STRICT_KROPKI: Kind = Kind {
    name: "StrictKropki",
    parameters: &[],
    noun: "negative kropki",
    law: "forbids consecutive digits and doubles where there is no dot",
    meaning: "Cells side by side with no plain dot between them never differ by 1, and neither is twice the other",
    figure: |_, _| Figure::Words,
    holds: |it| it.all_pairs(|a, b| a.abs_diff(b) != 1 && a != 2 * b && b != 2 * a),
    lower: |_, _, layout| {
        each_pair(layout.neighbours_without(&[Sign::White, Sign::Black]), layout, |a, b| {
            ![a.min(b) + 1, 2 * a.min(b)].contains(&a.max(b))
        })
    },
    example: ["StrictKropki", "13", "36"],
    extras: Extras {
        pieces: |_, layout| layout.neighbours_without(&[Sign::White, Sign::Black]).map(Vec::from).collect(),
        cues: CUES,
        ..Extras::NONE
    },
};

const CUES: &[Cue] = &[
    Cue::new(Look::NoDot, " all &dots& given| shown|marked|provided&!not all|necessarily|white|black")
        .making(|_, _| vec![STRICT_KROPKI.on([])]),
    Cue::new(Look::NoDot, " all &white&black& given| shown|marked|provided&!not all|necessarily")
        .making(|_, _| vec![STRICT_KROPKI.on([])]),
];
