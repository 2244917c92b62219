use super::prelude::*;

/// The ends differ by at least this much, and the inner digits lie strictly outside their range.
pub static LOCKOUT: Kind = Kind {
    name: "Lockout",
    parameters: &[Number, Cells(2)],
    noun: "lockout line",
    law: "stays outside the range of its ends",
    meaning: "the ends differ by at least [the number|{n}], and each other digit is above both or below both",
    figure: |rule, _| Figure::Line(Ends::Diamonds, format!("L{}", rule.numbers[0])),
    holds,
    lower: |rule, cells, _| {
        by_the_ends(cells, rule.numbers[0], |low, high, digit| digit < low || high < digit)
    },
    example: ["Lockout~4~R1C1~R1C2~R1C3", "782", "742"],
    extras: Extras { title: Some("lockout line with a gap of {n}"), cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] = &[
    Cue::new(Look::Diamonds, "lockout|at least #").usual().with(4),
    Cue::new(Look::Circles, "lockout").with(4),
];

fn holds(it: &Reading) -> bool {
    let ends = [it.digits[0], it.digits[it.digits.len() - 1]];
    (ends.contains(&BLANK) || (ends[0] - ends[1]).abs() >= it.numbers[0])
        && it.between_ends(|low, high, digit| !(low..=high).contains(&digit))
}
