use super::prelude::*;

/// Of any two of its cells that are side by side, the one listed earlier is greater.
pub static GREATER_THAN: Kind = Kind {
    name: "GreaterThan",
    parameters: &[Cells(2)],
    noun: "inequality",
    law: "makes the first the greater",
    meaning: "[it points to the smaller digit|the first is greater]",
    figure: |_, _| Figure::Sign(Sign::Greater, None),
    holds: |it| it.all_pairs(|a, b| a > b),
    lower: |rule, _, layout| each_pair(layout.neighbours(rule), layout, |a, b| b < a),
    example: ["GreaterThan~R1C1~R1C2", "42", "24"],
    extras: Extras { tool: Some(("Greater than", Selection::Pair)), cues: CUES, ..Extras::NEIGHBOURS },
};

const CUES: &[Cue] = &[
    Cue::new(Look::Sign, "inequalit|point|greater|less|smaller").usual(),
    Cue::new(Look::Shading, "fortress|maximum|greater than|larger than|higher than|bigger than")
        .making(|it, shape| extremes(&it.cells, true, shape)),
    Cue::new(Look::Shading, "minimum|smaller than|less than|lower than")
        .making(|it, shape| extremes(&it.cells, false, shape)),
];

/// Each marked cell is above, or else below, its neighbours that are not marked.
pub fn extremes(marked: &[Cell], is_high: bool, shape: Shape) -> Vec<Rule> {
    let rule = |cell: Cell| {
        let around =
            [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(rows, columns)| shape.step(cell, rows, columns));
        let mut cells: Vec<Cell> =
            around.into_iter().flatten().filter(|other| !marked.contains(other)).collect();
        cells.insert(if is_high { 0 } else { cells.len() }, cell);
        (cells.len() > 1).then(|| GREATER_THAN.on(cells))
    };
    shape.cells().filter(|cell| marked.contains(cell)).filter_map(rule).collect()
}
