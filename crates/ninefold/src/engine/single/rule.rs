//! The rule: one branch-free sweep over the whole grid, repeated until it stops paying.

use super::layout::Boxes;
use crate::engine::each::{nine, three};
use crate::engine::tally::ALL;
use crate::engine::triads::{closure, column_triads, once, row_triads, two_of};

/// A cell with one candidate removes it from the rest of its box. Closure carries that along the lines.
#[inline(always)]
fn naked_singles<B: Boxes>(grid: &[B; 9]) -> ([B; 9], B) {
    let singles = nine!(|place| grid[place].where_zero(grid[place].drop_lowest()));
    let placed = once(&singles);
    let [a, b, c] = three!(|i| singles[3 * i] + singles[3 * i + 1] + singles[3 * i + 2]);
    (nine!(|place| (grid[place] & !placed) | singles[place]), (a + b + c) ^ placed)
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

/// Sweeps until every slot is dead or unchanged. Returns a bit for each slot that is alive.
#[inline(always)]
pub(super) fn settle<B: Boxes>(grid: &mut [B; 9], mut alive: u32) -> u32 {
    loop {
        let (struck, clashes) = naked_singles(grid);
        let rows = close_bands(row_triads(&struck));
        let columns = close_stacks(column_triads(&struck));
        let next = hidden_singles(&struck, rows, columns);

        let homeless = once(&next) ^ next[0].splat(ALL);
        alive &= !((clashes | homeless).slots_with_any() | B::slots_with_empty_cell(&next));
        let changed = once(&nine!(|place| grid[place] ^ next[place])).slots_with_any();
        *grid = next;
        if alive & changed == 0 {
            return alive;
        }
    }
}

/// A bit for each slot that has a cell with several candidates.
#[inline(always)]
pub(super) fn unsolved<B: Boxes>(grid: &[B; 9]) -> u32 {
    once(&nine!(|place| grid[place].drop_lowest())).slots_with_any()
}

/// Splits each slot on one cell: its lowest candidate, and the others.
/// The cell has two candidates if any has, and the most unsolved peers.
#[inline(always)]
pub(super) fn branch<B: Boxes>(grid: &[B; 9]) -> [[B; 9]; 2] {
    let one = grid[0].splat(1);
    let rest = nine!(|place| grid[place].drop_lowest());
    let open = nine!(|place| one ^ one.where_zero(rest[place]));
    let rows = three!(|row| open[3 * row] + open[3 * row + 1] + open[3 * row + 2]);
    let columns = three!(|column| open[column] + open[column + 3] + open[column + 6]);
    let in_box = rows[0] + rows[1] + rows[2];
    let along_row = three!(|row| rows[row].in_band()[0] + rows[row].in_band()[1] + in_box);
    let along_column = three!(|column| columns[column].in_stack()[0] + columns[column].in_stack()[1]);
    let scores = nine!(|place| {
        let pair = one.splat(128).where_zero(rest[place].drop_lowest());
        let score = along_row[place / 3] + along_column[place % 3] + pair;
        score ^ score.where_zero(rest[place])
    });
    let others = B::at_best(&rest, &scores);
    [nine!(|place| grid[place] ^ others[place]), nine!(|place| others[place].or_else(grid[place]))]
}
