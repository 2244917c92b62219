use super::CONTAIN_AT_LEAST;
use super::prelude::*;

/// The four cells from this top left one include these digits, repeats counted.
pub static QUAD: Kind = Kind {
    name: "Quad",
    parameters: &[OneCell, DigitsApart],
    noun: "quadruple",
    law: "must hold those digits",
    meaning: "[the four cells round it include those digits|its cells include {digits}]",
    figure: |rule, _| Figure::Corner(rule.numbers.iter().map(|&digit| digit as u8).collect()),
    holds: |it| may_include(it.digits, it.numbers),
    lower: |rule, cells, _| include(cells, &rule.numbers, false),
    example: ["Quad~R1C1~1~2", "2513", "2534"],
    extras: Extras {
        title: Some("quadruple ({digits})"),
        reach: |rule, shape| cells(rule, &Outline::new(shape, &[])),
        fault,
        cues: CUES,
        ..Extras::NONE
    },
};

const CUES: &[Cue] = &[Cue::new(Look::Corner, "quad|surround|4 cells|around|touching|2x2")
    .usual()
    .making(|it, _| vec![QUAD.with(it.numbers.clone(), [it.cells[0]])])];

fn cells(rule: &Rule, outline: &Outline) -> Vec<Cell> {
    let steps = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
    steps.filter_map(|(rows, columns)| outline.step(rule.cells[0], rows, columns)).collect()
}

/// The same rule, for where it can have no circle of its own.
pub fn as_a_list(rule: &Rule, outline: &Outline) -> Rule {
    CONTAIN_AT_LEAST.with(rule.numbers.clone(), cells(rule, outline))
}

fn fault(rule: &Rule, outline: &Outline) -> Option<String> {
    match cells(rule, outline).len() {
        cells if cells < rule.numbers.len() => Some("has more digits than cells".into()),
        ..4 => Some("needs four cells below and right of it".into()),
        _ => None,
    }
}
