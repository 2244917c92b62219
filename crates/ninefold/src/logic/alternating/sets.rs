//! Almost locked sets: cells with one digit more than cells, none of which they can hold twice.

use crate::grid::DigitSet;
use crate::logic::Board;
use crate::logic::bits::cells_in;
use crate::sort::SharedSort;

/// Some cells, and the digits that they have between them.
type Set = (u128, DigitSet);

/// Those of several cells in one house and, if asked for, the bent ones. Smallest first.
pub(super) fn almost_locked(board: &Board, with_bent: bool) -> Vec<Set> {
    let mut sets = in_houses(board);
    if with_bent {
        let bent: Vec<Set> = sets.iter().flat_map(|&set| bent(board, set)).collect();
        sets.extend(bent);
    }
    sets.shared_sort_by_key(|&(cells, digits)| (digits.len(), cells));
    sets.dedup();
    sets
}

fn in_houses(board: &Board) -> Vec<Set> {
    let (mut sets, mut subsets) = (Vec::new(), Vec::<Set>::new());
    for &house in &board.geometry.member_sets {
        subsets.clear();
        subsets.push(Set::default());
        for cell in cells_in(house).filter(|&cell| board.marks[cell].len() > 1) {
            for index in 0..subsets.len() {
                subsets.push((subsets[index].0 | 1 << cell, subsets[index].1 | board.marks[cell]));
            }
        }
        let is_almost_locked =
            |&&(cells, digits): &&Set| digits.len() > 2 && digits.len() == cells.count_ones() as usize + 1;
        sets.extend(subsets.iter().filter(is_almost_locked));
    }
    sets
}

/// The bent sets that a set makes with one more cell, from any house. That cell must bring one new digit, and see
/// every place in the set of its other digits, so that none can repeat.
/// A cell with two candidates is left out, since it is a link of its own.
fn bent(board: &Board, (cells, digits): Set) -> impl Iterator<Item = Set> {
    let peers = &board.geometry.peer_sets;
    let near = cells_in(cells).fold(0, |near, cell| near | peers[cell]) & !cells;
    let joins = move |&cell: &usize| {
        let marks = board.marks[cell];
        marks.len() > 2
            && (marks - digits).len() == 1
            && cells_in(cells & !peers[cell]).all(|unseen| (board.marks[unseen] & marks).is_empty())
    };
    cells_in(near).filter(joins).map(move |cell| (cells | 1 << cell, digits | board.marks[cell]))
}
