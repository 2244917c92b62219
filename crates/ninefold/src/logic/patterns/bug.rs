//! The bivalue universal grave: a grid in which every open cell has two candidates, and every candidate
//! two places in each of its houses, has no solution or more than one.

use super::deadly::Deadly;
use crate::grid::DigitSet;
use crate::logic::bits::count;
use crate::logic::{Board, Step, Technique};

pub(super) fn easiest(board: &Board) -> Option<Step> {
    let deadly = Deadly {
        board,
        technique: Technique::Bug,
        cells: &[],
        digits: DigitSet::default(),
        guarded: guardians(board)?,
    };
    // The scale takes the first of these that it finds, which is not always the smallest subset.
    let with_subset =
        |kind| (2..=6).find_map(|size| Some(deadly.naked_set(size, Some(kind))?.harder_by(size)));
    (deadly.one_cell())
        .or_else(|| Some(deadly.one_digit().or_else(|| deadly.locked())?.harder_by(1)))
        .or_else(|| (0..3).find_map(with_subset))
}

/// The candidates without which the grid would be a grave. Only the plain case is found: a digit has more than two
/// places in a house, and just one of them is in a cell with more than two candidates.
fn guardians(board: &Board) -> Option<Vec<(usize, DigitSet)>> {
    let houses = 0..3 * board.size();
    let mut guardians = Vec::new();
    for house in houses.clone() {
        for (digit, _) in board.places_in(house).filter(|&(_, places)| count(places) > 2) {
            let mut crowded = board.holders(house, digit).filter(|&cell| count(board.marks[cell].0) > 2);
            let cell = crowded.next()?;
            if crowded.next().is_none() {
                guardians.push((cell, digit));
            }
        }
    }
    let mut grave = board.clone();
    guardians.into_iter().for_each(|(cell, digit)| grave.remove(cell, digit));
    let is_paired = |before: u64, after: u64| before == 0 || count(after) == 2;
    let cells = || board.marks.iter().zip(&grave.marks);
    let is_grave = cells().all(|(before, after)| is_paired(before.0, after.0))
        && houses
            .flat_map(|house| board.places_in(house).zip(grave.places_in(house)))
            .all(|(before, after)| is_paired(before.1, after.1));
    let extras = cells().map(|(&before, &after)| before - after).enumerate();
    is_grave.then(|| extras.filter(|(_, extra)| !extra.is_empty()).collect())
}
