//! Locked candidates: where a box and a line cross, a digit that one of them has nowhere else is ruled
//! out of the rest of the other. From the box it is pointing; from the line, claiming.
//! A variant's houses cross likewise.

use std::ops::ControlFlow;

use super::Focus;
use crate::grid::DigitSet;
use crate::logic::reasons::Pattern;
use crate::logic::sink::{Sink, offer};
use crate::logic::{Board, Step, Technique};

pub(super) fn find(technique: Technique, board: &Board, focus: Focus, sink: &mut Sink) -> ControlFlow<()> {
    let from_line = matches!(technique, Technique::Claiming | Technique::DirectClaiming);
    let is_direct = matches!(technique, Technique::DirectPointing | Technique::DirectClaiming);
    for crossing in &board.geometry.crossings {
        let ((house, shared), (other, shared_in_other)) =
            (crossing[usize::from(from_line)], crossing[usize::from(!from_line)]);
        let is_locked = |&digit: &u8| {
            let (places, beyond) =
                (board.places(house, digit), board.places(other, digit) & !shared_in_other);
            (places & !shared == 0) & (places != 0) & (beyond != 0)
        };
        for digit in focus.digits_in(house, board).iter().filter(is_locked) {
            let beyond = board.places(other, digit) & !shared_in_other;
            let victims = board.geometry.cells_at(other, beyond);
            let reason = |single_in| {
                let cells = board.holders(house, digit).map(|cell| board.cell(cell)).collect();
                Pattern::Locked {
                    digit,
                    house: board.house(house),
                    other: board.house(other),
                    cells,
                    single_in,
                }
            };
            if !is_direct {
                offer(
                    Step::eliminating(technique, board.among(victims, DigitSet::only(digit)), || {
                        reason(None)
                    }),
                    sink,
                )?;
                continue;
            }
            // The direct form: a house of the first one's kind is left with one place for the digit.
            for &(third, _) in
                victims.clone().filter_map(|cell| board.geometry.homes[cell].get(house / board.size()))
            {
                let mut left =
                    board.holders(third, digit).filter(|&cell| !victims.clone().any(|victim| victim == cell));
                if let (Some(cell), None) = (left.next(), left.next()) {
                    sink(Step::placing(
                        technique,
                        board.candidate(cell, digit),
                        reason(Some(board.house(third))),
                    ))?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
