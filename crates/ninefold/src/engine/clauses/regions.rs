//! Regions that are to be found, as a theory. It reasons from which cells share a region, and never from a region's
//! number, so what is learnt holds however they are numbered.

use std::collections::VecDeque;

use super::Clauses;
use crate::engine::sat::{Assignment, Conflict, Lit, Theory};
use crate::grid::rules::Connected;
use crate::grid::{DigitSet, ones};
use crate::model::{Constraint, Primitive};

const UNREACHED: usize = usize::MAX;

impl Clauses<'_> {
    pub(super) fn regions(&mut self, regions: &Connected, digits: DigitSet, constraints: &[Constraint]) {
        let (first, area) = (regions.cells[0], regions.cells.len());
        let mut links = vec![Vec::new(); area];
        for fact in constraints.iter().filter(|it| matches!(it.primitive, Primitive::Same)) {
            let ([a, b], is_shared) =
                ([0, 1].map(|at| fact.cells[at] - first), self.one_of(fact.cells[2], DigitSet::only(2)));
            let is_beside = regions.around[a].contains(&(b as u16));
            links[a].push(Link { to: b, is_shared, is_beside });
            links[b].push(Link { to: a, is_shared, is_beside });
        }
        let (candidates, size) = (self.candidates[..area].to_vec(), regions.count.unwrap_or(area));
        let watched =
            candidates.iter().flatten().copied().chain(links.iter().flatten().map(|link| link.is_shared));
        let watched = watched.collect();
        let needed = if digits.len() == size { digits.0 } else { 0 };
        self.sat.theory(watched, Regions { links, candidates, size, needed, ..Regions::default() });
    }
}

/// Another cell, and that the two are in one region.
#[derive(Clone, Copy)]
struct Link {
    to: usize,
    is_shared: Lit,
    is_beside: bool,
}

/// Cells that are known to share a region.
#[derive(Clone, Default)]
struct Piece {
    /// Where they are in `order`.
    cells: std::ops::Range<usize>,
    placed: u64,
}

#[derive(Default)]
struct Regions {
    links: Vec<Vec<Link>>,
    candidates: Vec<Vec<Lit>>,
    size: usize,
    /// The digits that every region has.
    needed: u64,
    /// Each cell's candidates, and its digit if it has one.
    domains: Vec<u64>,
    digits: Vec<u64>,
    pieces: Vec<Piece>,
    piece_of: Vec<usize>,
    /// The cells, piece by piece. Each but a piece's first has a link to an earlier one.
    order: Vec<usize>,
    parents: Vec<Option<Link>>,
    distances: Vec<usize>,
    reached: Vec<usize>,
    queue: VecDeque<usize>,
}

impl Theory for Regions {
    fn check(&mut self, assignment: &mut Assignment) -> Result<(), Conflict> {
        assignment.spend(self.links.len());
        self.gather(assignment)?;
        (0..self.links.len()).try_for_each(|cell| self.keep_apart(cell, assignment))?;
        if assignment.has_implied() {
            return Ok(());
        }
        (0..self.pieces.len()).try_for_each(|piece| self.grow(piece, assignment))
    }
}

impl Regions {
    fn gather(&mut self, assignment: &mut Assignment) -> Result<(), Conflict> {
        let area = self.links.len();
        let set = |cell: &Vec<Lit>, test: fn(Option<bool>) -> bool| {
            cell.iter().rev().fold(0, |set, &it| set << 1 | u64::from(test(assignment.value(it))))
        };
        self.domains.clear();
        self.domains.extend(self.candidates.iter().map(|cell| set(cell, |value| value != Some(false))));
        self.digits.clear();
        self.digits.extend(self.domains.iter().map(|&set| if set.is_power_of_two() { set } else { 0 }));
        self.pieces.clear();
        self.order.clear();
        self.piece_of.clear();
        self.piece_of.resize(area, UNREACHED);
        self.parents.resize(area, None);
        self.distances.resize(area, UNREACHED);
        for first in 0..area {
            if self.piece_of[first] != UNREACHED {
                continue;
            }
            let (start, number, mut placed) = (self.order.len(), self.pieces.len(), 0);
            (self.piece_of[first], self.parents[first]) = (number, None);
            self.order.push(first);
            let mut at = start;
            while let Some(&cell) = self.order.get(at) {
                for &link in &self.links[cell] {
                    if self.piece_of[link.to] == UNREACHED && assignment.value(link.is_shared) == Some(true) {
                        (self.piece_of[link.to], self.parents[link.to]) =
                            (number, Some(Link { to: cell, ..link }));
                        self.order.push(link.to);
                    }
                }
                (placed, at) = (placed | self.digits[cell], at + 1);
            }
            if at - start > self.size {
                return Err(assignment.refute(&self.tree(&self.order[start..=start + self.size])));
            }
            self.pieces.push(Piece { cells: start..at, placed });
        }
        Ok(())
    }

