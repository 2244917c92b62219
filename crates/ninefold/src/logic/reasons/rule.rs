//! Why a step of a variant is sound, as data.

use crate::grid::{Candidate, Cell, DigitSet, House, Shape};
use crate::logic::compiled::{Classes, Part, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleReason {
    pub shape: Shape,
    pub source: Source,
    /// The part that it starts from, if it does.
    pub part: Option<Part>,
    /// The cells that it rests on, which are that part's, each with its digit or its candidates.
    pub cells: Vec<(Cell, DigitSet)>,
    pub finding: Finding,
}

/// What the step finds out about those cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// No way to fill the cells uses what is eliminated. The wording looks for the shortest way to show it.
    Fits,
    /// The same within a longer argument, which already says what the cells have left.
    Follows,
    /// Their digits are one of these sets.
    Combinations(Vec<DigitSet>),
    Limits(Limit),
    /// Their digits come from two classes in turn. One cell's class may be known.
    Alternates(Classes, Option<(Cell, usize)>),
    /// One of the cells holds this digit.
    Requires(u8),
    /// This house can have this digit only in these of the cells.
    Confines(House, u8, Vec<Cell>),
    /// This digit, where it is eliminated, would leave no way to fill the cells.
    Blocks(u8),
    /// The cells have none of the eliminated digits.
    Lacks,
    Refutes(Box<Supposition>),
}

/// The most or the least that a cell of a sum can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The cell's sign in the sum.
    pub sign: i32,
    pub is_upper: bool,
    pub bound: i32,
    /// The extreme digits of the other cells of that sign, and of those of the opposite one.
    pub own: Vec<u8>,
    pub other: Vec<u8>,
}

/// That a digit is in one of some cells, what their rule makes of that, and why it cannot be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Supposition {
    pub digit: u8,
    pub places: Vec<Cell>,
    pub consequences: Vec<Consequence>,
    pub obstacle: Obstacle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Consequence {
    Leaves(Cell, DigitSet),
    /// This digit is in one of these cells.
    Holds(u8, Vec<Cell>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Empty(Cell),
    NoPlace(House, u8),
    /// These cells of a house have only these digits, which are fewer.
    Crowd(House, Vec<Cell>, DigitSet),
    /// This part has no way left.
    Rule(Box<RuleReason>),
}

impl RuleReason {
    /// The cells that a player should look at.
    pub fn cells(&self) -> Vec<Cell> {
        let own = self.cells.iter().map(|&(cell, _)| cell);
        match (&self.source, &self.finding) {
            (Source::Leftovers(leftovers), _) => {
                leftovers.sides().iter().flat_map(|side| side.iter()).map(|it| self.shape.cell(it)).collect()
            }
            (_, Finding::Refutes(supposition)) => match &supposition.obstacle {
                Obstacle::Empty(cell) => own.chain([*cell]).collect(),
                Obstacle::NoPlace(..) => own.collect(),
                Obstacle::Crowd(_, cells, _) => own.chain(cells.iter().copied()).collect(),
                Obstacle::Rule(other) => own.chain(other.cells()).collect(),
            },
            _ => own.collect(),
        }
    }

    /// The candidates that its cells lack. Within a chain, the step depends on nothing else.
    pub fn relies_on(&self) -> Vec<Candidate> {
        let lacked = |&(cell, digits): &(Cell, DigitSet)| {
            (self.shape.digits() - digits).iter().map(move |digit| Candidate { cell, digit })
        };
        self.cells.iter().flat_map(lacked).collect()
    }

    /// Whether the words that remove some candidates remove this one too, at no cost.
    pub fn also_removes(&self, wanted: &[Candidate], other: Candidate) -> bool {
        match self.finding {
            Finding::Combinations(_) => self.cells.iter().any(|&(cell, _)| cell == other.cell),
            Finding::Limits(_) | Finding::Alternates(..) => wanted.iter().any(|it| it.cell == other.cell),
            _ => false,
        }
    }
}
