//! Aligned exclusion: try every way to fill two or three cells. A way fails if it leaves a cell that sees
//! them all with no candidate; that cell is a witness. A candidate that is only in ways that fail goes.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use crate::grid::{DigitSet, ones};
use crate::logic::bits::{cells_in, count};
use crate::logic::reasons::Pattern;
use crate::logic::sink::{Sink, offer};
use crate::logic::{Board, Step, Technique};

/// For each open cell, its peers that have at most so many candidates, and so could be witnesses.
fn witnesses(board: &Board, digits: usize) -> Vec<u128> {
    let cells = 0..board.geometry.peer_sets.len();
    let small: u128 = cells
        .clone()
        .filter(|&cell| (2..=digits).contains(&count(board.marks[cell].0)))
        .map(|cell| 1 << cell)
        .sum();
    cells
        .map(|cell| if board.marks[cell].is_empty() { 0 } else { board.geometry.peer_sets[cell] & small })
        .collect()
}

/// Gives `visit` each pair of cells with at least two witnesses in common, the later cell ascending.
/// With one witness, it would be a simpler pattern.
fn aligned(witnesses: &[u128], mut visit: impl FnMut(usize, usize) -> ControlFlow<()>) -> ControlFlow<()> {
    let mut earlier = ArrayVec::<usize, 81>::new();
    for b in (0..witnesses.len()).filter(|&cell| has_two(witnesses[cell])) {
        let partners =
            earlier.iter().fold(0, |all, &a| all | u128::from(has_two(witnesses[a] & witnesses[b])) << a);
        cells_in(partners).try_for_each(|a| visit(a, b))?;
        earlier.push(b);
    }
    ControlFlow::Continue(())
}

fn has_two(cells: u128) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

pub(super) fn pairs(board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    let witnesses = witnesses(board, 2);
    aligned(&witnesses, |a, b| {
        offer(exclude(Technique::AlignedPairExclusion, board, [a, b], witnesses[a] & witnesses[b]), sink)
    })
}

/// The third cell is a witness of one of the first two. Only those that a `changed` cell bears on are tried.
pub(super) fn triplets(board: &Board, changed: u128, sink: &mut Sink) -> ControlFlow<()> {
    let witnesses = witnesses(board, 3);
    aligned(&witnesses, |a, b| {
        if (witnesses[a] | witnesses[b] | 1 << a | 1 << b) & changed == 0 {
            return ControlFlow::Continue(());
        }
        // A third cell must see two of the pair's witnesses.
        let peers = cells_in(witnesses[a] & witnesses[b]).map(|witness| board.geometry.peer_sets[witness]);
        let (_, twice) = peers.fold((0, 0), |(once, twice), peers| (once | peers, twice | (once & peers)));
        for c in cells_in((witnesses[a] | witnesses[b]) & twice & !(1 << a | 1 << b)) {
            let is_repeat = c < b && (witnesses[a] | witnesses[c]) >> b & 1 == 1;
            if !is_repeat {
                let common = witnesses[a] & witnesses[b] & witnesses[c];
                offer(exclude(Technique::AlignedTripletExclusion, board, [a, b, c], common), sink)?;
            }
        }
        ControlFlow::Continue(())
    })
}

fn exclude<const N: usize>(
    technique: Technique,
    board: &Board,
    cells: [usize; N],
    witnesses: u128,
) -> Option<Step> {
    let marks = cells.map(|cell| board.marks[cell].0);
    let reach = marks.iter().fold(0, |reach, marks| reach | marks);
    let is_relevant = |witness: usize| u128::from(board.marks[witness].0 & !reach == 0) << witness;
    let relevant = cells_in(witnesses).map(is_relevant).sum();
    if !has_two(relevant) {
        return None;
    }
    let mut needs = ArrayVec::<u64, 81>::new();
    cells_in(relevant).for_each(|witness| needs.push(board.marks[witness].0));
    let sees = cells.map(|a| cells.map(|b| board.geometry.peer_sets[a] >> b & 1 == 1));
    let possible = Trial { marks, sees, needs: &needs }.possible();
    if possible == marks {
        return None;
    }
    let impossible = |(cell, possible): (usize, u64)| board.among([cell], DigitSet(!possible));
    Step::eliminating(technique, cells.into_iter().zip(possible).flat_map(impossible).collect(), || {
        Pattern::Exclusion {
            cells: cells.map(|cell| board.cell(cell)).into(),
            witnesses: cells_in(relevant).map(|cell| (board.cell(cell), board.marks[cell])).collect(),
        }
    })
}

/// Tries every way to fill some cells. A digit is one bit here.
struct Trial<'a, const N: usize> {
    marks: [u64; N],
    sees: [[bool; N]; N],
    /// The witnesses' candidates.
    needs: &'a [u64],
}

impl<const N: usize> Trial<'_, N> {
    /// For each cell, the digits that some way uses.
    fn possible(&self) -> [u64; N] {
        let mut possible = [0; N];
        for first in ones(self.marks[0]).map(|digit| 1 << digit) {
            let seconds = self.options(1, [first, 0]);
            if N == 2 {
                possible[0] |= if seconds == 0 { 0 } else { first };
                possible[1] |= seconds;
                continue;
            }
            for second in ones(seconds).map(|digit| 1 << digit) {
                if possible[0] & first != 0
                    && possible[1] & second != 0
                    && possible[N - 1] == self.marks[N - 1]
                {
                    continue;
                }
                let thirds = self.options(2, [first, second]);
                if thirds != 0 {
                    possible
                        .iter_mut()
                        .zip([first, second, thirds])
                        .for_each(|(possible, digits)| *possible |= digits);
                }
            }
        }
        possible
    }

    /// What a cell can hold after those before it: no digit that it sees, and no witness's last.
    #[inline]
    fn options(&self, cell: usize, [first, second]: [u64; 2]) -> u64 {
        let seen = if self.sees[cell][0] { first } else { 0 } | if self.sees[cell][1] { second } else { 0 };
        let left = self.needs.iter().map(|needs| needs & !(first | second));
        self.marks[cell]
            & !left
                .fold(seen, |barred, left| barred | if left & left.wrapping_sub(1) == 0 { left } else { 0 })
    }
}
