//! Why a step of a variant is sound, as data.

use crate::grid::rules::{CellSet, kinds};
use crate::grid::{Candidate, Cell, DigitSet, House, Shape};
use crate::logic::compiled::{Part, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleReason {
    pub shape: Shape,
    pub source: Source,
    /// The cells that it rests on, each with its digit or its candidates.
    pub cells: Vec<(Cell, DigitSet)>,
    pub finding: Finding,
}

/// What the step finds out about those cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Only these ways to fill the cells are left.
    Fits(Ways),
    /// The same within a forcing chain, whose earlier facts already say what the cells have left.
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
pub enum Ways {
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
            matches!(&part.source, Source::Rule(rule) if rule.is(&kinds::CAGE) || rule.is(&kinds::RENBAN));
        let union = |sets: &[DigitSet]| sets.iter().fold(DigitSet::default(), |all, &set| all | set);
        let combinations =
            (is_set && (union(digits) & union(gone)).is_empty()).then(|| part.ways(digits, true));
        let fillings = || (digits.len() > 2).then(|| part.ways(digits, false))?.map(Self::Fillings);
        combinations.flatten().map(Self::Combinations).or_else(fillings).unwrap_or(Self::Unlisted)
    }
}

impl RuleReason {
    pub fn cells(&self) -> Vec<Cell> {
        let named = |sets: [&CellSet; 2]| {
            sets.into_iter().flat_map(CellSet::iter).map(|it| self.shape.cell(it)).collect()
        };
        match &self.source {
            Source::Remainder(remainder) => named([&remainder.innies, &remainder.outies]),
            Source::Leftovers(leftovers) => named(leftovers.sides().each_ref()),
            Source::Rule(_) | Source::House(_) => self.cells.iter().map(|&(cell, _)| cell).collect(),
        }
    }

    /// The candidates that its cells lack. Within a chain, the step depends on nothing else.
    pub fn relies_on(&self) -> Vec<Candidate> {
        let lacked = |&(cell, digits): &(Cell, DigitSet)| {
            (self.shape.digits() - digits).iter().map(move |digit| Candidate { cell, digit })
        };
        self.cells.iter().flat_map(lacked).collect()
    }
}
