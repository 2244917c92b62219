//! What a chain removes.

use super::graph::{Graph, Weak};
use crate::grid::DigitSet;
use crate::logic::candidates::CandidateSet;
use crate::logic::reasons::{Bond, Chain, Claim, Node, StrongLink};

/// Calls `found` with each of a chain's claims that removes something, and returns all that they remove.
pub(super) fn claims(graph: &Graph, chain: &Chain, mut found: impl FnMut(Claim)) -> CandidateSet {
    let mut victims = CandidateSet::default();
    let mut claim = |a: Node, b: Node| {
        let mut removes = false;
        for (digit, victims) in (1..).zip(&mut victims.0) {
            let cells = graph.rules_out(&a, digit) & graph.rules_out(&b, digit);
            removes |= cells != 0;
            *victims |= cells;
        }
        if removes {
            found([a, b]);
        }
    };
    let (first, last) = (chain.first(), chain.last());
    if graph.weak_kind == Weak::SamePair {
        // Cells with the same two candidates alternate, so any odd one and any even one hold both.
        for odd in chain.links.iter().step_by(2) {
            for even in chain.links.iter().skip(1).step_by(2) {
                claim(odd.off, even.on);
                claim(odd.on, even.off);
            }
        }
    } else if chain.is_loop {
        // Either every `on` is true and every `off` false, or the other way round. So each set lacks one
        // of its link's two digits, and has all of its others.
        for (link, next) in chain.links.iter().zip(chain.links.iter().cycle().skip(1)) {
            claim(link.on, next.off);
            other_digits(link, graph).for_each(|node| claim(node, node));
        }
    } else {
        // A set that lacks the digit by which it is linked has all of its others, so any can be an end.
        for head in other_digits(first, graph).chain([first.off]) {
            other_digits(last, graph).chain([last.on]).for_each(|tail| claim(head, tail));
        }
    }
    victims
}

/// If a link is within an almost locked set, a node for each of the set's digits besides the link's own two.
fn other_digits(link: &StrongLink, graph: &Graph) -> impl Iterator<Item = Node> {
    let digits = if let Bond::Set(_, digits) = link.bond { digits } else { DigitSet::default() };
    (digits - link.digits()).iter().map(|digit| graph.node(digit, link.cells()))
}
