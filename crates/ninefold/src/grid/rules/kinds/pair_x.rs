use super::pair;
use super::prelude::*;
use crate::grid::rules::relation;

/// A table binds each cell to every later one.
pub static PAIR_X: Kind = Kind {
    name: "PairX",
    parameters: &[TableAndLines],
    noun: "table of pairs",
    law: "allows only its own pairs",
    meaning: "each digit and any later one",
    figure: pair::figure,
    holds: |it| it.all_pairs(|a, b| relation::allows(it.numbers, it.layout.shape, a, b)),
    lower,
    example: ["PairX~G~~R1C1~R1C2", "13", "14"],
    extras: Extras { reword, cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] = &[Cue::new(Look::Line, "nabner|no 2 |no pair&nabner|consecutive")
    .usually(Colour::Yellow)
    .in_any_order()
    .making(|it, shape| vec![nabner(shape).moved_to(it.cells.clone())])];

pub fn nabner(shape: Shape) -> Rule {
    let mut rule = pair::named("nabner", shape, |a, b| a.abs_diff(b) >= 2, []);
    rule.kind = &PAIR_X;
    rule
}

/// The state is the digits that are ruled out. If those make too many, each two cells are bound apart.
fn lower(rule: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let (table, shape) = (rule.numbers.clone(), layout.shape);
    let allows = move |a, b| relation::allows(&table, shape, a, b);
    let banned: Vec<u64> = layout.values.iter().map(|&a| layout.digits_where(|b| !allows(a, b)).0).collect();
    let least = layout.least();
    let whole = automaton(cells, move |_, (_, ruled_out), digit| {
        (ruled_out >> (digit - least) & 1 == 0).then(|| (0, ruled_out | banned[(digit - least) as usize]))
    });
    let pairs = (0..cells.len())
        .flat_map(|at| rule.cells[at + 1..].iter().map(move |&later| [rule.cells[at], later]));
    whole.or_if_over(4 * SMALL_DIAGRAM, each_pair(pairs, layout, allows))
}

fn reword(rule: &Rule, shape: Shape, words: &mut Words) {
    if relation::is_symmetric(&rule.numbers, shape) {
        words.meaning = "any two digits".into();
    }
    pair::reword(rule, shape, words);
}
