use super::prelude::*;

/// So many of a line's digits are greater than all before them. A zero is not counted.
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
    extras: Extras { tool: Some(("Skyscraper", Selection::Lane)), cues: CUES, ..Extras::OUTSIDE },
};

const CUES: &[Cue] = &[Cue::new(Look::Outside, "skyscraper|building")];

fn holds(it: &Reading) -> bool {
    let is_seen =
        |&at: &usize| it.digits[at] > 0 && it.digits[..at].iter().all(|&nearer| nearer < it.digits[at]);
    it.blanks() > 0 || (0..it.digits.len()).filter(is_seen).count() as i32 == it.numbers[0]
}

/// The state is how many have been seen, and the tallest.
fn lower(rule: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let (count, wanted, greatest) = (cells.len(), rule.numbers[0], layout.greatest() as u64);
    let (least, may_end_low) = (layout.least() as u64, !layout.is_whole(cells));
    automaton(cells, move |at, (seen, tallest), digit| {
        let (is_tie, seen) = (digit > 0 && digit as u64 == tallest, seen + i32::from(digit as u64 > tallest));
        let tallest = tallest.max(digit as u64);
        let is_over = tallest == greatest || at + 1 == count;
        let is_possible = if is_over { seen == wanted } else { seen < wanted + i32::from(may_end_low) };
        (is_possible && !is_tie && tallest >= least + at as u64).then_some((seen, tallest))
    })
}
