use super::chaos_construction::{label_of, needs_labels};
use super::prelude::*;

/// The first cell counts those of the rest that are in the region of the first of them, which is counted unless the
/// number is 1. With none given, they are the first cell and those around it.
pub static CHAOS_COUNT: Kind = Kind {
    name: "ChaosCount",
    parameters: &[ControlAndSets],
    noun: "chaos count",
    law: "counts the cells that share a region",
    meaning: "the first counts those of the rest that are in the second's region",
    figure: |_, _| Figure::Words,
    holds: |it| {
        it.blanks() > 0 || it.digits[0] + it.numbers[0] == count(&it.digits[1..], it.digits[1]) as i32
    },
    lower,
    example: ["ChaosConstruction.ChaosCount~R1C1~0", "", ""],
    extras: Extras {
        reword: |rule, _, words| {
            words.meaning += if rule.numbers[0] == 0 { ", with it" } else { ", without it" }
        },
        reach,
        fault: |rule, outline| {
            needs_labels(rule, outline).or_else(|| needs(rule.numbers.len() <= 2, "one set of cells"))
        },
        ..Extras::NONE
    },
};

fn reach(rule: &Rule, shape: Shape) -> Vec<Cell> {
    let &[control] = &rule.cells[..] else { return rule.cells.clone() };
    let steps = [0, -1, 1].into_iter().flat_map(|rows| [0, -1, 1].map(|columns| (rows, columns)));
    let around = steps.filter_map(|(rows, columns)| shape.step(control, rows, columns));
    [control].into_iter().chain(around.map(|cell| label_of(cell, shape))).collect()
}

fn lower(rule: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let facts = cells[2..].iter().map(|&other| Fact::Same(cells[1], other)).collect();
    let (control, offset, no) = (cells[0], rule.numbers[0], layout.least());
    let counted = move |facts: &[usize]| {
        let terms = facts.iter().map(|&fact| (-1, fact)).chain([(1, control)]);
        Constraint::Linear(Sum::new(terms, 1 - offset - no * facts.len() as i32))
    };
    Constraint::About(facts, Box::new(counted))
}
