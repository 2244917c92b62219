//! What each kind of rule means, in the builder's words.

use super::builder::Builder;
use crate::grid::rules::{CellSet, Kind, Mark, Outside, Rule, third_of};
use crate::grid::{House, Puzzle};
use crate::watch::{Stopped, Watch};

const SIDE_BY_SIDE: &[(i8, i8)] = &[(0, 1), (1, 0)];

impl Builder {
    pub fn of(puzzle: &Puzzle, watch: &Watch) -> Result<Self, Stopped> {
        let mut builder = Self::new(puzzle);
        for rule in puzzle.rule_list() {
            watch.poll()?;
            builder.compile(rule, puzzle.rule_list());
        }
        Ok(builder)
    }

    pub fn compile(&mut self, rule: &Rule, all: &[Rule]) {
        let (shape, size) = (self.geometry.shape, self.model.size);
        let cells: Vec<usize> = rule.reach(shape).into_iter().filter_map(|cell| shape.index(cell)).collect();
        let (cells, count) = (&cells[..], cells.len());
        let ones = cells.iter().map(|&cell| (1, cell));
        if rule.has_different_digits() && rule.kind != Kind::Thermo {
            self.different(cells);
        }
        match rule.kind {
            // These are in the geometry's houses and in the candidates.
            Kind::NoBoxes | Kind::Jigsaw(_) | Kind::Diagonal { .. } | Kind::Windoku | Kind::DisjointSets => {}
            Kind::OneOf(_) | Kind::AllDifferent | Kind::Cage(0) => {}
            Kind::AntiKnight | Kind::AntiKing => {
                self.pairs_apart(rule.kind.moves()).iter().for_each(|pair| self.different(pair))
            }
            Kind::AntiConsecutive => self.unmarked(&[], &[Mark::WhiteDot]),
            Kind::StrictKropki => self.unmarked(all, &[Mark::WhiteDot, Mark::BlackDot]),
            Kind::StrictXV => self.unmarked(all, &[Mark::X, Mark::V]),

            Kind::Cage(total) | Kind::LittleKiller(total) => self.sum(ones, total),
            Kind::Sum { total, ref weights } if weights.is_empty() => self.sum(ones, total),
            Kind::Sum { total, ref weights } => {
                self.sum(weights.iter().copied().zip(cells.iter().copied()), total)
            }
            Kind::ContainAtLeast(ref digits) | Kind::Quad(ref digits) => self.contain(cells, digits, false),
            Kind::ContainExact(ref digits) => self.contain(cells, digits, true),
            Kind::SameValues(runs) => self.same_digits(cells, count / usize::from(runs)),
            Kind::Indexing { by_row } => {
                for (cell, &index) in rule.cells.iter().zip(cells) {
                    let (line, own) = if by_row {
                        (House::Column(cell.column()), cell.row())
                    } else {
                        (House::Row(cell.row()), cell.column())
                    };
                    self.points_at(index, &shape.members(line).collect::<Vec<_>>(), i32::from(own) + 1);
                }
            }

            Kind::Thermo => self.chain(cells, |a, b| a < b),
            Kind::Whisper(gap) => self.chain(cells, |a, b| (a - b).abs() >= gap.into()),
            Kind::Arrow => self.equal_sums(&cells[..1], &cells[1..]),
            Kind::PillArrow(length) => {
                let (pill, shaft) = cells.split_at(length.into());
                if size > 9 {
                    pill[1..].iter().for_each(|&cell| self.limit(cell, |digit| digit <= 9));
                }
                let pill = pill.iter().rev().zip(0..).map(|(&cell, power)| (10i32.pow(power), cell));
                self.sum(pill.chain(shaft.iter().map(|&cell| (-1, cell))), 0);
            }
            Kind::NumberArrow(length) => self.number_arrow(cells, length.into()),
            Kind::DoubleArrow => self.equal_sums(&[cells[0], cells[count - 1]], &cells[1..count - 1]),
            Kind::Renban => self.renban(cells),
            Kind::Palindrome => {
                (0..count / 2).for_each(|at| self.pair(cells[at], cells[count - 1 - at], |a, b| a == b))
            }
            Kind::Between => self.by_the_ends(cells, 0, |low, high, digit| low < digit && digit < high),
            Kind::Lockout(gap) => {
                self.by_the_ends(cells, gap.into(), |low, high, digit| digit < low || high < digit)
            }
            Kind::Entropic => self.in_turn(cells, 3, |digit| third_of(digit as u8, size).into()),
            Kind::Modular(modulus) => self.in_turn(cells, modulus.into(), |digit| digit % i32::from(modulus)),
            Kind::Zipper => {
                let folded = (0..count.div_ceil(2)).map(|at| [cells[at], cells[count - 1 - at]]);
                let parts = folded
                    .enumerate()
                    .map(|(at, pair)| pair[..if 2 * at + 1 == count { 1 } else { 2 }].to_vec());
                self.all_with_one_sum(&parts.collect::<Vec<_>>());
            }
            Kind::RegionSumLine => self.all_with_one_sum(&self.stretches_in_regions(cells)),
            Kind::SumLine { sum, is_loop: false } => self.automaton(cells, move |at, (part, _), digit| {
                (part + digit == sum || (part + digit < sum && at + 1 < count))
                    .then_some(((part + digit) % sum, 0))
            }),
            Kind::SumLine { sum, is_loop: true } => self.sum_loop(cells, sum),
            Kind::Lunchbox(sum) | Kind::Outside { clue: Outside::Sandwich, value: sum, .. }
                if count == size =>
            {
                self.sandwich(cells, sum)
            }
            Kind::Lunchbox(sum) | Kind::Outside { clue: Outside::Sandwich, value: sum, .. } => {
                self.lunchbox(cells, sum)
            }

            Kind::Neighbours(mark) => {
                for pair in rule.neighbours() {
                    let [a, b] = pair.map(|cell| shape.index(cell).unwrap_or(0));
                    self.pair(a, b, |a, b| fits(mark, a, b));
                }
            }
            Kind::Pair { table, binds_all, .. } => {
                let allows = |a: i32, b: i32| table.allows(size, a as u8, b as u8);
                if binds_all { self.all_pairs(cells, allows) } else { self.chain(cells, allows) }
            }

            Kind::Outside { clue: Outside::XSum, value, .. } => self.x_sum(cells, value),
            Kind::Outside { clue: Outside::NumberedRoom, value, .. } => {
                self.points_at(cells[0], cells, value)
            }
            Kind::Outside { clue: Outside::Skyscraper, value, .. } => {
                self.automaton(cells, move |at, (seen, tallest), digit| {
                    let (is_tie, seen) = (digit as u64 == tallest, seen + i32::from(digit as u64 > tallest));
                    let tallest = tallest.max(digit as u64);
                    let is_done = tallest == size as u64;
                    let is_possible = if is_done { seen == value } else { seen < value && at + 1 < count };
                    (is_possible && !is_tie && tallest > at as u64).then_some((seen, tallest))
                })
            }
        }
    }

