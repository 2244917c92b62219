use super::prelude::*;

/// Cells a king's move apart differ.
pub static ANTI_KING: Kind = Kind {
    name: "AntiKing",
    parameters: &[],
    noun: "anti-king",
    law: "holds",
    meaning: "Cells that touch, even at a corner, hold different digits",
    figure: |_, _| Figure::Words,
    holds: |it| it.differ(),
    lower: Rule::lower_groups,
    example: ["AntiKing", "12", "11"],
    extras: Extras {
        groups: |_, outline| {
            let count = if has_plain_lines(outline.shape) { 2 } else { 4 };
            moves(outline, &[(1, 1), (1, -1), (0, 1), (1, 0)][..count])
        },
        tool: Some(("Anti-king", Selection::Nothing)),
        cues: CUES,
        ..Extras::GROUPS
    },
};

const CUES: &[Cue] = &[
    Cue::new(Look::Grid, " king|antiking&same|identical|repeat|different|anti|equal|itself"),
    Cue::new(
        Look::Grid,
        "diagonally&touch|adjacent|meet|neighbo&same digit|identical|be different|equal digits|repeat&! line| cage|path|loop",
    ),
];
