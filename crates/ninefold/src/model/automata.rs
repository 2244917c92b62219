//! The rules that take more than a line to say.

use super::builder::{Builder, MODEST};
use super::diagram::State;
use crate::grid::{DigitSet, House};

impl Builder {
    /// The state counts each wanted digit, in ten bits of its own, and those that are still to come.
    pub fn contain(&mut self, cells: &[usize], digits: &[u8], is_exact: bool) {
        let (kinds, count): (Vec<u8>, _) =
            (digits.iter().copied().collect::<DigitSet>().iter().collect(), cells.len());
        for kinds in kinds.chunks(6) {
            let times =
                |&kind: &u8| (i32::from(kind), digits.iter().filter(|&&digit| digit == kind).count() as u64);
            let wanted: Vec<(i32, u64)> = kinds.iter().map(times).collect();
            let total: u64 = wanted.iter().map(|&(_, times)| times).sum();
            self.automaton(cells, move |at, (found, counts), digit| {
                let (found, counts) = match wanted.iter().position(|&(kind, _)| kind == digit) {
                    Some(kind) if counts >> (10 * kind) & 1023 < wanted[kind].1 => {
                        (found + 1, counts + (1 << (10 * kind)))
                    }
                    Some(_) if is_exact => return None,
                    _ => (found, counts),
                };
                (found as usize + (count - 1 - at) >= total as usize).then_some((found, counts))
            });
        }
    }

    pub fn same_digits(&mut self, cells: &[usize], length: usize) {
        if length == 1 {
            return self.chain(cells, |a, b| a == b);
        }
        let (first, others) = cells.split_at(length);
        for other in others.chunks(length) {
            self.equal_sums(first, other);
            self.same_counts(first, other);
        }
    }

    /// Each digit is as often in these cells as in those.
    fn same_counts(&mut self, these: &[usize], those: &[usize]) {
        let is_group = |cells: &[usize]| {
            cells.iter().enumerate().all(|(at, &a)| cells[..at].iter().all(|&b| self.are_peers(a, b)))
        };
        let most = if is_group(these) || is_group(those) { 1 } else { i32::MAX };
        for wanted in 1..=self.model.size as i32 {
            let having = |cells: &[usize]| {
                cells
                    .iter()
                    .copied()
                    .filter(|&cell| self.domains[cell].contains(wanted as u8))
                    .collect::<Vec<_>>()
            };
            let (these, those) = (having(these), having(those));
            let (turn, cells) = (these.len(), [these, those].concat());
            let count = cells.len();
            if count > 0 {
                self.automaton(&cells, move |at, (lead, _), digit| {
                    let lead = lead + i32::from(digit == wanted) * if at < turn { 1 } else { -1 };
                    ((0..=most).contains(&lead) && (lead == 0 || at + 1 < count)).then_some((lead, 0))
                });
            }
        }
    }

    /// The cell's digit says where in the line, which is a house, the value stands.
    pub fn points_at(&mut self, cell: usize, line: &[usize], value: i32) {
        (1..)
            .zip(line)
            .for_each(|(position, &other)| self.pair(cell, other, |a, b| (a == position) == (b == value)));
    }

    /// The state is the digits used or, if those make too many, the lowest of them and the highest.
    pub fn renban(&mut self, cells: &[usize]) {
        let count = cells.len();
        let is_close = move |used: u64| used.ilog2() - used.trailing_zeros() < count as u32;
        let exact = |_, (_, used): State, digit: i32| {
            (used >> digit & 1 == 0 && is_close(used | 1 << digit)).then_some((0, used | 1 << digit))
        };
        let is_exact = self.try_automaton(cells, &exact, MODEST);
        if !is_exact {
            let ends = |used: u64| 1u64 << used.ilog2() | 1 << used.trailing_zeros();
            self.automaton(cells, move |_, (_, used), digit| {
                is_close(used | 1 << digit).then_some((0, ends(used | 1 << digit)))
            });
        }
        let lowest = 0..(self.model.size + 1).saturating_sub(count);
        self.combinations(cells, lowest.map(|lowest| DigitSet(DigitSet::up_to(count).0 << lowest)), is_exact);
    }

    /// The state is the pill's number so far, and then what the shaft has yet to make up.
    pub fn number_arrow(&mut self, cells: &[usize], pill: usize) {
        let (count, size) = (cells.len(), self.model.size as i32);
        self.automaton(cells, move |at, (number, _), digit| {
            let shift = if digit > 9 { 100 } else { 10 };
            let number = if at < pill { number * shift + digit } else { number - digit };
            let shaft_left = (count - pill.max(at + 1)) as i32;
            (0..=shaft_left * size).contains(&number).then_some((number, 0))
        });
    }

    /// Reads the two ends first, which differ by at least `gap`, and holds each cell between them to the test.
    pub fn by_the_ends(&mut self, cells: &[usize], gap: i32, allows: fn(i32, i32, i32) -> bool) {
        let order = [&cells[cells.len() - 1..], &cells[..cells.len() - 1]].concat();
        self.automaton(&order, move |at, (low, high), digit| match at {
            0 => Some((digit, 0)),
            1 => ((low - digit).abs() >= gap).then_some((low.min(digit), low.max(digit) as u64)),
            _ => allows(low, high as i32, digit).then_some((low, high)),
        });
    }

