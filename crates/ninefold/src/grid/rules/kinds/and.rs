use super::prelude::*;

/// All of its rules hold. It is needed only as one of an `Or`'s.
pub static AND: Kind = Kind {
    name: "And",
    parameters: &[Nested],
    noun: "group of rules",
    law: "needs all of its rules to hold",
    meaning: "All of these hold: {rules}",
    figure: |_, _| Figure::Words,
    holds: |it| !it.children.contains(&false),
    lower: |rule, _, layout| all(rule.children.iter().map(|child| child.lower(layout))),
    example: ["And.Thermo~R1C1~R1C2.Cage~3~R1C1~R1C2.End", "12", "21"],
    extras: Extras { unfold: Some(|rule, _| Ok(rule.children)), ..Extras::NESTED },
};
