//! The consequences of one assumption, in the order in which they were drawn.

use crate::logic::candidates::{CandidateSet, Literal};
use crate::logic::{Rating, Step, Technique};

/// What may be used to draw consequences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Depth {
    /// Hidden singles of the assumed digit.
    Nishio,
    /// Singles, and a variant's rules, at level 0. Level 1 adds the simplest patterns, 2 forcing chains and
    /// 3 multiple chains; 4 and up add dynamic chains, which nest in their turn.
    /// Some level refutes any false assumption.
    Level(u8),
}

impl Depth {
    /// The rating of its shortest chains.
    pub fn rating(self) -> Rating {
        let (technique, tenths) = self.technique();
        Rating(technique.base().0.saturating_add(tenths as u8))
    }

    /// The technique, and the tenths by which this depth raises its rating.
    pub fn technique(self) -> (Technique, usize) {
        match self {
            Self::Nishio => (Technique::Nishio, 0),
            Self::Level(0) => (Technique::DynamicChains, 0),
            Self::Level(1) => (Technique::DynamicChainsPlus, 0),
            Self::Level(level) => (Technique::NestedChains, 5 * (usize::from(level) - 2)),
        }
    }
}

/// The kind of a nested chain.
#[derive(Clone, Copy)]
pub(super) enum Nested {
    Forcing,
    Multiple,
    Dynamic(u8),
    DynamicCases,
}

/// Why a literal is in a trail.
#[derive(Clone, Copy)]
pub(super) enum Why {
    Assumed,
    /// By the entry at this position.
    Excluded(u16),
    LastInCell,
    LastInHouse(u16),
    /// By one of the tracer's `parts`, on the board as it stood after so many entries.
    Rule(u32, u16),
    /// By one of the trail's `patterns`.
    Pattern(u16),
    /// By a chain on the board as it stood after so many entries. It is worked out only if it is needed.
    Nested(Nested, u16),
}

#[derive(Default)]
pub(super) struct Trail {
    pub entries: Vec<(Literal, Why)>,
    pub patterns: Vec<Step>,
    /// For each kind of pattern, how many entries there were when it was last sought.
    pub sought: [usize; 4],
    /// What is off, and what is on.
    pub known: [CandidateSet; 2],
    /// Whether the last entry denies an earlier one.
    pub is_contradictory: bool,
}

impl Trail {
    /// Adds a consequence, if it is new and nothing is contradicted yet.
    #[inline]
    pub fn add(&mut self, literal: Literal, why: Why) {
        let side = usize::from(literal.is_on());
        if !self.is_contradictory && !self.known[side].contains(literal) {
            self.known[side].insert(literal);
            self.entries.push((literal, why));
            self.is_contradictory = self.known[1 - side].contains(literal);
        }
    }
}
