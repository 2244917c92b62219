use super::prelude::*;

/// Every square of four cells has a digit with each remainder on division by 3.
pub static GLOBAL_MOD: Kind = Kind {
    name: "GlobalMod",
    parameters: &[],
    noun: "global modulo",
    law: "puts each remainder by 3 in every 2x2 square",
    meaning: "Every 2x2 square has a multiple of 3, a digit that is one above a multiple, and one that is two above",
    figure: |_, _| Figure::Words,
    holds: |it| {
        it.may_hold_one_of_each(
            (0..3).map(|first| it.layout.values[first..].iter().copied().step_by(3).collect()),
        )
    },
    lower: |_, _, layout| three_classes_in_each_square(layout, |digit| digit % 3),
    example: ["GlobalMod", "1234", "1245"],
    extras: Extras {
        pieces: |_, layout| layout.squares().collect(),
        fault: |_, outline| needs(outline.shape.size() >= 3, "three digits at least"),
        cues: CUES,
        ..Extras::NONE
    },
};

const CUES: &[Cue] = &[Cue::new(Look::Grid, "2x2|global&modul| mod |1 4 7|147")];
