use super::prelude::*;

/// Cells a knight's move apart differ.
pub static ANTI_KNIGHT: Kind = Kind {
    name: "AntiKnight",
    parameters: &[],
    noun: "anti-knight",
    law: "holds",
    meaning: "Cells a chess knight's move apart hold different digits",
    figure: |_, _| Figure::Words,
    holds: |it| it.differ(),
    lower: Rule::lower_groups,
    example: ["AntiKnight", "12", "11"],
    extras: Extras {
        groups: |_, outline| moves(outline, &[(1, 2), (2, 1), (1, -2), (2, -1)]),
        tool: Some(("Anti-knight", Selection::Nothing)),
        cues: CUES,
        ..Extras::GROUPS
    },
};

const CUES: &[Cue] = &[Cue::new(Look::Grid, "knight&same|identical|repeat|different|anti|equal|itself")];
