use super::prelude::*;

/// The inner digits lie strictly between the two ends.
pub static BETWEEN: Kind = Kind {
    name: "Between",
    parameters: &[Cells(2)],
    noun: "between line",
    law: "stays strictly between its ends",
    meaning: "the digits along it are above one end and below the other",
    figure: |_, _| Figure::line(Ends::Circles),
    holds: |it| it.between_ends(|low, high, digit| (low + 1..high).contains(&digit)),
    lower: |_, cells, _| by_the_ends(cells, 0, |low, high, digit| low < digit && digit < high),
    example: ["Between~R1C1~R1C2~R1C3", "742", "782"],
    extras: Extras { tool: Some(("Between line", Selection::Line)), cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] = &[Cue::new(Look::Circles, "between&! sum").usual()];
