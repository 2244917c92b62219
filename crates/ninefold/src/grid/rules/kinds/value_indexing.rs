use super::prelude::*;

/// The second digit says how far beyond it the first digit is repeated.
pub static VALUE_INDEXING: Kind = Kind {
    name: "ValueIndexing",
    parameters: &[Cells(3)],
    noun: "slingshot",
    law: "repeats its first digit as far beyond its second cell as that says",
    meaning: "the second digit says how many cells beyond it the first digit is repeated",
    figure: |_, _| Figure::Line(Ends::Directed, "SL".into()),
    holds: |it| {
        let (digit, far) = (it.digits[0], it.pointed_at(it.digits[1], &it.digits[2..]));
        far.is_some_and(|far| far == digit || far == BLANK || digit == BLANK)
    },
    lower,
    example: ["ValueIndexing~R1C3~R2C3~R2C4~R2C5", "7257", "7275"],
    extras: Extras::NONE,
};

/// The state is the first digit, and the position at which it is due until that is passed.
fn lower(_: &Rule, cells: &[usize], _: &Layout) -> Constraint {
    let count = cells.len();
    automaton(cells, move |at, (first, due), digit| match at {
        0 => Some((digit, 0)),
        1 => (1..count - 1).contains(&(digit as usize)).then_some((first, 1 + digit as u64)),
        _ if at as u64 == due => (digit == first).then_some((0, 0)),
        _ => Some((first, due)),
    })
}
