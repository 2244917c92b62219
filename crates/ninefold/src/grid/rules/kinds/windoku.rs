use super::prelude::*;

/// Windows as large as boxes, with one line between them and round them, are houses.
pub static WINDOKU: Kind = Kind {
    name: "Windoku",
    parameters: &[],
    noun: "windoku",
    law: "holds",
    meaning: "[it|Each window] holds every digit once",
    figure: |_, _| Figure::Shading,
    holds: |it| it.differ(),
    lower: Rule::lower_groups,
    example: ["Windoku", "12", "11"],
    extras: Extras {
        groups,
        fault: needs_usual_boxes,
        tool: Some(("Windoku", Selection::Nothing)),
        ..Extras::GROUPS
    },
};

fn groups(_: &Rule, shape: Shape) -> Vec<Group> {
    let (boxes, size) = (Shape::of_size(shape.size()).unwrap_or(shape), shape.size());
    let along = |line: usize, length: usize| {
        let window = line / (length + 1);
        (!line.is_multiple_of(length + 1) && (window + 1) * (length + 1) < size).then_some(window)
    };
    let window =
        |cell| Some(along(cell / size, boxes.box_height())? * size + along(cell % size, boxes.box_width())?);
    partition(shape, House::Window, window)
}
