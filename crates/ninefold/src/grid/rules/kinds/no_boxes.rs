use super::prelude::*;

/// The boxes are not houses. A puzzle keeps this in its shape, and not among its rules.
pub static NO_BOXES: Kind = Kind {
    name: "NoBoxes",
    parameters: &[],
    noun: "grid without boxes",
    law: "holds",
    meaning: "There are no boxes",
    figure: |_, _| Figure::Words,
    holds: |_| true,
    lower: Rule::lower_groups,
    example: ["NoBoxes", "", ""],
    extras: Extras::GROUPS,
};
