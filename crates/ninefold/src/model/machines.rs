//! A setter's automata as diagrams. They are not made deterministic, which could make them far larger.

use std::sync::Arc;

use super::builder::{Builder, LARGEST_DIAGRAM};
use super::{Check, Diagram};
use crate::grid::rules::{Machine, Reader, State};
use crate::grid::{DigitSet, ones};

/// What a diagram was unrolled from. Copies of a rule can often share one.
pub(super) type Unrolled = (Arc<Machine>, Vec<usize>, Vec<DigitSet>);

impl Builder {
    pub(super) fn machine(&mut self, Reader { machine, cells, partings }: Reader) {
        let first = machine.first_symbol(self.layout.shape);
        let parting = first + self.model.size;
        let key = (machine, partings, cells.iter().map(|&cell| self.domains[cell]).collect());
        let known = self.machines.get(&key).cloned();
        let diagram =
            known.or_else(|| unroll(&key, first, parting, LARGEST_DIAGRAM.min(self.room)).map(Arc::new));
        match diagram {
            Some(diagram) => {
                self.add_diagram(cells, diagram.clone());
                self.machines.insert(key, diagram);
            }
            None => {
                let (machine, partings, _) = key;
                let test = move |digits: &mut dyn Iterator<Item = u8>| {
                    let symbols = digits.map(|digit| Some(first + usize::from(digit) - 1)).chain([None]);
                    let parted = partings
                        .iter()
                        .zip(symbols)
                        .flat_map(|(&count, it)| vec![parting; count].into_iter().chain(it));
                    machine.accepts(parted)
                };
                self.give_up_on(Check::Cells(cells, Box::new(test)));
            }
        }
    }
}

fn unroll(
    (machine, partings, domains): &Unrolled,
    first: usize,
    parting: usize,
    budget: usize,
) -> Option<Diagram> {
    let parted = |states: &[u32], at: usize| {
        (0..partings[at]).fold(states.to_vec(), |it, _| machine.after(&it, parting))
    };
    let may_end = |state: u32| match partings[domains.len()] {
        0 => machine.accepts_in(&[state]),
        _ => machine.accepts_in(&parted(&[state], domains.len())),
    };
    let ways = |at: usize, (state, _): State, ways: &mut Vec<(usize, State)>| {
        let own = if at == 0 { machine.starts() } else { &[state as u32] };
        let own = if partings[at] == 0 { own } else { &parted(own, at) };
        for &(symbols, next) in own.iter().flat_map(|&state| machine.edges_of(state)) {
            if at + 1 < domains.len() || may_end(next) {
                ways.extend(
                    ones(u64::from(symbols) >> first & domains[at].0).map(|digit| (digit, (next as i32, 0))),
                );
            }
        }
    };
    Diagram::unroll_ways(domains.len(), &ways, budget)
}
