use super::THERMO;
use super::prelude::*;

/// At least one of its rules holds.
pub static OR: Kind = Kind {
    name: "Or",
    parameters: &[Nested],
    noun: "either-or",
    law: "needs one of its rules to hold",
    meaning: "At least one of these holds: {rules}",
    figure: |_, _| Figure::Words,
    holds: |it| it.children.contains(&true),
    lower: |rule, _, layout| Constraint::Any(rule.children.iter().map(|child| child.lower(layout)).collect()),
    example: ["Or.Thermo~R1C1~R1C2.Cage~3~R1C1~R1C2.End", "21", "31"],
    extras: Extras { cues: CUES, ..Extras::NESTED },
};

const CUES: &[Cue] = &[
    Cue::new(Look::Line, "increas&1 end|either end").making(|it, _| {
        vec![OR.on([]).over(vec![THERMO.on(it.cells.clone()), THERMO.on(it.cells.iter().rev().copied())])]
    }),
    Cue::new(Look::Line, "same difference").making(same_difference),
];

fn same_difference(line: &Drawn, shape: Shape) -> Vec<Rule> {
    let by = |gap| super::pair::named("", shape, |a, b| (a - b).abs() == gap, line.cells.clone());
    vec![OR.on([]).over((0..shape.size() as i32).map(by).collect())]
}
