//! What a chain removes, and which of a variant's rules it needs for that.

use super::bans::{banned_by, parts};
use super::graph::{Graph, Weak};
use crate::grid::DigitSet;
use crate::logic::bits::cells_in;
use crate::logic::candidates::{CandidateSet, Literal};
use crate::logic::compiled::Part;
use crate::logic::reasons::{Ban, Bond, Chain, Claim, Finding, Node, StrongLink};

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

/// The weak links of a chain, and from its ends to what it removes, that rest on a rule.
pub(super) fn bans(graph: &Graph, chain: &Chain, victims: CandidateSet) -> Vec<Ban> {
    let board = graph.board;
    let of_node = |node: Node| cells_in(node.cells).map(move |cell| Literal::on(cell, node.digit));
    let inner = chain.links.windows(2).flat_map(|pair| of_node(pair[1].off).map(|to| (pair[0].on, to)));
    let ends = chain.claims.iter().flat_map(|&[a, b]| {
        let own = victims.iter().filter(move |it| {
            [a, b].iter().all(|end| graph.rules_out(end, it.digit()) >> it.cell() & 1 == 1)
        });
        own.flat_map(move |victim| [(a, victim), (b, victim)])
    });
    let mut bans: Vec<Ban> = Vec::new();
    for (node, to) in
        inner.chain(ends).filter(|(node, to)| graph.sees(node, to.digit()) >> to.cell() & 1 == 0)
    {
        let (from, to) = (board.candidate(node.first_cell(), node.digit), to.fact(board).candidate);
        let bans_it = |part: &&Part| {
            part.cell_set.contains(node.first_cell())
                && banned_by(board, part, node.first_cell(), node.digit).any(|it| it == to)
        };
        let reason = board.reason(parts(board).find(bans_it).expect("the table has it"), Finding::Follows);
        match bans.iter_mut().find(|ban| ban.from == from && ban.reason == reason) {
            Some(ban) if ban.ruled_out.contains(&to) => {}
            Some(ban) => ban.ruled_out.push(to),
            None => bans.push(Ban { from, ruled_out: vec![to], reason }),
        }
    }
    bans
}
