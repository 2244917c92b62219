//! A stack of open nodes, which all the lanes share: a round pops some, settles them and pushes their children.

use fearless_simd::Level;

use super::costs::Costs;
use super::lanes::{Fate, Lanes, lanes};
use super::packing::Packing;
use crate::engine::search::Setup;
use crate::model::Model;

/// Sweeping goes on while more than this share of the lanes, in percent, gains by it.
const SEARCH_CUTOFF: usize = 30;

/// A stack of more words than this is searched in few lanes, so that it grows no further to speak of.
const DEEP: usize = 1 << 21;
const FEW_LANES: usize = 16;

/// The candidate or the set that was chosen to make a node, and its parent's freedom.
type Origin = Option<(u16, u16)>;

/// Disjoint nodes, the deepest last.
#[derive(Default)]
pub(super) struct Stack {
    pub nodes: Vec<u64>,
    origins: Vec<Origin>,
}

impl Stack {
    pub fn len(&self) -> usize {
        self.origins.len()
    }

    pub fn push(&mut self, node: &[u64], origin: Origin) {
        self.nodes.extend_from_slice(node);
        self.origins.push(origin);
    }

    /// Leaves each node only the candidates that another has.
    pub fn narrow(&mut self, kept: &[u64]) {
        self.nodes.iter_mut().zip(kept.iter().cycle()).for_each(|(word, kept)| *word &= kept);
    }

    /// Takes every other node, which shares out large subtrees and small ones alike.
    pub fn split(&mut self, packing: Packing) -> Self {
        let mut halves: [Self; 2] = Default::default();
        for (index, (node, &origin)) in self.nodes.chunks_exact(packing.words).zip(&self.origins).enumerate()
        {
            halves[index % 2].push(node, origin);
        }
        let [own, other] = halves;
        *self = own;
        other
    }
}

pub(super) struct Worker {
    pub packing: Packing,
    pub lanes: Box<dyn Lanes>,
    /// The level to move to for many nodes. For a few, its width would only slow each sweep.
    widest: Option<Level>,
    nodes_before_widening: usize,
    pub costs: Costs,
    pub stack: Stack,
    /// The nodes of the present round.
    round: Stack,
    /// The solutions of the last round.
    pub solutions: Vec<u64>,
    pub nodes: u64,
    /// About how many vector operations it has done.
    pub work: u64,
}

impl Worker {
    pub fn new(Setup { backend, budgets, .. }: &Setup, packing: Packing) -> Self {
        let (stack, round, solutions) = Default::default();
        let (costs, nodes_before_widening) =
            (Costs::new(packing.candidates()), budgets.nodes_before_widening);
        let halved = backend.halved();
        let (lanes, widest) =
            (lanes(halved.unwrap_or(backend.level), packing), halved.and(Some(backend.level)));
        Self {
            packing,
            lanes,
            widest,
            nodes_before_widening,
            costs,
            stack,
            round,
            solutions,
            nodes: 0,
            work: 0,
        }
    }

    pub fn widen(&mut self) {
        if let Some(level) = self.widest.take() {
            self.lanes = lanes(level, self.packing);
        }
    }

    pub fn play(&mut self, model: &Model) {
        if self.stack.len() > self.nodes_before_widening {
            self.widen();
        }
        let Self { packing, lanes, costs, stack, round, solutions, .. } = self;
        let width = if stack.nodes.len() > DEEP { FEW_LANES } else { lanes.width() };
        let rest = stack.len().saturating_sub(width);
        round.nodes.clear();
        round.nodes.extend(stack.nodes.drain(rest * packing.words..));
        round.origins.clear();
        round.origins.extend(stack.origins.drain(rest..));
        self.nodes += round.len() as u64;
        self.work += lanes.play(model, &mut round.nodes, SEARCH_CUTOFF, Some(costs.rounded()));

        solutions.clear();
        let results = round.nodes.chunks_exact(packing.words).zip(&round.origins).zip(lanes.reports());
        for (lane, ((node, &origin), &report)) in results.enumerate() {
            if let Some((candidate, freedom)) = origin.filter(|_| report.fate != Fate::Unsettled) {
                costs.learn(candidate.into(), freedom, report);
            }
            match report.fate {
                Fate::Unsettled => stack.push(node, origin),
                Fate::Stuck => {
                    let mut branch = |cells: &[usize], digits: u64, cost: usize| {
                        packing.push_narrowed(&mut stack.nodes, node, cells, digits);
                        stack.origins.push(Some((cost as u16, report.freedom)));
                    };
                    match report.choice.of_sets(model) {
                        Some((cells, list)) => (list.first..)
                            .zip(&list.sets)
                            .filter(|&(number, _)| lanes.is_possible(number, lane))
                            .for_each(|(number, set)| branch(cells, set.0, packing.candidates() + number)),
                        None => report.choice.each_in(node, model, *packing, |cell, digit| {
                            branch(&[cell], 1 << digit, packing.candidate(cell, digit));
                        }),
                    }
                }
                Fate::Full if model.passes_checks(|cell| packing.digit(node, cell)) => {
                    solutions.extend_from_slice(node)
                }
                Fate::Full | Fate::Dead => {}
            }
        }
    }
}
