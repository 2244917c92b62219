use super::prelude::*;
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
        ..Extras::NONE
    },
};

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
