//! Chains of alternating strong and weak links, under the names that players give them.
//!
//! A node is a digit in a set of cells: one cell, a group where two houses cross, or the digit's places in an
//! almost locked set. Of two nodes, a strong link says that at least one is true, and a weak link that at most one
//! is. So a chain that starts and ends with a strong link has a true end. There is one `search`, and a technique
//! is a `recipe` for it: the links that it may use, and the shape that the chain must have.

mod bans;
mod claims;
mod graph;
mod recipe;
mod search;
mod sets;
mod table;

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::ops::ControlFlow;

use self::claims::{bans, claims};
use self::graph::Graph;
use self::recipe::Recipe;
use self::search::Search;
use super::candidates::{CandidateSet, Literal};
use super::reasons::Chain;
use super::sink::Sink;
use super::step::Reason;
use super::{Board, MAX_CHAIN_SIZE, Step, Technique};
use crate::sort::SharedSort;

/// Whether a technique is one of these. Their steps come best first.
pub(super) fn has(technique: Technique) -> bool {
    Recipe::of(technique).is_some()
}

/// Gives the sink the steps of a technique that the board allows, if the technique is one of these: those with
/// fewest links first, then with fewest cells. A step that an earlier one contains is passed over.
pub(super) fn each(technique: Technique, board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    let Some(recipe) =
        Recipe::of(technique).filter(|_| board.size() <= MAX_CHAIN_SIZE && board.geometry.square.is_some())
    else {
        return ControlFlow::Continue(());
    };
    let graph = Graph::new(board, recipe.kinds.iter().fold(0, |all, kinds| all | kinds), recipe.weak);
    let (mut search, mut offered) = (Search::new(&graph), Offered::default());
    for length in 1..=*recipe.length.end() {
        if !search.advance(recipe.kinds[length.min(recipe.kinds.len()) - 1]) {
            break;
        }
        if length < *recipe.length.start() {
            continue;
        }
        let mut found = Vec::new();
        search.chains(recipe.kinds.len() == 1, |chain| {
            let doubles_back = chain.doubles_back();
            chain.is_loop &= recipe.closes && !doubles_back;
            if (recipe.fits)(chain) && (recipe.closes || !doubles_back) {
                let victims = victims(&graph, chain);
                if offered.lacks(&victims, doubles_back) {
                    found.push((chain.clone(), victims, doubles_back));
                }
            }
        });
        found.shared_sort_by_key(|(chain, victims, doubles_back)| {
            let count: u32 = victims.0.iter().map(|cells| cells.count_ones()).sum();
            (*doubles_back, chain.cells().count_ones(), Reverse(count))
        });
        for (chain, victims, doubles_back) in found {
            let step = offered.lacks(&victims, doubles_back).then(|| step(technique, &graph, chain));
            // A chain that needs no rule has a plainer name.
            let uses_rules =
                |step: &Step| matches!(&step.reason, Reason::Alternating(it) if !it.bans.is_empty());
            if let Some(step) = step.filter(|step| technique != Technique::RuleChain || uses_rules(step)) {
                offered.add(victims);
                sink(step)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// What the steps so far remove: each of them, and all together.
#[derive(Default)]
struct Offered {
    each: Vec<CandidateSet>,
    all: CandidateSet,
}

impl Offered {
    /// Whether a chain is worth giving. One that doubles back must remove something that no other does.
    fn lacks(&self, victims: &CandidateSet, doubles_back: bool) -> bool {
        let exceeds = |earlier: &CandidateSet| !(*victims - *earlier).is_empty();
        exceeds(&self.all) || (!doubles_back && !victims.is_empty() && self.each.iter().all(exceeds))
    }

    fn add(&mut self, victims: CandidateSet) {
        self.all = self.all | victims;
        self.each.push(victims);
    }
}

/// What a chain removes. For one that places a digit, that is the cell's other candidates.
fn victims(graph: &Graph, chain: &Chain) -> CandidateSet {
    let Some(placed) = chain.placement() else { return claims(graph, chain, |_| {}) };
    let own = CandidateSet::only(Literal::on(placed.first_cell(), placed.digit));
    (graph.candidates & CandidateSet::in_cells(placed.cells)) - own
}

fn step(technique: Technique, graph: &Graph, chain: Chain) -> Step {
    let (board, nodes, mut made) = (graph.board, 2 * chain.links.len(), Vec::new());
    let reason = |chain, claims, victims| {
        let chain = Chain { claims, ..chain };
        Reason::Alternating(Box::new(Chain { bans: bans(graph, &chain, victims), ..chain }))
    };
    let step = if let Some(placed) = chain.placement() {
        let candidate = board.candidate(placed.first_cell(), placed.digit);
        Step::placing(technique, candidate, reason(chain, made, CandidateSet::default()))
    } else {
        let victims = claims(graph, &chain, |claim| made.push(claim));
        let eliminations = victims.iter().map(|victim| victim.fact(board).candidate).collect();
        Step::eliminating(technique, eliminations, || reason(chain, made, victims))
            .expect("the chain removes something")
    };
    step.with_chain_nodes(nodes)
}
