//! Wings: a pivot `xy` or `xyz` sees pincers `xz` and `yz`, so one of those that have `z` holds it.

use std::ops::ControlFlow;

use crate::logic::bits::count;
use crate::logic::reasons::Pattern;
use crate::logic::sink::{Sink, offer};
use crate::logic::{Board, Step, Technique};

pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    let marks = &board.marks;
    let width = if technique == Technique::XyWing { 2 } else { 3 };
    let mut pincers = Vec::with_capacity(board.geometry.peers[0].len());
    for pivot in (0..marks.len()).filter(|&cell| count(marks[cell].0) == width) {
        let is_pincer =
            |&&peer: &&usize| count(marks[peer].0) == 2 && count((marks[peer] | marks[pivot]).0) == 3;
        pincers.clear();
        pincers.extend(board.geometry.peers[pivot].iter().filter(is_pincer));
        for (index, &a) in pincers.iter().enumerate() {
            for &b in &pincers[index + 1..] {
                let common: crate::DigitSet = marks[a] & marks[b];
                let Some(digit) = common.single().filter(|_| marks[a] | marks[b] == marks[pivot] | common)
                else {
                    continue;
                };
                let holders = &[a, b, pivot][..width];
                let reason = || Pattern::Wing {
                    cells: [pivot, a, b].map(|cell| (board.cell(cell), marks[cell])),
                    digit,
                };
                offer(Step::eliminating(technique, board.seen_by_all(holders, digit), reason), sink)?;
            }
        }
    }
    ControlFlow::Continue(())
}
