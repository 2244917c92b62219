use super::prelude::*;
use std::cmp::Ordering;

/// A line's first X digits have this sum, where X is the first.
pub static X_SUM: Kind = Kind {
    name: "XSum",
    parameters: &[ClueAtEachEnd],
    noun: "X-sum",
    law: "adds up as many digits as its first one says",
    meaning: "the first X digits[ from that side|] add up to [the number|{n}], where X is the first",
    figure: |rule, _| Figure::Outside(rule.numbers[0]),
    holds: |it| match it.digits[0] {
        BLANK => true,
        count => {
            count > 0 && it.digits.get(..count as usize).is_some_and(|first| it.sum(first).has(it.numbers[0]))
        }
    },
    lower,
    example: ["XSum~R1~7", "251346789", "261345789"],
    extras: Extras { tool: Some(("X-sum", Selection::Lane)), cues: CUES, ..Extras::OUTSIDE },
};

const CUES: &[Cue] = &[Cue::new(Look::Outside, " x sum|xsum|first x |first n ")];

/// The state is the sum so far; and how many digits it takes, below those that it has used if they fit.
fn lower(rule: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let (sum, count, least) = (rule.numbers[0], cells.len(), layout.least());
    let tracking = |tracks_digits: bool| {
        automaton(cells, move |at, (so_far, used), digit| {
            let length = if at == 0 { digit as usize } else { used as usize & 31 };
            let bit = u64::from(tracks_digits) << (8 + digit);
            match (at + 1).cmp(&length) {
                _ if at == 0 && !(1..=count).contains(&length) => None,
                Ordering::Greater => Some((0, 0)),
                _ if used & bit != 0 => None,
                Ordering::Equal => (so_far + digit == sum).then_some((0, 0)),
                Ordering::Less => {
                    (so_far + digit < sum + 1 - least).then_some((so_far + digit, used | bit | length as u64))
                }
            }
        })
    };
    tracking(true).or_if_over(4 * SMALL_DIAGRAM, tracking(false))
}
