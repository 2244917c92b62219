//! Turns trails into steps, keeping only the entries that a conclusion rests on.
//!
//! A trail records that a nested chain removed a candidate, but not how. That is proved here, and only if it is needed.

use std::collections::HashMap;

use super::assumption::conclude;
use super::cases::Trails;
use super::graph::{Graph, LinkKind, Reach};
use super::tracer::Tracer;
use super::trail::{Depth, Nested, Trail, Why};
use super::{multiple, simple};
use crate::grid::DigitSet;
use crate::logic::candidates::Literal;
use crate::logic::reasons::Argument;
use crate::logic::step::{Cause, Inference, Inferences};
use crate::logic::{Board, Step, Technique};
use crate::sort::SharedSort;
use crate::watch::{Stopped, Watch};

/// The step that refutes an assumption, if this depth can.
pub(in crate::logic) fn refute(
    board: &Board,
    assumption: Literal,
    depth: Depth,
    watch: &Watch,
) -> Result<Option<Step>, Stopped> {
    let mut tracer = Tracer::new(board, depth, watch);
    let (trail, mut step) = (tracer.trail(assumption)?, None);
    by_contradiction(&tracer, &trail, &mut step).map(|_| step)
}

/// The size of a trail's contradiction, if it has one. Its step replaces `best` if it is smaller. The scale counts
/// the way to each of the two facts in full, though they overlap.
pub(super) fn by_contradiction(
    tracer: &Tracer,
    trail: &Trail,
    best: &mut Option<Step>,
) -> Result<Option<usize>, Stopped> {
    if !trail.is_contradictory {
        return Ok(None);
    }
    let (assumption, last) = (trail.entries[0].0, trail.entries[trail.entries.len() - 1].0);
    let mut prover = Prover::new(tracer, trail);
    let positions = [prover.ancestors(last)?, prover.ancestors(!last)?].concat();
    let nodes = positions.len() + prover.nested_nodes(&positions);
    if best.as_ref().is_none_or(|best| nodes < best.size) {
        *best =
            Some(step(tracer, !assumption, Argument::Contradiction, vec![prover.chain(positions)?], nodes));
    }
    Ok(Some(nodes))
}

/// The smallest argument by cases, or `best` if none beats it. If a conclusion is `wanted`, no other counts.
pub(super) fn by_cases(
    tracer: &Tracer,
    trails: &[Trail],
    wanted: Option<Literal>,
    mut best: Option<Step>,
) -> Result<Option<Step>, Stopped> {
    let trails = Trails::new(trails);
    let new_prover =
        |case| Prover::new(tracer, trails.of(case).expect("a case with conclusions has a trail"));
    let mut provers: Vec<Option<Prover>> = (0..Literal::COUNT).map(|_| None).collect();
    trails.conclusions(tracer.base, |kind, cases, conclusion| {
        if wanted.is_some_and(|wanted| wanted != conclusion) {
            return Ok(());
        }
        let (mut nodes, mut proofs) = (0, Vec::new());
        for &case in cases {
            let prover = provers[case.index()].get_or_insert_with(|| new_prover(case));
            let proof = prover.ancestors(conclusion)?;
            nodes += proof.len() + prover.nested_nodes(&proof);
            if best.as_ref().is_some_and(|best| nodes >= best.size) {
                return Ok(());
            }
            proofs.push(proof);
        }
        let chains = cases
            .iter()
            .zip(proofs)
            .map(|(&case, proof)| provers[case.index()].get_or_insert_with(|| new_prover(case)).chain(proof));
        best =
            Some(step(tracer, conclusion, Argument::Cases(kind), chains.collect::<Result<_, _>>()?, nodes));
        Ok(())
    })?;
    Ok(best)
}

/// The step by which a nested chain of this kind removes a candidate.
fn nested_step(kind: Nested, board: &Board, victim: Literal, watch: &Watch) -> Result<Step, Stopped> {
    let step = match kind {
        Nested::Dynamic(level) => refute(board, victim, Depth::Level(level), watch)?,
        Nested::DynamicCases => {
            let mut tracer = Tracer::new(board, Depth::Level(0), watch);
            let trails = tracer.trails_of_candidates()?;
            by_cases(&tracer, &trails, Some(!victim), None)?
        }
        Nested::Forcing | Nested::Multiple => {
            let (graph, mut reach) = (Graph::new(board), Reach::default());
            graph.explore(&mut reach, victim);
            match kind {
                Nested::Forcing => Some(simple::refutation(
                    Technique::ForcingChain,
                    &graph,
                    &graph.path(&reach, !victim, LinkKind::All),
                )),
                _ => multiple::cheapest(&graph, &reach).map(|emptied| emptied.step(&graph, &reach, victim)),
            }
        }
    };
    Ok(step.expect("the same board gives the same victim"))
}

fn step(
    tracer: &Tracer,
    conclusion: Literal,
    argument: Argument,
    chains: Vec<Inferences>,
    nodes: usize,
) -> Step {
    let (technique, tenths) = tracer.depth.technique();
    conclude(technique, tracer.base, conclusion, argument, chains).harder_by(tenths).with_chain_nodes(nodes)
}

/// Traces conclusions back through one trail.
struct Prover<'a> {
    tracer: &'a Tracer<'a>,
    trail: &'a Trail,
    /// Each literal's position in the trail.
    positions: Box<[u16; Literal::COUNT]>,
    /// The steps made under the assumption that have been needed so far, with their premises.
    steps: HashMap<u16, (Step, Vec<u16>)>,
}

