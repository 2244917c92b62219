//! Sums of cells. Their diagrams know which of the cells must differ, if that keeps them small.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::FullHouse;
use super::builder::Builder;
use super::diagram::Diagram;
use crate::grid::DigitSet;
use crate::grid::rules::{CellSet, SMALL_DIAGRAM, State, Sum, Term};
use crate::sort::SharedSort;

/// How many diagrams a thread remembers. Most cages are of a few hundred kinds.
const REMEMBERED: usize = 4096;

/// How near a long sum must be to its least or its most to repay a large diagram.
const TIGHT: i32 = 12;

/// A diagram, and whether it tracks the digits used.
type Known = (Arc<Diagram>, bool);

/// A sum, apart from where it stands.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Pattern {
    size: i32,
    pub(super) total: i32,
    /// Each cell's weight, and whether it is the last of a run of cells that all differ. Weights fall along a run.
    pub(super) terms: Vec<(i32, bool)>,
}

thread_local! {
    static DIAGRAMS: RefCell<FxHashMap<Pattern, Option<Known>>> = RefCell::default();
}

impl Builder {
    pub fn add_sum(&mut self, sum: &Sum) {
        let (cells, pattern) = self.pattern_of(sum);
        let total = pattern.total;
        match cells[..] {
            [] => return self.limit(0, |_| total == 0),
            [cell] => return self.limit(cell, |digit| pattern.terms[0].0 * digit == total),
            _ => {}
        }
        let mut tracks_digits = self.add_if_tight(&cells, &pattern);
        if !tracks_digits
            && self.is_thorough
            && !pattern.small_diagram().is_some_and(|(_, is_exact)| is_exact)
        {
            tracks_digits = self.try_automaton(&cells, &pattern.automaton(true), 10 * SMALL_DIAGRAM);
        }
        if !tracks_digits {
            match pattern.small_diagram() {
                Some((diagram, is_exact)) => {
                    self.add_diagram(cells.clone(), diagram);
                    tracks_digits = is_exact;
                }
                None => self.automaton(cells.clone(), Box::new(pattern.automaton(false))),
            }
        }
        let weight = pattern.terms[0].0;
        let is_one_run = pattern.terms.iter().rev().skip(1).all(|&term| term == (weight, false));
        if is_one_run && pattern.terms[cells.len() - 1].0 == weight && total % weight == 0 {
            let mut sets = Vec::new();
            sets_with_sum(DigitSet::default(), cells.len() as i32, total / weight, pattern.size, &mut sets);
            self.combinations(&cells, sets, tracks_digits);
        }
    }

    /// A long sum near its least or its most says much, but only to a diagram that knows which cells differ.
    pub fn add_if_tight(&mut self, cells: &[usize], pattern: &Pattern) -> bool {
        cells.len() > self.model.size
            && pattern.slack() <= TIGHT
            && self.try_automaton(cells, &pattern.automaton(true), 50 * SMALL_DIAGRAM)
    }

    /// The open cells of a sum, in runs of peers, and what is asked of them.
    pub fn pattern_of(&self, sum: &Sum) -> (Vec<usize>, Pattern) {
        let Sum { terms: mut rest, mut total } = self.shortened(sum.clone());
        for (weight, cell) in rest.extract_if(.., |&mut (_, cell)| !self.open.contains(cell)) {
            total -= weight * self.domains[cell].single().map_or(0, i32::from);
        }
        rest.shared_sort_by_key(|&(weight, _)| -weight);
        let (mut cells, mut terms) = (Vec::with_capacity(rest.len()), Vec::with_capacity(rest.len()));
        while let Some(run) = self.longest_run(&rest) {
            let end = cells.len() + run.len();
            for (weight, cell) in rest.extract_if(.., |&mut (_, cell)| run.contains(cell)) {
                cells.push(cell);
                terms.push((weight, cells.len() == end));
            }
        }
        // Where rules need more digits than the grid, a sum's cells often lack the highest.
        let highest = || self.digits_in(&cells).0.checked_ilog2().map_or(1, |bit| bit + 1);
        let size =
            if self.layout.shape.is_latin() && cells.iter().all(|&cell| cell < self.layout.shape.area()) {
                self.model.size as u32
            } else {
                highest()
            };
        (cells, Pattern { size: size as i32, total, terms })
    }

