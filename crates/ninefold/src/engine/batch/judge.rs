//! After the sweeps, still bit-sliced: what has become of each lane, and where it should branch.

use fearless_simd::prelude::*;

use super::planes::{Planes, Square, by_digit};
use super::transpose::BRANCH_PLANE;
use crate::engine::each::{nine, three};
use crate::engine::triads::{Bits, any_of, cell_at, column_triads, odd_of, once, row_triads, two_of};

/// A number in each lane, lowest bit first. A cell has 20 peers, so five bits count them.
pub(super) type Count<V> = [V; 5];

impl<S: Simd> Planes<S> {
    /// Clears the other digits out of taken cells, finds the open cells and the pairs (cells with two
    /// candidates), and kills lanes with an empty cell or one taken twice. Returns the lanes with an open cell.
    #[inline(always)]
    pub fn survey(&mut self, pairs: &mut Square<S::u64s>) -> S::u64s {
        let (mut alive, mut unsolved) = (self.alive, self.none());
        let digits = by_digit(&mut self.all);
        for number in 0..9 {
            let loose = nine!(|digit| self.loose[digit][number]);
            for place in 0..9 {
                let taken = self.taken[number][place];
                let candidates = nine!(|digit| digits[digit][number][place] & !(taken & loose[digit]));
                for digit in 0..9 {
                    digits[digit][number][place] = candidates[digit];
                }
                let groups = three!(|i| three!(|j| candidates[3 * i + j]));
                let odd = three!(|i| odd_of(groups[i]));
                let twos = three!(|i| two_of(groups[i]));
                let open = any_of(twos) | two_of(odd);
                let one_two = (odd_of(twos) ^ two_of(odd)) & !two_of(twos);
                let is_odd = odd_of(odd);
                alive &= (is_odd | open) & !(taken & open);
                unsolved |= open;
                self.open[number][place] = open;
                pairs[number][place] = one_two & !is_odd;
            }
        }
        self.alive = alive;
        unsolved & alive
    }

    /// The lanes in which every digit has a place in every house. With no open cell, that is a solution.
    #[inline(always)]
    pub fn covered(&mut self) -> S::u64s {
        let mut covered = self.alive;
        for boxes in by_digit(&mut self.all) {
            let rows = nine!(|number| row_triads(&boxes[number]));
            let columns = nine!(|number| column_triads(&boxes[number]));
            for i in 0..9 {
                let in_row = any_of(three!(|j| rows[i / 3 * 3 + j][i % 3]));
                let in_column = any_of(three!(|j| columns[i / 3 + 3 * j][i % 3]));
                covered &= any_of(rows[i]) & in_row & in_column;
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
    pub fn balanced(&mut self) -> S::u64s {
        let none = self.none();
        let mut odd = none;
        for boxes in by_digit(&mut self.all) {
            let (mut rows, mut columns) = ([[none; 3]; 3], [[none; 3]; 3]);
            for number in 0..9 {
                let open = nine!(|place| boxes[number][place] & self.open[number][place]);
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

    /// Writes each lane's branch cell: a pair if there is one, with the most open peers.
    #[inline(always)]
    pub fn choose_branch_cells(&mut self, pairs: &mut Square<S::u64s>, scores: &mut Square<Count<S::u64s>>) {
        let none = self.none();
        let mut has_pair = none;
        for number in 0..9 {
            has_pair |= once(&pairs[number]);
        }
        count_open_peers(&self.open, scores, none);
        let (contenders, scores) = (pairs.as_flattened_mut(), scores.as_flattened());
        for (contender, &open) in contenders.iter_mut().zip(self.open.as_flattened()) {
            *contender |= open & !has_pair;
        }
        // The highest score, a bit at a time: where any contender has the bit, those without it drop out.
        for bit in (0..5).rev() {
            let mut reached = [none; 3];
            for cell in (0..81).step_by(3) {
                reached = three!(|i| reached[i] | (contenders[cell + i] & scores[cell + i][bit]));
            }
            let reached = any_of(reached);
            for cell in 0..81 {
                contenders[cell] &= scores[cell][bit] | !reached;
            }
        }
        let mut code = [none; 8];
        for number in 0..9 {
            nine!(|place| {
                let (chosen, cell) = (pairs[number][place], cell_at(number, place));
                for bit in 0..7 {
                    code[bit] = if cell >> bit & 1 == 1 { code[bit] | chosen } else { code[bit] & !chosen };
                }
            });
        }
        self.all[BRANCH_PLANE..][..8].copy_from_slice(&code);
    }
}

#[inline(always)]
fn count_open_peers<V: Bits>(open: &Square<V>, scores: &mut Square<Count<V>>, none: V) {
    for number in 0..9 {
        let (band, stack) = (number / 3, number % 3);
        let [left, right] = [1, 2].map(|step| 3 * band + (stack + step) % 3);
        let [above, below] = [1, 2].map(|step| 3 * ((band + step) % 3) + stack);
        let row = three!(|row| count(three!(|i| open[number][3 * row + i]), none));
        let in_box = add(add(row[0], row[1], none), row[2], none);
        let along_row = three!(|row| {
            let [a, b] = [three!(|i| open[left][3 * row + i]), three!(|i| open[right][3 * row + i])];
            add(in_box, add(count(a, none), count(b, none), none), none)
        });
        let along_column = three!(|column| {
            let [a, b] = [three!(|i| open[above][3 * i + column]), three!(|i| open[below][3 * i + column])];
            add(count(a, none), count(b, none), none)
        });
        scores[number] = nine!(|place| add(along_row[place / 3], along_column[place % 3], none));
    }
}

#[inline(always)]
fn count<V: Bits>(three: [V; 3], none: V) -> Count<V> {
    [odd_of(three), two_of(three), none, none, none]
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
