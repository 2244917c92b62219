use super::pill_arrow::PILL_ARROW;
use super::prelude::*;

/// f-puzzles' pill, which ISS lacks: so many cells as listed, written side by side, so that 1 and 12 make 112.
pub static NUMBER_ARROW: Kind = Kind {
    name: "NumberArrow",
    holds,
    lower,
    example: ["NumberArrow~2~R1C1~R1C2~R1C3~R1C4", "1257", "1258"],
    extras: Extras { reach: Extras::NONE.reach, ..PILL_ARROW.extras },
    ..PILL_ARROW
};

fn holds(it: &Reading) -> bool {
    let (pill, shaft) = it.digits.split_at(it.numbers[0] as usize);
    pill.contains(&BLANK) || joined(pill, "").parse().is_ok_and(|number| it.sum(shaft).has(number))
}

/// The state is the pill's number so far, and then what the shaft has yet to make up.
fn lower(rule: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let (count, pill, greatest) = (cells.len(), rule.numbers[0] as usize, layout.greatest());
    automaton(cells, move |at, (number, _), digit| {
        let shift = if digit > 9 { 100 } else { 10 };
        let number = if at < pill { number * shift + digit } else { number - digit };
        let shaft_left = (count - pill.max(at + 1)) as i32;
        (0..=shaft_left * greatest).contains(&number).then_some((number, 0))
    })
}
