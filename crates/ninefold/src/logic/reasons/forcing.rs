//! The form of an argument by forcing chains. The chains themselves are in `step`, since they can hold whole steps.

use crate::grid::{Candidate, Cell, House};
use crate::logic::geometry::Geometry;

/// How chains prove a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// One chain leads from an assumption to its opposite.
    Refutation,
    /// One chain from "not a" to "b", where a and b exclude each other, closes into a loop.
    Cycle,
    /// One chain's last fact denies an earlier one.
    Contradiction,
    /// A chain from each case, and all end alike.
    Cases(Cases),
}

/// Assumptions of which one must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cases {
    Cell(Cell),
    House(House, u8),
    /// A candidate is true or it is not.
    Either,
}

impl Cases {
    /// Every candidate that could be one of the cases, whether or not it is still on the board.
    pub fn candidates(self, geometry: &Geometry) -> Vec<Candidate> {
        match self {
            Self::Cell(cell) => {
                geometry.shape.digits().iter().map(|digit| Candidate { cell, digit }).collect()
            }
            Self::House(house, digit) => {
                geometry.cells_of(house).map(|cell| Candidate { cell, digit }).collect()
            }
            Self::Either => Vec::new(),
        }
    }
}

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}
