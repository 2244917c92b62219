//! Fish: in some rows a digit lies in just as many columns, so it is ruled out of the rest of those
//! columns. Likewise with rows and columns exchanged.

use std::ops::ControlFlow;

use super::{Sink, closed_sets, offer};
use crate::grid::{DigitSet, ones};
use crate::logic::reason::Reason;
use crate::logic::{Board, Step, Technique};

pub(super) fn find(technique: Technique, lines: usize, board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    let (rows, columns) = (board.size(), 2 * board.size());
    for (first_base, first_cover) in [(columns, rows), (rows, columns)] {
        for digit in 1..=board.size() as u8 {
            let places = (0..board.size()).map(|line| board.places(first_base + line, digit));
            closed_sets(places, lines, &mut |base, cover| {
                let outside = |line| {
                    board
                        .geometry
                        .cells_at(first_cover + line, board.places(first_cover + line, digit) & !base)
                };
                let eliminations = board.among(ones(cover).flat_map(outside), DigitSet::only(digit));
                let reason = || {
                    let houses =
                        |first: usize, lines| ones(lines).map(|line| board.house(first + line)).collect();
                    let cells = ones(base)
                        .flat_map(|line| board.holders(first_base + line, digit))
                        .map(|cell| board.cell(cell));
                    Reason::Fish {
                        digit,
                        base: houses(first_base, base),
                        cover: houses(first_cover, cover),
                        cells: cells.collect(),
                    }
                };
                offer(Step::eliminating(technique, eliminations, reason), sink)
            })?;
        }
    }
    ControlFlow::Continue(())
}
