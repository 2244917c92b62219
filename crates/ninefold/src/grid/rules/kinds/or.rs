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
    extras: Extras::NESTED,
};
