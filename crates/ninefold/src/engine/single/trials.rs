//! How well a puzzle withstands trial and error, which tells the hardest from the merely hard.
//!
//! A trial places a false candidate and sweeps. If that ends in a contradiction, the candidate goes. Trials get more
//! sweeps whenever they have all failed, as a rating's chains get longer. Every layout sweeps alike, so the result is the
//! same on any CPU.

use super::layout::Boxes;
use super::rule;
use crate::engine::tally::ALL;
use crate::engine::triads::cell_at;
use crate::grid::ones;

/// The sweeps that a trial gets at each stage.
const STAGES: [u32; 7] = [2, 3, 4, 5, 6, 8, 16];

/// The false candidates that are left after each stage, added up.
#[inline(always)]
pub(super) fn hardness<B: Boxes>(simd: B::Simd, digits: &[u8; 81], solution: &[u8]) -> u32 {
    let (root, mut diagonal) = (B::from_digits(simd, digits), [0; 81]);
    (0..9).for_each(|number| diagonal[cell_at(number, number)] = ALL);
    let diagonal = B::from_marks(simd, &diagonal);
    // Each of `boxes` has one full field.
    let (boxes, mut grid) = (B::join(&diagonal, &diagonal), B::join(&root, &root));
    let (mut hardness, mut stage, mut next) = (0, 0, 0);
    'stages: while let Some(&sweeps) = STAGES.get(stage) {
        rule::settle(&mut grid, 1, u32::MAX, false);
        let (marks, mut survivors) = (B::to_marks(&B::node(&grid, 0)), 0);
        // Once round the grid, from where the last candidate went.
        for index in (next..81).chain(0..next) {
            let (number, place) = (index / 9, index % 9);
            let cell = cell_at(number, place);
            for digit in ones((marks[cell] & !(1 << (solution[cell] - 1))).into()) {
                let (own, mut trial) = (boxes[number] & grid[0].splat(1 << digit), grid);
                trial[place] = grid[place] & (own | !boxes[number]);
                let slots = rule::settle(&mut trial, 1, sweeps, false);
                if slots.settled | slots.moving == 0 {
                    (grid[place], next) = (grid[place] & !own, index);
                    continue 'stages;
                }
                survivors += 1;
            }
        }
        if survivors == 0 {
            break;
        }
        (hardness, stage) = (hardness + survivors, stage + 1);
    }
    hardness
}
