//! Why a step of a variant is sound, as data.

use std::sync::Arc;

use super::areas::{Leftovers, Remainder};
use super::part::Part;
use crate::grid::rules::{Rule, kinds};
use crate::grid::{Candidate, Cell, DigitSet, House, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Ruling {
    pub(super) source: Source,
    /// The cells that it rests on, each with its digit or its candidates.
    pub(super) cells: Vec<(Cell, DigitSet)>,
    pub(super) point: Point,
}

/// What binds the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Rule(Arc<Rule>, Shape),
    House(House),
    Remainder(Arc<Remainder>, Shape),
    Leftovers(Arc<Leftovers>, Shape),
}

/// What is made of that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Point {
    /// Only these ways to fill the cells are left.
    Fits(Ways),
    /// The same, within a chain, which has given the facts.
    Follows,
    /// One of the cells holds this digit.
    Requires(u8),
    /// This house can have this digit only in the cells.
    Confines(House, u8),
    /// This digit, where it is eliminated, would leave no way to fill the cells.
    Blocks(u8),
    /// The cells have none of the eliminated digits.
    Lacks,
}

/// The shortest account of the ways to fill some cells that shows why the eliminations are in none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ways {
    /// The digits of each, in any order.
    Combinations(Vec<Vec<u8>>),
    /// The digits of each, cell by cell.
    Fillings(Vec<Vec<u8>>),
    /// They are too many to list, or one other cell's candidates say it all.
    Unlisted,
}

impl Ways {
    /// `digits` are those that the ways put in each cell, and `gone` those whose absence is to be shown.
    pub fn of(part: &Part, digits: &[DigitSet], gone: &[DigitSet]) -> Self {
        let is_set =
            matches!(&part.source, Source::Rule(rule, _) if rule.is(&kinds::CAGE) || rule.is(&kinds::RENBAN));
        let union = |sets: &[DigitSet]| sets.iter().fold(DigitSet::default(), |all, &set| all | set);
        let combinations =
            (is_set && (union(digits) & union(gone)).is_empty()).then(|| part.ways(digits, true));
        let fillings = || (digits.len() > 2).then(|| part.ways(digits, false))?.map(Self::Fillings);
        combinations.flatten().map(Self::Combinations).or_else(fillings).unwrap_or(Self::Unlisted)
    }
}

impl Ruling {
    pub fn cells(&self) -> Vec<Cell> {
        match &self.source {
            Source::Remainder(remainder, shape) => {
                remainder.terms().map(|(_, cell)| shape.cell(cell)).collect()
            }
            Source::Leftovers(leftovers, shape) => leftovers
                .sides()
                .into_iter()
                .flat_map(|side| side.iter())
                .map(|cell| shape.cell(cell))
                .collect(),
            Source::Rule(..) | Source::House(_) => self.cells.iter().map(|&(cell, _)| cell).collect(),
        }
    }

    /// The candidates that its cells lack. That is all that a ruling within a chain depends on.
    pub fn relies_on(&self, shape: Shape) -> Vec<Candidate> {
        let lacked = |&(cell, digits): &(Cell, DigitSet)| {
            (shape.digits() - digits).iter().map(move |digit| Candidate { cell, digit })
        };
        self.cells.iter().flat_map(lacked).collect()
    }
}
