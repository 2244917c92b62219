use super::chaos_construction::LABELS;
use super::prelude::*;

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
        ..Extras::NONE
    },
};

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
