use super::prelude::*;

/// Every square of four cells has a digit from each third of the digits.
pub static GLOBAL_ENTROPY: Kind = Kind {
    name: "GlobalEntropy",
    parameters: &[],
    noun: "global-entropy rule",
    law: "puts a low, a middle and a high digit in every 2x2 square",
    meaning: "Every 2x2 square has a digit from the lowest third, one from the middle and one from the highest",
    figure: |_, _| Figure::Words,
    holds: |it| it.may_hold_one_of_each(it.layout.values.chunks(it.layout.values.len() / 3).map(Vec::from)),
    lower: |_, _, layout| {
        let width = layout.greatest() / 3;
        three_classes_in_each_square(layout, move |digit| (digit - 1) / width)
    },
    example: ["GlobalEntropy", "1592", "1234"],
    extras: Extras {
        title: Some("global entropy"),
        pieces: |_, layout| layout.squares().collect(),
        fault: |rule, outline| {
            needs_digits_from_one(rule, outline)
                .or_else(|| needs(outline.shape.size() % 3 == 0, "digits that divide into thirds"))
        },
        tool: Some(("Global entropy", Selection::Nothing)),
        cues: CUES,
        ..Extras::NONE
    },
};

const CUES: &[Cue] = &[Cue::new(Look::Grid, "2x2|global&entrop| low ")];
