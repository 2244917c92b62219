use super::prelude::*;
use crate::grid::rules::parameter::Side;
use crate::names::list;

/// The digits have this sum, each times its weight if there are any.
pub static SUM: Kind = Kind {
    name: "Sum",
    parameters: &[WeightedTotal, Cells(1)],
    noun: "sum",
    law: "must come to that total",
    meaning: "the digits add up to [the number|{n}], and may repeat",
    figure,
    holds: |it| it.weighted_sum(it.digits, &it.numbers[1..]).has(it.numbers[0]),
    lower,
    example: ["Sum~0_=_2_-1~R1C1~R1C2", "24", "25"],
    extras: Extras {
        title: Some("sum of {n}"),
        reword,
        tool: Some(("Little killer", Selection::Diagonal)),
        cues: CUES,
        ..Extras::NONE
    },
};

const CUES: &[Cue] = &[
    Cue::new(Look::Cage, "may repeat|can repeat|can include repeat|may be repeated"),
    Cue::new(Look::Line, "sum to #|sums to #|add to #|add up to #&!segment|group|adjacent").in_any_order(),
    Cue::new(Look::Outside, " sum|total&first 3 |nearest 3 |3 digits|3 cells").making(|it, shape| {
        vec![SUM.with([it.numbers[0]], Side::of(&it.numbers).cells(shape).into_iter().take(3))]
    }),
    Cue::new(Look::Shading, "magic square")
        .making(|it, shape| it.pieces().iter().flat_map(|cells| magic(cells, shape)).collect()),
    Cue::new(Look::BareCage, "magic square").in_any_order().making(|it, shape| magic(&it.cells, shape)),
    Cue::new(Look::Grid, "magic square&central|centre|center|middle|box 5").making(|_, shape| {
        magic(&Vec::from_iter(shape.cells().filter(|it| it.row() / 3 == 1 && it.column() / 3 == 1)), shape)
    }),
];

/// The lines of a magic square, whose nine cells are in reading order.
fn magic(cells: &[Cell], shape: Shape) -> Vec<Rule> {
    let is_square = cells.len() == 9 && shape.step(cells[0], 2, 2) == Some(cells[8]);
    let lines =
        [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)].into_iter().filter(|_| is_square);
    lines.map(|(first, step)| SUM.with([15], [0, 1, 2].map(|at| cells[first + at * step]))).collect()
}

fn lower(rule: &Rule, cells: &[usize], _: &Layout) -> Constraint {
    let weights = rule.numbers[1..].iter().copied().chain(std::iter::repeat(1));
    Constraint::Linear(Sum::new(weights.zip(cells.iter().copied()), rule.numbers[0]))
}

fn is_weighted(rule: &Rule) -> bool {
    rule.numbers[1..].iter().any(|&weight| weight != 1)
}

fn figure(rule: &Rule, shape: Shape) -> Figure {
    match rule.numbers[0] {
        total if total < 0 || is_weighted(rule) => Figure::Words,
        total if rule.cells.len() > 1 && shape.diagonal_step(&rule.cells).is_some() => Figure::Ray(total),
        total => Figure::Group(format!("+{total}")),
    }
}

fn reword(rule: &Rule, shape: Shape, words: &mut Words) {
    let weights = &rule.numbers[1..];
    if !weights.is_empty() {
        words.title += &format!(" with weights {}", joined(weights, ", "));
    }
    if is_weighted(rule) {
        words.meaning =
            format!("the digits, multiplied in turn by {}, add up to {{n}}", list(weights, "and"));
    } else if matches!(figure(rule, shape), Figure::Ray(_)) {
        words.meaning = words.meaning.replace("digits", "digits[ on that diagonal|]");
    }
}
