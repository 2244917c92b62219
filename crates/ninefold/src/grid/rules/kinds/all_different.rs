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
        cues: CUES,
        ..Extras::DISTINCT
    },
};

const CUES: &[Cue] = &[
    Cue::new(Look::Shading, "1 9|1 to 9|not repeat|cannot repeat|extra region|different digits")
        .making(regions),
    Cue::new(Look::Line, "not repeat|cannot repeat|no repeat&!consecutive|diagonal").in_any_order(),
];

/// Shaded cells are one region if they are few enough.
fn regions(shaded: &Drawn, shape: Shape) -> Vec<Rule> {
    let regions =
        if shaded.cells.len() > shape.size() { shaded.pieces() } else { vec![shaded.cells.clone()] };
    regions.into_iter().map(|cells| ALL_DIFFERENT.on(cells)).collect()
}
