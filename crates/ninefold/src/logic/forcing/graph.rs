//! The links between a board's candidates, and breadth-first search along them.
//!
//! A weak link joins candidates that cannot both be true, so "on" makes the other "off". A strong link
//! joins the last two of a cell or of a digit in a house, so "off" makes the other "on".

use fearless_simd::{Level, dispatch};

use crate::logic::Board;
use crate::logic::bits::{cells_in, count};
use crate::logic::candidates::{CandidateSet, Literal};
use crate::logic::step::{Cause, Inference, Inferences};

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LinkKind {
    /// Only those within one digit.
    X,
    /// Strong links only within cells, and weak links only between them.
    Y,
    All,
}

pub(super) struct Graph<'a> {
    pub board: &'a Board,
    pub candidates: CandidateSet,
    /// The cells with two candidates.
    bivalue: u128,
    /// The candidates with a strong link in a house, and for each, the cells at the other ends.
    conjugate: CandidateSet,
    partners: Vec<[u128; 9]>,
}

/// What follows from a literal, by distance. The layers are on and off by turns.
#[derive(Default)]
pub(super) struct Reach {
    starts_on: bool,
    pub layers: Vec<CandidateSet>,
    /// All that is off, and all that is on.
    pub seen: [CandidateSet; 2],
}

impl Reach {
    pub fn start(&mut self, literal: Literal) {
        self.starts_on = literal.is_on();
        self.layers.clear();
        self.layers.push(CandidateSet::only(literal));
        self.seen = Default::default();
        self.seen[usize::from(literal.is_on())].insert(literal);
    }

    fn is_on(&self, layer: usize) -> bool {
        self.starts_on == layer.is_multiple_of(2)
    }

    /// The number of nodes in the shortest chain to a literal.
    pub fn nodes_to(&self, literal: Literal) -> Option<usize> {
        let mut layers =
            self.layers.iter().enumerate().skip(usize::from(self.starts_on != literal.is_on())).step_by(2);
        layers.find(|(_, layer)| layer.contains(literal)).map(|(depth, _)| depth + 1)
    }
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (candidates, conjugate) = (CandidateSet::of(board), CandidateSet::default());
        let mut graph =
            Self { board, candidates, bivalue: 0, conjugate, partners: vec![[0; 9]; board.marks.len()] };
        for (cell, marks) in board.marks.iter().enumerate() {
            graph.bivalue |= u128::from(count(marks.0) == 2) << cell;
        }
        for (house, &cells) in board.geometry.member_sets.iter().enumerate() {
            for (digit, _) in board.places_in(house).filter(|&(_, places)| count(places) == 2) {
                let (pair, digit) = (cells & graph.candidates.of_digit(digit), usize::from(digit) - 1);
                graph.conjugate.0[digit] |= pair;
                cells_in(pair).for_each(|cell| graph.partners[cell][digit] |= pair ^ 1 << cell);
            }
        }
        graph
    }

    /// The candidates that have a strong link.
    pub fn strongly_linked(&self, links: LinkKind) -> CandidateSet {
        let in_cells = self.candidates & CandidateSet::in_cells(self.bivalue);
        match links {
            LinkKind::X => self.conjugate,
            LinkKind::Y => in_cells,
            LinkKind::All => self.conjugate | in_cells,
        }
    }

    /// What these candidates turn off by being on.
    #[inline(always)]
    pub fn weak(&self, on: &CandidateSet, links: LinkKind) -> CandidateSet {
        let mut off = if links == LinkKind::All { others_in_cells(on) } else { CandidateSet::default() };
        for digit in on.digits() {
            off.0[digit] = cells_in(on.0[digit])
                .fold(off.0[digit], |all, cell| all | self.board.geometry.peer_sets[cell]);
        }
        off & self.candidates
    }

    /// What these candidates turn on by being off.
    #[inline(always)]
    fn strong(&self, off: &CandidateSet, links: LinkKind) -> CandidateSet {
        let mut on = CandidateSet::default();
        if links != LinkKind::X {
            on = others_in_cells(&(*off & CandidateSet::in_cells(self.bivalue))) & self.candidates;
        }
        if links != LinkKind::Y {
            let linked = *off & self.conjugate;
            for digit in linked.digits() {
                let linked = cells_in(linked.0[digit]);
                on.0[digit] = linked.fold(on.0[digit], |all, cell| all | self.partners[cell][digit]);
            }
        }
        on
    }

    #[inline(always)]
    fn follow(&self, layer: &CandidateSet, is_on: bool, links: LinkKind) -> CandidateSet {
        if is_on { self.weak(layer, links) } else { self.strong(layer, links) }
    }

    /// Adds a layer to a search, and returns it; `None` if nothing new follows.
    #[inline(always)]
    pub fn advance(&self, reach: &mut Reach, links: LinkKind) -> Option<CandidateSet> {
        let is_on = reach.is_on(reach.layers.len() - 1);
        let seen = &mut reach.seen[usize::from(!is_on)];
        let layer = self.follow(reach.layers.last()?, is_on, links) - *seen;
        if layer.is_empty() {
            return None;
        }
        *seen = *seen | layer;
        reach.layers.push(layer);
        Some(layer)
    }

    pub fn explore(&self, reach: &mut Reach, start: Literal) {
        reach.start(start);
        dispatch!(Level::new(), _ => while self.advance(reach, LinkKind::All).is_some() {});
    }

    /// A shortest chain to a literal that the search has reached. Links hold both ways, so each
    /// node's predecessor is found by following its opposite into the layer before.
    pub fn path(&self, reach: &Reach, end: Literal, links: LinkKind) -> Vec<Literal> {
        let mut path = vec![end];
        for depth in (0..reach.nodes_to(end).unwrap_or(1) - 1).rev() {
            let node = path[path.len() - 1];
            let before = (self.follow(&CandidateSet::only(node), !node.is_on(), links) & reach.layers[depth])
                .iter()
                .next();
            path.extend(before.map(|on| if node.is_on() { !on } else { on }));
        }
        path.reverse();
        path
    }

    /// A path with the cause of each link.
    pub fn chain(&self, path: &[Literal]) -> Inferences {
        let board = self.board;
        let cause = |from: Literal, to: Literal| {
            let mut houses = board.geometry.shared_houses(from.cell(), to.cell());
            match houses.find(|&house| count(board.places(house, to.digit())) == 2) {
                _ if !to.is_on() => Cause::Excluded,
                Some(house) if from.cell() != to.cell() => Cause::LastInHouse(board.house(house)),
                _ => Cause::LastInCell,
            }
        };
        let first = Inference { fact: path[0].fact(board), cause: Cause::Assumed, after: Vec::new() };
        let link = |pair: &[Literal]| Inference {
            fact: pair[1].fact(board),
            cause: cause(pair[0], pair[1]),
            after: vec![pair[0].fact(board).candidate],
        };
        [first].into_iter().chain(path.windows(2).map(link)).collect()
    }
}

/// Every digit in the cells where the set has some other digit.
#[inline]
fn others_in_cells(set: &CandidateSet) -> CandidateSet {
    let (once, twice) =
        set.0.iter().fold((0, 0), |(once, twice), cells| (once | cells, twice | (once & cells)));
    (CandidateSet::in_cells(once) - *set) | CandidateSet::in_cells(twice)
}
