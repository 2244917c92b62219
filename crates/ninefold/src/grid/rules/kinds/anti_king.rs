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
        groups: |_, shape| moves(shape, &[(1, 1), (1, -1)]),
        tool: Some(("Anti-king", Selection::Nothing)),
        ..Extras::GROUPS
    },
};
