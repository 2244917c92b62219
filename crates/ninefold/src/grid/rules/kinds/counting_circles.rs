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
    lower,
    example: ["CountingCircles~R1C1~R4C4~R7C7", "212", "211"],
    extras: Extras::NONE,
};

/// The digits that occur add up to the number of cells. Up to a 9x9, few enough sets do so to be alternatives.
fn lower(_: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let each = all(layout.values.iter().map(|&digit| occurs(cells, digit, [0, digit])));
    if layout.values.len() > 9 {
        return each;
    }
    let sets = (0..1 << layout.values.len())
        .map(DigitSet)
        .filter(|set| set.iter().map(usize::from).sum::<usize>() == cells.len());
    let with_only = |set: DigitSet| {
        let domains = cells.iter().map(move |&cell| Constraint::Domain(cell, set));
        all(domains.chain(set.iter().map(|digit| occurs(cells, digit.into(), [digit.into(); 2]))))
    };
    all([each, Constraint::Any(sets.map(with_only).collect())])
}