impl<'a> Prover<'a> {
    fn new(tracer: &'a Tracer<'a>, trail: &'a Trail) -> Self {
        let mut positions = Box::new([u16::MAX; Literal::COUNT]);
        trail
            .entries
            .iter()
            .zip(0..)
            .for_each(|((literal, _), position)| positions[literal.index()] = position);
        Self { tracer, trail, positions, steps: HashMap::new() }
    }

    /// Pushes the positions of the entries that one directly rests on.
    fn premises(&mut self, position: u16, premises: &mut Vec<u16>) -> Result<(), Stopped> {
        let (base, (literal, why)) = (self.tracer.base, self.trail.entries[usize::from(position)]);
        let (cell, digit) = (literal.cell(), literal.digit());
        let off = |cell, digit| self.positions[(!Literal::on(cell, digit)).index()];
        match why {
            Why::Assumed => {}
            Why::Excluded(by) => premises.push(by),
            Why::LastInCell => premises.extend(
                base.marks[cell].iter().filter(|&other| other != digit).map(|other| off(cell, other)),
            ),
            Why::LastInHouse(house) => {
                premises.extend(
                    base.holders(house.into(), digit)
                        .filter(|&other| other != cell)
                        .map(|other| off(other, digit)),
                );
            }
            Why::Rule(..) | Why::Pattern(_) | Why::Nested(..) => {
                if !self.steps.contains_key(&position) {
                    let found = self.step_at(position)?;
                    self.steps.insert(position, found);
                }
                premises.extend(&self.steps[&position].1);
            }
        }
        Ok(())
    }

    fn step_at(&self, position: u16) -> Result<(Step, Vec<u16>), Stopped> {
        let (base, (literal, why)) = (self.tracer.base, self.trail.entries[usize::from(position)]);
        let (step, before) = match why {
            Why::Nested(inner, before) => {
                let mut board = base.clone();
                let removed =
                    self.trail.entries[..usize::from(before)].iter().filter(|(literal, _)| !literal.is_on());
                removed.for_each(|(off, _)| board.remove(off.cell(), off.digit()));
                (nested_step(inner, &board, !literal, self.tracer.watch)?, before)
            }
            Why::Rule(part, before) => return Ok(self.rule_step(part as usize, literal, before)),
            Why::Pattern(index) => (self.trail.patterns[usize::from(index)].clone(), position),
            _ => unreachable!("only steps are looked up"),
        };
        let needed = step.relies_on(&base.geometry).into_iter();
        let positions = needed.map(|candidate| {
            self.positions[(!Literal::on(base.index(candidate.cell), candidate.digit)).index()]
        });
        let mut premises: Vec<u16> = positions.filter(|&position| position < before).collect();
        premises.shared_sort();
        premises.dedup();
        Ok((step, premises))
    }

    /// The step by which a rule makes a literal true, and those of the earlier entries that it needs.
    fn rule_step(&self, part: usize, literal: Literal, before: u16) -> (Step, Vec<u16>) {
        let (base, parts) = (self.tracer.base, &self.tracer.parts);
        let earlier =
            (0..before).zip(&self.trail.entries).filter(|(_, (fact, _))| parts.has_cell(part, fact.cell()));
        let left = |fact: Literal| {
            let only = DigitSet::only(fact.digit());
            if fact.is_on() { only } else { base.marks[fact.cell()] - only }
        };
        let mut facts = earlier.map(|(position, &(fact, _))| (position, fact.cell(), left(fact))).collect();
        let step = parts.justify(part, base, (literal.cell(), literal.digit()), &mut facts);
        (step, facts.into_iter().map(|(position, ..)| position).collect())
    }

    /// The positions of a literal and of all that it rests on.
    fn ancestors(&mut self, literal: Literal) -> Result<Vec<u16>, Stopped> {
        let mut is_seen = [0u64; Literal::COUNT / 64];
        let (mut ancestors, mut pending) = (Vec::with_capacity(64), Vec::with_capacity(32));
        pending.push(self.positions[literal.index()]);
        while let Some(position) = pending.pop() {
            let (word, bit) = (usize::from(position / 64), 1 << (position % 64));
            if is_seen[word] & bit == 0 {
                is_seen[word] |= bit;
                ancestors.push(position);
                self.premises(position, &mut pending)?;
            }
        }
        Ok(ancestors)
    }

    /// The nodes in the chains that are nested at these positions, each chain counted once.
    fn nested_nodes(&self, positions: &[u16]) -> usize {
        self.steps
            .iter()
            .filter(|(position, _)| positions.contains(position))
            .map(|(_, (step, _))| step.size)
            .sum()
    }

    /// The entries at these positions, as a chain.
    fn chain(&mut self, mut positions: Vec<u16>) -> Result<Inferences, Stopped> {
        positions.shared_sort();
        positions.dedup();
        let (base, entries) = (self.tracer.base, &self.trail.entries);
        let inference = |position: u16| {
            let mut premises = Vec::new();
            self.premises(position, &mut premises)?;
            let (literal, why) = entries[usize::from(position)];
            let cause = match why {
                Why::Assumed => Cause::Assumed,
                Why::Excluded(_) => Cause::Excluded,
                Why::LastInCell => Cause::LastInCell,
                Why::LastInHouse(house) => Cause::LastInHouse(base.house(house.into())),
                Why::Rule(..) | Why::Pattern(_) | Why::Nested(..) => {
                    Cause::Step(Box::new(self.steps[&position].0.clone()))
                }
            };
            let after = premises
                .iter()
                .map(|&premise| entries[usize::from(premise)].0.fact(base).candidate)
                .collect();
            Ok(Inference { fact: literal.fact(base), cause, after })
        };
        positions.into_iter().map(inference).collect()
    }
}
