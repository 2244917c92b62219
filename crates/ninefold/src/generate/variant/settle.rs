//! What follows with no guess: singles, and the rules' diagrams. Digits are counted from 0 here.

use super::cells::Cells;
use crate::grid::{DigitSet, ones};
use crate::model::{Builder, Constraint, Diagram, Model, Primitive};

/// The houses that are searched for hidden singles. Any others are kept by their peers alone.
const SCANNED: usize = 64;

/// No grid is left. It names the rule that showed this, if a rule did.
pub(super) struct Dead(pub Option<usize>);

#[derive(Clone)]
pub(super) struct Node<const W: usize> {
    /// For each digit, the cells that hold it or may.
    pub places: [Cells<W>; crate::Shape::MAX_VARIANT_SIZE],
    pub open: Cells<W>,
    /// For each digit, the houses in which it has yet to be placed.
    lacking: [u64; crate::Shape::MAX_VARIANT_SIZE],
    /// The digits that have changed since their houses were scanned, and the cells since their rules were run.
    stale_digits: u64,
    stale_cells: Cells<W>,
}

/// A puzzle's rules, compiled once for many questions about its clues.
pub(super) struct Settler<const W: usize> {
    pub model: Model,
    pub peers: Vec<Cells<W>>,
    houses: Vec<Cells<W>>,
    /// Each cell's houses.
    homes: Vec<u64>,
    /// Each constraint's cells.
    scopes: Vec<Cells<W>>,
    /// For each constraint of two cells, the second's digits that go with each of the first's.
    partners: Vec<Option<[u16; crate::Shape::MAX_VARIANT_SIZE]>>,
    /// For each diagram, the candidates that it last left. It has nothing to take from those.
    stable: Vec<Vec<u64>>,
    /// Room to work in.
    reached: Vec<bool>,
    marks: Vec<u64>,
}

impl<const W: usize> Settler<W> {
    /// With the node of its candidates, which is not yet settled.
    pub fn new(Builder { mut model, layout, domains, .. }: Builder) -> (Self, Node<W>) {
        // The peers say all that these do.
        model.constraints.retain(|rule| !matches!(rule.primitive, Primitive::Group | Primitive::House(..)));
        let set = |cells: &Vec<usize>| Cells::of(cells.iter().copied());
        let houses: Vec<Cells<W>> = model.houses.iter().take(SCANNED).map(set).collect();
        let mut homes = vec![0; model.area()];
        for (number, house) in houses.iter().enumerate() {
            house.iter().for_each(|cell| homes[cell] |= 1 << number);
        }
        let all = Cells::of(0..model.area());
        let mut root = Node {
            places: [all; crate::Shape::MAX_VARIANT_SIZE],
            open: all,
            lacking: [u64::MAX >> (SCANNED - houses.len()); crate::Shape::MAX_VARIANT_SIZE],
            stale_digits: DigitSet::up_to(model.size).0,
            stale_cells: all,
        };
        for (cell, domain) in domains.iter().enumerate() {
            root.remove(cell, DigitSet::up_to(model.size).0 & !domain.0);
        }
        let peers = layout.peers.iter().map(|peers| Cells::of_set(*peers)).collect();
        let scopes = model.constraints.iter().map(|rule| set(&rule.cells)).collect();
        let partners = model.constraints.iter().map(partners).collect();
        let stable = vec![Vec::new(); model.constraints.len()];
        (
            Self {
                model,
                peers,
                houses,
                homes,
                scopes,
                partners,
                stable,
                reached: Vec::new(),
                marks: Vec::new(),
            },
            root,
        )
    }

    pub fn marks(&self, node: &Node<W>, cell: usize) -> u64 {
        let places = node.places[..self.model.size].iter().rev();
        places.fold(0, |marks, places| marks << 1 | u64::from(places.contains(cell)))
    }

