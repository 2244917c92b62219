//! Where every forcing chain starts, and the step in which it ends.

use crate::logic::candidates::Literal;
use crate::logic::reasons::Argument;
use crate::logic::step::{Inferences, Reason};
use crate::logic::{Board, Step, Technique};

/// For each candidate, the assumption about it that the solution denies.
pub(super) fn false_assumptions(board: &Board, solution: &[u8]) -> impl Iterator<Item = Literal> {
    Literal::all_on(board).map(|on| if solution[on.cell()] == on.digit() { !on } else { on })
}

/// The step that makes a literal true.
pub(super) fn conclude(
    technique: Technique,
    board: &Board,
    literal: Literal,
    argument: Argument,
    chains: Vec<Inferences>,
) -> Step {
    let (candidate, reason) = (literal.fact(board).candidate, Reason::Forcing(argument, chains));
    if literal.is_on() {
        return Step::placing(technique, candidate, reason);
    }
    Step::eliminating(technique, vec![candidate], || reason).expect("there is an elimination")
}
