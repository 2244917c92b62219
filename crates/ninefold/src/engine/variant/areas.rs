//! What the primitives of areas and regions remove, in all lanes at once.

use fearless_simd::prelude::*;

use super::planes::{COUNT_BITS, MOST_DIGITS, Planes, any, keep};
use crate::engine::vector::{count_in, is_less};
use crate::grid::rules::Connected;
use crate::grid::{DigitSet, ones};

/// An area of up to so many cells is held to the distance that they can span. A larger one would seldom be.
const SMALL_AREA: usize = 16;

impl<S: Simd, const N: usize> Planes<S, N> {
    #[inline(always)]
    pub fn same(&mut self, cells: &[usize]) {
        let &[a, b, fact] = cells else { return };
        let mut meet = self.none();
        for digit in 0..self.digits() {
            meet |= self.of(a)[digit] & self.of(b)[digit];
        }
        let may_differ = !meet | self.open[a] | self.open[b];
        keep!(self, fact, |digit| if digit == 0 { may_differ } else { meet });
        let [may_differ, may_match, ..] = *self.of(fact);
        for (cell, other) in [(a, b), (b, a)] {
            let (held, open) = (*self.of(other), self.open[other]);
            keep!(self, cell, |digit| (may_match & held[digit]) | (may_differ & (open | !held[digit])));
        }
    }

    /// Floods the area from the first cell that is sure to be in it. What is not reached is out.
    #[inline(always)]
    pub fn connected(
        &mut self,
        Connected { cells, around, digits, count, .. }: &Connected,
        room: &mut Vec<S::u64s>,
    ) {
        let (none, length) = (self.none(), cells.len());
        room.clear();
        room.resize(4 * length, none);
        let ((possible, sure), (reached, next)) = {
            let (first, second) = room.split_at_mut(2 * length);
            (first.split_at_mut(length), second.split_at_mut(length))
        };
        let (mut has_one, mut has_two, mut sure_count) = (none, none, [none; COUNT_BITS]);
        for (at, &cell) in cells.iter().enumerate() {
            let mut outside = none;
            for digit in 0..self.digits() {
                let is_own = self.all_if_in(digits.0, digit);
                possible[at] |= self.of(cell)[digit] & is_own;
                outside |= self.of(cell)[digit] & !is_own;
            }
            possible[at] &= self.alive;
            sure[at] = possible[at] & !outside;
            reached[at] = sure[at] & !has_one;
            (has_one, has_two) = (has_one | sure[at], has_two | (has_one & sure[at]));
            if count.is_some() && any::<S>(sure[at]) {
                count_in(&mut sure_count, sure[at]);
            }
        }
        match *count {
            // Each step takes in a cell that is not yet sure, in the lanes that have room for so many.
            Some(count @ ..=SMALL_AREA) => {
                flood::<S>(reached, sure, around);
                for taken in 1..count {
                    let (has_room, mut grew) = (is_less(&sure_count, &self.number(count + 1 - taken)), none);
                    for at in 0..length {
                        next[at] = reached[at] | (beside::<S>(reached, around[at]) & possible[at] & has_room);
                        grew |= next[at] & !reached[at];
                    }
                    if !any::<S>(grew) {
                        break;
                    }
                    reached.copy_from_slice(next);
                    flood::<S>(reached, sure, around);
                }
            }
            _ => flood::<S>(reached, possible, around),
        }
        let (mut has_any, mut possible_count) = (none, [none; COUNT_BITS]);
        for at in 0..length {
            possible[at] &= reached[at] | !has_one;
            has_any |= possible[at];
            if count.is_some() && any::<S>(possible[at]) {
                count_in(&mut possible_count, possible[at]);
            }
        }
        self.alive &= has_any;
        let (mut is_full, mut needs_all) = (none, none);
        if let Some(count) = *count {
            let wanted = self.number(count.min(length + 1));
            self.alive &= !is_less(&wanted, &sure_count) & !is_less(&possible_count, &wanted);
            (is_full, needs_all) = (!is_less(&sure_count, &wanted), !is_less(&wanted, &possible_count));
            has_two |= self.all_if_in((count > 1).into(), 0);
        }
        // A cell that is not alone, and has one neighbour left, needs it.
        for at in 0..length {
            let (mut once, mut twice) = (none, none);
            for other in around[at].map(usize::from).into_iter().filter(|&other| other != at) {
                (once, twice) = (once | possible[other], twice | (once & possible[other]));
            }
            next[at] = sure[at] & has_two & !twice;
        }
        for (at, &cell) in cells.iter().enumerate() {
            let stays = possible[at] & (sure[at] | !is_full);
            let is_needed = possible[at] & (needs_all | beside::<S>(next, around[at]));
            keep!(self, cell, |digit| if digits.0 >> digit & 1 == 1 { stays } else { !is_needed });
        }
    }

