use super::prelude::*;

/// The digits rise strictly along a line.
pub static THERMO: Kind = Kind {
    name: "Thermo",
    parameters: &[Cells(1)],
    noun: "thermometer",
    law: "rises from its bulb",
    meaning: "the digits rise from the [bulb|first]",
    figure: |_, _| Figure::line(Ends::Bulb),
    holds: |it| it.all_pairs(|a, b| a < b),
    lower: |_, cells, _| chain(cells, |a, b| a < b),
    example: ["Thermo~R1C1~R1C2~R1C3", "146", "164"],
    extras: Extras { tool: Some(("Thermometer", Selection::Line)), cues: CUES, ..Extras::DISTINCT },
};

const CUES: &[Cue] = &[Cue::new(Look::Bulb, "thermo|increas&!slow|the same|decrease").usual()];
