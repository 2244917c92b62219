//! A breadth-first search from every node at once: "if this start is false, which nodes are true?"
//!
//! Each node has a row of bits, one for each start, so that following a link takes a few operations for all of
//! the starts together. Only chains that remove something are traced back.

use super::graph::{Edge, Graph, Kinds};
use super::table::{Table, nodes_in};
use crate::logic::reasons::{Chain, StrongLink};

pub(super) struct Search<'a> {
    graph: &'a Graph<'a>,
    weak: Table,
    allies: Table,
    /// For each node, the strong links that make it true.
    arriving: Vec<Vec<Edge>>,
    layers: Vec<Layer>,
    /// For each node, the starts that have made it false so far, and those that have made it true.
    seen: [Table; 2],
}

/// One more strong link.
struct Layer {
    kinds: Kinds,
    /// For each node, the starts that first make it false just before this link.
    off: Table,
    /// Those that first make it true by this link.
    on: Table,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let (count, (weak, allies)) = (graph.nodes.len(), graph.weak_links_and_allies());
        let mut arriving = vec![Vec::new(); count];
        graph.strong.iter().for_each(|&link| arriving[link.to].push(link));
        let seen = [Table::new(count, count), Table::new(count, count)];
        Self { graph, weak, allies, arriving, layers: Vec::new(), seen }
    }

    /// Lengthens every chain by a strong link of one of these kinds. Says whether any could be.
    pub fn advance(&mut self, kinds: Kinds) -> bool {
        let count = self.graph.nodes.len();
        let (mut off, mut on) = (Table::new(count, count), Table::new(count, count));
        for node in 0..count {
            match self.layers.last() {
                None => off.insert(node, node),
                Some(last) => {
                    nodes_in(self.weak[node].iter().copied()).for_each(|by| off.add(node, &last.on[by]))
                }
            }
        }
        off.keep_new(&mut self.seen[0]);
        for link in self.graph.strong.iter().filter(|link| link.kind & kinds != 0) {
            on.add(link.to, &off[link.from]);
        }
        let is_longer = on.keep_new(&mut self.seen[1]);
        self.layers.push(Layer { kinds, off, on });
        is_longer
    }

    /// The chains of the present length whose ends rule out the same candidate, or that lock a set by closing.
    /// With `is_reversible`, one of each chain's two directions is enough.
    pub fn chains(&self, is_reversible: bool, mut found: impl FnMut(&mut Chain)) {
        let Some(Layer { kinds, off, on }) = self.layers.last() else { return };
        let square = self.graph.board.geometry.square.expect("chains are sought in one grid");
        let mut chain =
            Chain { square, links: Vec::new(), is_loop: false, claims: Vec::new(), bans: Vec::new() };
        for last in self.graph.strong.iter().filter(|link| link.kind & kinds != 0) {
            let (before, after) = (&off[last.from], &on[last.to]);
            let (allies, weak) = (&self.allies[last.to], &self.weak[last.to]);
            let wanted = |word: usize| allies[word] | if last.locks { weak[word] } else { 0 };
            for start in nodes_in((0..after.len()).map(|word| before[word] & after[word] & wanted(word))) {
                let closes = self.weak.contains(last.to, start);
                if closes || !is_reversible || start <= last.to {
                    self.trace(start, *last, &mut chain.links);
                    chain.is_loop = closes;
                    found(&mut chain);
                }
            }
        }
    }

    /// The way back from a link of the last layer to a start that reaches it, turned round.
    fn trace(&self, start: usize, last: Edge, links: &mut Vec<StrongLink>) {
        let nodes = &self.graph.nodes;
        let earlier = |&(depth, next): &(usize, Edge)| {
            let Layer { kinds, off, on } = self.layers[..depth].last()?;
            let node =
                nodes_in(self.weak[next.from].iter().copied()).find(|&node| on.contains(node, start))?;
            let leads_here = |link: &&Edge| link.kind & kinds != 0 && off.contains(link.from, start);
            Some((depth - 1, *self.arriving[node].iter().find(leads_here)?))
        };
        let way = std::iter::successors(Some((self.layers.len() - 1, last)), earlier);
        links.clear();
        links.extend(way.map(|(_, Edge { from, to, bond, .. })| StrongLink {
            off: nodes[from],
            on: nodes[to],
            bond,
        }));
        links.reverse();
    }
}
