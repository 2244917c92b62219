//! Chains of alternating strong and weak links.

use super::{Cases, Link, RuleReason};
use crate::grid::{Candidate, Cell, DigitSet, House};
use crate::logic::bits::cells_in;
use crate::logic::geometry::Geometry;
use crate::logic::square::Square;

/// That a digit is in one of some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub digit: u8,
    pub cells: u128,
    /// The digit's other places that see all of `cells`.
    pub peers: u128,
}

impl Node {
    pub fn is_group(&self) -> bool {
        !self.cells.is_power_of_two()
    }

    pub fn first_cell(&self) -> usize {
        self.cells.trailing_zeros() as usize
    }
}

/// Why two nodes cannot both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bond {
    /// They are a cell's two candidates.
    Cell,
    /// They are all of a digit's places in a house.
    House(House),
    /// They are two digits of an almost locked set, which can lack only one.
    Set(u128, DigitSet),
}

/// A strong link: if `off` is false, `on` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub off: Node,
    pub on: Node,
    pub bond: Bond,
}

impl StrongLink {
    /// The cells that it rests on.
    pub fn cells(&self) -> u128 {
        if let Bond::Set(cells, _) = self.bond { cells } else { self.off.cells | self.on.cells }
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::only(self.off.digit) | DigitSet::only(self.on.digit)
    }

    pub fn reversed(&self) -> Self {
        Self { off: self.on, on: self.off, bond: self.bond }
    }

    pub fn is_set(&self) -> bool {
        matches!(self.bond, Bond::Set(..))
    }

    pub fn is_grouped(&self) -> bool {
        self.off.is_group() || self.on.is_group()
    }
}

/// Strong links, the `on` of each ruling out the `off` of the next. So the first `off` or the last `on` is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub square: Square,
    pub links: Vec<StrongLink>,
    /// Whether the last `on` rules out the first `off` too.
    pub is_loop: bool,
    /// Those of its claims that remove something. They are filled in when it becomes a step.
    pub claims: Vec<Claim>,
    /// Likewise the weak links that rest on a variant's rules.
    pub bans: Vec<Ban>,
}

/// If a candidate is true, a rule rules out some others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ban {
    pub from: Candidate,
    pub ruled_out: Vec<Candidate>,
    pub reason: RuleReason,
}

/// What a chain proves: that one of two nodes is true, or, if they are the same, that it is.
pub type Claim = [Node; 2];

impl Chain {
    pub fn first(&self) -> &StrongLink {
        &self.links[0]
    }

    pub fn last(&self) -> &StrongLink {
        &self.links[self.links.len() - 1]
    }

    pub fn cells(&self) -> u128 {
        self.links.iter().fold(0, |cells, link| cells | link.cells())
    }

    /// Whether it passes a node twice, so that a part of it proves something too. Its ends may be one node.
    pub fn doubles_back(&self) -> bool {
        self.links.iter().enumerate().any(|(index, link)| {
            self.links[..index].iter().any(|earlier| {
                earlier.on == link.off
                    || earlier.off == link.off
                    || earlier.on == link.on
                    || (earlier.off == link.on && (earlier != self.first() || link != self.last()))
            })
        })
    }

    /// The candidate that is both of its ends, and so true.
    pub fn placement(&self) -> Option<Node> {
        Some(self.first().off).filter(|&head| head == self.last().on && !head.is_group())
    }

    /// An arrow for each link, strong or weak. One to or from a group is drawn at the group's first cell.
    pub fn arrows(&self) -> Vec<Link> {
        let Self { square, links, is_loop, .. } = self;
        let candidate = |node: Node| Candidate { cell: square.cell(node.first_cell()), digit: node.digit };
        let nodes = links.iter().flat_map(|link| [link.off, link.on]).chain(is_loop.then_some(links[0].off));
        let arrows = nodes.clone().zip(nodes.skip(1)).zip([true, false].into_iter().cycle());
        arrows
            .map(|((from, to), makes_true)| Link { from: candidate(from), to: candidate(to), makes_true })
            .collect()
    }

    /// The candidates whose absence its links may depend on.
    pub fn relies_on(&self, geometry: &Geometry) -> Vec<Candidate> {
        let cases = self.links.iter().flat_map(|link| match link.bond {
            Bond::House(house) => vec![Cases::House(house, link.on.digit)],
            Bond::Cell | Bond::Set(..) => self.cells_of(link.cells()).map(Cases::Cell).collect(),
        });
        let of_rules = self.bans.iter().flat_map(|ban| ban.reason.relies_on());
        cases.flat_map(|cases| cases.candidates(geometry)).chain(of_rules).collect()
    }

    pub fn cells_of(&self, cells: u128) -> impl Iterator<Item = Cell> {
        cells_in(cells).map(|cell| self.square.cell(cell))
    }
}
