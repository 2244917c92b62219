//! A cell or a digit with only one choice left.

use std::ops::ControlFlow;

use crate::logic::reasons::Pattern;
use crate::logic::sink::Sink;
use crate::logic::{Board, Step, Technique};

/// The last empty cell of a house.
pub(super) fn full_house(board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    for house in board.houses() {
        if board.empty_cells(house) == 1 {
            let cell = board.geometry.members[house]
                .iter()
                .copied()
                .find(|&cell| board.digits[cell] == 0)
                .unwrap_or(0);
            for digit in board.marks[cell].iter() {
                sink(Step::placing(
                    Technique::FullHouse,
                    board.candidate(cell, digit),
                    Pattern::FullHouse(board.house(house)),
                ))?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// A digit's last place in a house. It is easier to see in a box than in a line.
pub(super) fn hidden(board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    for house in board.houses() {
        for (digit, places) in board.places_in(house).filter(|(_, places)| places.is_power_of_two()) {
            let placement =
                board.candidate(board.geometry.members[house][places.trailing_zeros() as usize], digit);
            let step =
                Step::placing(Technique::HiddenSingle, placement, Pattern::HiddenSingle(board.house(house)));
            sink(step.harder_by(if house < board.size() { 0 } else { 3 }))?;
        }
    }
    ControlFlow::Continue(())
}

/// A cell's last candidate.
pub(super) fn naked(board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    for (cell, marks) in board.marks.iter().enumerate() {
        if let Some(digit) = marks.single() {
            sink(Step::placing(Technique::NakedSingle, board.candidate(cell, digit), Pattern::NakedSingle))?;
        }
    }
    ControlFlow::Continue(())
}