    fn cells(&self, piece: usize) -> &[usize] {
        &self.order[self.pieces[piece].cells.clone()]
    }

    /// Why the first cells of a piece share a region.
    fn tree(&self, cells: &[usize]) -> Vec<Lit> {
        cells.iter().filter_map(|&cell| Some(self.parents[cell]?.is_shared)).collect()
    }

    /// Why two of them do.
    fn path(&self, a: usize, b: usize) -> Vec<Lit> {
        let up = |cell: usize| {
            std::iter::successors(self.parents[cell], |link| self.parents[link.to]).map(|it| it.is_shared)
        };
        let only = |a, b| up(a).filter(move |&link| up(b).all(|other| other != link));
        only(a, b).chain(only(b, a)).collect()
    }

    /// Why a cell's region has a digit that is placed in its piece.
    fn why_placed(&self, cell: usize, digit: usize) -> Vec<Lit> {
        let holder = self.cells(self.piece_of[cell]).iter().find(|&&other| self.digits[other] == 1 << digit);
        let holder = *holder.expect("it is placed there");
        [self.path(cell, holder), vec![self.candidates[holder][digit]]].concat()
    }

    /// A cell has no digit that its piece has elsewhere, and joins no piece that clashes with its own.
    fn keep_apart(&self, cell: usize, assignment: &mut Assignment) -> Result<(), Conflict> {
        let own = self.piece_of[cell];
        for &other in self.cells(own).iter().filter(|&&other| other != cell) {
            if let Some(digit) = ones(self.digits[other] & self.domains[cell]).next() {
                let reason = [self.path(cell, other), vec![self.candidates[other][digit]]].concat();
                assignment.imply(!self.candidates[cell][digit], &reason)?;
            }
        }
        for &Link { to, is_shared, .. } in &self.links[cell] {
            let (other, value) = (self.piece_of[to], assignment.value(is_shared));
            if own == other && value != Some(true) {
                assignment.imply(is_shared, &self.path(cell, to))?;
            } else if value.is_none()
                && cell < to
                && let Some(reason) = self.clash(cell, to, assignment)
            {
                assignment.imply(!is_shared, &reason)?;
            }
        }
        Ok(())
    }

    /// Why the pieces of two cells cannot be joined, if they cannot.
    fn clash(&self, a: usize, b: usize, assignment: &Assignment) -> Option<Vec<Lit>> {
        let [own, other] = [a, b].map(|cell| self.piece_of[cell]);
        let [these, those] = [own, other].map(|piece| self.cells(piece));
        if let Some(digit) = ones(self.pieces[own].placed & self.pieces[other].placed).next() {
            return Some([self.why_placed(a, digit), self.why_placed(b, digit)].concat());
        }
        if these.len() + those.len() == 2 {
            return None;
        }
        let mut links = these.iter().flat_map(|&cell| self.links[cell].iter().map(move |link| (cell, link)));
        match links.find(|(_, link)| {
            self.piece_of[link.to] == other && assignment.value(link.is_shared) == Some(false)
        }) {
            Some((cell, link)) => {
                Some([self.path(a, cell), self.path(b, link.to), vec![!link.is_shared]].concat())
            }
            None => {
                (these.len() + those.len() > self.size).then(|| [self.tree(these), self.tree(those)].concat())
            }
        }
    }