    /// Places clues, with 0 for a blank, all at once. They must be those of a solution.
    pub fn give(&self, node: &mut Node<W>, clues: &[u8]) {
        let (mut held, mut seen, mut served) = (
            [Cells::NONE; crate::Shape::MAX_VARIANT_SIZE],
            [Cells::NONE; crate::Shape::MAX_VARIANT_SIZE],
            [0; crate::Shape::MAX_VARIANT_SIZE],
        );
        let has_clue =
            |cells: &[u8]| cells.iter().rev().fold(0, |word, &clue| word << 1 | u64::from(clue != 0));
        let mut given = Cells::<W>::NONE;
        given.0.iter_mut().zip(clues.chunks(64)).for_each(|(word, cells)| *word = has_clue(cells));
        for (word, &bits) in given.0.iter().enumerate() {
            for cell in ones(bits).map(|bit| 64 * word + bit) {
                let digit = usize::from(clues[cell] - 1) % crate::Shape::MAX_VARIANT_SIZE;
                held[digit].0[word] |= 1 << (cell % 64);
                seen[digit] = seen[digit] | self.peers[cell];
                served[digit] |= self.homes[cell];
            }
        }
        for digit in 0..self.model.size {
            node.places[digit] = (node.places[digit] - given - seen[digit]) | held[digit];
            node.lacking[digit] &= !served[digit];
        }
        (node.stale_cells, node.stale_digits) = (node.open, DigitSet::up_to(self.model.size).0);
        node.open = node.open - given;
    }

    /// The digit must be among the cell's candidates.
    pub fn place(&self, node: &mut Node<W>, cell: usize, digit: usize) {
        let (only, own) = (Cells::only(cell), node.places[digit]);
        node.stale_digits |= self.marks(node, cell);
        node.places[..self.model.size].iter_mut().for_each(|places| *places = *places - only);
        node.places[digit] = own;
        self.close(node, cell, digit);
    }

    /// The digit must be the cell's one candidate.
    #[inline]
    fn close(&self, node: &mut Node<W>, cell: usize, digit: usize) {
        let (only, seen) = (Cells::only(cell), node.places[digit] & self.peers[cell]);
        node.places[digit] = node.places[digit] - seen;
        node.stale_digits |= 1 << digit;
        node.stale_cells = node.stale_cells | seen | only;
        node.lacking[digit] &= !self.homes[cell];
        node.open = node.open - only;
    }

    pub fn settle(&mut self, node: &mut Node<W>) -> Result<(), Dead> {
        loop {
            while self.naked_singles(node)? || self.hidden_singles(node)? {}
            let stale = std::mem::replace(&mut node.stale_cells, Cells::NONE);
            for rule in 0..self.scopes.len() {
                if !(self.scopes[rule] & stale).is_empty() && !self.apply(rule, node) {
                    return Err(Dead(Some(rule)));
                }
            }
            if node.stale_cells.is_empty() {
                return Ok(());
            }
        }
    }

    fn naked_singles(&self, node: &mut Node<W>) -> Result<bool, Dead> {
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for &places in &node.places[..self.model.size] {
            (once, twice) = (once | places, twice | (once & places));
        }
        if !(node.open - once).is_empty() {
            return Err(Dead(None));
        }
        let singles = node.open - twice;
        for cell in singles.iter() {
            let digit = ones(self.marks(node, cell)).next().ok_or(Dead(None))?;
            self.close(node, cell, digit);
        }
        Ok(!singles.is_empty())
    }

    /// Ends with the first digit that has any, as naked singles are cheaper to find.
    fn hidden_singles(&self, node: &mut Node<W>) -> Result<bool, Dead> {
        let open = node.open;
        while let Some(digit) = ones(node.stale_digits).next().filter(|_| node.open == open) {
            node.stale_digits &= !(1 << digit);
            for house in ones(node.lacking[digit]) {
                let places = node.places[digit] & self.houses[house];
                if !places.has_several() && node.lacking[digit] >> house & 1 == 1 {
                    self.place(node, places.first().ok_or(Dead(None))?, digit);
                }
            }
        }
        Ok(node.open != open)
    }

