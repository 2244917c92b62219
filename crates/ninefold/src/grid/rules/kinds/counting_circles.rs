use super::prelude::*;

/// A digit that is in the cells at all is there as many times as it says.
pub static COUNTING_CIRCLES: Kind = Kind {
    name: "CountingCircles",
    parameters: &[Cells(1)],
    noun: "set of counting circles",
    law: "holds each of its digits that many times",
    meaning: "each digit counts how many of them hold that digit",
    figure: |_, _| Figure::Words,
    holds: |it| {
        let missing = |digit: i32| (digit as usize).checked_sub(count(it.digits, digit));
        it.digits
            .iter()
            .all(|&digit| digit == 0 || missing(digit).is_some_and(|missing| missing <= it.blanks()))
    },
    lower: |_, cells, layout| all(layout.values.iter().map(|&digit| occurs(cells, digit, [0, digit]))),
    example: ["CountingCircles~R1C1~R4C4~R7C7", "212", "211"],
    extras: Extras::NONE,
};
