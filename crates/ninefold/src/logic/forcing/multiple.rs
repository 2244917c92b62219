//! Multiple chains: every candidate of a cell, or every place for a digit in a house, leads to one conclusion.
//!
//! The search runs backwards, from the conclusion's opposite to a cell or house that it empties. That
//! takes one search for each conclusion, and the chains are then turned round.

use super::assumption::{conclude, false_assumptions};
use super::graph::{Graph, LinkKind, Reach};
use crate::logic::bits::cells_in;
use crate::logic::candidates::{CandidateSet, Literal};
use crate::logic::reasons::{Argument, Cases};
use crate::logic::{Board, Step, Technique};

pub(in crate::logic) fn easiest(board: &Board, solution: &[u8]) -> Option<Step> {
    let (graph, mut reach) = (Graph::new(board), Reach::default());
    let mut best: Option<Step> = None;
    for assumption in false_assumptions(board, solution) {
        graph.explore(&mut reach, assumption);
        if let Some(emptied) = cheapest(&graph, &reach)
            && best.as_ref().is_none_or(|best| emptied.nodes < best.size)
        {
            best = Some(emptied.step(&graph, &reach, assumption));
        }
    }
    best
}

/// A cell or a house's digit that an assumption leaves with no candidate.
pub(super) struct Emptied {
    cases: Cases,
    members: CandidateSet,
    pub nodes: usize,
}

/// The one with the shortest chains, of those that a finished search has emptied.
pub(super) fn cheapest(graph: &Graph, reach: &Reach) -> Option<Emptied> {
    let (board, off) = (graph.board, reach.seen[0]);
    let left = graph.candidates - off;
    let mut best: Option<Emptied> = None;
    let mut consider = |cases, members: CandidateSet| {
        let nodes = members.iter().filter_map(|member| reach.nodes_to(!member)).sum();
        if best.as_ref().is_none_or(|best| nodes < best.nodes) {
            best = Some(Emptied { cases, members, nodes });
        }
    };
    for cell in cells_in(off.cells() & !left.cells()) {
        consider(Cases::Cell(board.cell(cell)), off & CandidateSet::in_cells(1 << cell));
    }
    for (index, digit) in (1..=9).enumerate().filter(|&(index, _)| off.0[index] != 0) {
        for (house, &cells) in board.geometry.member_sets.iter().enumerate() {
            // Sudoku Explainer passes over a house whose first place is a bivalue cell, and its ratings show it.
            let counts = |places: u128| board.marks[places.trailing_zeros() as usize].len() > 2;
            if left.0[index] & cells == 0 && off.0[index] & cells != 0 && counts(off.0[index] & cells) {
                let mut members = CandidateSet::default();
                members.0[index] = off.0[index] & cells;
                consider(Cases::House(board.house(house), digit), members);
            }
        }
    }
    best
}

impl Emptied {
    pub fn step(&self, graph: &Graph, reach: &Reach, assumption: Literal) -> Step {
        let turned = |member: Literal| {
            let path = graph.path(reach, !member, LinkKind::All);
            graph.chain(&path.iter().rev().map(|&node| !node).collect::<Vec<_>>())
        };
        let chains = self.members.iter().map(turned).collect();
        conclude(Technique::MultipleChains, graph.board, !assumption, Argument::Cases(self.cases), chains)
            .with_chain_nodes(self.nodes)
    }
}
