use super::prelude::*;

/// This is the first digit of a line that has a greater one before it.
pub static HIDDEN_SKYSCRAPER: Kind = Kind {
    name: "HiddenSkyscraper",
    parameters: &[ClueAtEachEnd],
    noun: "hidden skyscraper",
    law: "has that digit as the first that a higher one hides",
    meaning: "[that|{n}] is the first digit[ from that side|] that has a greater one before it",
    figure: |rule, _| Figure::Outside(rule.numbers[0]),
    holds: |it| {
        it.blanks() > 0
            || it
                .digits
                .windows(2)
                .find(|pair| pair[1] < pair[0])
                .is_some_and(|pair| pair[1] == it.numbers[0])
    },
    lower,
    example: ["HiddenSkyscraper~R1~2", "592134678", "591234678"],
    extras: Extras::OUTSIDE,
};

/// The state is the tallest so far, or -1 once one has been hidden.
fn lower(rule: &Rule, cells: &[usize], _: &Layout) -> Constraint {
    let (count, hidden) = (cells.len(), rule.numbers[0]);
    automaton(cells, move |at, (tallest, _), digit| match (tallest, digit == hidden) {
        (-1, is_again) => (!is_again).then_some((-1, 0)),
        (_, true) => (digit < tallest).then_some((-1, 0)),
        (_, false) => ((digit > tallest || at == 0) && at + 1 < count).then_some((digit, 0)),
    })
}
