//! A variant's rules as weak links: two candidates that no way to fill a part has together.

use crate::grid::Candidate;
use crate::logic::Board;
use crate::logic::candidates::{CandidateSet, Literal};
use crate::logic::compiled::Part;

/// The most cells in a sum of innies and outies that gives links.
const LONGEST_SUM: usize = 3;

pub(super) fn parts(board: &Board) -> impl Iterator<Item = &Part> {
    let sums = board.remainders().iter().filter(|part| part.cells.len() <= LONGEST_SUM);
    board.rules.iter().flat_map(|rules| rules.open_parts(&board.digits)).chain(sums)
}

/// What a part rules out if a candidate is true.
pub(super) fn banned_by(
    board: &Board,
    part: &Part,
    cell: usize,
    digit: u8,
) -> impl Iterator<Item = Candidate> {
    let digits = part.support(&board.domains_with(&part.cells, cell, digit)).digits;
    board.all_but(part, &digits).into_iter().filter(move |it| board.index(it.cell) != cell)
}

/// For each candidate, at `9 * cell + digit - 1`, what the rules rule out if it is true.
pub(super) fn table(board: &Board) -> Vec<CandidateSet> {
    let mut table = vec![CandidateSet::default(); 9 * board.marks.len()];
    for part in parts(board) {
        for (cell, digit) in
            part.cells.iter().flat_map(|&cell| board.marks[cell].iter().map(move |it| (cell, it)))
        {
            for banned in banned_by(board, part, cell, digit) {
                table[9 * cell + usize::from(digit) - 1]
                    .insert(Literal::on(board.index(banned.cell), banned.digit));
            }
        }
    }
    table
}
