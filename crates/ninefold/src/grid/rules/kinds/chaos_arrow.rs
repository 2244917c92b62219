use super::chaos_construction::{label_of, needs_labels};
use super::prelude::*;

/// The first cell counts the cells that are seen along some arms before their region ends. The arms start at one cell,
/// which is counted unless the number is 1. With none given, they run from the first cell in all four directions.
pub static CHAOS_ARROW: Kind = Kind {
    name: "ChaosArrow",
    parameters: &[ControlAndSets],
    noun: "chaos arrow",
    law: "counts the cells that it sees in its region",
    meaning: "the first counts the cells that are seen along the arms before the region ends",
    figure: |_, _| Figure::Words,
    holds,
    lower,
    example: ["ChaosConstruction.ChaosArrow~R1C1~0", "", ""],
    extras: Extras {
        reword: |rule, _, words| {
            words.meaning +=
                if rule.numbers[0] == 0 { ", with their start" } else { ", without their start" };
        },
        reach: |rule, shape| [&rule.cells[..1], &arms(rule, shape).concat()].concat(),
        fault: |rule, outline| {
            let meet = || arms(rule, outline.shape).windows(2).all(|pair| pair[0][0] == pair[1][0]);
            needs_labels(rule, outline).or_else(|| needs(meet(), "arms that start at one cell"))
        },
        ..Extras::NONE
    },
};

fn arms(rule: &Rule, shape: Shape) -> Vec<Vec<Cell>> {
    let arm = |step| shape.ray(rule.cells[0], step).map(|cell| label_of(cell, shape)).collect();
    match rule.cells.len() {
        1 => [(0, -1), (0, 1), (-1, 0), (1, 0)].map(arm).into(),
        _ => sets(&rule.cells[1..], &rule.numbers[1..]).map(Vec::from).collect(),
    }
}

fn holds(it: &Reading) -> bool {
    let lengths: Vec<i32> = match &it.numbers[1..] {
        [] => it.cells[1..].chunk_by(|_, &next| next != it.cells[1]).map(|arm| arm.len() as i32).collect(),
        given => given.into(),
    };
    let seen = |arm: &[i32]| arm[1..].iter().take_while(|&&label| label == arm[0]).count() as i32;
    it.blanks() > 0
        || it.digits[0] + it.numbers[0] == 1 + sets(&it.digits[1..], &lengths).map(seen).sum::<i32>()
}

/// It reads whether each cell of an arm is in the region of the one before. The state is how many are still to be
/// seen, and 1 once this arm's region has ended.
fn lower(rule: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let arms: Vec<Vec<usize>> = arms(rule, layout.shape).iter().map(|arm| layout.numbers(arm)).collect();
    let facts: Vec<Fact> =
        arms.iter().flat_map(|arm| arm.windows(2)).map(|pair| Fact::Same(pair[0], pair[1])).collect();
    let is_last = arms.iter().flat_map(|arm| (1..arm.len()).map(|at| at + 1 == arm.len()));
    let is_last: Vec<bool> = [true].into_iter().chain(is_last).collect();
    let (control, offset, no) = (cells[0], rule.numbers[0], layout.least());
    let most = layout.shape.region_size() as i32 - 1;
    let counted = move |facts: &[usize]| {
        automaton(&[&[control], facts].concat(), move |at, (left, has_ended), digit| {
            let has_ended = has_ended == 1 || digit == no;
            let left = if at == 0 { digit + offset - 1 } else { left - i32::from(!has_ended) };
            let fits = (0..=most.min((is_last.len() - 1 - at) as i32)).contains(&left);
            fits.then_some((left, (has_ended && !is_last[at]).into()))
        })
    };
    Constraint::About(facts, Box::new(counted))
}
