//! Follows an assumption on a board that changes as the consequences come.
//!
//! Singles and a variant's rules come first. When they run out, a deeper search makes whole steps: patterns, and then
//! nested chains, which follow assumptions of their own.

use std::ops::ControlFlow;

use super::cases::Trails;
use super::graph::{Graph, LinkKind, Reach};
use super::multiple;
use super::parts::OpenParts;
use super::trail::{Depth, Nested, Trail, Why};
use crate::grid::{DigitSet, ones};
use crate::logic::candidates::{CandidateSet, Literal};
use crate::logic::{Board, Technique, patterns};
use crate::sort::SharedSort;
use crate::watch::{Stopped, Watch};

/// The patterns that are used under an assumption, in the order in which they are tried.
const PATTERNS: [&[Technique]; 4] = [
    &[Technique::Pointing, Technique::Claiming],
    &[Technique::HiddenPair],
    &[Technique::NakedPair],
    &[Technique::XWing],
];

/// Follows assumptions on one board.
pub(super) struct Tracer<'a> {
    pub base: &'a Board,
    pub depth: Depth,
    pub watch: &'a Watch<'a>,
    pub parts: OpenParts,
    board: Board,
}

impl<'a> Tracer<'a> {
    pub fn new(base: &'a Board, depth: Depth, watch: &'a Watch<'a>) -> Self {
        Self { base, depth, watch, parts: OpenParts::on(base), board: base.clone() }
    }

    pub fn trail(&mut self, assumption: Literal) -> Result<Trail, Stopped> {
        let mut trail = Trail { entries: Vec::with_capacity(64), ..Trail::default() };
        self.follow(assumption, &mut trail).map(|()| trail)
    }

    /// A trail for each candidate being true.
    pub fn trails_of_candidates(&mut self) -> Result<Vec<Trail>, Stopped> {
        Literal::all_on(self.base).map(|on| self.trail(on)).collect()
    }

