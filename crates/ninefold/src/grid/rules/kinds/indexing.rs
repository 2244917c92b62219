use super::prelude::*;

/// For each cell: by column, `(r, c) = v` means `(r, v) = c`; by row, it means `(v, c) = r`.
pub static INDEXING: Kind = Kind {
    name: "Indexing",
    parameters: &[Choice(&[("R", 1), ("C", 0)]), Cells(1)],
    noun: "indexer",
    law: "says where in its row its column's number stands",
    meaning: "if it is in column X and holds Y, then column Y of its row holds X",
    figure: |rule, _| Figure::Tag(if rule.numbers == [1] { "row" } else { "col" }.into()),
    holds: |it| {
        let length = if it.numbers == [1] { it.layout.shape.rows() } else { it.layout.shape.columns() };
        it.pointed_at(it.digits[0], &vec![0; length]).is_some()
            && it.all_pairs(|a, b| {
                a != number(it.numbers, it.cells[1]) || b == number(it.numbers, it.cells[0])
            })
    },
    lower,
    example: ["Indexing~C~R1C5", "15", "14"],
    extras: Extras { title: Some("column indexer"), reword, pieces, fault, cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] = &[
    Cue::new(Look::Shading, "column index|the column|which column|column number&index|indicat|gives|tells")
        .with(0),
    Cue::new(Look::Shading, "row index|the row|which row|row number&index|indicat|gives|tells").with(1),
    Cue::new(Look::Grid, " 159 |1 5 9|1 5 and 9|column 1 &index|indicat|gives|tells|position&column")
        .making(|_, shape| vec![INDEXING.with([0], shape.cells().filter(|cell| cell.column() % 4 == 0))]),
];

/// A cell's row or its column, from 1.
fn number(numbers: &[i32], cell: Cell) -> i32 {
    1 + i32::from(if numbers == [1] { cell.row() } else { cell.column() })
}

/// The line into which a cell points.
fn line(rule: &Rule, cell: Cell, shape: Shape) -> Vec<Cell> {
    shape
        .cells_of(if rule.numbers == [1] { House::Column(cell.column()) } else { House::Row(cell.row()) })
        .collect()
}

fn pieces(rule: &Rule, layout: &Layout) -> Vec<Vec<Cell>> {
    let pairs =
        |&cell: &Cell| line(rule, cell, layout.shape).into_iter().map(move |target| vec![cell, target]);
    rule.cells.iter().flat_map(pairs).collect()
}

fn lower(rule: &Rule, _: &[usize], layout: &Layout) -> Constraint {
    let targets = |cell: Cell| layout.numbers(&line(rule, cell, layout.shape));
    all(rule
        .cells
        .iter()
        .map(|&cell| points_at(layout.number(cell), &targets(cell), number(&rule.numbers, cell), layout)))
}

fn reword(rule: &Rule, _: Shape, words: &mut Words) {
    if rule.numbers == [1] {
        words.title = "row indexer".into();
        words.law = "says where in its column its row's number stands";
        words.meaning = "if it is in row X and holds Y, then row Y of its column holds X".into();
    }
}

fn fault(rule: &Rule, outline: &Outline) -> Option<String> {
    needs_lines(rule, outline)
        .or_else(|| needs(!rule.cells.iter().any(|cell| cell.is_variable()), "cells of the grid"))
}