    fn pairs_apart(&self, steps: &[(i8, i8)]) -> Vec<[usize; 2]> {
        let shape = self.geometry.shape;
        shape.pairs_apart(steps).map(|pair| pair.map(|cell| shape.index(cell).unwrap_or(0))).collect()
    }

    /// Neighbours fit none of the marks, unless the rules put one of those between them.
    fn unmarked(&mut self, rules: &[Rule], marks: &[Mark]) {
        let marked =
            rules.iter().filter(|rule| marks.iter().any(|&mark| rule.kind == Kind::Neighbours(mark)));
        let marked: Vec<CellSet> =
            marked.flat_map(Rule::neighbours).map(|pair| CellSet::of(self.geometry.shape, &pair)).collect();
        for [a, b] in self.pairs_apart(SIDE_BY_SIDE) {
            if !marked.contains(&[a, b].into_iter().collect()) {
                self.pair(a, b, |a, b| !marks.iter().any(|&mark| fits(mark, a, b)));
            }
        }
    }
}

fn fits(mark: Mark, a: i32, b: i32) -> bool {
    match mark {
        Mark::WhiteDot => (a - b).abs() == 1,
        Mark::BlackDot => a == 2 * b || b == 2 * a,
        Mark::X => a + b == 10,
        Mark::V => a + b == 5,
        Mark::GreaterThan => a > b,
    }
}
