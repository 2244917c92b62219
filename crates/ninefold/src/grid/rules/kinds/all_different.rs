use super::prelude::*;

/// An extra region, whose digits differ.
pub static ALL_DIFFERENT: Kind = Kind {
    name: "AllDifferent",
    parameters: &[Cells(1)],
    noun: "extra region",
    law: "has no digit twice",
    meaning: "its digits all differ",
    figure: |_, _| Figure::Shading,
    holds: |it| it.differ(),
    lower: Rule::lower_groups,
    example: ["AllDifferent~R1C1~R5C5", "12", "11"],
    extras: Extras {
        groups: |rule, outline| vec![(Some(House::Extra), outline.set_of(&rule.cells))],
        tool: Some(("Extra region", Selection::Group)),
        ..Extras::DISTINCT
    },
};
