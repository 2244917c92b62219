//! Where each lane should branch: on the cell, the digit in a house, or the cage whose choices cost least in all.
//! The sums are bit-sliced, a plane for each binary digit.

use fearless_simd::prelude::*;

use super::packing::Packing;
use super::planes::{COUNT_BITS, MOST_DIGITS, Planes, any};
use crate::engine::triads::two_of;
use crate::engine::vector::{count_in, is_less, write};
use crate::grid::ones;
use crate::model::{Combinations, Model, Primitive};

pub(super) const COST_BITS: usize = 7;
const SUM_BITS: usize = 10;
/// The choices that share all but their low four bits.
const BLOCK: usize = MOST_DIGITS;

/// Each cost's binary digits, as masks.
static MASKS: [[u64; COST_BITS]; 1 << COST_BITS] = {
    let mut masks = [[0; COST_BITS]; 1 << COST_BITS];
    let mut at = 0;
    while at < COST_BITS << COST_BITS {
        let (cost, bit) = (at / COST_BITS, at % COST_BITS);
        masks[cost][bit] = ((cost >> bit & 1) as u64).wrapping_neg();
        at += 1;
    }
    masks
};

/// What a candidate costs as one of its cell's, and as one of its digit's in a house.
pub(super) type Cost = [u8; 2];

/// Marks a [`Choice`] whose other bits number a constraint, and which is among that one's sets of digits.
const OF_SETS: usize = 1 << 15;

/// Candidates of which exactly one is true, numbered in blocks of 16. The first blocks are the cells. After them each
/// house has a block, for the places of each digit. But see [`OF_SETS`].
#[derive(Clone, Copy, Default)]
pub(super) struct Choice(pub u16);

impl Choice {
    /// The cells and their combinations, if the choice is among those.
    #[inline]
    pub fn of_sets(self, model: &Model) -> Option<(&[usize], &Combinations)> {
        let constraint = &model.constraints[usize::from(self.0).checked_sub(OF_SETS)?];
        let Primitive::Combinations(list) = &constraint.primitive else { return None };
        Some((&constraint.cells, list))
    }

    /// Visits the cell and the digit of each that a node still has.
    #[inline]
    pub fn each_in(self, node: &[u64], model: &Model, packing: Packing, mut visit: impl FnMut(usize, usize)) {
        let (number, digit) = (usize::from(self.0), usize::from(self.0) % BLOCK);
        match (number / BLOCK).checked_sub(packing.cells.div_ceil(BLOCK)) {
            None => ones(packing.domain(node, number)).for_each(|digit| visit(number, digit)),
            Some(house) => {
                let (cells, has) = (&model.houses[house].cells, |candidate: usize| {
                    node[candidate / 64] >> (candidate % 64) & 1
                });
                let places = cells
                    .iter()
                    .rev()
                    .fold(0, |places, &cell| places << 1 | has(packing.candidate(cell, digit)));
                ones(places).for_each(|place| visit(cells[place], digit));
            }
        }
    }
}

/// The cheapest choice so far in each lane.
struct Best<S: Simd> {
    sum: [S::u64s; SUM_BITS],
    choice: [S::u64s; 16],
    /// The lanes that have none yet.
    lacking: S::u64s,
}

impl<S: Simd> Best<S> {
    /// Takes a sum in those of some lanes where it is the least so far, and returns them.
    #[inline(always)]
    fn offer(&mut self, sum: &[S::u64s; SUM_BITS], lanes: S::u64s) -> S::u64s {
        let wins = lanes & (self.lacking | is_less(sum, &self.sum));
        for bit in 0..SUM_BITS {
            self.sum[bit] = (sum[bit] & wins) | (self.sum[bit] & !wins);
        }
        self.lacking &= !wins;
        wins
    }
}

