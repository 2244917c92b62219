//! The patterns of a fixed form.

use super::link::Link;
use crate::grid::{Candidate, Cell, DigitSet, House};
use crate::logic::geometry::Geometry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    FullHouse(House),
    HiddenSingle(House),
    NakedSingle,
    /// In `house`, the digit lies only in `cells`, which are all in `other`. If that leaves it one place in
    /// a third house, that is `single_in`.
    Locked {
        digit: u8,
        house: House,
        other: House,
        cells: Vec<Cell>,
        single_in: Option<House>,
    },
    /// With any houses besides its own that it clears.
    NakedSet(Subset, Vec<House>),
    HiddenSet(Subset),
    /// The `cells` are the digit's places in the `base` lines. Those outside the `cover` lines are the `fins`.
    Fish {
        digit: u8,
        base: Vec<House>,
        cover: Vec<House>,
        cells: Vec<Cell>,
        fins: Vec<Cell>,
    },
    /// The pivot, then its two pincers.
    Wing {
        cells: [(Cell, DigitSet); 3],
        digit: u8,
    },
    /// Without one of the `guardians`, the `cells` could be filled in two ways. If there are no `cells`,
    /// that holds of the whole grid.
    Deadly {
        cells: Vec<Cell>,
        digits: DigitSet,
        guardians: Vec<Candidate>,
        escape: Escape,
    },
    /// Every way to fill `cells` with an eliminated candidate would empty one of the `witnesses`.
    Exclusion {
        cells: Vec<Cell>,
        witnesses: Vec<(Cell, DigitSet)>,
    },
    /// Each of the `pairs` has a house's two places for the digit, and its first cell was coloured first. The
    /// cells of a `clash` see each other, and are of the first colour.
    Colouring {
        digit: u8,
        colours: [Vec<Cell>; 2],
        pairs: Vec<[Cell; 2]>,
        clash: Option<[Cell; 2]>,
    },
    /// The `central` digits are those of the `core` that neither wing has.
    SueDeCoq {
        core: Vec<Cell>,
        central: DigitSet,
        wings: [Subset; 2],
    },
}

/// As many cells of a house as digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subset {
    pub house: House,
    pub cells: Vec<Cell>,
    pub digits: DigitSet,
}

/// What follows from one of a deadly pattern's guardians being true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Escape {
    /// Nothing more is needed, as they are all in one cell or all one digit.
    Direct,
    /// They act as one more cell of a naked subset, which may clear other houses besides its own.
    NakedSet(Subset, Vec<House>),
    /// Their two cells count as one in a hidden subset.
    HiddenSet(Subset),
    /// One of their two cells must hold this digit of this house.
    Locked(House, u8),
    /// Two lines have this digit, one of a rectangle's two, only in its corners.
    Confined([House; 2], u8),
}

impl Pattern {
    /// The cells that it rests on, in any order and perhaps twice. For a single, that is the cell that it fills.
    pub fn cells(&self, placement: Option<Candidate>) -> Vec<Cell> {
        match self {
            Self::FullHouse(_) | Self::HiddenSingle(_) | Self::NakedSingle => {
                placement.iter().map(|it| it.cell).collect()
            }
            Self::Locked { cells, .. } | Self::Fish { cells, .. } => cells.clone(),
            Self::NakedSet(set, _) | Self::HiddenSet(set) => set.cells.clone(),
            Self::Wing { cells, .. } => cells.iter().map(|&(cell, _)| cell).collect(),
            Self::Deadly { cells, guardians, escape, .. } => {
                let subset = match escape {
                    Escape::NakedSet(set, _) | Escape::HiddenSet(set) => &set.cells[..],
                    _ => &[],
                };
                cells.iter().chain(subset).copied().chain(guardians.iter().map(|it| it.cell)).collect()
            }
            Self::Exclusion { cells, witnesses } => {
                cells.iter().copied().chain(witnesses.iter().map(|&(cell, _)| cell)).collect()
            }
            Self::Colouring { colours, .. } => colours.concat(),
            Self::SueDeCoq { core, wings: [a, b], .. } => [&core[..], &a.cells, &b.cells].concat(),
        }
    }

    /// A colouring's links, supposing that its first colour is true.
    pub fn links(&self) -> Vec<Link> {
        let &Self::Colouring { digit, ref colours, ref pairs, .. } = self else { return Vec::new() };
        let link = |&[from, to]: &[Cell; 2]| Link {
            from: Candidate { cell: from, digit },
            to: Candidate { cell: to, digit },
            makes_true: colours[0].contains(&to),
        };
        pairs.iter().map(link).collect()
    }

    /// The candidates whose absence it depends on. Only the patterns that are used within chains have any.
    pub fn relies_on(&self, geometry: &Geometry) -> Vec<Candidate> {
        let in_house = |house, digit| geometry.cells_of(house).map(move |cell| Candidate { cell, digit });
        let outside = |houses: &[House], candidate: &Candidate| {
            !houses.iter().any(|&house| geometry.cells_of(house).any(|cell| cell == candidate.cell))
        };
        match self {
            &Self::Locked { digit, house, other, .. } => {
                in_house(house, digit).filter(|it| outside(&[other], it)).collect()
            }
            Self::NakedSet(set, _) => {
                let others = geometry.shape.digits() - set.digits;
                set.cells
                    .iter()
                    .flat_map(|&cell| others.iter().map(move |digit| Candidate { cell, digit }))
                    .collect()
            }
            Self::HiddenSet(set) => {
                let places = set.digits.iter().flat_map(|digit| in_house(set.house, digit));
                places.filter(|place| !set.cells.contains(&place.cell)).collect()
            }
            Self::Fish { digit, base, cover, .. } => base
                .iter()
                .flat_map(|&house| in_house(house, *digit))
                .filter(|it| outside(cover, it))
                .collect(),
            _ => Vec::new(),
        }
    }
}
