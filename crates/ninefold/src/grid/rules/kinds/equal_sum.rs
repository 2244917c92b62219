use super::prelude::*;

/// Several sets of cells all have one sum.
pub static EQUAL_SUM: Kind = Kind {
    name: "EqualSum",
    parameters: &[Sets],
    noun: "equal-sum group",
    law: "has the same sum in each set",
    meaning: "they have the same sum",
    figure: |rule, _| Figure::Groups('+', rule.numbers.iter().map(|&length| length as usize).collect()),
    holds: |it| Span::all_meet(sets(it.digits, it.numbers).map(|set| it.sum(set))),
    lower: |rule, cells, _| one_sum(&sets(cells, &rule.numbers).collect::<Vec<_>>()),
    example: ["EqualSum~R1C1~R1C2~-~R5C5", "257", "258"],
    extras: Extras::NONE,
};