    /// Digits fall in `period` classes, and any so many cells in a row are in different ones. So they take turns.
    pub fn in_turn(&mut self, cells: &[usize], period: usize, class: impl Fn(i32) -> i32) {
        for (at, &cell) in cells.iter().enumerate().take(period) {
            cells[..at].iter().for_each(|&earlier| self.pair(earlier, cell, |a, b| class(a) != class(b)));
            let alike: Vec<usize> = cells[at..].iter().copied().step_by(period).collect();
            self.chain(&alike, |a, b| class(a) == class(b));
        }
    }

    pub fn stretches_in_regions(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let has_boxes = self.geometry.shape.has_boxes();
        let is_region = |house| {
            if has_boxes { matches!(house, House::Box(_)) } else { matches!(house, House::Region(_)) }
        };
        let region = |cell: &usize| {
            self.geometry.houses.iter().rposition(|(house, cells)| is_region(*house) && cells.contains(cell))
        };
        cells.chunk_by(|a, b| region(a) == region(b)).map(Vec::from).collect()
    }

    /// Each part is set against the shortest, and against its neighbour too unless that is a single cell's job.
    pub fn all_with_one_sum(&mut self, parts: &[Vec<usize>]) {
        let Some(shortest) = (0..parts.len()).min_by_key(|&part| parts[part].len()) else { return };
        for part in (0..parts.len()).filter(|&part| part != shortest) {
            self.equal_sums(&parts[shortest], &parts[part]);
            if parts[shortest].len() > 1 && part > 0 && part - 1 != shortest {
                self.equal_sums(&parts[part - 1], &parts[part]);
            }
        }
    }

    /// It is not known where the first run starts, so the state has a bit for each partial sum that has been ruled
    /// out, beside the whole line's sum so far.
    pub fn sum_loop(&mut self, cells: &[usize], sum: i32) {
        let (count, all) = (cells.len(), (1u128 << sum) - 1);
        self.automaton(cells, move |at, (total, ruled_out), digit| {
            let parts = (all & !u128::from(ruled_out)) << digit;
            let (parts, total) = (parts & all | parts >> sum & 1, (total + digit) % sum);
            (parts != 0 && (at + 1 < count || total == 0)).then_some((total, (all & !parts) as u64))
        });
    }

    /// The state is the filling's sum so far, plus 1 once it has begun, or -1 after it; and its digits, if they fit.
    pub fn sandwich(&mut self, cells: &[usize], sum: i32) {
        let size = cells.len();
        let step = |tracks_digits: bool| {
            move |at: usize, (so_far, used): State, digit: i32| {
                let is_crust = digit == 1 || digit == size as i32;
                let state = match (so_far, is_crust) {
                    _ if used >> digit & 1 == 1 => return None,
                    (0 | -1, false) => (so_far, 0),
                    (0, true) => (1, 1 << digit),
                    (_, true) if so_far == sum + 1 => (-1, 0),
                    (1.., false) if so_far + digit <= sum + 1 => {
                        (so_far + digit, used | u64::from(tracks_digits) << digit)
                    }
                    _ => return None,
                };
                (at + 1 < size || state.0 == -1).then_some(state)
            }
        };
        if !self.try_automaton(cells, &step(true), 4 * MODEST) {
            self.automaton(cells, step(false));
        }
    }

    /// The state is the sum between the lowest digit so far and the highest, and the sum since the later of them.
    pub fn lunchbox(&mut self, cells: &[usize], sum: i32) {
        let count = cells.len();
        self.automaton(cells, move |at, (sums, ends), digit| {
            let (between, since) = (sums >> 10, sums & 1023);
            let (earlier, later) = ((ends >> 8) as i32, (ends & 255) as i32);
            let (between, since, earlier, later) = match at {
                0 => (0, 0, 0, digit),
                _ if digit == earlier || digit == later => return None,
                1 => (0, 0, later, digit),
                _ if (digit < earlier) != (digit < later) => (between, since + digit, earlier, later),
                _ if (digit < later) == (later < earlier) => (between + later + since, 0, earlier, digit),
                _ => (since, 0, later, digit),
            };
            let capped = |part: i32| part.min(sum + 1).min(1023);
            (at + 1 < count || between == sum)
                .then_some((capped(between) << 10 | capped(since), (earlier << 8 | later) as u64))
        });
    }

    /// The state is the sum so far; and how many digits it takes, below those that it has used if they fit.
    pub fn x_sum(&mut self, cells: &[usize], sum: i32) {
        let step = |tracks_digits: bool| {
            move |at: usize, (so_far, used): State, digit: i32| {
                let length = if at == 0 { digit as usize } else { used as usize & 31 };
                let bit = u64::from(tracks_digits) << (8 + digit);
                match (at + 1).cmp(&length) {
                    std::cmp::Ordering::Greater => Some((0, 0)),
                    _ if used & bit != 0 => None,
                    std::cmp::Ordering::Equal => (so_far + digit == sum).then_some((0, 0)),
                    std::cmp::Ordering::Less => {
                        (so_far + digit < sum).then_some((so_far + digit, used | bit | length as u64))
                    }
                }
            }
        };
        if !self.try_automaton(cells, &step(true), 4 * MODEST) {
            self.automaton(cells, step(false));
        }
    }
}
