//! The rule, bit-sliced: a vector for each candidate, a bit for each lane, and no shuffles at all.

use fearless_simd::prelude::*;

use super::transpose::PLANES;
use crate::engine::each::{nine, three};
use crate::engine::triads::{any_of, closure, column_triads, once, row_triads, twice, two_of};

/// A plane for each box and place, or for each digit and box.
pub(super) type Square<V> = [[V; 9]; 9];

pub(super) struct Planes<S: Simd> {
    pub all: Box<[S::u64s; PLANES]>,
    /// By box and place: the cell has several candidates.
    pub open: Box<Square<S::u64s>>,
    /// By box and place: a hidden single has taken the cell. Other digits leave it when next visited.
    pub taken: Box<Square<S::u64s>>,
    /// By digit and box: the digit has several places there.
    pub loose: Box<Square<S::u64s>>,
    /// The lanes that have met no contradiction.
    pub alive: S::u64s,
}

/// The candidates' planes by digit, box and place.
#[inline(always)]
pub(super) fn by_digit<V>(all: &mut [V; PLANES]) -> &mut [Square<V>] {
    &mut all.as_chunks_mut::<9>().0.as_chunks_mut::<9>().0[..9]
}

impl<S: Simd> Planes<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = S::u64s::splat(simd, 0);
        let square = || super::boxed([none; 9]);
        Self { all: super::boxed(none), open: square(), taken: square(), loose: square(), alive: none }
    }

    /// Forgets what was known of the lanes' previous nodes.
    #[inline(always)]
    pub fn reset(&mut self, busy: S::u64s) {
        let none = busy ^ busy;
        self.taken.as_flattened_mut().fill(none);
        self.loose.as_flattened_mut().fill(!none);
        self.alive = busy;
    }

    #[inline(always)]
    pub fn find_open_cells(&mut self) {
        let digits = by_digit(&mut self.all);
        for number in 0..9 {
            let loose = nine!(|digit| self.loose[digit][number]);
            for place in 0..9 {
                let taken = self.taken[number][place];
                self.open[number][place] =
                    twice(&nine!(|digit| digits[digit][number][place] & !(taken & loose[digit])));
            }
        }
    }

    /// Applies the rule to each digit in turn, so that later digits see the cells that earlier ones took.
    /// Returns the lanes in which a digit found its place in a box.
    #[inline(always)]
    pub fn sweep(&mut self) -> S::u64s {
        let mut alive = self.alive;
        let mut progress = alive ^ alive;
        let (mut rows, mut columns) = ([[alive; 3]; 9], [[alive; 3]; 9]);
        for (boxes, loose) in by_digit(&mut self.all).iter_mut().zip(self.loose.iter_mut()) {
            for number in 0..9 {
                let places =
                    nine!(|place| boxes[number][place] & !(self.taken[number][place] & loose[number]));
                let (places, clash) = naked_singles::<S>(&places, &self.open[number]);
                alive &= !clash;
                boxes[number] = places;
                rows[number] = row_triads(&places);
                columns[number] = column_triads(&places);
            }
            for i in 0..3 {
                close(&mut rows, three!(|j| 3 * i + j));
                close(&mut columns, three!(|j| 3 * j + i));
            }
            for number in 0..9 {
                let (rows, columns) = (rows[number], columns[number]);
                let places = nine!(|place| boxes[number][place] & rows[place / 3] & columns[place % 3]);
                boxes[number] = places;
                let (rows, columns) = (row_triads(&places), column_triads(&places));
                let still_loose = two_of(rows) | two_of(columns);
                alive &= any_of(rows);
                progress |= loose[number] & !still_loose;
                loose[number] = still_loose;
                hidden_singles::<S>(&places, still_loose, &mut self.taken[number]);
            }
        }
        self.alive = alive;
        progress & alive
    }
}

/// One digit in one box: a cell that has no other candidate removes it from the open cells.
/// Also returns the lanes with two such cells.
#[inline(always)]
fn naked_singles<S: Simd>(places: &[S::u64s; 9], open: &[S::u64s; 9]) -> ([S::u64s; 9], S::u64s) {
    let singles = nine!(|place| places[place] & !open[place]);
    let placed = once(&singles);
    (nine!(|place| places[place] & !(placed & open[place])), twice(&singles))
}

/// Closure over the three boxes of a band or a stack.
#[inline(always)]
fn close<V: crate::engine::triads::Bits>(triads: &mut [[V; 3]; 9], [a, b, c]: [usize; 3]) {
    let (x, y, z) = (triads[a], triads[b], triads[c]);
    (triads[a], triads[b], triads[c]) = (closure(x, y, z), closure(y, z, x), closure(z, x, y));
}

/// One digit in one box: its last place is taken.
#[inline(always)]
fn hidden_singles<S: Simd>(places: &[S::u64s; 9], loose: S::u64s, taken: &mut [S::u64s; 9]) {
    *taken = nine!(|place| taken[place] | (places[place] & !loose));
}
