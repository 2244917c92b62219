use super::prelude::*;
use crate::grid::rules::Machine;

/// An automaton accepts the digits, read in order, with a symbol of its own between two segments.
pub static NFA: Kind = Kind {
    name: "NFA",
    parameters: &[AutomatonAndLines],
    noun: "setter's rule",
    law: "allows only its own sequences",
    meaning: "in that order, they obey the setter's rule{name}",
    figure: |_, _| Figure::Words,
    holds,
    lower,
    example: ["NFA~RJRhlA~_~R1C1~R1C2", "12", "14"],
    extras: Extras::NONE,
};

pub(super) fn holds(it: &Reading) -> bool {
    let segments: Vec<&[i32]> = sets(it.digits, it.numbers).collect();
    let accepts = |machine: &Machine| {
        let symbol =
            |value: i32| (value - it.layout.least()) as usize + machine.first_symbol(it.layout.shape);
        machine.accepts(segments.join(&(it.layout.greatest() + 1)).into_iter().map(symbol))
    };
    it.blanks() > 0 || it.machine.is_some_and(accepts)
}

pub(super) fn lower(rule: &Rule, cells: &[usize], _: &Layout) -> Constraint {
    let machine = rule.machine.clone().expect("its parameter gives it one");
    let (mut partings, mut end) = (vec![0; cells.len() + 1], 0);
    for &length in &rule.numbers[..rule.numbers.len() - 1] {
        end += length as usize;
        partings[end] += 1;
    }
    Constraint::Machine(Reader { machine, cells: cells.into(), partings })
}
