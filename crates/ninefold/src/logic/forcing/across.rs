//! Chains that run from one overlapping grid to another. The other searches keep to sets of 81 cells, so this one is
//! plainer: it follows singles from an assumption until two facts disagree.

use crate::grid::DigitSet;
use crate::logic::reasons::{Argument, Fact};
use crate::logic::step::{Cause, Inference, Reason};
use crate::logic::{Board, Step, Technique};
use crate::watch::{Stopped, Watch};

/// A cell, a digit, and whether it is there.
type Literal = (usize, u8, bool);

struct Entry {
    literal: Literal,
    cause: Cause,
    /// The positions of the entries that it rests on.
    after: Vec<usize>,
}

struct Trace<'a> {
    base: &'a Board,
    /// Less the candidates that have been followed out.
    board: Board,
    entries: Vec<Entry>,
    /// By [`slot`], each literal's place among the entries.
    positions: Vec<Option<usize>>,
}

fn slot((cell, digit, holds): Literal) -> usize {
    2 * (9 * cell + usize::from(digit) - 1) + usize::from(holds)
}

/// The shortest refutation of any assumption, on a figure that has no singles.
pub fn easiest(board: &Board, solution: &[u8], watch: &Watch) -> Result<Option<Step>, Stopped> {
    let positions = vec![None; 18 * solution.len()];
    let mut trace = Trace { base: board, board: board.clone(), entries: Vec::new(), positions };
    let mut best: Option<Vec<Inference>> = None;
    for (cell, marks) in board.marks.iter().enumerate() {
        watch.poll()?;
        for digit in marks.iter() {
            let Some(needed) = trace.refutation((cell, digit, digit != solution[cell])) else { continue };
            if best.as_ref().is_none_or(|best| needed.len() < best.len()) {
                best = Some(needed.iter().map(|&at| trace.inference(at)).collect());
            }
        }
    }
    Ok(best.and_then(|chain| {
        let (Fact { candidate, holds }, nodes) = (chain[0].fact, chain.len());
        let reason = Reason::Forcing(Argument::Contradiction, vec![chain]);
        let step = match holds {
            true => Step::eliminating(Technique::DynamicChains, vec![candidate], || reason)?,
            false => Step::placing(Technique::DynamicChains, candidate, reason),
        };
        Some(step.with_chain_nodes(nodes))
    }))
}

impl Trace<'_> {
    /// The positions of the entries by which an assumption leads to a contradiction, if it does.
    fn refutation(&mut self, assumption: Literal) -> Option<Vec<usize>> {
        self.entries.drain(..).for_each(|entry| self.positions[slot(entry.literal)] = None);
        self.board.reset_to(self.base);
        self.add(assumption, Cause::Assumed, Vec::new).ok()?;
        let mut next = 0;
        let denied = loop {
            if let Err(denied) = self.follow(next, self.entries.get(next)?.literal) {
                break denied;
            }
            next += 1;
        };
        let mut is_needed = vec![false; self.entries.len()];
        (is_needed[denied], is_needed[self.entries.len() - 1]) = (true, true);
        for (at, entry) in self.entries.iter().enumerate().rev() {
            entry.after.iter().for_each(|&premise| is_needed[premise] |= is_needed[at]);
        }
        Some((0..is_needed.len()).filter(|&at| is_needed[at]).collect())
    }

    /// Adds what the entry at a position leads to. An error is the position of one that the last denies.
    fn follow(&mut self, at: usize, (cell, digit, holds): Literal) -> Result<(), usize> {
        let base = self.base;
        let others =
            |digit| (base.marks[cell] - DigitSet::only(digit)).iter().map(move |it| (cell, it, false));
        if holds {
            let peers = base.geometry.peers[cell].iter().filter(|&&peer| base.marks[peer].contains(digit));
            let mut excluded = others(digit).chain(peers.map(|&peer| (peer, digit, false)));
            return excluded.try_for_each(|literal| self.add(literal, Cause::Excluded, || vec![at]));
        }
        self.board.remove(cell, digit);
        if let Some(last) = self.board.marks[cell].single() {
            let after = self.positions_of(others(last));
            self.add((cell, last, true), Cause::LastInCell, || after)?;
        }
        for (house, _) in base.geometry.all_homes(cell) {
            let places = self.board.places(house, digit);
            if places.is_power_of_two() {
                let last = base.geometry.members[house][places.trailing_zeros() as usize];
                let lost = base.holders(house, digit).filter(|&other| other != last);
                let after = self.positions_of(lost.map(|other| (other, digit, false)));
                self.add((last, digit, true), Cause::LastInHouse(base.house(house)), || after)?;
            }
        }
        Ok(())
    }

    fn positions_of(&self, literals: impl Iterator<Item = Literal>) -> Vec<usize> {
        literals.filter_map(|literal| self.positions[slot(literal)]).collect()
    }

    fn add(
        &mut self,
        literal: Literal,
        cause: Cause,
        after: impl FnOnce() -> Vec<usize>,
    ) -> Result<(), usize> {
        if self.positions[slot(literal)].is_none() {
            self.positions[slot(literal)] = Some(self.entries.len());
            self.entries.push(Entry { literal, cause, after: after() });
        }
        self.positions[slot(literal) ^ 1].map_or(Ok(()), Err)
    }

    fn inference(&self, at: usize) -> Inference {
        let fact = |at: usize| {
            let (cell, digit, holds) = self.entries[at].literal;
            Fact { candidate: self.base.candidate(cell, digit), holds }
        };
        let Entry { cause, after, .. } = &self.entries[at];
        Inference {
            fact: fact(at),
            cause: cause.clone(),
            after: after.iter().map(|&it| fact(it).candidate).collect(),
        }
    }
}
