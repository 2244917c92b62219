use super::prelude::*;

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
    it.blanks() > 0
        || it.machine.is_some_and(|machine| machine.accepts(segments.join(&(it.layout.greatest() + 1))))
}

/// The state is that of the machine's table.
pub(super) fn lower(rule: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let machine = rule.machine.clone().expect("its parameter gives it one");
    // Before each cell, and after the last, how many segments end. One may be empty.
    let (mut partings, mut end) = (vec![0; cells.len() + 1], 0);
    for &length in &rule.numbers[..rule.numbers.len() - 1] {
        end += length as usize;
        partings[end] += 1;
    }
    let parting = layout.greatest() + 1;
    automaton(cells, move |at, (state, _), digit| {
        let parted =
            |state, at: usize| (0..partings[at]).try_fold(state, |state, _| machine.step(state, parting));
        let state = machine.step(parted(state, at)?, digit)?;
        (at + 2 < partings.len() || machine.is_accepting(parted(state, at + 1)?)).then_some((state, 0))
    })
}
