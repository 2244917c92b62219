use super::chaos_construction::LABELS;
use super::prelude::*;
use crate::sort::SharedSort;

/// Each unbroken stretch in a box has one sum. Without boxes a jigsaw's regions count, and the cells in none count
/// as one more.
pub static REGION_SUM_LINE: Kind = Kind {
    name: "RegionSumLine",
    parameters: &[Cells(1)],
    noun: "region-sum line",
    law: "has the same sum in each region",
    meaning: "each stretch within a box has the same sum",
    figure: |rule, _| Figure::open_line("RS", &rule.cells),
    holds,
    lower: |_, cells, layout| {
        one_sum(&cells.chunk_by(|&a, &b| layout.region_of(a) == layout.region_of(b)).collect::<Vec<_>>())
    },
    example: ["RegionSumLine~R1C2~R1C3~R1C4", "257", "258"],
    extras: Extras {
        reword,
        fault: |_, outline| needs(outline.group(LABELS).is_none(), "regions that are given"),
        tool: Some(("Region sum line", Selection::Line)),
        cues: CUES,
        ..Extras::NONE
    },
};

const CUES: &[Cue] = &[
    Cue::new(Look::Line, WORDS).usually(Colour::Blue).making(|it, shape| vec![opened(it, shape)]),
    Cue::new(Look::Line, WORDS).in_any_order().making(|it, shape| vec![by_box(it, shape)]),
];

const WORDS: &str = "region sum|equal|the same& sum|total&box|region|equal sum|segment";

fn box_of(cell: Cell, shape: Shape) -> Option<usize> {
    shape.index(cell).map(|at| shape.houses_of(at)[0])
}

/// A loop is opened where it enters a box.
fn opened(line: &Drawn, shape: Shape) -> Rule {
    let mut cells = line.once_round();
    if cells.len() < line.cells.len() {
        let entry = cells.iter().position(|&cell| box_of(cell, shape) != box_of(line.cells[0], shape));
        cells.rotate_left(entry.unwrap_or(0));
    }
    REGION_SUM_LINE.on(cells)
}

/// A line that branches has one stretch in each box, as has any line by an older form of the rule.
fn by_box(line: &Drawn, shape: Shape) -> Rule {
    let mut cells = line.cells.clone();
    cells.shared_sort_by_key(|&cell| box_of(cell, shape));
    REGION_SUM_LINE.on(cells)
}

fn holds(it: &Reading) -> bool {
    let region = |cell: &Cell| it.layout.region_of(it.layout.number(*cell));
    let lengths: Vec<i32> =
        it.cells.chunk_by(|a, b| region(a) == region(b)).map(|cells| cells.len() as i32).collect();
    Span::all_meet(sets(it.digits, &lengths).map(|stretch| it.sum(stretch)))
}

fn reword(_: &Rule, shape: Shape, words: &mut Words) {
    if !shape.has_boxes() {
        words.meaning = words.meaning.replace("box", "region");
    }
}