impl<S: Simd, const N: usize> Planes<S, N> {
    /// The planes of a [`Choice`] for each of these lanes. Sets take part if `costs` goes on past the candidates.
    #[inline(always)]
    pub fn choose(&self, lanes: S::u64s, model: &Model, costs: &[Cost]) -> [S::u64s; 16] {
        let (cells, digits, none) = (self.open.len(), self.digits(), self.none());
        // Lanes are near each other in the tree, so most candidates are open in none of them.
        let mut in_play = vec![0u16; cells.next_multiple_of(BLOCK)];
        for (cell, in_play) in in_play.iter_mut().enumerate().take(cells) {
            for digit in 0..digits {
                *in_play |= u16::from(any::<S>(self.of(cell)[digit] & self.open[cell] & lanes)) << digit;
            }
        }
        let mut best = Best::<S> { sum: [none; SUM_BITS], choice: [none; 16], lacking: lanes };
        let blocks_of_cells = cells.div_ceil(BLOCK);
        for high in 0..blocks_of_cells + model.houses.len() {
            let (house, mut won) =
                (high.checked_sub(blocks_of_cells).map(|house| &model.houses[house].cells), none);
            for low in 0..if house.is_some() { digits } else { BLOCK } {
                let (mut sum, mut has_any) = ([none; SUM_BITS], none);
                let members = match house {
                    None => u64::from(in_play[high * BLOCK + low]),
                    Some(cells) => cells
                        .iter()
                        .rev()
                        .fold(0, |members, &cell| members << 1 | u64::from(in_play[cell] >> low & 1)),
                };
                for member in ones(members) {
                    let (cell, digit) =
                        house.map_or((high * BLOCK + low, member), |cells| (cells[member], low));
                    let is_open = self.all[cell * digits + digit] & self.open[cell];
                    add::<S>(&mut sum, is_open, costs[cell * digits + digit][usize::from(house.is_some())]);
                    has_any |= is_open;
                }
                if members != 0 {
                    let wins = best.offer(&sum, has_any);
                    write::<S>(&mut best.choice[..4], low, wins);
                    won |= wins;
                }
            }
            write::<S>(&mut best.choice[4..], high, won);
        }
        if costs.len() > cells * digits {
            self.offer_sets(lanes, model, &costs[cells * digits..], &mut best);
        }
        best.choice
    }

    /// In a long cage, which digits it holds can say more than where any of them stands.
    #[inline(always)]
    fn offer_sets(&self, lanes: S::u64s, model: &Model, costs: &[Cost], best: &mut Best<S>) {
        let none = self.none();
        for (index, constraint) in model.constraints.iter().enumerate().take(OF_SETS) {
            let Primitive::Combinations(list) = &constraint.primitive else { continue };
            if list.is_spelled_out {
                continue;
            }
            let (mut sum, mut once, mut twice) = ([none; SUM_BITS], none, none);
            for number in list.first..list.first + list.sets.len() {
                let possible = self.possible[number] & lanes;
                add::<S>(&mut sum, possible, costs[number][0]);
                (once, twice) = (once | possible, twice | (once & possible));
            }
            let wins = best.offer(&sum, twice);
            write::<S>(&mut best.choice, OF_SETS + index, wins);
        }
    }

    /// The number of open cells in each lane.
    #[inline(always)]
    pub fn count_open(&self) -> [S::u64s; COUNT_BITS] {
        let mut count = [self.none(); COUNT_BITS];
        for &open in &self.open {
            count_in(&mut count, open);
        }
        count
    }
}

/// Adds a cost in some lanes. A sum that overflows keeps its top bit, and so stays large.
#[inline(always)]
fn add<S: Simd>(sum: &mut [S::u64s; SUM_BITS], lanes: S::u64s, cost: u8) {
    let (masks, mut carry) = (&MASKS[usize::from(cost) % (1 << COST_BITS)], S::u64s::splat(lanes.token(), 0));
    for bit in 0..COST_BITS {
        let addend = lanes & masks[bit];
        (sum[bit], carry) = (sum[bit] ^ addend ^ carry, two_of([sum[bit], addend, carry]));
    }
    for bit in COST_BITS..SUM_BITS - 1 {
        (sum[bit], carry) = (sum[bit] ^ carry, sum[bit] & carry);
    }
    sum[SUM_BITS - 1] |= carry;
}