    /// Fills the trail with an assumption's consequences, until they run out or contradict each other.
    pub fn follow(&mut self, assumption: Literal, trail: &mut Trail) -> Result<(), Stopped> {
        self.board.reset_to(self.base);
        trail.entries.clear();
        trail.patterns.clear();
        (trail.known, trail.is_contradictory) = Default::default();
        trail.add(assumption, Why::Assumed);
        // What a true candidate rules out is drawn first, then one ruled-out candidate at a time.
        let (mut next_on, mut next_off, mut next_ruled) = (0, 0, 0);
        while !trail.is_contradictory {
            if let Some(&(literal, _)) = trail.entries.get(next_on) {
                if literal.is_on() {
                    self.exclude_around(literal, next_on, trail);
                }
                next_on += 1;
            } else if let Some(&(literal, _)) = trail.entries.get(next_off) {
                if !literal.is_on() {
                    self.remove(literal, trail);
                }
                next_off += 1;
            } else if next_ruled < next_off && !self.parts.is_empty() && self.depth != Depth::Nishio {
                let changed = trail.entries[next_ruled..].iter().map(|(literal, _)| literal.cell()).collect();
                self.parts.apply(&self.board, &changed, |part, cell, digit| {
                    trail.add(!Literal::on(cell, digit), Why::Rule(part as u32, next_off as u16));
                });
                next_ruled = next_off;
            } else {
                if let Depth::Level(level @ 1..) = self.depth {
                    add_steps(&self.board, level, trail, self.watch)?;
                }
                if trail.entries.len() == next_off {
                    break;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn exclude_around(&self, on: Literal, position: usize, trail: &mut Trail) {
        let (cell, digit, why) = (on.cell(), on.digit(), Why::Excluded(position as u16));
        if self.depth != Depth::Nishio {
            for other in (self.board.marks[cell] - DigitSet::only(digit)).iter() {
                trail.add(!Literal::on(cell, other), why);
            }
        }
        for (house, place) in self.board.geometry.homes[cell] {
            for other in ones(self.board.places(house, digit) & !(1 << place)) {
                trail.add(!Literal::on(self.board.geometry.members[house][other], digit), why);
            }
        }
        for &peer in self.board.geometry.further_peers(cell) {
            if self.board.marks[peer].contains(digit) {
                trail.add(!Literal::on(peer, digit), why);
            }
        }
    }

    #[inline]
    fn remove(&mut self, off: Literal, trail: &mut Trail) {
        let (cell, digit) = (off.cell(), off.digit());
        self.board.remove(cell, digit);
        if let Some(last) = self.board.marks[cell].single().filter(|_| self.depth != Depth::Nishio) {
            trail.add(Literal::on(cell, last), Why::LastInCell);
        }
        self.board.geometry.all_homes(cell).for_each(|(house, _)| {
            let places = self.board.places(house, digit);
            if places.is_power_of_two() {
                let last = self.board.geometry.members[house][places.trailing_zeros() as usize];
                trail.add(Literal::on(last, digit), Why::LastInHouse(house as u16));
            }
        });
    }
}

/// Adds to the trail every elimination by the simplest technique of this level that has any.
fn add_steps(board: &Board, level: u8, trail: &mut Trail, watch: &Watch) -> Result<(), Stopped> {
    let length = trail.entries.len();
    for techniques in PATTERNS {
        for &technique in techniques {
            let _ = patterns::find(technique, board, &mut |step| {
                for victim in step.eliminations() {
                    trail.add(
                        !Literal::on(board.index(victim.cell), victim.digit),
                        Why::Pattern(trail.patterns.len() as u16),
                    );
                }
                trail.patterns.push(step);
                ControlFlow::Continue(())
            });
        }
        if trail.entries.len() > length {
            return Ok(());
        }
    }
    let kinds = match level {
        0 | 1 => &[][..],
        2 => &[Nested::Forcing],
        3 => &[Nested::Forcing, Nested::Multiple],
        4 => &[Nested::Dynamic(0), Nested::DynamicCases],
        _ => &[Nested::Dynamic(0), Nested::DynamicCases, Nested::Dynamic(level - 4)],
    };
    for &inner in kinds {
        watch.poll()?;
        let mut victims = inner.victims(board, watch)?;
        // Short chains first, so that a contradiction is reached by way of those.
        victims.shared_sort_by_key(|&(nodes, _)| nodes);
        victims.iter().for_each(|&(_, victim)| trail.add(!victim, Why::Nested(inner, length as u16)));
        if !victims.is_empty() {
            break;
        }
    }
    Ok(())
}

impl Nested {
    /// The candidates that chains of this kind eliminate, each with about the size of its chains.
    fn victims(self, board: &Board, watch: &Watch) -> Result<Vec<(usize, Literal)>, Stopped> {
        let (mut victims, mut reach) = (Vec::new(), Reach::default());
        match self {
            Self::Forcing => {
                let graph = Graph::new(board);
                for end in graph.strongly_linked(LinkKind::All).iter() {
                    let excluded = graph.weak(&CandidateSet::only(end), LinkKind::All);
                    graph.explore(&mut reach, !end);
                    if !(excluded & reach.seen[0]).is_empty() {
                        victims.extend(
                            (excluded & reach.seen[0])
                                .iter()
                                .filter_map(|victim| Some((reach.nodes_to(!victim)?, victim))),
                        );
                    }
                }
            }
            Self::Multiple => {
                let (graph, mut harmless) = (Graph::new(board), CandidateSet::default());
                for victim in Literal::all_on(board) {
                    if !harmless.contains(victim) {
                        graph.explore(&mut reach, victim);
                        match multiple::cheapest(&graph, &reach) {
                            Some(emptied) => victims.push((emptied.nodes, victim)),
                            None => harmless = harmless | reach.seen[1],
                        }
                    }
                }
            }
            Self::DynamicCases => {
                let trails = Tracer::new(board, Depth::Level(0), watch).trails_of_candidates()?;
                Trails::new(&trails).conclusions(board, |_, cases, conclusion| {
                    victims.extend((!conclusion.is_on()).then_some((cases.len(), !conclusion)));
                    Ok(())
                })?;
            }
            Self::Dynamic(level) => {
                let (mut tracer, mut trail) =
                    (Tracer::new(board, Depth::Level(level), watch), Trail::default());
                // If an assumption cannot be refuted, nor can any candidate that it makes true.
                let mut harmless = CandidateSet::default();
                for victim in Literal::all_on(board) {
                    if !harmless.contains(victim) {
                        tracer.follow(victim, &mut trail)?;
                        if trail.is_contradictory {
                            victims.push((trail.entries.len(), victim));
                        } else {
                            harmless = harmless | trail.known[1];
                        }
                    }
                }
            }
        }
        Ok(victims)
    }
}
