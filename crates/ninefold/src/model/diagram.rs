//! A rule is an automaton, and its diagram is that automaton unrolled over its cells.
//!
//! ```text
//! a cage of 6 in three cells       {} --1--> {1} --2--> {1,2} --3--> end
//!                                     --2--> {2} --1-/ ...
//! ```
//!
//! The digits along any path from the start to the end obey the rule, and no others do. In the diagram of a setter's
//! automaton, one digit may lead several ways.

use std::mem::swap;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::grid::rules::{State, Step};
use crate::grid::{DigitSet, ones};

/// Room for most diagrams. They are small, so growing their lists would cost as much as filling them.
const USUAL_WIDTH: usize = 14;
const USUAL_STATES: usize = 4 * USUAL_WIDTH;
const USUAL_EDGES: usize = 4 * USUAL_STATES;

/// The state that it leads to, and its digit counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Edge(u32);

impl Edge {
    fn new(to: usize, digit: usize) -> Self {
        Self((to << 4 | digit) as u32)
    }

    #[inline(always)]
    pub fn to(self) -> usize {
        (self.0 >> 4) as usize
    }

    #[inline(always)]
    pub fn digit(self) -> usize {
        (self.0 & 15) as usize
    }
}

pub(crate) type Ways<'a> = dyn Fn(usize, State, &mut Vec<(usize, State)>) + 'a;

/// States are numbered from the end, which is 0, back to the start. If no path is left, there is no start.
pub(crate) struct Diagram {
    /// The states that read each position.
    pub layers: Vec<Range<usize>>,
    /// Where each state's edges begin, and where the last state's end.
    firsts: Vec<u32>,
    edges: Vec<Edge>,
}

impl Diagram {
    /// `None` if it would have more than `budget` edges.
    pub fn unroll(domains: &[DigitSet], step: &Step, budget: usize) -> Option<Self> {
        let ways = |position: usize, state: State, ways: &mut Vec<(usize, State)>| {
            let way = |digit: usize| Some((digit, step(position, state, digit as i32 + 1)?));
            ways.extend(ones(domains[position].0).filter_map(way));
        };
        Self::unroll_ways(domains.len(), &ways, budget)
    }

    /// The same for so many positions, where `ways` adds the digits, from 0, that lead on from a state and where to.
    pub fn unroll_ways(length: usize, ways: &Ways, budget: usize) -> Option<Self> {
        Some(Draft::unroll(length, ways, budget)?.reduce()).filter(|diagram| diagram.len() <= budget)
    }

    /// The same rule, over fewer candidates.
    pub fn within(&self, domains: &[DigitSet]) -> Self {
        let ways = |position: usize, (state, _): State, ways: &mut Vec<(usize, State)>| {
            let edges = self
                .start()
                .map_or(&[][..], |start| self.edges_of(if position == 0 { start } else { state as usize }));
            let left = edges.iter().filter(|edge| domains[position].0 >> edge.digit() & 1 == 1);
            ways.extend(left.map(|edge| (edge.digit(), (edge.to() as i32, 0))));
        };
        Self::unroll_ways(domains.len(), &ways, self.len().max(1))
            .expect("a part is no larger than the whole")
    }

    /// Whether these digits spell a path.
    pub fn accepts(&self, digits: impl Iterator<Item = u8>) -> bool {
        let mut is_reached = vec![false; self.states()];
        self.start().into_iter().for_each(|start| is_reached[start] = true);
        for (layer, digit) in self.layers.iter().zip(digits) {
            for state in layer.clone() {
                for edge in self.edges_of(state) {
                    is_reached[edge.to()] |= is_reached[state] && edge.digit() + 1 == usize::from(digit);
                }
            }
        }
        is_reached[0]
    }

    /// Whether every choice from these candidates is seen to obey the rule, given that it was unrolled over them.
    pub fn allows_all(&self, domains: &[DigitSet]) -> bool {
        let digits =
            |state: usize| self.edges_of(state).iter().fold(0, |digits, edge| digits | 1 << edge.digit());
        self.layers
            .iter()
            .zip(domains)
            .all(|(layer, domain)| layer.len() == 1 && digits(layer.start) == domain.0)
    }

    #[inline(always)]
    pub fn start(&self) -> Option<usize> {
        self.layers[0].clone().next()
    }

    #[inline(always)]
    pub fn states(&self) -> usize {
        self.firsts.len() - 1
    }

    pub fn len(&self) -> usize {
        self.edges.len()
    }

