//! Single chains: cycles and forcing chains.
//!
//! Each is a path from "a is off" to "b is on", which shows that a or b is true. If b is a, it is true.
//! If b sees a, the path closes into a cycle. Any candidate weakly linked to both is false.

use fearless_simd::{Level, dispatch};

use super::assumption::conclude;
use super::graph::{Graph, LinkKind, Reach};
use crate::logic::bits::cells_in;
use crate::logic::candidates::{CandidateSet, Literal};
use crate::logic::reasons::Argument;
use crate::logic::step::Reason;
use crate::logic::{Board, Step, Technique};

pub(in crate::logic) fn easiest(board: &Board, solution: &[u8]) -> Option<Step> {
    let mut search = Search { graph: Graph::new(board), solution, reach: Reach::default(), best: None };
    // Sets of candidates are large, and bit-counting is slow without the CPU's own instructions.
    dispatch!(Level::new(), _ => search.scan_all());
    search.best
}

struct Search<'a> {
    graph: Graph<'a>,
    solution: &'a [u8],
    reach: Reach,
    best: Option<Step>,
}

impl Search<'_> {
    fn would_improve(&self, technique: Technique, nodes: usize) -> bool {
        self.best
            .as_ref()
            .is_none_or(|best| (technique.base().for_chain_nodes(nodes), nodes) < (best.rating(), best.size))
    }

    #[inline(always)]
    fn scan_all(&mut self) {
        self.scan(LinkKind::X, Technique::XCycle, Some(Technique::XChain));
        // The scale has no place for an open chain of bivalue cells; it counts as a mixed one.
        self.scan(LinkKind::Y, Technique::YCycle, None);
        self.scan(LinkKind::All, Technique::Cycle, Some(Technique::ForcingChain));
    }

    /// Inlined, so that each kind of link gets a loop of its own.
    #[inline(always)]
    fn scan(&mut self, links: LinkKind, cycle: Technique, chain: Option<Technique>) {
        // One end of every such path is true, and a path can be found from either end.
        let solution = self.solution;
        for a in self.graph.strongly_linked(links).iter().filter(|a| solution[a.cell()] == a.digit()) {
            if !self.would_improve(cycle, 4) {
                return;
            }
            let excluded = self.graph.weak(&CandidateSet::only(a), links);
            self.reach.start(!a);
            while let Some(on) = self.graph.advance(&mut self.reach, links) {
                let nodes = self.reach.layers.len();
                if nodes >= 4 && self.would_improve(cycle, nodes) {
                    self.close_cycle(cycle, links, a, on.of_digit(a.digit()) & excluded.of_digit(a.digit()));
                }
                if let Some(chain) = chain.filter(|&chain| on.contains(a) && self.would_improve(chain, nodes))
                {
                    self.best = Some(refutation(chain, &self.graph, &self.graph.path(&self.reach, a, links)));
                }
                if !self.would_improve(cycle, nodes + 2) {
                    break;
                }
                let Some(off) = self.graph.advance(&mut self.reach, links) else { break };
                if let Some(chain) = chain
                    && !(off & excluded).is_empty()
                    && self.would_improve(chain, nodes + 2)
                    && let Some(victim) = (off & excluded).iter().next()
                {
                    let path = [vec![victim], self.graph.path(&self.reach, !victim, links)].concat();
                    self.best = Some(refutation(chain, &self.graph, &path));
                }
            }
        }
    }

    /// Around a cycle, either all the "on" nodes are true or all the "off" nodes are. So a candidate that
    /// sees one of each is false.
    fn close_cycle(&mut self, technique: Technique, links: LinkKind, a: Literal, ends: u128) {
        let (board, peers) = (self.graph.board, &self.graph.board.geometry.peer_sets);
        // Except in a Y-cycle, some candidate must see both ends. Any other that the cycle removes has a shorter chain.
        let victims = self.graph.candidates.of_digit(a.digit()) & peers[a.cell()];
        for end in cells_in(ends).filter(|&end| links == LinkKind::Y || victims & peers[end] != 0) {
            let path = self.graph.path(&self.reach, Literal::on(end, a.digit()), links);
            let (mut sides, mut cells) = ([CandidateSet::default(); 2], 0);
            for node in &path {
                sides[usize::from(node.is_on())].insert(*node);
                cells |= 1 << node.cell();
            }
            let victims = (self.graph.weak(&sides[0], LinkKind::X) & self.graph.weak(&sides[1], LinkKind::X))
                - CandidateSet::in_cells(cells);
            let eliminations = victims.iter().map(|victim| victim.fact(board).candidate).collect();
            let reason = || Reason::Forcing(Argument::Cycle, vec![self.graph.chain(&path)]);
            if let Some(step) = Step::eliminating(technique, eliminations, reason) {
                self.best = Some(step.with_chain_nodes(path.len()));
                return;
            }
        }
    }
}

/// The step from a path that ends in the opposite of its start.
pub(super) fn refutation(technique: Technique, graph: &Graph, path: &[Literal]) -> Step {
    conclude(technique, graph.board, !path[0], Argument::Refutation, vec![graph.chain(path)])
        .with_chain_nodes(path.len())
}
