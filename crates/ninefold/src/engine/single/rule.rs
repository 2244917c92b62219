//! The rule: one branch-free sweep over the whole grid, repeated until it stops paying.

use super::layout::Boxes;
use crate::engine::each::{each, nine, three};
use crate::engine::tally::ALL;
use crate::engine::triads::{any_of, closure, column_triads, once, row_triads, strike, two_of};

/// The digits in each box's triads.
#[derive(Clone, Copy)]
struct Triads<B> {
    rows: [B; 3],
    columns: [B; 3],
}

impl<B: Boxes> Triads<B> {
    #[inline(always)]
    fn of(grid: &[B; 9]) -> Self {
        Self { rows: row_triads(grid), columns: column_triads(grid) }
    }

    /// The same, for the cells that have one candidate.
    #[inline(always)]
    fn of_singles(grid: &[B; 9]) -> Self {
        Self::of(&nine!(|place| grid[place].singles()))
    }

    /// A naked single removes its digit from its box's other triads, and closure carries that along the lines.
    /// A digit that two cells of a box are down to is left homeless.
    #[inline(always)]
    fn after_naked_singles(self, singles: Self) -> Self {
        Self { rows: strike(self.rows, singles.rows), columns: strike(self.columns, singles.columns) }
    }

    #[inline(always)]
    fn closed(self) -> Self {
        let [left, right] = each!(side in [0 1] three!(|row| self.rows[row].in_band()[side]));
        let [above, below] = each!(side in [0 1] three!(|column| self.columns[column].in_stack()[side]));
        Self { rows: closure(self.rows, left, right), columns: closure(self.columns, above, below) }
    }

    /// The digits that have no row or no column left in a box.
    #[inline(always)]
    fn homeless(self) -> B {
        (any_of(self.rows) & any_of(self.columns)) ^ self.rows[0].splat(ALL)
    }

    /// The digits that have several rows or several columns left in a box.
    #[inline(always)]
    fn loose(self) -> B {
        two_of(self.rows) | two_of(self.columns)
    }

    /// Sweeps only remove digits, so it falls whenever a triad changes, even if its fields run into each other.
    #[inline(always)]
    fn checksum(self) -> B {
        let [a, b, c] = three!(|line| self.rows[line] + self.columns[line]);
        a + b + c
    }

    /// These digits that triads need, and those of each triad that `held` gives only three.
    #[inline(always)]
    fn with_full_triads(self, held: Self) -> Self {
        let [rows, columns] = each!(side in [0 1] three!(|line| {
            let (needed, held) = ([self.rows, self.columns][side][line], [held.rows, held.columns][side][line]);
            needed | held.where_zero(held.drop_lowest().drop_lowest().drop_lowest())
        }));
        Self { rows, columns }
    }
}

/// A digit that is not loose takes its one cell. After closure, the hidden single of a row or column is
/// one of its box too.
#[inline(always)]
fn hidden_singles<B: Boxes>(grid: &[B; 9], loose: B) -> [B; 9] {
    nine!(|place| (grid[place] & !loose).or_else(grid[place]))
}

/// What became of a grid's slots, as a bit for each. A slot in neither is dead.
pub(super) struct Slots {
    pub settled: u32,
    /// Still changing when the sweeps ended. The first slot does not wait for the second.
    pub moving: u32,
}

/// Sweeps until the first slot that is alive has nothing to strike from its triads, or so many times, which is at least
/// twice. It `fills` full triads only at the start.
///
/// That can leave a hidden single to the children, which costs less than looking for it. Stopping at the
/// first sweep that places nothing would save a sweep, but branches too soon to gain by it.
#[inline(always)]
pub(super) fn settle<B: Boxes>(grid: &mut [B; 9], mut alive: u32, mut sweeps: u32, fills: bool) -> Slots {
    let (held, singles) = (Triads::of(grid), Triads::of_singles(grid));
    // A new node always changes, and seldom dies at once, so its first triads are not tested.
    let mut kept =
        held.after_naked_singles(if fills { singles.with_full_triads(held) } else { singles }).closed();
    let (moving, loose) = loop {
        let struck = nine!(|place| grid[place] & kept.rows[place / 3] & kept.columns[place % 3]);
        let loose = kept.loose();
        *grid = hidden_singles(&struck, loose);
        sweeps -= 1;
        if sweeps == 0 {
            break (alive, loose);
        }
        // A hidden single has nothing to strike from its box, so the naked ones need not wait for it.
        let held = Triads::of(grid);
        kept = held.after_naked_singles(Triads::of_singles(&struck)).closed();
        alive &= !kept.homeless().slots_with_any();
        if alive == 0 {
            return Slots { settled: 0, moving: 0 };
        }
        let changed = (kept.checksum() ^ held.checksum()).slots_with_any();
        if alive & alive.wrapping_neg() & changed == 0 {
            break (changed, loose);
        }
    };
    // A cell with two hidden singles, or with no candidate, is not worth a test in every sweep.
    let crowded = above_lowest(grid) & !loose;
    alive &= !(crowded.slots_with_any() | B::slots_with_empty_cell(grid));
    Slots { settled: alive & !moving, moving: alive & moving }
}

/// The digits that some cell of a box has beside a lower one.
#[inline(always)]
fn above_lowest<B: Boxes>(grid: &[B; 9]) -> B {
    once(&nine!(|place| grid[place].drop_lowest()))
}

/// A bit for each slot that has a cell with several candidates. A settled slot with none is a solution:
/// each box has every digit once, and closure has found the lines in order.
#[inline(always)]
pub(super) fn unsolved<B: Boxes>(grid: &[B; 9]) -> u32 {
    above_lowest(grid).slots_with_any()
}
