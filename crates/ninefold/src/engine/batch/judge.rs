//! After the sweeps, still bit-sliced: what has become of each lane, and where it should branch.

use fearless_simd::prelude::*;

use super::planes::{Planes, Square};
use crate::engine::each::{nine, three};
use crate::engine::triads::{Bits, any_of, odd_of, once, two_of};
use crate::engine::vector::{is_less, write};

/// A number in each lane, lowest bit first.
type Count<V> = [V; 5];

/// By box and place, what the survey finds of the open cells.
pub(super) struct Widths<V> {
    /// The cell has two candidates.
    pub pairs: Box<Square<V>>,
    /// It has two or three.
    pub narrow: Box<Square<V>>,
}

impl<S: Simd> Planes<S> {
    /// The lanes that have an open cell.
    #[inline(always)]
    pub fn unsolved(&self) -> S::u64s {
        once(&nine!(|number| once(&self.open[number]))) & self.alive
    }

    /// Counts the candidates of each cell, which mean something only where it is open.
    #[inline(always)]
    pub fn survey(&self, widths: &mut Widths<S::u64s>) {
        for (number, digits) in self.triads.iter().enumerate() {
            for place in 0..9 {
                let candidates = nine!(|digit| digits[digit][0][place / 3] & digits[digit][1][place % 3]);
                let groups = three!(|i| three!(|j| candidates[3 * i + j]));
                let odd = three!(|i| odd_of(groups[i]));
                let twos = three!(|i| two_of(groups[i]));
                let narrow = (odd_of(twos) ^ two_of(odd)) & !two_of(twos) & self.open[number][place];
                widths.pairs[number][place] = narrow & !odd_of(odd);
                widths.narrow[number][place] = narrow;
            }
        }
    }

    /// The lanes in which no digit is loose, and each has a place in every line. With no open cell, that is a solution.
    #[inline(always)]
    pub fn covered(&self) -> S::u64s {
        let mut covered = self.alive & !once(&nine!(|number| once(&self.loose[number])));
        for digit in 0..9 {
            for i in 0..3 {
                let band = three!(|j| self.triads[3 * i + j][digit][0]);
                let stack = three!(|j| self.triads[3 * j + i][digit][1]);
                for line in 0..3 {
                    covered &= any_of(three!(|j| band[j][line])) & any_of(three!(|j| stack[j][line]));
                }
            }
        }
        covered
    }

    /// The lanes in which every open cell is a pair.
    #[inline(always)]
    pub fn all_pairs(&self, pairs: &Square<S::u64s>) -> S::u64s {
        !once(&nine!(|number| once(&nine!(|place| self.open[number][place] ^ pairs[number][place]))))
    }

    /// The lanes in which every digit is in an even number of each house's open cells.
    #[inline(always)]
    pub fn balanced(&self) -> S::u64s {
        let none = self.none();
        let mut odd = none;
        for digit in 0..9 {
            let (mut rows, mut columns) = ([[none; 3]; 3], [[none; 3]; 3]);
            for number in 0..9 {
                let [across, down] = self.triads[number][digit];
                let open = nine!(|place| across[place / 3] & down[place % 3] & self.open[number][place]);
                let triads = three!(|row| odd_of(three!(|i| open[3 * row + i])));
                odd |= odd_of(triads);
                for i in 0..3 {
                    rows[number / 3][i] ^= triads[i];
                    columns[number % 3][i] ^= odd_of(three!(|row| open[3 * row + i]));
                }
            }
            odd |= any_of(three!(|i| any_of(rows[i]) | any_of(columns[i])));
        }
        !odd
    }

    /// Each lane's branch cell, as its place and its box: one with two or three candidates if there is any,
    /// and of those the one with most points.
    ///
    /// | Points | For |
    /// |---|---|
    /// | 1 | Each open cell in its row or column, beyond its box |
    /// | 2 | Each open cell in its box that is in neither |
    /// | 4 | Being a pair |
    ///
    /// The open cells of its own triads get none: counting them makes the hardest trees a third larger.
    #[inline(always)]
    pub fn branch_cells(&self, widths: &Widths<S::u64s>) -> [S::u64s; 8] {
        let none = self.none();
        let (mut best, mut code) = ([none; 6], [none; 8]);
        for number in 0..9 {
            let (outside, mut won) = (open_outside(&self.open, number, none), none);
            nine!(|place| {
                let (is_pair, is_narrow) = (widths.pairs[number][place], widths.narrow[number][place]);
                let [ones, twos, fours] = open_askew(&self.open[number], place);
                let in_lines = add(outside[0][place / 3], outside[1][place % 3], none);
                let peers = add(in_lines, [none, ones, twos, fours, none], none);
                let [a, b, c, d, e] = add(peers, [none, none, is_pair, none, none], none);
                let score = [a, b, c, d, e, is_narrow];
                let wins = self.open[number][place] & !is_less(&score, &best);
                for bit in 0..6 {
                    best[bit] = (score[bit] & wins) | (best[bit] & !wins);
                }
                write::<S>(&mut code[..4], place, wins);
                won |= wins;
            });
            write::<S>(&mut code[4..], number, won);
        }
        code
    }
}

/// How many cells are open in each of a box's rows beyond the box, and in each of its columns.
#[inline(always)]
fn open_outside<V: Bits>(open: &Square<V>, number: usize, none: V) -> [[Count<V>; 3]; 2] {
    let [left, right] = [1, 2].map(|step| number / 3 * 3 + (number + step) % 3);
    let [above, below] = [3, 6].map(|step| (number + step) % 9);
    [
        three!(|row| count(
            [three!(|i| open[left][3 * row + i]), three!(|i| open[right][3 * row + i])],
            none
        )),
        three!(|column| count(
            [three!(|i| open[above][3 * i + column]), three!(|i| open[below][3 * i + column])],
            none
        )),
    ]
}

/// How many of a box's four places that share no line with this one are open.
#[inline(always)]
fn open_askew<V: Bits>(open: &[V; 9], place: usize) -> [V; 3] {
    let [a, b, c, d] = [(1, 1), (1, 2), (2, 1), (2, 2)]
        .map(|(down, across)| (place / 3 + down) % 3 * 3 + (place + across) % 3);
    let (odd, two) = (odd_of([open[a], open[b], open[c]]), two_of([open[a], open[b], open[c]]));
    [odd ^ open[d], two ^ (odd & open[d]), two & odd & open[d]]
}

#[inline(always)]
fn count<V: Bits>([a, b]: [[V; 3]; 2], none: V) -> Count<V> {
    add([odd_of(a), two_of(a), none, none, none], [odd_of(b), two_of(b), none, none, none], none)
}

#[inline(always)]
fn add<V: Bits>(a: Count<V>, b: Count<V>, none: V) -> Count<V> {
    let (mut sum, mut carry) = (a, none);
    for bit in 0..5 {
        sum[bit] = a[bit] ^ b[bit] ^ carry;
        carry = two_of([a[bit], b[bit], carry]);
    }
    sum
}
