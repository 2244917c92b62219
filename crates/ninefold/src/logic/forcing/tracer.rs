//! Follows an assumption on a board that changes as the consequences come.
//!
//! Singles and a variant's rules come first. When they run out, a deeper search makes whole steps: patterns, and then
//! nested chains, which follow assumptions of their own.

use std::ops::ControlFlow;

use super::cases::Trails;
use super::graph::{Graph, Reach};
use super::parts::OpenParts;
use super::trail::{Depth, Nested, Trail, Why};
use super::{closure, multiple};
use crate::grid::{DigitSet, ones};
use crate::logic::candidates::{CandidateSet, Literal};
use crate::logic::patterns::Focus;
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
        (trail.known, trail.sought, trail.is_contradictory) = Default::default();
        trail.add(assumption, Why::Assumed);
        self.go_on(trail, 0)
    }

    /// Takes up a trail on this board where a lesser depth, with some of this one's means, ran out.
    pub fn deepen(&mut self, mut trail: Trail) -> Result<Trail, Stopped> {
        self.board.reset_to(self.base);
        trail.known[0].iter().for_each(|off| self.board.remove(off.cell(), off.digit()));
        let followed = trail.entries.len();
        self.go_on(&mut trail, followed).map(|()| trail)
    }

    /// What a true candidate rules out is drawn first, then one ruled-out candidate at a time.
    fn go_on(&mut self, trail: &mut Trail, followed: usize) -> Result<(), Stopped> {
        let (mut next_on, mut next_off, mut next_ruled) = (followed, followed, followed);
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
        self.board.geometry.each_home(cell, |(house, _)| {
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
    // The board had none of these patterns before the assumption, since they are easier than any chain.
    let (mut losses, mut counted) = (vec![DigitSet::default(); board.houses().len()], length);
    for (kind, techniques) in PATTERNS.into_iter().enumerate() {
        let sought = std::mem::replace(&mut trail.sought[kind], length);
        for (off, _) in trail.entries[sought..counted].iter().filter(|(literal, _)| !literal.is_on()) {
            let digit = DigitSet::only(off.digit());
            board.geometry.each_home(off.cell(), |(house, _)| losses[house] = losses[house] | digit);
        }
        counted = sought;
        for &technique in techniques.iter().filter(|_| sought < length) {
            let _ = patterns::find_in(technique, board, Focus::Losses(&losses), &mut |step| {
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
    if level < 2 {
        return Ok(());
    }
    watch.poll()?;
    let (kind, victims) = match level {
        2 | 3 => static_victims(board, level == 3),
        _ => dynamic_victims(board, level, watch)?,
    };
    victims.into_iter().for_each(|victim| trail.add(!victim, Why::Nested(kind, length as u16)));
    Ok(())
}

/// Short chains come first, so that a contradiction is reached by way of those.
fn shortest_first(mut victims: Vec<(usize, Literal)>) -> Vec<Literal> {
    victims.shared_sort_by_key(|&(nodes, _)| nodes);
    victims.into_iter().map(|(_, victim)| victim).collect()
}

/// What forcing chains eliminate or, if that is nothing, `multiple` chains.
fn static_victims(board: &Board, multiple: bool) -> (Nested, Vec<Literal>) {
    match closure::victims(board, multiple) {
        (Nested::Multiple, suspects) if !suspects.is_empty() => {
            let (graph, mut reach) = (Graph::new(board), Reach::default());
            let sized = |victim| {
                graph.explore(&mut reach, victim);
                Some((multiple::cheapest(&graph, &reach)?.nodes, victim))
            };
            (Nested::Multiple, shortest_first(suspects.into_iter().filter_map(sized).collect()))
        }
        found => found,
    }
}

/// What the simplest dynamic chains of this level that eliminate anything do.
fn dynamic_victims(board: &Board, level: u8, watch: &Watch) -> Result<(Nested, Vec<Literal>), Stopped> {
    let (mut kind, mut victims) = (Nested::Dynamic(0), contradictory(board, 0, watch)?);
    if victims.is_empty() {
        let trails = Tracer::new(board, Depth::Level(0), watch).trails_of_candidates()?;
        kind = Nested::DynamicCases;
        Trails::new(&trails).conclusions(board, |_, cases, conclusion| {
            victims.extend((!conclusion.is_on()).then_some((cases.len(), !conclusion)));
            Ok(())
        })?;
    }
    if victims.is_empty() && level > 4 {
        (kind, victims) = (Nested::Dynamic(level - 4), contradictory(board, level - 4, watch)?);
    }
    Ok((kind, shortest_first(victims)))
}

/// The candidates that contradict themselves at this level, each with about the size of its chains.
fn contradictory(board: &Board, level: u8, watch: &Watch) -> Result<Vec<(usize, Literal)>, Stopped> {
    let (mut tracer, mut trail) = (Tracer::new(board, Depth::Level(level), watch), Trail::default());
    // If an assumption cannot be refuted, nor can any candidate that it makes true.
    let (mut victims, mut harmless) = (Vec::new(), CandidateSet::default());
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
    Ok(victims)
}