    #[inline(always)]
    pub fn edges_of(&self, state: usize) -> &[Edge] {
        &self.edges[self.firsts[state] as usize..self.firsts[state + 1] as usize]
    }
}

/// A diagram before it is reduced, from the start onwards. An edge numbers its target within the next layer.
struct Draft {
    /// How many states read each position.
    widths: Vec<usize>,
    /// Where each state's edges begin.
    firsts: Vec<usize>,
    edges: Vec<Edge>,
}

impl Draft {
    fn unroll(length: usize, ways_from: &Ways, budget: usize) -> Option<Self> {
        let (mut widths, mut ways) = (Vec::with_capacity(length), Vec::with_capacity(16));
        let (mut firsts, mut edges) = (Vec::with_capacity(USUAL_STATES), Vec::with_capacity(USUAL_EDGES));
        let (mut states, mut next) = (Vec::with_capacity(USUAL_WIDTH), Vec::with_capacity(USUAL_WIDTH));
        let mut numbers = FxHashMap::with_capacity_and_hasher(USUAL_WIDTH, FxBuildHasher);
        states.push(State::default());
        for position in 0..length {
            widths.push(states.len());
            for state in states.drain(..) {
                firsts.push(edges.len());
                ways_from(position, state, &mut ways);
                for (digit, after) in ways.drain(..) {
                    let after = if position + 1 == length { State::default() } else { after };
                    let to = *numbers.entry(after).or_insert(next.len());
                    if to == next.len() {
                        next.push(after);
                    }
                    edges.push(Edge::new(to, digit));
                }
                // Dead ends and twins seldom make up more than this.
                if edges.len() > 8 * budget {
                    return None;
                }
            }
            numbers.clear();
            swap(&mut states, &mut next);
        }
        Some(Self { widths, firsts, edges })
    }

    /// Drops the states that lead nowhere and merges those that lead the same ways, from the end backwards.
    fn reduce(mut self) -> Diagram {
        let mut layers = vec![0..0; self.widths.len()];
        let (mut firsts, mut edges) = (Vec::with_capacity(USUAL_STATES), Vec::with_capacity(USUAL_EDGES));
        // The new number of each state in this layer and in the one after it, if it is kept.
        let (mut here, mut below) = (Vec::with_capacity(USUAL_WIDTH), Vec::with_capacity(USUAL_WIDTH));
        let mut numbers = FxHashMap::with_capacity_and_hasher(USUAL_WIDTH, FxBuildHasher);
        firsts.extend([0, 0]);
        below.push(Some(0));
        let mut unread = &mut self.edges[..];
        for (layer, &width) in layers.iter_mut().zip(&self.widths).rev() {
            layer.start = firsts.len() - 1;
            for first in self.firsts.drain(self.firsts.len() - width..).rev() {
                let own;
                (unread, own) = unread.split_at_mut(first);
                let live = renumber(own, &below);
                here.push((!live.is_empty()).then(|| {
                    *numbers.entry(live).or_insert_with(|| {
                        edges.extend_from_slice(live);
                        firsts.push(edges.len() as u32);
                        firsts.len() - 2
                    })
                }));
            }
            layer.end = firsts.len() - 1;
            numbers.clear();
            below.clear();
            below.extend(here.drain(..).rev());
        }
        Diagram { layers, firsts, edges }
    }
}

/// Gives the edges their targets' new numbers, and returns those whose target has one.
fn renumber<'a>(edges: &'a mut [Edge], numbers: &[Option<usize>]) -> &'a [Edge] {
    let mut live = 0;
    for at in 0..edges.len() {
        if let Some(to) = numbers[edges[at].to()] {
            edges[live] = Edge::new(to, edges[at].digit());
            live += 1;
        }
    }
    &edges[..live]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rising(domains: &[DigitSet], budget: usize) -> Option<Diagram> {
        Diagram::unroll(domains, &|_, (last, _), digit| (digit > last).then_some((digit, 0)), budget)
    }

    #[test]
    fn only_the_paths_that_obey_the_rule_are_left() {
        let all = DigitSet::up_to(4);
        let diagram = rising(&[all; 3], 100).unwrap();
        // 123, 124, 134 and 234, which share their states where they can.
        assert_eq!((diagram.states(), diagram.len()), (6, 8));
        assert_eq!(diagram.within(&[DigitSet::only(2), all, all]).len(), 3);
        assert_eq!(diagram.within(&[DigitSet::only(3), all, all]).start(), None);
        assert!(rising(&[all; 3], 7).is_none());
    }
}
