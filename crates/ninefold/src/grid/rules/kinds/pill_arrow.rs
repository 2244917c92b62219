use super::prelude::*;
use crate::sort::SharedSort;

/// So many cells, in reading order, are the decimal sum of the rest. Only the first may be above 9.
pub static PILL_ARROW: Kind = Kind {
    name: "PillArrow",
    parameters: &[Number, Cells(1)],
    noun: "arrow",
    law: "adds up to the number in its pill",
    meaning: "[the digits along it add up to the pill's number, read across or down|the first {n}, read as one number, are the sum of the rest]",
    figure: |rule, _| Figure::line(Ends::Arrow(rule.numbers[0] as usize)),
    holds,
    lower,
    example: ["PillArrow~2~R1C1~R1C2~R1C3~R1C4", "1257", "1258"],
    extras: Extras { title: Some("arrow from a pill of {n} cells"), reach, fault, ..Extras::NONE },
};

fn reach(rule: &Rule, _: Shape) -> Vec<Cell> {
    let mut cells = rule.cells.clone();
    cells[..rule.numbers[0] as usize].shared_sort();
    cells
}

fn holds(it: &Reading) -> bool {
    let (pill, shaft) = it.digits.split_at(it.numbers[0] as usize);
    let places: Vec<i32> = (0..pill.len() as u32).rev().map(|place| 10i32.pow(place)).collect();
    pill[1..].iter().all(|&digit| digit <= 9)
        && Span::all_meet([it.weighted_sum(pill, &places), it.sum(shaft)])
}

fn lower(rule: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let (pill, shaft) = cells.split_at(rule.numbers[0] as usize);
    let figures =
        pill[1..].iter().map(|&cell| Constraint::Domain(cell, layout.digits_where(|digit| digit <= 9)));
    let number = pill.iter().rev().zip(0..).map(|(&cell, power)| (10i32.pow(power), cell));
    all(figures.chain([Constraint::Linear(Sum::new(number.chain(shaft.iter().map(|&cell| (-1, cell))), 0))]))
}

fn fault(rule: &Rule, _: &Outline) -> Option<String> {
    match rule.numbers[0] as usize {
        pill @ 2..=4 => (rule.cells.len() <= pill).then(|| format!("needs at least {} cells", pill + 1)),
        _ => Some("needs a pill of 2 to 4 cells".into()),
    }
}
