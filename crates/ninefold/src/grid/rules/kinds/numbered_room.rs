use super::prelude::*;

/// A line's Xth digit is this one, where X is the first.
pub static NUMBERED_ROOM: Kind = Kind {
    name: "NumberedRoom",
    parameters: &[ClueAtEachEnd],
    noun: "numbered room",
    law: "has that digit where its first one points",
    meaning: "the Xth digit[ from that side|] is [the number|{n}], where X is the first",
    figure: |rule, _| Figure::Outside(rule.numbers[0]),
    holds: |it| it.digits[0] == 0 || it.sum(&[it.digits[it.digits[0] as usize - 1]]).has(it.numbers[0]),
    lower: |rule, cells, _| points_at(cells[0], cells, rule.numbers[0]),
    example: ["NumberedRoom~R1~5", "251346789", "261345789"],
    extras: Extras::OUTSIDE,
};
