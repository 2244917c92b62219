//! A puzzle's rules, compiled to the few primitives that the variant engine sweeps and the logic explains.
//!
//! The groups, the diagrams and the checks together say exactly what the rules say. The rest follows from
//! those, and affects only speed.

mod builder;
mod diagram;
mod implied;
mod sums;

use std::sync::Arc;

pub(crate) use builder::Builder;
pub(crate) use diagram::Diagram;

use crate::grid::DigitSet;
use crate::grid::rules::{CellSet, State, Step};

pub(crate) struct Model {
    pub size: usize,
    /// Whether the grid is 9x9 or 16x16 with square boxes. Its boxes, rows and columns then have a sweep of their own.
    pub has_square_boxes: bool,
    pub houses: Vec<Vec<usize>>,
    pub constraints: Vec<Constraint>,
    /// How many sets of combinations have been numbered.
    pub sets: usize,
    /// Rules too large for a diagram, which only full grids are held to.
    pub checks: Vec<(Vec<usize>, Box<Step<'static>>)>,
}

pub(crate) struct Constraint {
    pub cells: Vec<usize>,
    pub primitive: Primitive,
    /// Whether a second run straight after the first could find nothing more.
    pub is_idempotent: bool,
}

pub(crate) enum Primitive {
    /// The cells all differ.
    Group,
    /// The cells hold each of these digits once.
    House(DigitSet, Vec<Sight>),
    /// The cells spell a path through it.
    Diagram(Arc<Diagram>),
    Combinations(Combinations),
}

/// Cells that all differ, and hold one of some sets of digits.
pub(crate) struct Combinations {
    pub sets: Vec<DigitSet>,
    /// The first set's number among all the model's.
    pub first: usize,
    pub sights: Vec<Sight>,
    /// The rest of each house that has several of the cells. They hold any digit that has no place there.
    pub rests: Vec<Vec<usize>>,
    /// Whether a diagram does enough to the cells themselves, so that only the sights add to it.
    pub is_spelled_out: bool,
}

/// Some cells that see all of a group but its `unseen` cells. They lose any digit that the group must hold, once
/// that has no place in the unseen ones.
pub(crate) struct Sight {
    pub unseen: Vec<usize>,
    pub seers: Vec<usize>,
}

impl Sight {
    /// Those worth having: a cell that sees only one of the group learns no more than singles tell it.
    pub fn all_of(group: CellSet, peers: &[CellSet], open: CellSet) -> Vec<Self> {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        let group = group & open;
        for cell in group.iter() {
            (once, twice) = (once | peers[cell], twice | (once & peers[cell]));
        }
        let mut seers: Vec<(CellSet, usize)> =
            ((twice & open) - group).iter().map(|seer| (group - peers[seer], seer)).collect();
        seers.sort_unstable();
        let sight = |alike: &[(CellSet, usize)]| Self {
            unseen: alike[0].0.iter().collect(),
            seers: alike.iter().map(|&(_, seer)| seer).collect(),
        };
        seers.chunk_by(|a, b| a.0 == b.0).map(sight).collect()
    }
}

impl Model {
    pub fn area(&self) -> usize {
        self.size * self.size
    }

    pub fn passes_checks(&self, digit_in: impl Fn(usize) -> u8) -> bool {
        self.checks.iter().all(|(cells, step)| {
            let next = |state, (position, &cell)| step(position, state, digit_in(cell).into());
            cells.iter().enumerate().try_fold(State::default(), next).is_some()
        })
    }

    /// Drops what these candidates have no use for, which repays its time only in a long search.
    pub fn narrow(&mut self, domains: &[DigitSet]) {
        self.constraints.retain_mut(|Constraint { cells, primitive, .. }| {
            let own: Vec<DigitSet> = cells.iter().map(|&cell| domains[cell]).collect();
            match primitive {
                Primitive::Diagram(diagram) => {
                    *diagram = Arc::new(diagram.within(&own));
                    !diagram.allows_all(&own)
                }
                Primitive::Combinations(Combinations { sets, .. }) => {
                    let all = own.iter().fold(DigitSet::default(), |all, &domain| all | domain);
                    sets.retain(|&set| {
                        (set - all).is_empty() && own.iter().all(|&domain| !(domain & set).is_empty())
                    });
                    own.iter().any(|domain| domain.len() != 1)
                }
                Primitive::Group | Primitive::House(..) => true,
            }
        });
    }

    /// About how many vector operations a sweep takes. It stands in for a clock, which a browser lacks.
    pub fn weight(&self) -> u64 {
        let weight = |constraint: &Constraint| match &constraint.primitive {
            Primitive::Diagram(diagram) => 3 * diagram.len(),
            _ => 0,
        } + 8 * self.size * constraint.cells.len();
        (self.constraints.iter().map(weight).sum::<usize>() + 20 * self.size * self.area()) as u64
    }
}
