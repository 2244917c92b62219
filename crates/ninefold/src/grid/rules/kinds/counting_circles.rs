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
            .all(|&digit| digit == BLANK || missing(digit).is_some_and(|missing| missing <= it.blanks()))
    },
    lower,
    example: ["CountingCircles~R1C1~R4C4~R7C7", "212", "211"],
    extras: Extras { cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] =
    &[Cue::new(Look::Circle, "counting circle|how many circles|number of circles|many times&circle")];

/// The digits that occur add up to the number of cells, which says much about which of them do.
fn lower(_: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let each = all(layout.values.iter().map(|&digit| occurs(cells, digit, [0, digit])));
    let facts = layout.values.iter().map(|&digit| Fact::Occurs(cells.into(), digit)).collect();
    let (cells, values, no) = (cells.to_vec(), layout.values.clone(), layout.least());
    let together = move |facts: &[usize]| {
        let total = cells.len() as i32 + no * values.iter().sum::<i32>();
        let sum = Constraint::Linear(Sum::new(values.iter().copied().zip(facts.iter().copied()), total));
        // The state is how many are still to come.
        let counted = values.iter().zip(facts).map(|(&wanted, &fact)| {
            let count = cells.len();
            automaton(&[&[fact], &cells[..]].concat(), move |at, (left, _), digit| {
                let left = if at == 0 { wanted * (digit - no) } else { left - i32::from(digit == wanted) };
                (0..=(count - at) as i32).contains(&left).then_some((left, 0))
            })
        });
        all(counted.chain([sum]))
    };
    all([each, Constraint::About(facts, Box::new(together))])
}
