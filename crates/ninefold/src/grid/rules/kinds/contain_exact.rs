use super::prelude::*;

/// Each digit listed is in the cells exactly as often as it is listed.
pub static CONTAIN_EXACT: Kind = Kind {
    name: "ContainExact",
    parameters: &[Digits, Cells(1)],
    noun: "list of digits",
    law: "must hold those digits",
    meaning: "its cells have [those digits|{digits}] exactly as often as listed",
    figure: |rule, _| Figure::Group(format!("[{}]", joined(rule.symbols(), ""))),
    holds: |it| {
        may_include(it.digits, it.numbers)
            && it.numbers.iter().all(|&digit| count(it.digits, digit) <= count(it.numbers, digit))
    },
    lower: |rule, cells, _| include(cells, &rule.numbers, true),
    example: ["ContainExact~1~R1C1~R5C5", "12", "11"],
    extras: Extras { title: Some("list of digits (exactly {digits})"), ..Extras::NONE },
};
