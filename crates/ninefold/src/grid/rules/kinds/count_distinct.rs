use super::chaos_construction::LABELS;
use super::prelude::*;

/// The most regions' numbers that are compared two by two.
const MOST_COMPARED: usize = 16;

/// The first cell's digit says how many different digits the others hold.
pub static COUNT_DISTINCT: Kind = Kind {
    name: "CountDistinct",
    parameters: &[Cells(2)],
    noun: "count of digits",
    law: "has as many different digits as its first cell says",
    meaning: "the first digit counts the different digits among the rest",
    figure: |_, _| Figure::Words,
    holds: |it| {
        let found = it.layout.values.iter().filter(|digit| it.digits[1..].contains(digit)).count() as i32;
        it.digits[0] == BLANK || (found..=found + it.blanks() as i32).contains(&it.digits[0])
    },
    lower,
    example: ["CountDistinct~R1C1~R2C4~R5C5~R8C8", "2343", "2345"],
    extras: Extras::NONE,
};

/// The count is read last, so the state is only the digits that have been seen.
fn lower(rule: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    if cells.len() <= 1 + MOST_COMPARED && rule.cells[1..].iter().all(|cell| cell.numbered(0) == LABELS) {
        return count_regions(cells[0], &cells[1..], layout.least());
    }
    let last = cells.len() - 1;
    automaton(&[&cells[1..], &cells[..1]].concat(), move |at, (_, seen), digit| {
        (at < last || seen.count_ones() as i32 == digit).then_some((0, seen | 1 << digit))
    })
}

/// A cell is in a new region if it shares none with an earlier one. The state is how many are still to come, and 1 if
/// this cell has been found to share one.
fn count_regions(count: usize, labels: &[usize], no: i32) -> Constraint {
    let pairs = || (1..labels.len()).flat_map(|cell| (0..cell).map(move |earlier| (earlier, cell)));
    let is_last: Vec<bool> = pairs().map(|(earlier, cell)| earlier + 1 == cell).collect();
    let step = move |at: usize, (left, shares): State, digit: i32| {
        let (left, shares) = match at.checked_sub(1).map(|pair| (is_last[pair], shares == 1 || digit != no)) {
            None => (digit - 1, false),
            Some((true, shares)) => (left - i32::from(!shares), false),
            Some((false, shares)) => (left, shares),
        };
        (left == 0 || (left > 0 && at < is_last.len())).then_some((left, shares.into()))
    };
    let facts = pairs().map(|(earlier, cell)| Fact::Same(labels[earlier], labels[cell])).collect();
    Constraint::About(facts, Box::new(move |facts| automaton(&[&[count], facts].concat(), step)))
}
