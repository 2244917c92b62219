//! A puzzle's rules, compiled to the few primitives that the variant engine sweeps and the logic explains.
//!
//! The groups, diagrams, alternatives and checks together say exactly what the rules say. The rest follows from
//! those, and affects only speed.

mod alternatives;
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
    pub checks: Vec<Check>,
    /// Whether it has a setter's automata or alternatives, on which clause learning often beats the lanes.
    pub suits_learning: bool,
}

/// A rule too large for a diagram, which only full grids are held to.
pub(crate) enum Check {
    Automaton(Vec<usize>, Box<Step<'static>>),
    /// Alternatives that have such rules.
    Any(Arc<[Alternative]>),
}

/// Its constraints are diagrams and further alternatives.
pub(crate) struct Alternative {
    pub constraints: Vec<Constraint>,
    pub checks: Vec<Check>,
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
    House(DigitSet, Vec<Pointing>),
    /// The cells spell a path through it.
    Diagram(Arc<Diagram>),
    Combinations(Combinations),
    /// At least one holds. The cells are those of them all.
    Any(Arc<[Alternative]>),
}

/// Cells that all differ, and hold one of some sets of digits.
pub(crate) struct Combinations {
    pub sets: Vec<DigitSet>,
    /// The first set's number among all the model's.
    pub first: usize,
    pub pointings: Vec<Pointing>,
    /// The rest of each house that has several of the cells. They hold any digit that has no place there.
    pub rests: Vec<Vec<usize>>,
    /// Whether a diagram does enough to the cells themselves, so that only the pointings add to it.
    pub is_spelled_out: bool,
}

/// A way for a group to remove a digit that it must hold, as a box's pointing pair does. The `targets` see all of the
/// group but its `unseen` cells, so they lose the digit once it has no place in those.
pub(crate) struct Pointing {
    pub unseen: Vec<usize>,
    pub targets: Vec<usize>,
}

impl Pointing {
    /// Those whose targets see two cells of the group or more. With one, naked and hidden singles do as much.
    pub fn all_of(group: CellSet, peers: &[CellSet], open: CellSet) -> Vec<Self> {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        let group = group & open;
        for cell in group.iter() {
            (once, twice) = (once | peers[cell], twice | (once & peers[cell]));
        }
        let mut targets: Vec<(CellSet, usize)> =
            ((twice & open) - group).iter().map(|target| (group - peers[target], target)).collect();
        targets.sort_unstable();
        let pointing = |alike: &[(CellSet, usize)]| Self {
            unseen: alike[0].0.iter().collect(),
            targets: alike.iter().map(|&(_, target)| target).collect(),
        };
        targets.chunk_by(|a, b| a.0 == b.0).map(pointing).collect()
    }
}

impl Check {
    fn passes(&self, digit_in: &dyn Fn(usize) -> u8) -> bool {
        match self {
            Self::Automaton(cells, step) => {
                let next = |state, (position, &cell)| step(position, state, digit_in(cell).into());
                cells.iter().enumerate().try_fold(State::default(), next).is_some()
            }
            Self::Any(alternatives) => alternatives.iter().any(|alternative| alternative.holds(digit_in)),
        }
    }
}

impl Alternative {
    fn holds(&self, digit_in: &dyn Fn(usize) -> u8) -> bool {
        let holds = |Constraint { cells, primitive, .. }: &Constraint| match primitive {
            Primitive::Diagram(diagram) => diagram.accepts(cells.iter().map(|&cell| digit_in(cell))),
            Primitive::Any(alternatives) => {
                alternatives.iter().any(|alternative| alternative.holds(digit_in))
            }
            _ => unreachable!("an alternative has no other primitives"),
        };
        self.constraints.iter().all(holds) && self.checks.iter().all(|check| check.passes(digit_in))
    }
}

impl Constraint {
    fn weight(&self, digits: usize) -> usize {
        let of_cells = 8 * digits * self.cells.len();
        let of_alternative = |it: &Alternative| {
            of_cells / 2 + it.constraints.iter().map(|it| it.weight(digits)).sum::<usize>()
        };
        of_cells
            + match &self.primitive {
                Primitive::Diagram(diagram) => 3 * diagram.len(),
                Primitive::Any(alternatives) => alternatives.iter().map(of_alternative).sum(),
                _ => 0,
            }
    }
}

impl Model {
    pub fn area(&self) -> usize {
        self.size * self.size
    }

    pub fn passes_checks(&self, digit_in: impl Fn(usize) -> u8) -> bool {
        self.checks.iter().all(|check| check.passes(&digit_in))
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
                Primitive::Group | Primitive::House(..) | Primitive::Any(_) => true,
            }
        });
    }

    /// About how many vector operations a sweep takes. It stands in for a clock, which a browser lacks.
    pub fn weight(&self) -> u64 {
        let weight = |constraint: &Constraint| constraint.weight(self.size);
        (self.constraints.iter().map(weight).sum::<usize>() + 20 * self.size * self.area()) as u64
    }
}