    /// A cell can pair a region with a digit if no other has done so. If each region has every digit, then a pair
    /// with one place left goes there.
    #[inline(always)]
    pub fn regions(&mut self, regions: &Connected, digits: DigitSet, room: &mut Vec<S::u64s>) {
        let (none, size, count) = (self.none(), self.digits(), regions.digits.len());
        room.clear();
        room.resize(3 * count * MOST_DIGITS, none);
        let (pairs, _) = room.as_chunks_mut::<MOST_DIGITS>().0.as_chunks_mut::<3>();
        for (cell, &label) in regions.cells.iter().enumerate() {
            let (candidates, is_fixed) = (*self.of(cell), !self.open[cell] & !self.open[label]);
            for (region, [once, twice, placed]) in pairs.iter_mut().enumerate() {
                let is_in = self.of(label)[region] & self.alive;
                if any::<S>(is_in) {
                    for digit in 0..size {
                        let has = is_in & candidates[digit];
                        self.alive &= !(placed[digit] & has & is_fixed);
                        placed[digit] |= has & is_fixed;
                        twice[digit] |= once[digit] & has;
                        once[digit] |= has;
                    }
                }
            }
        }
        let has_every_digit = regions.count == Some(digits.len());
        for [once, twice, _] in pairs.iter_mut() {
            for digit in ones(digits.0) {
                self.alive &= once[digit] | self.all_if_in((!has_every_digit).into(), 0);
                twice[digit] |= self.all_if_in((!has_every_digit).into(), 0);
            }
        }
        for (cell, &label) in regions.cells.iter().enumerate() {
            let (candidates, is_fixed) = (*self.of(cell), !self.open[cell] & !self.open[label]);
            let ([mut free_digits, mut lone_digits, mut free_regions, mut lone_regions], mut is_taken) =
                ([self.by_digit(none); 4], none);
            for (region, [_, twice, placed]) in pairs.iter().enumerate() {
                let is_in = self.of(label)[region] & self.alive;
                if any::<S>(is_in) {
                    for digit in 0..size {
                        let has = is_in & candidates[digit];
                        let (free, lone) = (has & (is_fixed | !placed[digit]), has & !twice[digit]);
                        (free_digits[digit], lone_digits[digit]) =
                            (free_digits[digit] | free, lone_digits[digit] | lone);
                        (free_regions[region], lone_regions[region]) =
                            (free_regions[region] | free, lone_regions[region] | lone);
                    }
                    is_taken |= lone_regions[region];
                }
            }
            keep!(self, cell, |digit| free_digits[digit] & (lone_digits[digit] | !is_taken));
            keep!(self, label, |region| free_regions[region] & (lone_regions[region] | !is_taken));
        }
    }

    /// The same number in every lane.
    #[inline(always)]
    fn number(&self, number: usize) -> [S::u64s; COUNT_BITS] {
        let mut planes = [self.none(); COUNT_BITS];
        for bit in 0..COUNT_BITS {
            planes[bit] = self.all_if_in(number as u64, bit);
        }
        planes
    }
}

#[inline(always)]
fn beside<S: Simd>(lanes: &[S::u64s], [a, b, c, d]: [u16; 4]) -> S::u64s {
    lanes[usize::from(a)] | lanes[usize::from(b)] | lanes[usize::from(c)] | lanes[usize::from(d)]
}

/// Spreads `reached` through some cells, down the grid and back up, until it stops.
#[inline(always)]
fn flood<S: Simd>(reached: &mut [S::u64s], through: &[S::u64s], around: &[[u16; 4]]) {
    for is_upwards in [false, true].into_iter().cycle() {
        let mut grew = S::u64s::splat(through[0].token(), 0);
        for step in 0..reached.len() {
            let at = if is_upwards { reached.len() - 1 - step } else { step };
            let new = beside::<S>(reached, around[at]) & through[at] & !reached[at];
            reached[at] |= new;
            grew |= new;
        }
        if !any::<S>(grew) {
            return;
        }
    }
}
