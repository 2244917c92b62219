//! Cells of the search's own, each of which says whether a fact holds. The puzzle's digits settle them all, so they
//! change no count. They give the search more to branch on, and to learn about.

use super::Primitive;
use super::builder::Builder;
use crate::grid::DigitSet;
use crate::grid::rules::{CellSet, Fact};

pub(super) const NO: DigitSet = DigitSet::only(1);
pub(super) const YES: DigitSet = DigitSet::only(2);

impl Builder {
    /// A fact's cell. What it means is said only by [`Self::define_facts`], so that it is not part of an alternative.
    pub(super) fn cell_of(&mut self, fact: Fact) -> usize {
        let fact = match fact {
            Fact::Same(a, b) => Fact::Same(a.min(b), a.max(b)),
            fact => fact,
        };
        self.fact_cells.get(&fact).copied().unwrap_or_else(|| {
            let cell = self.new_cell(NO | YES);
            self.facts.push((fact.clone(), cell));
            self.fact_cells.insert(fact, cell);
            cell
        })
    }

    /// Some constraint that always holds must settle its digit.
    pub(super) fn new_cell(&mut self, digits: DigitSet) -> usize {
        self.open.insert(self.domains.len());
        self.domains.push(digits);
        self.layout.peers.push(CellSet::EMPTY);
        self.model.cells = self.domains.len();
        self.model.cells - 1
    }

    pub(super) fn define_facts(&mut self) {
        for (fact, cell) in std::mem::take(&mut self.facts) {
            match fact {
                Fact::Same(a, b) if a == b => self.limit(cell, |digit| digit == 2),
                Fact::Same(a, b) => {
                    let may_be_same = !self.are_peers(a, b);
                    self.limit(cell, |digit| digit == 1 || may_be_same);
                    self.add(vec![a, b, cell], Primitive::Same);
                }
                Fact::Occurs(mut cells, value) => {
                    let (wanted, last) = (value - self.offset, cells.len());
                    cells.push(cell);
                    let step = move |at, (found, _), digit| match at == last {
                        true => (digit == 1 + found).then_some((0, 0)),
                        false => Some((found | i32::from(digit == wanted), 0)),
                    };
                    self.automaton(cells, Box::new(step));
                }
            }
        }
    }
}
