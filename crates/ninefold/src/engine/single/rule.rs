//! The rule: one branch-free sweep over the whole grid, repeated until it stops paying.

use super::layout::Boxes;
use crate::engine::each::{nine, three};
use crate::engine::tally::ALL;
use crate::engine::triads::{closure, column_triads, once, row_triads, two_of};

/// A cell with one candidate removes it from the rest of its box. Closure carries that along the lines.
#[inline(always)]
fn naked_singles<B: Boxes>(grid: &[B; 9], singles: &[B; 9], placed: B) -> [B; 9] {
    nine!(|place| (grid[place] & !placed) | singles[place])
}

/// Not zero in a box where two cells are down to the same digit: their sum is then not their union.
#[inline(always)]
fn repeats<B: Boxes>(singles: &[B; 9], placed: B) -> B {
    let [a, b, c] = three!(|i| singles[3 * i] + singles[3 * i + 1] + singles[3 * i + 2]);
    (a + b + c) ^ placed
}

#[inline(always)]
fn close_bands<B: Boxes>(rows: [B; 3]) -> [B; 3] {
    let beside = three!(|row| rows[row].in_band());
    closure(rows, three!(|row| beside[row][0]), three!(|row| beside[row][1]))
}

#[inline(always)]
fn close_stacks<B: Boxes>(columns: [B; 3]) -> [B; 3] {
    let beside = three!(|column| columns[column].in_stack());
    closure(columns, three!(|column| beside[column][0]), three!(|column| beside[column][1]))
}

/// A digit left in one row triad and one column triad of a box takes the cell where they cross.
/// After closure, the hidden single of a row or column is one of its box too.
#[inline(always)]
fn hidden_singles<B: Boxes>(grid: &[B; 9], rows: [B; 3], columns: [B; 3]) -> [B; 9] {
    let loose = two_of(rows) | two_of(columns);
    nine!(|place| {
        let candidates = grid[place] & rows[place / 3] & columns[place % 3];
        (candidates & !loose).or_else(candidates)
    })
}

/// What became of a grid's slots, as a bit for each. A slot in neither is dead.
pub(super) struct Slots {
    pub settled: u32,
    /// Still changing when the sweeps ended. The first slot does not wait for the second.
    pub moving: u32,
}

/// Sweeps until the first slot that is alive stops changing, or so many times.
///
/// Stopping at the first sweep that places nothing would save a sweep, but branches too soon to gain by it.
#[inline(always)]
pub(super) fn settle<B: Boxes>(grid: &mut [B; 9], mut alive: u32, mut sweeps: u32) -> Slots {
    loop {
        let singles = nine!(|place| grid[place].singles());
        let placed = once(&singles);
        let struck = naked_singles(grid, &singles, placed);
        let rows = close_bands(row_triads(&struck));
        let columns = close_stacks(column_triads(&struck));
        let next = hidden_singles(&struck, rows, columns);

        let homeless = once(&next) ^ placed.splat(ALL);
        alive &= !homeless.slots_with_any();
        let changed = once(&nine!(|place| grid[place] & !next[place])).slots_with_any();
        *grid = next;
        sweeps -= 1;
        if alive & alive.wrapping_neg() & changed == 0 || sweeps == 0 {
            // These faults seldom come without a homeless digit, so they are not worth a test in every sweep.
            alive &= !(repeats(&singles, placed).slots_with_any() | B::slots_with_empty_cell(grid));
            return Slots { settled: alive & !changed, moving: alive & changed };
        }
    }
}

/// A bit for each slot that has a cell with several candidates.
#[inline(always)]
pub(super) fn unsolved<B: Boxes>(grid: &[B; 9]) -> u32 {
    once(&nine!(|place| grid[place].drop_lowest())).slots_with_any()
}

/// How many of the cell's peers, itself included, hold a 1.
#[inline(always)]
fn count_peers<B: Boxes>(cells: &[B; 9]) -> [B; 9] {
    let rows = three!(|row| cells[3 * row] + cells[3 * row + 1] + cells[3 * row + 2]);
    let columns = three!(|column| cells[column] + cells[column + 3] + cells[column + 6]);
    let in_box = rows[0] + rows[1] + rows[2];
    let along_row = three!(|row| rows[row].in_band()[0] + rows[row].in_band()[1] + in_box);
    let along_column = three!(|column| columns[column].in_stack()[0] + columns[column].in_stack()[1]);
    nine!(|place| along_row[place / 3] + along_column[place % 3])
}

/// For each cell, the digits of the other solved cells and pairs (cells with two candidates) that it sees.
#[inline(always)]
fn seen_in_pairs<B: Boxes>(pairs: &[B; 9]) -> [B; 9] {
    let (rows, columns) = (row_triads(pairs), column_triads(pairs));
    let in_box = two_of(rows) | two_of(columns);
    let along_row = three!(|row| rows[row].in_band()[0] | rows[row].in_band()[1]);
    let along_column = three!(|column| columns[column].in_stack()[0] | columns[column].in_stack()[1]);
    nine!(|place| in_box | along_row[place / 3] | along_column[place % 3])
}

/// Splits each slot on one cell: its lowest candidate, and the others.
///
/// The cell is a pair if any is. It scores a point for each open peer, and more if each of its digits
/// is shared by another pair in sight, since either choice then solves a second cell. In haste, those
/// links are not looked for.
#[inline(always)]
pub(super) fn branch<B: Boxes>(grid: &[B; 9], in_haste: bool) -> [[B; 9]; 2] {
    let (one, link, pair) = (grid[0].splat(1), grid[0].splat(4), grid[0].splat(128));
    let rest = nine!(|place| grid[place].drop_lowest());
    let mut points = count_peers(&nine!(|place| one ^ one.where_zero(rest[place])));
    if !in_haste {
        let seen = seen_in_pairs(&nine!(|place| grid[place].where_zero(rest[place].drop_lowest())));
        points = nine!(|place| points[place] + link.where_zero(grid[place] & !seen[place]));
    }
    let scores = nine!(|place| {
        let score = points[place] + pair.where_zero(rest[place].drop_lowest());
        score ^ score.where_zero(rest[place])
    });
    let others = B::at_best(&rest, &scores);
    [nine!(|place| grid[place] ^ others[place]), nine!(|place| others[place].or_else(grid[place]))]
}
