use super::prelude::*;

/// Each digit differs from the next by at least this much.
pub static WHISPER: Kind = Kind {
    name: "Whisper",
    parameters: &[NumberOr(5), Cells(1)],
    noun: "whisper",
    law: "keeps neighbours at least that far apart",
    meaning: "each digit differs from the next by at least [the number|{n}]",
    figure: |rule, _| Figure::tagged(format!("W{}", rule.numbers[0])),
    holds: |it| it.pairs(1, |a, b| (a - b).abs() >= it.numbers[0]),
    lower: |rule, cells, _| {
        let gap = rule.numbers[0];
        chain(cells, move |a, b| a >= b + gap || b >= a + gap)
    },
    example: ["Whisper~5~R1C1~R1C2~R1C3", "172", "173"],
    extras: Extras {
        title: Some("whisper with a gap of {n}"),
        tool: Some(("Whisper line", Selection::Line)),
        cues: CUES,
        ..Extras::NONE
    },
};

const CUES: &[Cue] = &[
    Cue::new(
        Look::Line,
        "differ|apart&at least #|# or more|# or greater|minimum of #|minimum difference of #",
    ),
    Cue::new(Look::Line, "whisper|by at least&!dutch").usually(Colour::Green).with(5),
    Cue::new(Look::Line, "dutch").usually(Colour::Orange).with(4),
];
