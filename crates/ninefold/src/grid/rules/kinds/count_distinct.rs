use super::prelude::*;

/// The first cell's digit says how many different digits the others hold.
pub static COUNT_DISTINCT: Kind = Kind {
    name: "CountDistinct",
    parameters: &[Cells(2)],
    noun: "count of digits",
    law: "has as many different digits as its first cell says",
    meaning: "the first digit counts the different digits among the rest",
    figure: |_, _| Figure::Words,
    holds: |it| {
        let found = it.layout.values.iter().filter(|digit| it.digits[1..].contains(digit)).count() as i32;
        it.digits[0] == BLANK || (found..=found + it.blanks() as i32).contains(&it.digits[0])
    },
    lower,
    example: ["CountDistinct~R1C1~R2C4~R5C5~R8C8", "2343", "2345"],
    extras: Extras::NONE,
};

/// The count is read last, so the state is only the digits that have been seen.
fn lower(_: &Rule, cells: &[usize], _: &Layout) -> Constraint {
    let last = cells.len() - 1;
    automaton(&[&cells[1..], &cells[..1]].concat(), move |at, (_, seen), digit| {
        (at < last || seen.count_ones() as i32 == digit).then_some((0, seen | 1 << digit))
    })
}
