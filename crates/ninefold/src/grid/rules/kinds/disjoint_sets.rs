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
        fault: needs_usual_boxes,
        tool: Some(("Disjoint groups", Selection::Nothing)),
        ..Extras::GROUPS
    },
};

fn sides(shape: Shape) -> (usize, usize) {
    let boxes = Shape::of_size(shape.size()).unwrap_or(shape);
    (boxes.box_height(), boxes.box_width())
}

fn reword(_: &Rule, shape: Shape, words: &mut Words) {
    let (rows, columns) = sides(shape);
    if !shape.has_boxes() {
        words.meaning =
            format!("Cells a multiple of {rows} rows and of {columns} columns apart hold different digits");
    }
}

fn groups(_: &Rule, shape: Shape) -> Vec<Group> {
    let (rows, columns) = sides(shape);
    partition(shape, House::DisjointGroup, |cell| Some(cell / shape.size() % rows * columns + cell % columns))
}
