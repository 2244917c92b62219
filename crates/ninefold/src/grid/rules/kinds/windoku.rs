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
        reword: |_, shape, words| {
            words.meaning = format!("[it|Each window] {}", every_digit_once(cells_in_a_window(shape), shape));
        },
        groups,
        fault: |rule, outline| needs_boxes_of(cells_in_a_window(outline.shape), rule, outline),
        tool: Some(("Windoku", Selection::Nothing)),
        cues: CUES,
        ..Extras::GROUPS
    },
};

const CUES: &[Cue] = &[Cue::new(Look::Grid, "windoku")];

fn cells_in_a_window(shape: Shape) -> usize {
    shape.stated_region_size().map_or(shape.size(), usize::from)
}

fn groups(_: &Rule, &Outline { shape, .. }: &Outline) -> Vec<Group> {
    let ((height, width), side) =
        (shape.boxes_of(cells_in_a_window(shape)).unwrap_or((1, 1)), shape.one_grid().rows());
    let along = |line: usize, length: usize| {
        let window = line / (length + 1);
        (!line.is_multiple_of(length + 1) && (window + 1) * (length + 1) < side).then_some(window)
    };
    partition(shape, House::Window, |row, column| Some(along(row, height)? * side + along(column, width)?))
}
