//! One diagram, and what it says of the candidates that its cells have left.

use std::fmt;
use std::sync::Arc;

use super::areas::Leftovers;
use super::form::Form;
use super::remainders::Remainder;
use crate::grid::rules::{CellSet, Rule};
use crate::grid::{DigitSet, House, Shape};
use crate::model::Diagram;
use crate::sort::SharedSort;

/// Why some cells cannot be filled freely.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Rule(Arc<Rule>),
    House(House),
    Remainder(Arc<Remainder>),
    Leftovers(Arc<Leftovers>),
}

/// A rule, or a piece of one. Each path through its diagram is a way to fill its cells, a digit for each in turn.
#[derive(Clone)]
pub struct Part {
    pub source: Source,
    pub cells: Vec<usize>,
    pub cell_set: CellSet,
    pub diagram: Arc<Diagram>,
    pub form: Form,
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells && self.source == other.source
    }
}

impl Eq for Part {}

impl fmt::Debug for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Part").field("cells", &self.cells).finish_non_exhaustive()
    }
}

/// A summary of the ways to fill a part. With no way, both are empty.
pub struct Support {
    /// For each cell, the digits that some way puts there.
    pub digits: Vec<DigitSet>,
    /// The digits that every way uses.
    pub required: DigitSet,
}

impl Support {
    pub fn is_empty(&self) -> bool {
        self.digits[0].is_empty()
    }
}

/// The most ways that a sentence lists.
const LISTED: usize = 5;

/// Past so many beginnings of combinations, there are taken to be too many to list.
const WIDEST_SEARCH: usize = 2000;

impl Part {
    pub fn new(source: Source, cells: Vec<usize>, diagram: Arc<Diagram>, form: Form) -> Self {
        Self { source, cell_set: cells.iter().copied().collect(), cells, diagram, form }
    }

    /// The ways that are left if each cell must take a digit from its domain. One pass forward finds the states that
    /// can be reached, and one back finds those that also lead to the end.
    pub fn support(&self, domains: &[DigitSet]) -> Support {
        const REACHED: u32 = 1 << 16;
        const ALIVE: u32 = 1 << 17;
        let (diagram, mut digits) = (&*self.diagram, vec![DigitSet::default(); domains.len()]);
        let Some(start) = diagram.start() else { return Support { digits, required: DigitSet::default() } };
        // Below the two flags, a state has the digits that every way on from it uses.
        let mut states = vec![0; diagram.states()];
        states[start] = REACHED;
        for (layer, domain) in diagram.layers.iter().zip(domains) {
            for state in layer.clone() {
                if states[state] != 0 {
                    for edge in diagram.edges_of(state) {
                        states[edge.to()] |= REACHED * (domain.0 >> edge.digit() & 1) as u32;
                    }
                }
            }
        }
        if states[0] == 0 {
            return Support { digits, required: DigitSet::default() };
        }
        states[0] = ALIVE;
        for ((layer, domain), digits) in diagram.layers.iter().zip(domains).zip(&mut digits).rev() {
            for state in layer.clone() {
                if states[state] == 0 {
                    continue;
                }
                let mut common = u32::MAX;
                for edge in diagram.edges_of(state) {
                    if domain.0 >> edge.digit() & 1 == 1 && states[edge.to()] & ALIVE != 0 {
                        common &= states[edge.to()] | 1 << edge.digit();
                        digits.0 |= 1 << edge.digit();
                    }
                }
                states[state] = if common == u32::MAX { 0 } else { common };
            }
        }
        Support { digits, required: DigitSet((states[start] & !ALIVE).into()) }
    }

    /// Whether any way is left. One is usually found at once.
    pub fn has_way(&self, options: impl Fn(usize) -> DigitSet) -> bool {
        let (mut pending, mut is_seen) =
            (Vec::from_iter(self.diagram.start().map(|it| (it, 0))), vec![false; self.diagram.states()]);
        while let Some((state, at)) = pending.pop() {
            let Some(digits) = self.cells.get(at).map(|&cell| options(cell).0) else { return true };
            for edge in self.diagram.edges_of(state).iter().filter(|edge| digits >> edge.digit() & 1 == 1) {
                pending.extend(
                    (!std::mem::replace(&mut is_seen[edge.to()], true)).then_some((edge.to(), at + 1)),
                );
            }
        }
        false
    }

    /// The sets of different digits that can fill it, if they are few.
    pub fn combinations(&self, domains: &[DigitSet]) -> Option<Vec<DigitSet>> {
        let mut begun = vec![(self.diagram.start()?, 0u64)];
        for domain in domains {
            let longer = |&(state, used): &(usize, u64)| {
                let edges = self
                    .diagram
                    .edges_of(state)
                    .iter()
                    .filter(move |it| (domain.0 & !used) >> it.digit() & 1 == 1);
                edges.map(move |edge| (edge.to(), used | 1 << edge.digit()))
            };
            begun = begun.iter().flat_map(longer).collect();
            begun.shared_sort_by_key(|&(state, used)| (state, !used.reverse_bits()));
            begun.dedup();
            (begun.len() <= WIDEST_SEARCH).then_some(())?;
        }
        (1..=LISTED)
            .contains(&begun.len())
            .then(|| begun.into_iter().map(|(_, used)| DigitSet(used)).collect())
    }

    /// The domains that matter for ruling out the digits `gone`. A cell whose own does not matter gets every digit.
    pub fn grounds(&self, mut domains: Vec<DigitSet>, gone: &[DigitSet], shape: Shape) -> Vec<DigitSet> {
        for at in 0..domains.len() {
            let own = std::mem::replace(&mut domains[at], shape.digits());
            if self.support(&domains).digits.iter().zip(gone).any(|(&kept, &gone)| !(kept & gone).is_empty())
            {
                domains[at] = own;
            }
        }
        domains
    }

    /// The ways to fill it, if there are few: a digit for each cell.
    pub fn ways(&self, domains: &[DigitSet]) -> Option<Vec<Vec<u8>>> {
        let diagram = &*self.diagram;
        // For each state, a few of the ways on from it. One more than can be listed shows that there are too many.
        let mut ways: Vec<Vec<Vec<u8>>> = vec![Vec::new(); diagram.states()];
        ways[0].push(Vec::new());
        for (layer, domain) in diagram.layers.iter().zip(domains).rev() {
            for state in layer.clone() {
                for edge in diagram.edges_of(state).iter().filter(|edge| domain.0 >> edge.digit() & 1 == 1) {
                    for index in 0..ways[edge.to()].len() {
                        if ways[state].len() > LISTED {
                            break;
                        }
                        let way = [&[edge.digit() as u8 + 1], &ways[edge.to()][index][..]].concat();
                        if !ways[state].contains(&way) {
                            ways[state].push(way);
                        }
                    }
                }
            }
        }
        let mut ways = ways.swap_remove(diagram.start()?);
        ways.shared_sort();
        Some(ways).filter(|ways| (1..=LISTED).contains(&ways.len()))
    }
}
