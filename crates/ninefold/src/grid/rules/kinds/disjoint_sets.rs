use super::prelude::*;

/// The cells at one position in the usual boxes are a house.
pub static DISJOINT_SETS: Kind = Kind {
    name: "DisjointSets",
    parameters: &[],
    noun: "disjoint groups",
    law: "holds",
    meaning: "Cells at the same place in their boxes hold different digits",
    figure: |_, _| Figure::Words,
    holds: |it| it.differ(),
    lower: Rule::lower_groups,
    example: ["DisjointSets", "12", "11"],
    extras: Extras {
        reword,
        groups,
        fault: |rule, outline| needs_boxes_of(outline.shape.region_size(), rule, outline),
        tool: Some(("Disjoint groups", Selection::Nothing)),
        cues: CUES,
        ..Extras::GROUPS
    },
};

const CUES: &[Cue] = &[Cue::new(
    Look::Grid,
    "disjoint|same position|same relative|same place|same location&disjoint| box|region&disjoint| not |cannot|different|1 9|1 to 9|all the",
)];

fn sides(shape: Shape) -> (usize, usize) {
    shape.boxes_of(shape.region_size()).unwrap_or((1, 1))
}

fn reword(_: &Rule, shape: Shape, words: &mut Words) {
    let (rows, columns) = sides(shape);
    if !shape.has_boxes() {
        words.meaning =
            format!("Cells a multiple of {rows} rows and of {columns} columns apart hold different digits");
    }
}

fn groups(_: &Rule, outline: &Outline) -> Vec<Group> {
    let (rows, columns) = sides(outline.shape);
    partition(outline.shape, House::DisjointGroup, |row, column| {
        Some(row % rows * columns + column % columns)
    })
}
