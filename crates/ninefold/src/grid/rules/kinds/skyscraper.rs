use super::prelude::*;

/// So many of a line's digits are greater than all before them.
pub static SKYSCRAPER: Kind = Kind {
    name: "Skyscraper",
    parameters: &[ClueAtEachEnd],
    noun: "skyscraper",
    law: "sees that many digits, as higher ones hide lower",
    meaning: "[that many|{n}] digits[ from that side|] are greater than all before them",
    figure: |rule, _| Figure::Outside(rule.numbers[0]),
    holds,
    lower,
    example: ["Skyscraper~R1~2", "591234678", "569123478"],
    extras: Extras { tool: Some(("Skyscraper", Selection::Lane)), ..Extras::OUTSIDE },
};

fn holds(it: &Reading) -> bool {
    let is_seen = |&at: &usize| it.digits[..at].iter().all(|&nearer| nearer < it.digits[at]);
    it.blanks() > 0 || (0..it.digits.len()).filter(is_seen).count() as i32 == it.numbers[0]
}

/// The state is how many have been seen, and the tallest.
fn lower(rule: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let (count, wanted, greatest) = (cells.len(), rule.numbers[0], layout.greatest() as u64);
    automaton(cells, move |at, (seen, tallest), digit| {
        let (is_tie, seen) = (digit as u64 == tallest, seen + i32::from(digit as u64 > tallest));
        let tallest = tallest.max(digit as u64);
        let is_possible = if tallest == greatest { seen == wanted } else { seen < wanted && at + 1 < count };
        (is_possible && !is_tie && tallest > at as u64).then_some((seen, tallest))
    })
}
