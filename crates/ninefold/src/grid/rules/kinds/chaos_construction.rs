use super::prelude::*;

/// The regions are to be found. Each is in one piece and has no digit twice. A variable holds each cell's region.
pub static CHAOS_CONSTRUCTION: Kind = Kind {
    name: "ChaosConstruction",
    parameters: &[],
    noun: "chaos construction",
    law: "divides the grid into regions",
    meaning: "",
    figure: |_, _| Figure::Words,
    holds,
    lower,
    example: ["ChaosConstruction", "", ""],
    extras: Extras {
        reword: |_, shape, words| {
            let (size, area) = (shape.region_size(), shape.area());
            words.meaning = format!(
                "Divide the grid into regions of {size} cells, joined side by side, each of which {}. CC1 to CC{area} number the regions of the cells",
                every_digit_once(size, shape)
            );
        },
        pieces: |_, layout| {
            vec![
                layout
                    .shape
                    .cells()
                    .map(|cell| label_of(cell, layout.shape))
                    .chain(layout.shape.cells())
                    .collect(),
            ]
        },
        variables: Some(|_, shape| vec![VariableGroup::new(LABELS, shape.area(), shape.columns())]),
        fault: |rule, outline @ &Outline { shape, .. }| {
            let (size, area) = (shape.region_size(), shape.area());
            let fits = size > 1 && area % size == 0 && area / size <= shape.size();
            needs_lines(rule, outline)
                .or_else(|| needs(fits, "regions that fill the grid, and are no more than the digits"))
        },
        ..Extras::NONE
    },
};

pub const LABELS: Cell = Cell::named("CC").unwrap();

/// The variable for a cell's region.
pub(super) fn label_of(cell: Cell, shape: Shape) -> Cell {
    LABELS.numbered(shape.index(cell).map_or(0, |index| index + 1))
}

/// For a rule whose first cell counts some of the others, which are such variables.
pub(super) fn needs_labels(rule: &Rule, outline: &Outline) -> Option<String> {
    let has_labels = rule.cells[1..].iter().all(|cell| cell.numbered(0) == LABELS);
    needs(outline.group(LABELS).is_some(), "a ChaosConstruction").or_else(|| {
        needs(
            has_labels && (rule.cells.len() > 1 || !rule.cells[0].is_variable()),
            "cells such as CC1 after its first",
        )
    })
}

/// Regions are numbered as they are first met in reading order, so that each division counts once. A setter's
/// automaton may rely on those numbers.
fn holds(it: &Reading) -> bool {
    let (shape, area) = (it.layout.shape, it.layout.shape.area());
    let (labels, digits) = it.digits.split_at(area);
    let regions = &it.layout.values[..area / shape.region_size()];
    let mut met = Vec::new();
    for label in labels.iter().copied().take_while(|&label| label != BLANK) {
        met.extend((!met.contains(&label)).then_some(label));
    }
    let is_region = |&region: &i32| {
        let own: Vec<i32> =
            (0..area).filter(|&cell| labels[cell] == region).map(|cell| digits[cell]).collect();
        let layer = Reading { digits: labels, cells: &it.cells[..area], ..*it };
        Reading { digits: &own, ..*it }.differ()
            && layer.may_be_one_piece(|label| label == region, shape.region_size())
    };
    regions.starts_with(&met)
        && labels.iter().all(|label| *label == BLANK || regions.contains(label))
        && regions.iter().all(is_region)
}

fn lower(_: &Rule, _: &[usize], layout: &Layout) -> Constraint {
    let (shape, least) = (layout.shape, layout.least());
    let labels = layout.group(LABELS).expect("it brings them").numbers();
    let count = shape.area() / shape.region_size();
    // The state is how many regions have been met.
    let in_order = automaton(&Vec::from_iter(labels.clone()), move |_, (met, _), label| {
        (label - least <= met).then_some((met.max(label - least + 1), 0))
    });
    all([
        Constraint::Regions(Connected::new(
            labels,
            DigitSet::up_to(count),
            Some(shape.region_size()),
            layout,
        )),
        in_order,
    ])
}
