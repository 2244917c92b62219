//! A connected area, as a theory: the solver asks it after each propagation, and it gives a reason for all it says.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Clauses;
use crate::engine::sat::{Assignment, Conflict, Lit, Theory};
use crate::grid::rules::Connected;

const UNREACHED: u16 = u16::MAX;

impl Clauses<'_> {
    pub(super) fn connected(&mut self, Connected { cells, around, digits, count, .. }: &Connected) {
        let members: Vec<Lit> = cells.iter().map(|&cell| self.one_of(cell, *digits)).collect();
        self.sat.clause(members.iter().copied());
        let (values, marks, order) = Default::default();
        self.sat.theory(
            members.clone(),
            Area { members, around: around.clone(), count: *count, values, marks, order },
        );
    }
}

struct Area {
    /// That each cell is in it.
    members: Vec<Lit>,
    around: Arc<[[u16; 4]]>,
    count: Option<usize>,
    values: Vec<Option<bool>>,
    /// For each cell, its distance or its place in `order`.
    marks: Vec<u16>,
    /// The cells that a walk has reached.
    order: Vec<usize>,
}

impl Theory for Area {
    fn check(&mut self, assignment: &mut Assignment) -> Result<(), Conflict> {
        self.values.clear();
        self.values.extend(self.members.iter().map(|&member| assignment.value(member)));
        assignment.spend(self.members.len() / 2);
        if let Some(count) = self.count {
            self.hold_to(count, assignment)?;
        }
        let Some(root) = self.values.iter().position(|&value| value == Some(true)) else { return Ok(()) };
        self.start_a_walk();
        self.visit(root, assignment)?;
        // Each piece that is cut off is out, for the cells that close it in.
        for first in 0..self.members.len() {
            if self.marks[first] == UNREACHED && self.values[first] != Some(false) {
                let start = self.order.len();
                self.flood(first);
                let mut reason = self.border(start..self.order.len());
                reason.push(self.members[root]);
                self.order[start..]
                    .iter()
                    .try_for_each(|&cell| assignment.imply(!self.members[cell], &reason))?;
            }
        }
        self.count.map_or(Ok(()), |count| self.hold_near(root, count, assignment))
    }
}

impl Area {
    fn start_a_walk(&mut self) {
        self.marks.clear();
        self.marks.resize(self.members.len(), UNREACHED);
        self.order.clear();
    }

    fn reach(&mut self, cell: usize) {
        self.marks[cell] = self.order.len() as u16;
        self.order.push(cell);
    }

    /// The literals that are true of the cells that have a value.
    fn all_that_are(&self, value: bool) -> Vec<Lit> {
        let cells = self.members.iter().zip(&self.values).filter(|(_, own)| **own == Some(value));
        cells.map(|(&member, _)| if value { member } else { !member }).collect()
    }

    /// Once enough cells are in, or out, the rest are not.
    fn hold_to(&self, count: usize, assignment: &mut Assignment) -> Result<(), Conflict> {
        let Some(spare) = self.members.len().checked_sub(count) else { return Err(assignment.refute(&[])) };
        for (value, most) in [(true, count), (false, spare)] {
            if self.values.iter().filter(|&&own| own == Some(value)).count() >= most {
                let reason = self.all_that_are(value);
                if reason.len() > most {
                    return Err(assignment.refute(&reason[..=most]));
                }
                for (&member, _) in self.members.iter().zip(&self.values).filter(|(_, own)| own.is_none()) {
                    assignment.imply(if value { !member } else { member }, &reason)?;
                }
            }
        }
        Ok(())
    }

    /// Walks depth first, and takes in each cell that is the only way on to one that is in. Returns the earliest cell
    /// that those beyond this one touch, and one of them that is in.
    fn visit(&mut self, cell: usize, assignment: &mut Assignment) -> Result<(u16, Option<usize>), Conflict> {
        self.reach(cell);
        let (mut earliest, mut sure) = (self.marks[cell], self.values[cell].map(|_| cell));
        for other in self.around[cell].map(usize::from) {
            if self.marks[other] != UNREACHED || self.values[other] == Some(false) {
                earliest = earliest.min(self.marks[other]);
                continue;
            }
            let start = self.order.len();
            let (touched, beyond) = self.visit(other, assignment)?;
            if let Some(beyond) =
                beyond.filter(|_| touched >= self.marks[cell] && self.values[cell].is_none())
            {
                let mut reason = self.border(start..self.order.len());
                reason.extend([self.members[self.order[0]], self.members[beyond]]);
                assignment.imply(self.members[cell], &reason)?;
            }
            (earliest, sure) = (earliest.min(touched), sure.or(beyond));
        }
        Ok((earliest, sure))
    }

    fn flood(&mut self, cell: usize) {
        self.reach(cell);
        for other in self.around[cell].map(usize::from) {
            if self.marks[other] == UNREACHED && self.values[other] != Some(false) {
                self.flood(other);
            }
        }
    }

    /// That the cells beside some of those reached are out.
    fn border(&self, reached: std::ops::Range<usize>) -> Vec<Lit> {
        let beside = self.order[reached].iter().flat_map(|&cell| self.around[cell].map(usize::from));
        beside.filter(|&cell| self.values[cell] == Some(false)).map(|cell| !self.members[cell]).collect()
    }

    /// A cell is out if the way to it would take in more cells than there is room for.
    fn hold_near(&mut self, root: usize, count: usize, assignment: &mut Assignment) -> Result<(), Conflict> {
        let mut reason = self.all_that_are(true);
        let (room, mut queue) = (count - reason.len(), VecDeque::from([root]));
        self.start_a_walk();
        self.marks[root] = 0;
        while let Some(cell) = queue.pop_front() {
            let distance = self.marks[cell];
            for other in self.around[cell].map(usize::from) {
                match self.values[other] {
                    _ if self.marks[other] != UNREACHED => {}
                    Some(true) => (self.marks[other], ()) = (distance, queue.push_front(other)),
                    _ if usize::from(distance) == room => {}
                    Some(false) => reason.push(!self.members[other]),
                    None => (self.marks[other], ()) = (distance + 1, queue.push_back(other)),
                }
            }
        }
        let far = (0..self.members.len())
            .filter(|&cell| self.marks[cell] == UNREACHED && self.values[cell] != Some(false));
        far.into_iter().try_for_each(|cell| assignment.imply(!self.members[cell], &reason))
    }
}
