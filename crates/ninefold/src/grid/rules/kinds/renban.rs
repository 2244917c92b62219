use super::prelude::*;

/// The digits differ, and are consecutive in some order.
pub static RENBAN: Kind = Kind {
    name: "Renban",
    parameters: &[Cells(1)],
    noun: "renban",
    law: "holds a run of consecutive digits",
    meaning: "its digits are consecutive, in any order, with no repeats",
    figure: |_, _| Figure::tagged("R"),
    holds: |it| it.all_pairs(|a, b| (1..it.digits.len() as u32).contains(&a.abs_diff(b))),
    lower,
    example: ["Renban~R1C1~R1C2~R1C3", "534", "536"],
    extras: Extras { tool: Some(("Renban line", Selection::Line)), cues: CUES, ..Extras::DISTINCT },
};

const CUES: &[Cue] = &[
Cue::new(Look::Line, "renban|consecutive|sequential&renban|any order|some order| set |non repeating|sequence|string&!nabner|no 2 |no pair").usually(Colour::Purple).in_any_order(),
Cue::new(Look::BareCage, "renban|consecutive&renban|any order|some order| set "),
];

/// The state is the digits used or, if those make too many, the lowest of them and the highest.
fn lower(_: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let count = cells.len() as i32;
    let is_close = move |used: u64| used.ilog2() - used.trailing_zeros() < count as u32;
    let exact = automaton(cells, move |_, (_, used), digit| {
        (used >> digit & 1 == 0 && is_close(used | 1 << digit)).then_some((0, used | 1 << digit))
    });
    let ends = |used: u64| 1u64 << used.ilog2() | 1 << used.trailing_zeros();
    let rough = automaton(cells, move |_, (_, used), digit| {
        is_close(used | 1 << digit).then_some((0, ends(used | 1 << digit)))
    });
    let run = |lowest: i32| layout.digits_where(|digit| (lowest..lowest + count).contains(&digit));
    let runs = (layout.least()..=layout.greatest() + 1 - count).map(run);
    all([distinct(cells), exact.or_if_over(SMALL_DIAGRAM, rough).holding(runs)])
}