    /// A sum that is longer than a house, less each house that it mostly covers.
    fn shortened(&self, mut sum: Sum) -> Sum {
        let size = self.model.size;
        while sum.terms.len() > size {
            let mut weights = vec![0; self.domains.len()];
            sum.terms.iter().for_each(|&(weight, cell)| weights[cell] = weight);
            // How many terms a house would take away, and its weight, which is that of its first cell in the sum.
            let gain = |house: &FullHouse| {
                let weight = weights[*house.cells.iter().filter(|&&cell| weights[cell] != 0).min()?];
                let with =
                    |weight| house.cells.iter().filter(|&&cell| weights[cell] == weight).count() as isize;
                (weight.abs() == 1).then(|| (with(weight) - with(0), weight))
            };
            let gains = self.model.houses.iter().filter_map(|house| Some((gain(house)?, house)));
            let Some(((3.., weight), house)) = gains.min_by_key(|((gain, _), _)| -gain) else { break };
            let terms = sum.terms.iter().copied().chain(house.cells.iter().map(|&cell| (-weight, cell)));
            sum = Sum::new(terms, sum.total - weight * house.total());
        }
        sum
    }

    /// Many cells that are all peers: those in one house, or those that see one cell and each other.
    fn longest_run(&self, terms: &[Term]) -> Option<CellSet> {
        let all: CellSet = terms.iter().map(|&(_, cell)| cell).collect();
        let grown_from = |first: usize| {
            let (mut run, mut seen_by_all) = (CellSet::EMPTY, all.clone());
            let mut next = Some(first);
            while let Some(cell) = next {
                run.insert(cell);
                seen_by_all = &seen_by_all & &self.layout.peers[cell];
                next = seen_by_all.iter().next();
            }
            run
        };
        let grown = terms.iter().map(|&(_, first)| grown_from(first)).max_by_key(|run| run.len())?;
        let may_be_longer = grown.len() + 1 < terms.len();
        let houses = self.houses.iter().filter(|_| may_be_longer).rev().map(|house| house & &all);
        [grown].into_iter().chain(houses).max_by_key(|run| run.len())
    }
}

impl Pattern {
    /// The diagram over all digits, if it is small. It is worked out once for each thread.
    pub fn small_diagram(&self) -> Option<Known> {
        DIAGRAMS.with_borrow_mut(|known| {
            if let Some(diagram) = known.get(self) {
                return diagram.clone();
            }
            if known.len() == REMEMBERED {
                known.clear();
            }
            let domains = vec![DigitSet::up_to(self.size as usize); self.terms.len()];
            let unroll = |tracks| {
                Some((Arc::new(Diagram::unroll(&domains, &self.automaton(tracks), SMALL_DIAGRAM)?), tracks))
            };
            let diagram = unroll(true).or_else(|| unroll(false));
            known.insert(self.clone(), diagram.clone());
            diagram
        })
    }

    /// How far the total is from the least that the terms can add up to, or from the most.
    pub fn slack(&self) -> i32 {
        let (least, most) = self.bounds(0..self.terms.len());
        (self.total - least).min(most - self.total)
    }

    /// The state is the sum so far and, if they are tracked, the digits that the present run has used.
    pub fn automaton(&self, tracks_digits: bool) -> impl Fn(usize, State, i32) -> Option<State> + use<> {
        let within = |position: usize| {
            let (so_far, to_come) =
                (self.bounds(0..position + 1), self.bounds(position + 1..self.terms.len()));
            so_far.0.max(self.total - to_come.1)..=so_far.1.min(self.total - to_come.0)
        };
        let (terms, within): (_, Vec<_>) = (self.terms.clone(), (0..self.terms.len()).map(within).collect());
        move |position, (sum, used), digit| {
            let (weight, ends_run) = terms[position];
            let sum = sum + weight * digit;
            let is_possible = used >> digit & 1 == 0 && within[position].contains(&sum);
            is_possible.then_some((sum, if ends_run || !tracks_digits { 0 } else { used | 1 << digit }))
        }
    }

    /// The least and the most that some terms add up to. In a run, the heaviest have first pick of the digits.
    pub(super) fn bounds(&self, positions: Range<usize>) -> (i32, i32) {
        let (mut least, mut most) = (0, 0);
        for run in self.terms[positions].split_inclusive(|&(_, ends_run)| ends_run) {
            for (index, &(weight, _)) in run.iter().enumerate() {
                let rank = if weight > 0 { index } else { run.len() - 1 - index } as i32;
                let (low, high) = (weight * (1 + rank), weight * (self.size - rank));
                (least, most) =
                    if weight > 0 { (least + low, most + high) } else { (least + high, most + low) };
            }
        }
        (least, most)
    }
}

/// Adds `chosen` with each set of `count` more digits, none above `highest`, that add up to `sum`.
fn sets_with_sum(chosen: DigitSet, count: i32, sum: i32, highest: i32, sets: &mut Vec<DigitSet>) {
    let (least, most) = (count * (count + 1) / 2, count * highest - count * (count - 1) / 2);
    match count {
        _ if !(least..=most).contains(&sum) => {}
        0 => sets.push(chosen),
        _ => (count..=highest).for_each(|digit| {
            sets_with_sum(chosen | DigitSet::only(digit as u8), count - 1, sum - digit, digit - 1, sets)
        }),
    }
}
