use super::prelude::*;

/// The cells are so many equal sets, which all hold the same digits in any order.
pub static SAME_VALUES: Kind = Kind {
    name: "SameValues",
    parameters: &[Number, Cells(2)],
    noun: "clone",
    law: "has the same digits in each set",
    meaning: "they hold the same digits, in any order",
    figure: |rule, _| Figure::Groups('=', vec![length(rule); rule.numbers[0] as usize]),
    holds,
    lower,
    example: ["SameValues~2~R1C1~R1C2~R5C4~R5C5", "1221", "1223"],
    extras: Extras { title: Some("clone in {n} sets"), reword, fault, cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] = &[Cue::new(Look::Shading, "clone").making(clones)];

/// Shaded pieces of one size match cell for cell.
fn clones(shaded: &Drawn, _: Shape) -> Vec<Rule> {
    let (pieces, mut rules) = (shaded.pieces(), Vec::new());
    for (at, piece) in pieces.iter().enumerate() {
        let copy = pieces[..at].iter().find(|other| other.len() == piece.len());
        rules.extend(copy.into_iter().flatten().zip(piece).map(|(&a, &b)| SAME_VALUES.with([2], [a, b])));
    }
    rules
}

fn length(rule: &Rule) -> usize {
    rule.cells.len() / rule.numbers[0] as usize
}

fn holds(it: &Reading) -> bool {
    let sets = it.digits.chunks(it.digits.len() / it.numbers[0] as usize);
    sets.clone().all(|a| sets.clone().all(|b| may_include(b, a)))
}

fn lower(rule: &Rule, cells: &[usize], _: &Layout) -> Constraint {
    match cells.split_at(length(rule)) {
        ([_], _) => chain(cells, |a, b| a == b),
        (first, others) => all((others.chunks(first.len())).flat_map(|other| {
            [equal_sums(first, other), Constraint::SameDigits(first.into(), other.into())]
        })),
    }
}

fn reword(rule: &Rule, _: Shape, words: &mut Words) {
    if length(rule) == 1 {
        words.meaning = "they hold the same digit".into();
    }
}

fn fault(rule: &Rule, _: &Outline) -> Option<String> {
    let (count, sets) = (rule.cells.len(), rule.numbers[0] as usize);
    (sets < 2 || !count.is_multiple_of(sets))
        .then(|| format!("cannot divide {count} cells into {sets} equal sets"))
}
