//! A puzzle's rules, compiled to the few primitives that the variant engine sweeps and the logic explains.
//!
//! The groups, diagrams, alternatives and checks together say exactly what the rules say. The rest follows from
//! those, and affects only speed.

mod alternatives;
mod areas;
mod builder;
mod diagram;
mod equal_sums;
mod facts;
mod implied;
mod machines;
mod sums;

use std::sync::Arc;

pub(crate) use builder::Builder;
pub(crate) use diagram::Diagram;

use crate::grid::rules::{CellSet, Connected};
use crate::grid::{DigitSet, House};

pub(crate) struct Model {
    /// The number of digits, which count from 1 whatever they are worth.
    pub size: usize,
    /// The number of cells: the grid's, its variables, and then those of facts.
    pub cells: usize,
    /// Whether the grid is 9x9 or 16x16 with square boxes. Its boxes, rows and columns then have a sweep of their own.
    pub has_square_boxes: bool,
    pub houses: Vec<FullHouse>,
    pub constraints: Vec<Constraint>,
    /// How many sets of combinations have been numbered.
    pub sets: usize,
    pub checks: Vec<Check>,
    /// Whether it has a setter's automata or alternatives, on which clause learning often beats the lanes.
    pub suits_learning: bool,
}

/// Cells that hold each of some digits once.
#[derive(Clone)]
pub(crate) struct FullHouse {
    pub name: House,
    pub cells: Vec<usize>,
    pub digits: DigitSet,
}

impl FullHouse {
    fn total(&self) -> i32 {
        self.digits.iter().map(i32::from).sum()
    }
}

/// Whether some cells' digits, in order, obey a rule.
type Test = dyn Fn(&mut dyn Iterator<Item = u8>) -> bool + Send + Sync;

/// A rule too large for a diagram, which only full grids are held to.
pub(crate) enum Check {
    Cells(Vec<usize>, Box<Test>),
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
    /// About how many vector operations it takes to run. That stands in for a clock, which a browser lacks.
    pub weight: u32,
}

pub(crate) enum Primitive {
    /// The cells all differ.
    Group,
    /// The cells hold each of these digits once.
    House(DigitSet, Vec<Pointing>),
    /// The cells spell a path through it.
    Diagram(Arc<Diagram>),
    Combinations(Combinations),
    /// The third cell holds 2 if the first two have the same digit, or else 1.
    Same,
    Connected(Connected),
    /// The cells are the grid's, which have these candidates, and then their regions' numbers. No region has a digit twice.
    Regions(Connected, DigitSet),
    /// At least one holds. The cells are those of them all.
    Any(Arc<[Alternative]>),
}

/// Cells that all differ, and hold one of some sets of digits.
pub(crate) struct Combinations {
    pub sets: Vec<DigitSet>,
    /// The first set's number among all the model's.
    pub first: usize,
    pub pointings: Vec<Pointing>,
    /// The rest of each house that has several of the cells. They hold any of its digits that has no place there.
    pub rests: Vec<(Vec<usize>, DigitSet)>,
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
    pub fn all_of(group: &CellSet, peers: &[CellSet], open: &CellSet) -> Vec<Self> {
        let (mut once, mut twice, group) = (CellSet::EMPTY, CellSet::EMPTY, group & open);
        for cell in group.iter() {
            twice |= &(&once & &peers[cell]);
            once |= &peers[cell];
        }
        let mut pointings: Vec<Self> = Vec::new();
        for target in (&(&twice & open) - &group).iter() {
            let unseen = group.iter().filter(|&cell| !peers[target].contains(cell));
            match pointings.iter_mut().find(|it| unseen.clone().eq(it.unseen.iter().copied())) {
                Some(alike) => alike.targets.push(target),
                None => pointings.push(Self { unseen: unseen.collect(), targets: vec![target] }),
            }
        }
        pointings
    }
}

impl Check {
    fn passes(&self, digit_in: &dyn Fn(usize) -> u8) -> bool {
        match self {
            Self::Cells(cells, test) => test(&mut cells.iter().map(|&cell| digit_in(cell))),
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
    fn new(cells: Vec<usize>, primitive: Primitive, digits: usize) -> Self {
        let has_twins = || CellSet::from(&cells[..]).len() < cells.len();
        let is_idempotent = matches!(primitive, Primitive::Diagram(_)) && !has_twins();
        let of_cells = 8 * digits * cells.len();
        let of_alternative = |it: &Alternative| {
            of_cells / 2 + it.constraints.iter().map(|it| it.weight as usize).sum::<usize>()
        };
        let own = match &primitive {
            Primitive::Diagram(diagram) => 3 * diagram.len(),
            Primitive::Any(alternatives) => alternatives.iter().map(of_alternative).sum(),
            Primitive::Connected(Connected { count, .. }) => 24 * cells.len() * count.unwrap_or(2).min(16),
            Primitive::Regions(..) => 3 * digits * digits * cells.len(),
            _ => 0,
        };
        Self { cells, primitive, is_idempotent, weight: (of_cells + own).try_into().unwrap_or(u32::MAX) }
    }
}

impl Model {
    pub fn passes_checks(&self, digit_in: impl Fn(usize) -> u8) -> bool {
        self.checks.iter().all(|check| check.passes(&digit_in))
    }

    /// Drops what these candidates have no use for, which repays its time only in a long search.
    pub fn narrow(&mut self, domains: &[DigitSet]) {
        self.constraints.retain_mut(|Constraint { cells, primitive, weight, .. }| {
            let own: Vec<DigitSet> = cells.iter().map(|&cell| domains[cell]).collect();
            match primitive {
                Primitive::Diagram(diagram) => {
                    let narrowed = Arc::new(diagram.within(&own));
                    *weight -= 3 * (diagram.len() - narrowed.len()) as u32;
                    *diagram = narrowed;
                    !diagram.allows_all(&own)
                }
                Primitive::Combinations(Combinations { sets, .. }) => {
                    let all = own.iter().fold(DigitSet::default(), |all, &domain| all | domain);
                    sets.retain(|&set| {
                        (set - all).is_empty() && own.iter().all(|&domain| !(domain & set).is_empty())
                    });
                    own.iter().any(|domain| domain.len() != 1)
                }
                _ => true,
            }
        });
    }

    /// About how many vector operations it takes to run every constraint.
    pub fn weight(&self) -> u64 {
        self.constraints.iter().map(|constraint| u64::from(constraint.weight)).sum()
    }
}
