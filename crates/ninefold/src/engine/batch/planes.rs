//! The rule, bit-sliced: a vector for each of a digit's triads, a bit for each lane, and no shuffles at all.

use fearless_simd::prelude::*;

use super::boxed;
use crate::engine::each::{nine, three};
use crate::engine::triads::{
    Bits, any_of, closure, column_triads, four_of, once, row_triads, strike, twice, two_of,
};

/// A plane for each box and place, or for each box and digit.
pub(super) type Square<V> = [[V; 9]; 9];

/// One digit in one box: its rows, and its columns.
pub(super) type Triads<V> = [[V; 3]; 2];

pub(super) struct Planes<S: Simd> {
    /// By box and digit.
    pub triads: Box<Square<Triads<S::u64s>>>,
    /// By box and digit: it has not taken a cell.
    pub loose: Box<Square<S::u64s>>,
    /// By box and place: no digit has taken the cell.
    pub open: Box<Square<S::u64s>>,
    /// By digit and place, in the box that is being swept.
    places: Box<Square<S::u64s>>,
    /// The lanes that have met no contradiction.
    pub alive: S::u64s,
}

impl<S: Simd> Planes<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = S::u64s::splat(simd, 0);
        let (triads, loose, open) = (boxed([[[none; 3]; 2]; 9]), boxed([none; 9]), boxed([none; 9]));
        Self { triads, loose, open, places: boxed([none; 9]), alive: none }
    }

    /// No lanes.
    #[inline(always)]
    pub fn none(&self) -> S::u64s {
        S::u64s::splat(self.alive.token(), 0)
    }

    /// Takes stock of new nodes in these lanes.
    #[inline(always)]
    pub fn start(&mut self, busy: S::u64s) {
        self.alive = busy;
        for number in 0..9 {
            let mut open = [!self.none(); 9];
            for digit in 0..9 {
                let [rows, columns] = self.triads[number][digit];
                let loose = two_of(rows) | two_of(columns);
                self.loose[number][digit] = loose;
                open = hidden_single(&open, [rows, columns], loose);
            }
            self.open[number] = open;
        }
    }

    /// A triad that only three digits may lie in needs them all, so they leave the box's other triads.
    #[inline(always)]
    pub fn fill_triads(&mut self) {
        for digits in self.triads.iter_mut() {
            for side in 0..2 {
                let is_roomy = three!(|line| four_of(&nine!(|digit| digits[digit][side][line])));
                for digit in 0..9 {
                    let triads = digits[digit][side];
                    digits[digit][side] = strike(triads, three!(|line| triads[line] & !is_roomy[line]));
                }
            }
        }
    }

    /// Applies the rule to each box in turn, so that later boxes see what earlier ones found. Returns the lanes in
    /// which a cell was taken. In the others, every open cell has several candidates.
    #[inline(always)]
    pub fn sweep(&mut self) -> S::u64s {
        let mut progress = self.none();
        for number in 0..9 {
            progress |= self.take_hidden_singles(number);
            let naked = self.take_naked_singles(number);
            self.strike_naked_singles(number, &naked);
            progress |= once(&naked);
        }
        progress & self.alive
    }

    /// Closure with the box's neighbours, and then the places that are left to each digit in turn. Returns the lanes
    /// in which a digit came down to one.
    #[inline(always)]
    fn take_hidden_singles(&mut self, number: usize) -> S::u64s {
        let [left, right] = [1, 2].map(|step| number / 3 * 3 + (number + step) % 3);
        let [above, below] = [3, 6].map(|step| (number + step) % 9);
        let (mut alive, mut progress) = (self.alive, self.none());
        let (triads, places) = (&mut *self.triads, &mut *self.places);
        let (loose, open) = (&mut self.loose[number], &mut self.open[number]);
        for digit in 0..9 {
            let rows = closure(triads[number][digit][0], triads[left][digit][0], triads[right][digit][0]);
            let columns = closure(triads[number][digit][1], triads[above][digit][1], triads[below][digit][1]);
            let own = nine!(|place| rows[place / 3] & columns[place % 3] & (open[place] | !loose[digit]));
            let (rows, columns) = (row_triads(&own), column_triads(&own));
            (places[digit], triads[number][digit]) = (own, [rows, columns]);
            let is_loose = two_of(rows) | two_of(columns);
            progress |= loose[digit] & !is_loose;
            loose[digit] = is_loose;
            for place in 0..9 {
                open[place] &= !own[place] | is_loose;
            }
            alive &= any_of(rows);
        }
        self.alive = alive;
        progress
    }

    /// Returns the box's cells that were open and had one candidate.
    #[inline(always)]
    fn take_naked_singles(&mut self, number: usize) -> [S::u64s; 9] {
        let (mut alive, mut naked) = (self.alive, [self.none(); 9]);
        let (open, places) = (&mut self.open[number], &*self.places);
        for place in 0..9 {
            let candidates = nine!(|digit| places[digit][place]);
            alive &= once(&candidates);
            naked[place] = open[place] & !twice(&candidates);
            open[place] ^= naked[place];
        }
        self.alive = alive;
        naked
    }

    /// A digit that two cells are down to is left with no place, since they differ in a row or a column.
    #[inline(always)]
    fn strike_naked_singles(&mut self, number: usize, naked: &[S::u64s; 9]) {
        let (triads, loose, places) = (&mut *self.triads, &mut *self.loose, &*self.places);
        for digit in 0..9 {
            let singles = nine!(|place| places[digit][place] & naked[place]);
            let [rows, columns] = &mut triads[number][digit];
            *rows = strike(*rows, row_triads(&singles));
            *columns = strike(*columns, column_triads(&singles));
            loose[number][digit] &= !once(&singles);
        }
    }
}

/// The cells of a box that are still open, once a digit that is not loose has taken its own.
#[inline(always)]
fn hidden_single<V: Bits>(open: &[V; 9], [rows, columns]: Triads<V>, loose: V) -> [V; 9] {
    let rows = three!(|row| rows[row] & !loose);
    nine!(|place| open[place] & !(rows[place / 3] & columns[place % 3]))
}
