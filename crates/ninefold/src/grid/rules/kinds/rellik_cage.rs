use super::prelude::*;

/// The digits differ, and no one or more of them have this sum.
pub static RELLIK_CAGE: Kind = Kind {
    name: "RellikCage",
    parameters: &[Number, Cells(1)],
    noun: "rellik cage",
    law: "has no digits with that sum",
    meaning: "its digits all differ, and no one or more of them add up to [the number|{n}]",
    figure: |rule, _| Figure::Group(format!("not {}", rule.numbers[0])),
    holds: |it| it.differ() && !can_make(it.digits, it.numbers[0]),
    lower,
    example: ["RellikCage~7~R1C1~R1C2~R1C3", "135", "134"],
    extras: Extras { title: Some("rellik cage of {n}"), ..Extras::DISTINCT },
};

fn can_make(digits: &[i32], sum: i32) -> bool {
    let makes = |(at, &digit): (usize, &i32)| {
        digit != BLANK && (digit == sum || (digit < sum && can_make(&digits[at + 1..], sum - digit)))
    };
    digits.iter().enumerate().any(makes)
}

/// The state is the digits that have been used.
fn lower(rule: &Rule, cells: &[usize], _: &Layout) -> Constraint {
    let banned = rule.numbers[0] as u32;
    let avoids = automaton(cells, move |_, (_, used), digit| {
        // Which sums the earlier digits can make. Fifteen digits make at most 135.
        let mut sums = [false; 136];
        sums[0] = true;
        for earlier in (1..=16).filter(|earlier| used >> earlier & 1 == 1) {
            (earlier..sums.len()).rev().for_each(|sum| sums[sum] |= sums[sum - earlier]);
        }
        let is_made =
            banned.checked_sub(digit as u32).is_some_and(|rest| sums.get(rest as usize) == Some(&true));
        (used >> digit & 1 == 0 && !is_made).then_some((0, used | 1 << digit))
    });
    all([distinct(cells), avoids])
}
