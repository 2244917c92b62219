use super::prelude::*;

/// The cells include these digits, repeats counted.
pub static CONTAIN_AT_LEAST: Kind = Kind {
    name: "ContainAtLeast",
    parameters: &[Digits, Cells(1)],
    noun: "list of digits",
    law: "must hold those digits",
    meaning: "its cells include [those digits|{digits}]",
    figure: |rule, _| Figure::Group(format!("({})", joined(rule.symbols(), ""))),
    holds: |it| may_include(it.digits, it.numbers),
    lower: |rule, cells, _| include(cells, &rule.numbers, false),
    example: ["ContainAtLeast~1_2~R1C1~R1C2~R1C3", "251", "253"],
    extras: Extras { title: Some("list of digits (at least {digits})"), ..Extras::NONE },
};
