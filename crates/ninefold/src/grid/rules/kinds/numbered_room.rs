use super::prelude::*;

/// A line's Xth digit is this one, where X is the first.
pub static NUMBERED_ROOM: Kind = Kind {
    name: "NumberedRoom",
    parameters: &[ClueAtEachEnd],
    noun: "numbered room",
    law: "has that digit where its first one points",
    meaning: "the Xth digit[ from that side|] is [the number|{n}], where X is the first",
    figure: |rule, _| Figure::Outside(rule.numbers[0]),
    holds: |it| {
        it.pointed_at(it.digits[0], it.digits).is_some_and(|digit| it.sum(&[digit]).has(it.numbers[0]))
    },
    lower: |rule, cells, layout| points_at(cells[0], cells, rule.numbers[0], layout),
    example: ["NumberedRoom~R1~5", "251346789", "261345789"],
    extras: Extras { cues: CUES, ..Extras::OUTSIDE },
};

const CUES: &[Cue] = &[Cue::new(
    Look::Outside,
    "numbered room|nth cell|xth cell|nth position|xth position|nth digit|xth digit",
)];
