use super::prelude::*;

/// A line reads the same both ways.
pub static PALINDROME: Kind = Kind {
    name: "Palindrome",
    parameters: &[Cells(1)],
    noun: "palindrome",
    law: "reads the same from both ends",
    meaning: "it reads the same from both ends",
    figure: |rule, _| Figure::open_line("P", &rule.cells),
    holds: |it| it.mirrored().all(|[a, b]| a == b || a == BLANK || b == BLANK),
    lower: |_, cells, _| {
        all((0..cells.len() / 2).map(|at| chain(&[cells[at], cells[cells.len() - 1 - at]], |a, b| a == b)))
    },
    example: ["Palindrome~R1C3~R2C4~R3C5", "414", "415"],
    extras: Extras { tool: Some(("Palindrome", Selection::Line)), cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] =
    &[Cue::new(Look::Line, "palindrom|same forward|same backward|same in both|same from|identical digits")
        .usually(Colour::Grey)];
