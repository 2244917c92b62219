//! Sets of cells that have one sum. The search keeps that sum in cells of its own, so that it can branch on it.

use std::ops::RangeInclusive;

use super::builder::Builder;
use super::sums::Pattern;
use crate::grid::DigitSet;
use crate::grid::rules::{Constraint, SMALL_DIAGRAM, State, Sum};

/// The most cells that a sum may take.
const MOST_BLOCKS: i32 = 5;

/// A sum, in a cell for each block of the values that it may have. A cell's digits stand for its block's values in
/// turn, but for its last, which says that the sum is in another block.
#[derive(Clone)]
struct Blocks {
    values: RangeInclusive<i32>,
    length: i32,
}

impl Blocks {
    fn count(&self) -> i32 {
        (self.values.end() - self.values.start()) / self.length + 1
    }

    fn digit(&self, block: usize, sum: i32) -> i32 {
        let at = sum - self.values.start() - block as i32 * self.length;
        1 + if (0..self.length).contains(&at) { at } else { self.length }
    }
}

impl Builder {
    pub(super) fn one_sum(&mut self, parts: &[Vec<usize>]) {
        self.has_equal_sums |= !self.is_conditional;
        let is_kept = self.keeps_facts
            && !self.is_conditional
            && parts.len() > 1
            && parts.iter().all(|it| it.len() > 1);
        if !(is_kept && self.keep_sum(parts)) {
            self.set_against_each_other(parts);
        }
    }

    /// Each part is set against the shortest, and against its neighbour too unless that is a single cell's job.
    fn set_against_each_other(&mut self, parts: &[Vec<usize>]) {
        let shortest = (0..parts.len()).min_by_key(|&part| parts[part].len()).unwrap_or(0);
        for part in (0..parts.len()).filter(|&part| part != shortest) {
            let has_neighbour = parts[shortest].len() > 1 && part > 0 && part - 1 != shortest;
            for other in [shortest].into_iter().chain(has_neighbour.then(|| part - 1)) {
                let terms = [(1, other), (-1, part)]
                    .into_iter()
                    .flat_map(|(sign, at)| parts[at].iter().map(move |&cell| (sign, cell)));
                self.require(Constraint::Linear(Sum::new(terms, 0)));
            }
        }
    }

    /// False if the sum could have too many values, or none.
    fn keep_sum(&mut self, parts: &[Vec<usize>]) -> bool {
        // With a total of 0, a pattern's own is what its open cells lack of their part's sum.
        let pattern = |part: &Vec<usize>| {
            self.pattern_of(&Sum::new(part.iter().map(|&cell| (1, cell)), -self.offset * part.len() as i32))
        };
        let patterns: Vec<(Vec<usize>, Pattern)> = parts.iter().map(pattern).collect();
        let values = patterns.iter().fold(i32::MIN..=i32::MAX, |values, (cells, pattern)| {
            let (least, most) = pattern.bounds(0..cells.len());
            (least - pattern.total).max(*values.start())..=(most - pattern.total).min(*values.end())
        });
        let blocks = Blocks { values, length: self.model.size as i32 - 1 };
        if blocks.values.is_empty() || blocks.count() > MOST_BLOCKS {
            return false;
        }
        let count = blocks.count() as usize;
        let digits =
            |block| blocks.values.clone().map(|sum| blocks.digit(block, sum) as u8).collect::<DigitSet>();
        let own: Vec<usize> = (0..count).map(|block| self.new_cell(digits(block))).collect();
        for (cells, pattern) in patterns {
            let (length, all) = (cells.len(), [&cells[..], &own].concat());
            let automaton = |tracks_digits: bool| {
                let (pattern, blocks) = (pattern.clone(), blocks.clone());
                move |at: usize, (sum, used): State, digit: i32| {
                    let sum = if at == 0 { -pattern.total } else { sum };
                    match pattern.terms.get(at) {
                        Some(_) if used >> digit & 1 == 1 => None,
                        Some(&(weight, ends_run)) => Some((
                            sum + weight * digit,
                            if ends_run || !tracks_digits { 0 } else { used | 1 << digit },
                        )),
                        None => (blocks.values.contains(&sum) && blocks.digit(at - length, sum) == digit)
                            .then_some((sum, 0)),
                    }
                }
            };
            if !self.try_automaton(&all, &automaton(true), 2 * SMALL_DIAGRAM) {
                self.automaton(all, Box::new(automaton(false)));
            }
        }
        true
    }
}
