use super::prelude::*;

/// Every square of four cells has a digit from each third of the digits.
pub static GLOBAL_ENTROPY: Kind = Kind {
    name: "GlobalEntropy",
    parameters: &[],
    noun: "global-entropy rule",
    law: "puts a low, a middle and a high digit in every 2x2 square",
    meaning: "Every 2x2 square has a digit from the lowest third, one from the middle and one from the highest",
    figure: |_, _| Figure::Words,
    holds,
    lower,
    example: ["GlobalEntropy", "1592", "1234"],
    extras: Extras {
        title: Some("global entropy"),
        pieces: |_, layout| squares(layout.shape).collect(),
        fault: |_, shape| (shape.size() % 3 != 0).then(|| "needs digits that divide into thirds".into()),
        tool: Some(("Global entropy", Selection::Nothing)),
        ..Extras::NONE
    },
};

fn squares(shape: Shape) -> impl Iterator<Item = Vec<Cell>> {
    let corners = [(0, 0), (0, 1), (1, 0), (1, 1)];
    shape.cells().filter_map(move |cell| {
        corners.iter().map(|&(down, across)| shape.step(cell, down, across)).collect()
    })
}

fn holds(it: &Reading) -> bool {
    let is_missing = |third: &&[i32]| !it.digits.iter().any(|digit| third.contains(digit));
    it.layout.values.chunks(it.layout.values.len() / 3).filter(is_missing).count() <= it.blanks()
}

/// The state has a bit for each third that has been seen.
fn lower(_: &Rule, _: &[usize], layout: &Layout) -> Constraint {
    let width = layout.greatest() / 3;
    all(squares(layout.shape).map(|square| {
        automaton(&layout.numbers(&square), move |at, (seen, _), digit| {
            let seen = seen | 1 << ((digit - 1) / width);
            (seen.count_ones() as usize >= at).then_some((seen, 0))
        })
    }))
}
