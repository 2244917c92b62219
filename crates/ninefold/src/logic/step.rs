//! A deduction. A step and its reason are in one file because each can hold the other: a forcing chain may make whole
//! steps on its way.

use super::geometry::Geometry;
use super::reasons::{Argument, Cases, Chain, Fact, Link, Pattern, RuleReason};
use super::{Rating, Technique};
use crate::grid::{Candidate, Cell, House};
use crate::sort::SharedSort;

/// One deduction. `Display` gives it as sentences that a player can verify.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    rating: Rating,
    placement: Option<Candidate>,
    eliminations: Vec<Candidate>,
    pub(super) reason: Reason,
    /// The nodes in its chains, nested ones included, or the cells in its pattern. A smaller step is preferred.
    pub(super) size: usize,
    pub(super) is_in_lines: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Pattern(Pattern),
    Alternating(Box<Chain>),
    Rule(Box<RuleReason>),
    Forcing(Argument, Vec<Inferences>),
}

impl From<Pattern> for Reason {
    fn from(pattern: Pattern) -> Self {
        Self::Pattern(pattern)
    }
}

impl From<RuleReason> for Reason {
    fn from(reason: RuleReason) -> Self {
        Self::Rule(reason.into())
    }
}

/// A forcing chain: an assumption, and then inferences that each rest on earlier ones.
pub(super) type Inferences = Vec<Inference>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Inference {
    pub fact: Fact,
    pub cause: Cause,
    /// The candidates of the earlier facts that it rests on.
    pub after: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Assumed,
    /// A true candidate in its cell or in a peer rules it out.
    Excluded,
    LastInCell,
    LastInHouse(House),
    /// A whole step, made under the assumption.
    Step(Box<Step>),
}

impl Inference {
    /// An arrow to its fact from each that it rests on. One that is made by a whole step has none.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        let premises = if let Cause::Step(_) = self.cause { &[][..] } else { &self.after };
        premises.iter().map(|&from| Link { from, to: self.fact.candidate, makes_true: self.fact.holds })
    }
}

impl Step {
    fn new(
        technique: Technique,
        placement: Option<Candidate>,
        eliminations: Vec<Candidate>,
        reason: Reason,
    ) -> Self {
        Self {
            technique,
            rating: technique.base(),
            placement,
            eliminations,
            reason,
            size: 0,
            is_in_lines: false,
        }
    }

    pub(super) fn placing(technique: Technique, placement: Candidate, reason: impl Into<Reason>) -> Self {
        Self::new(technique, Some(placement), Vec::new(), reason.into())
    }

    /// `None` if there is nothing to eliminate. The reason is built only if there is.
    pub(super) fn eliminating<R: Into<Reason>>(
        technique: Technique,
        mut eliminations: Vec<Candidate>,
        reason: impl FnOnce() -> R,
    ) -> Option<Self> {
        eliminations.shared_sort();
        eliminations.dedup();
        (!eliminations.is_empty()).then(|| Self::new(technique, None, eliminations, reason().into()))
    }

    /// The same step, as the simplest form of another technique.
    pub(super) fn called(self, technique: Technique) -> Self {
        Self { technique, rating: technique.base(), ..self }
    }

    pub(super) fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    /// The same step, with only some of its eliminations.
    pub(super) fn only(&self, is_kept: impl Fn(Candidate) -> bool) -> Self {
        Self {
            eliminations: self.eliminations.iter().copied().filter(|&it| is_kept(it)).collect(),
            ..self.clone()
        }
    }

    /// The same step, rated so many tenths higher.
    pub(super) fn harder_by(mut self, tenths: usize) -> Self {
        self.rating.0 = self.rating.0.saturating_add(tenths as u8);
        self
    }

    /// The same step, rated for chains of this size.
    pub(super) fn with_chain_nodes(self, nodes: usize) -> Self {
        Self { rating: self.rating.for_chain_nodes(nodes), size: nodes, ..self }
    }

    /// The same step, with the number of cells in its pattern as its size.
    pub(super) fn of_size(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// The same step, with its forcing chains told one inference a line.
    pub(super) fn in_lines(self) -> Self {
        Self { is_in_lines: true, ..self }
    }

    /// The technique used.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard it is.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        self.placement.as_slice()
    }

    /// The candidates that it removes, not counting those that a placed digit rules out.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// What it places, or else what it removes.
    pub(super) fn changes(&self) -> &[Candidate] {
        if self.placement.is_some() { self.placements() } else { self.eliminations() }
    }

    /// The cells that the argument rests on, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = match &self.reason {
            Reason::Pattern(pattern) => pattern.cells(self.placement),
            Reason::Rule(reason) => reason.cells(),
            Reason::Alternating(chain) => chain.cells_of(chain.cells()).collect(),
            Reason::Forcing(_, chains) => {
                chains.iter().flatten().map(|inference| inference.fact.candidate.cell).collect()
            }
        };
        cells.shared_sort();
        cells.dedup();
        cells
    }

    /// The links of its chains, if it has any. Steps nested within them are left out.
    pub fn links(&self) -> Vec<Link> {
        match &self.reason {
            Reason::Pattern(pattern) => pattern.links(),
            Reason::Alternating(chain) => chain.arrows(),
            Reason::Rule(_) => Vec::new(),
            Reason::Forcing(_, chains) => chains.iter().flatten().flat_map(Inference::links).collect(),
        }
    }

    /// The candidates whose absence it depends on, if it is a chain or is made within one. For a chain,
    /// the list also has some that are present.
    pub(super) fn relies_on(&self, geometry: &Geometry) -> Vec<Candidate> {
        match &self.reason {
            Reason::Pattern(pattern) => pattern.relies_on(geometry),
            Reason::Alternating(chain) => chain.relies_on(geometry),
            Reason::Rule(reason) => reason.relies_on(),
            Reason::Forcing(argument, chains) => {
                let premises =
                    chains.iter().flatten().flat_map(|Inference { fact, cause, .. }| match cause {
                        Cause::LastInCell => Cases::Cell(fact.candidate.cell).candidates(geometry),
                        &Cause::LastInHouse(house) => {
                            Cases::House(house, fact.candidate.digit).candidates(geometry)
                        }
                        Cause::Step(step) => step.relies_on(geometry),
                        Cause::Assumed | Cause::Excluded => Vec::new(),
                    });
                let cases = if let Argument::Cases(cases) = *argument { cases } else { Cases::Either };
                premises.chain(cases.candidates(geometry)).collect()
            }
        }
    }
}