    /// Whether the rule can still hold.
    fn apply(&mut self, rule: usize, node: &mut Node<W>) -> bool {
        if let (Some(partners), &[a, b]) = (&self.partners[rule], &self.model.constraints[rule].cells[..]) {
            let (first, second, mut kept) = (self.marks(node, a), self.marks(node, b), (0, 0));
            for (digit, &partners) in partners[..self.model.size].iter().enumerate() {
                let partners = u64::from(partners) & second & (first >> digit & 1).wrapping_neg();
                kept = (kept.0 | u64::from(partners != 0) << digit, kept.1 | partners);
            }
            node.remove(a, first & !kept.0);
            node.remove(b, second & !kept.1);
            return kept.0 != 0;
        }
        let (constraint, mut marks) = (&self.model.constraints[rule], std::mem::take(&mut self.marks));
        let cells = &constraint.cells;
        marks.clear();
        marks.extend(cells.iter().map(|&cell| self.marks(node, cell)));
        let holds = match &constraint.primitive {
            Primitive::Diagram(_) if marks == self.stable[rule] => true,
            Primitive::Diagram(diagram) => {
                let holds = keep_paths(diagram, cells, &mut marks, &mut self.reached, node);
                if holds {
                    std::mem::swap(&mut marks, &mut self.stable[rule]);
                }
                holds
            }
            Primitive::Combinations(list) => self.keep_sets(&list.sets, cells, &marks, node),
            Primitive::Group | Primitive::House(..) => true,
        };
        self.marks = marks;
        holds
    }

    /// A digit that is in every set that still fits leaves the cells that see all its places.
    fn keep_sets(&self, sets: &[DigitSet], cells: &[usize], marks: &[u64], node: &mut Node<W>) -> bool {
        let all = marks.iter().fold(0, |all, marks| all | marks);
        let fits = |set: &u64| set & !all == 0 && marks.iter().all(|marks| marks & set != 0);
        let fitting = sets.iter().map(|set| set.0).filter(fits);
        let (allowed, needed) =
            fitting.fold((0, all), |(allowed, needed), set| (allowed | set, needed & set));
        if allowed == 0 {
            return false;
        }
        cells.iter().zip(marks).for_each(|(&cell, marks)| node.remove(cell, marks & !allowed));
        for digit in ones(needed) {
            let holders = cells.iter().zip(marks).filter(|&(_, marks)| marks >> digit & 1 == 1);
            let seers =
                holders.fold(node.places[digit] & node.open, |seers, (&cell, _)| seers & self.peers[cell]);
            seers.iter().for_each(|seer| node.remove(seer, 1 << digit));
        }
        true
    }
}

fn partners(constraint: &Constraint) -> Option<[u16; crate::Shape::MAX_VARIANT_SIZE]> {
    let (Primitive::Diagram(diagram), 2) = (&constraint.primitive, constraint.cells.len()) else {
        return None;
    };
    let mut partners = [0; crate::Shape::MAX_VARIANT_SIZE];
    for first in diagram.edges_of(diagram.start()?) {
        diagram.edges_of(first.to()).iter().for_each(|second| partners[first.digit()] |= 1 << second.digit());
    }
    Some(partners)
}

/// Forward, finds the states that a path reaches. Backward, keeps the candidates of the paths that go on to the end.
fn keep_paths<const W: usize>(
    diagram: &Diagram,
    cells: &[usize],
    marks: &mut [u64],
    reached: &mut Vec<bool>,
    node: &mut Node<W>,
) -> bool {
    let Some(start) = diagram.start() else { return false };
    reached.clear();
    reached.resize(diagram.states(), false);
    reached[start] = true;
    for (layer, marks) in diagram.layers.iter().zip(&*marks) {
        for state in layer.clone() {
            if reached[state] {
                diagram
                    .edges_of(state)
                    .iter()
                    .for_each(|edge| reached[edge.to()] |= marks >> edge.digit() & 1 == 1);
            }
        }
    }
    if !reached[0] {
        return false;
    }
    for ((layer, marks), &cell) in diagram.layers.iter().zip(marks).zip(cells).rev() {
        let mut kept = 0;
        for state in layer.clone() {
            if reached[state] {
                let edges = diagram.edges_of(state).iter();
                let onward =
                    *marks & edges.fold(0, |all, edge| all | u64::from(reached[edge.to()]) << edge.digit());
                (reached[state], kept) = (onward != 0, kept | onward);
            }
        }
        node.remove(cell, std::mem::replace(marks, kept) & !kept);
    }
    true
}

impl<const W: usize> Node<W> {
    /// Unless the node is dead, only an open cell may lose its last candidate.
    pub fn remove(&mut self, cell: usize, digits: u64) {
        for digit in ones(digits) {
            self.places[digit] = self.places[digit] - Cells::only(cell);
            self.stale_digits |= 1 << digit;
            self.stale_cells = self.stale_cells | Cells::only(cell);
        }
    }
}