    /// A piece needs room to grow into a region, and every digit within its reach.
    fn grow(&mut self, piece: usize, assignment: &mut Assignment) -> Result<(), Conflict> {
        let (first, length) = (self.cells(piece)[0], self.cells(piece).len());
        let (room, mut found, mut once, mut twice) = (self.size - length, 0, 0, self.pieces[piece].placed);
        self.reached.drain(..).for_each(|cell| self.distances[cell] = UNREACHED);
        self.queue.clear();
        self.queue.push_back(first);
        self.distances[first] = 0;
        self.reached.push(first);
        let (mut exits, mut is_roomy) = (0, false);
        while let Some(cell) = self.queue.pop_front() {
            (once, twice) = (once | self.domains[cell], twice | (once & self.domains[cell]));
            found += usize::from(self.piece_of[cell] == piece);
            let distance = self.distances[cell];
            if distance > 0 && found == length && self.reached.len() > self.size && self.needed & !twice == 0
            {
                is_roomy = true;
                break;
            }
            for link in self.links[cell].iter().filter(|link| link.is_beside) {
                let is_own = self.piece_of[link.to] == piece;
                if assignment.value(link.is_shared) == Some(false) || !is_own && distance == room {
                    continue;
                }
                exits += usize::from(!is_own && distance == 0);
                if self.distances[link.to] == UNREACHED {
                    self.distances[link.to] = distance + usize::from(!is_own);
                    self.reached.push(link.to);
                    if is_own { self.queue.push_front(link.to) } else { self.queue.push_back(link.to) }
                }
            }
        }
        if exits == 1 {
            self.take_the_exit(assignment)?;
        }
        let is_short = found < length || self.reached.len() < self.size;
        let lacking = self.needed & !twice;
        let own_links = || self.cells(piece).iter().flat_map(|&cell| &self.links[cell]);
        let far = || {
            own_links()
                .filter(|it| self.distances[it.to] == UNREACHED && assignment.value(it.is_shared).is_none())
        };
        if is_roomy
            || (!is_short
                && lacking == 0
                && far().next().is_none()
                && (room == 0 || self.reached.len() > self.size))
        {
            return Ok(());
        }
        let far: Vec<Lit> = far().map(|link| !link.is_shared).collect();
        let walls = [self.tree(self.cells(piece)), self.walls(room, assignment)].concat();
        if is_short {
            return Err(assignment.refute(&walls));
        }
        far.into_iter().try_for_each(|apart| assignment.imply(apart, &walls))?;
        if self.reached.len() == self.size {
            let links = self.reached.iter().flat_map(|&cell| &self.links[cell]);
            links
                .filter(|link| self.distances[link.to] != UNREACHED)
                .try_for_each(|it| assignment.imply(it.is_shared, &walls))?;
        }
        for digit in ones(lacking) {
            let (places, others): (Vec<Lit>, Vec<Lit>) =
                (self.reached.iter().map(|&cell| self.candidates[cell][digit]))
                    .partition(|&candidate| assignment.value(candidate) != Some(false));
            let reason: Vec<Lit> =
                others.into_iter().map(|candidate| !candidate).chain(walls.iter().copied()).collect();
            match places[..] {
                [] => return Err(assignment.refute(&reason)),
                [place] => assignment.imply(place, &reason)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The walls that kept the last walk from going further, if it could take so many steps outside its piece.
    fn walls(&self, steps: usize, assignment: &Assignment) -> Vec<Lit> {
        let (piece, mut walls) = (self.piece_of[self.reached[0]], Vec::new());
        for &cell in &self.reached {
            for link in self.links[cell]
                .iter()
                .filter(|it| it.is_beside && assignment.value(it.is_shared) == Some(false))
            {
                let distance = self.distances[cell] + usize::from(self.piece_of[link.to] != piece);
                walls.extend(
                    (distance <= steps && distance < self.distances[link.to]).then_some(!link.is_shared),
                );
            }
        }
        walls
    }

    /// Cells that are too few for a region, and have one way out, take it.
    fn take_the_exit(&self, assignment: &mut Assignment) -> Result<(), Conflict> {
        let cells = self.reached.iter().filter(|&&cell| self.distances[cell] == 0);
        let links =
            cells.flat_map(|&cell| &self.links[cell]).filter(|it| it.is_beside && self.distances[it.to] > 0);
        let (open, walls): (Vec<Lit>, Vec<Lit>) =
            links.map(|it| !it.is_shared).partition(|&it| assignment.value(it) != Some(true));
        open.first().map_or(Ok(()), |&wall| assignment.imply(!wall, &walls))
    }
}
