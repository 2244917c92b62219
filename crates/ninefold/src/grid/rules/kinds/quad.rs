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
    extras: Extras { title: Some("quadruple ({digits})"), reach, fault, ..Extras::NONE },
};

fn reach(rule: &Rule, shape: Shape) -> Vec<Cell> {
    let steps = [(0, 0), (0, 1), (1, 0), (1, 1)];
    rule.cells
        .iter()
        .flat_map(|&corner| steps.map(|(rows, columns)| shape.step(corner, rows, columns)))
        .flatten()
        .collect()
}

fn fault(rule: &Rule, shape: Shape) -> Option<String> {
    match reach(rule, shape).len() {
        cells if cells < rule.numbers.len() => Some("has more digits than cells".into()),
        ..4 => Some("needs four cells below and right of it".into()),
        _ => None,
    }
}
