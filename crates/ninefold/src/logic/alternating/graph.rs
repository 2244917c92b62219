//! The nodes of a position, and the strong and weak links between them.

use rustc_hash::FxHashMap;

use super::table::Table;
use super::{bans, sets};
use crate::logic::Board;
use crate::logic::bits::cells_in;
use crate::logic::candidates::CandidateSet;
use crate::logic::reasons::{Bond, Node};
use crate::sort::SharedSort;

/// A strong link as the search follows it: if the node numbered `from` is false, the one numbered `to` is true.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub from: usize,
    pub to: usize,
    pub kind: Kinds,
    pub bond: Bond,
    /// Whether it is in a set whose other digits would rule something out, were they locked there.
    pub locks: bool,
}

/// Kinds of strong link, as bits.
pub(super) type Kinds = u8;
/// A cell with two candidates.
pub(super) const CELL: Kinds = 1;
/// A digit with two places in a row or a column.
pub(super) const LINE: Kinds = 2;
/// The same in any other house.
pub(super) const AREA: Kinds = 4;
/// A digit whose places in a row or a column are two groups, or a group and a cell.
pub(super) const GROUPED_LINE: Kinds = 8;
/// The same in any other house.
pub(super) const GROUPED_AREA: Kinds = 16;
/// An almost locked set of several cells in one house.
pub(super) const SET: Kinds = 32;
/// Along with those, the sets that have one cell outside the house.
pub(super) const BENT_SET: Kinds = 64;

/// Which nodes count as unable both to be true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weak {
    /// Those of one digit that see each other.
    Peers,
    /// The same, if their cells have the same candidates.
    SamePair,
    /// Those of one digit that see each other, and two candidates of one cell.
    PeersOrCell,
    /// Those, and two candidates that a variant's rule does not allow together.
    Rules,
}

pub(super) struct Graph<'a> {
    pub board: &'a Board,
    pub candidates: CandidateSet,
    pub weak_kind: Weak,
    pub nodes: Vec<Node>,
    numbers: FxHashMap<(u8, u128), usize>,
    /// Each link both ways round, plainest first.
    pub strong: Vec<Edge>,
    /// As `bans::table` gives them, or none.
    bans: Vec<CandidateSet>,
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a Board, kinds: Kinds, weak_kind: Weak) -> Self {
        let (nodes, numbers, strong) = Default::default();
        let bans = if weak_kind == Weak::Rules { bans::table(board) } else { Vec::new() };
        let mut graph =
            Self { board, candidates: CandidateSet::of(board), weak_kind, nodes, numbers, strong, bans };
        if kinds & CELL != 0 {
            graph.link_cells();
        }
        graph.link_houses(kinds);
        if kinds & SET != 0 {
            graph.link_sets(kinds & BENT_SET != 0);
        }
        graph
    }

    /// The node that says a digit is in one of these cells. Cells that lack the candidate are left out.
    pub fn node(&self, digit: u8, cells: u128) -> Node {
        let (places, peers) = (self.candidates.of_digit(digit), &self.board.geometry.peer_sets);
        let cells = cells & places;
        Node { digit, cells, peers: cells_in(cells).fold(places, |common, cell| common & peers[cell]) }
    }

    /// The cells from which a node, if true, removes a digit.
    pub fn rules_out(&self, node: &Node, digit: u8) -> u128 {
        self.sees(node, digit) | self.banned(node).map_or(0, |banned| banned.of_digit(digit))
    }

    fn banned(&self, node: &Node) -> Option<&CandidateSet> {
        self.bans.get(9 * node.first_cell() + usize::from(node.digit) - 1).filter(|_| !node.is_group())
    }

    fn links_in_cells(&self) -> bool {
        matches!(self.weak_kind, Weak::PeersOrCell | Weak::Rules)
    }

    /// Those from which it does so with no help from a variant's rules.
    pub fn sees(&self, node: &Node, digit: u8) -> u128 {
        if digit == node.digit {
            node.peers
        } else if self.links_in_cells() && !node.is_group() {
            node.cells & self.candidates.of_digit(digit)
        } else {
            0
        }
    }

    /// For each node, the nodes weakly linked to it; and its allies, which rule out some candidate that it rules out.
    pub fn weak_links_and_allies(&self) -> (Table, Table) {
        let (count, marks) = (self.nodes.len(), &self.board.marks);
        let row = |cell: usize, digit: u8| 9 * cell + usize::from(digit) - 1;
        let victims = |node: &Node| {
            let (node, cell) = (*node, node.first_cell());
            let in_cell = marks[cell].iter().filter(move |&digit| self.sees(&node, digit) == node.cells);
            let in_peers = cells_in(node.peers).map(move |seen| row(seen, node.digit));
            let banned = self.banned(&node).into_iter().flat_map(|it| it.iter());
            in_peers
                .chain(in_cell.map(move |digit| row(cell, digit)))
                .chain(banned.map(move |it| row(it.cell(), it.digit())))
        };
        let mut ruled_out_by = Table::new(9 * marks.len(), count);
        for (number, node) in self.nodes.iter().enumerate() {
            victims(node).for_each(|victim| ruled_out_by.insert(victim, number));
        }
        let (mut weak, mut allies) = (Table::new(count, count), Table::new(count, count));
        for (number, node) in self.nodes.iter().enumerate() {
            victims(node).for_each(|victim| allies.add(number, &ruled_out_by[victim]));
            weak.add(number, &ruled_out_by[row(node.first_cell(), node.digit)]);
            cells_in(node.cells)
                .skip(1)
                .for_each(|cell| weak.keep(number, &ruled_out_by[row(cell, node.digit)]));
            if self.weak_kind == Weak::SamePair {
                weak.retain(number, |other| {
                    marks[self.nodes[other].first_cell()] == marks[node.first_cell()]
                });
            }
        }
        (weak, allies)
    }

    /// A node's number, unless it rules nothing out and so can be in no chain.
    fn number(&mut self, node: Node) -> Option<usize> {
        let is_useful = node.peers != 0 || (self.links_in_cells() && !node.is_group());
        is_useful.then(|| {
            *self.numbers.entry((node.digit, node.cells)).or_insert_with(|| {
                self.nodes.push(node);
                self.nodes.len() - 1
            })
        })
    }

    fn link(&mut self, kind: Kinds, bond: Bond, a: Node, b: Node) {
        if let (Some(a), Some(b)) = (self.number(a), self.number(b)) {
            self.strong.extend([(a, b), (b, a)].map(|(from, to)| Edge {
                from,
                to,
                kind,
                bond,
                locks: false,
            }));
        }
    }

    fn link_cells(&mut self) {
        for (cell, marks) in self.board.marks.iter().enumerate().filter(|(_, marks)| marks.len() == 2) {
            let mut digits = marks.iter();
            if let (Some(a), Some(b)) = (digits.next(), digits.next()) {
                self.link(CELL, Bond::Cell, self.node(a, 1 << cell), self.node(b, 1 << cell));
            }
        }
    }

    fn link_houses(&mut self, kinds: Kinds) {
        let geometry = &*self.board.geometry;
        let mut crossings = vec![Vec::new(); geometry.houses.len()];
        for &[(a, _), (b, _)] in
            geometry.crossings.iter().filter(|_| kinds & (GROUPED_LINE | GROUPED_AREA) != 0)
        {
            crossings[a].push(geometry.member_sets[b]);
            crossings[b].push(geometry.member_sets[a]);
        }
        // Backwards, so that of a line and a box with the same two places, the line is named.
        for (number, &house) in geometry.houses.iter().enumerate().rev() {
            let (plain, grouped) = if house.is_line() { (LINE, GROUPED_LINE) } else { (AREA, GROUPED_AREA) };
            for digit in 1..=9 {
                let places = self.candidates.of_digit(digit) & geometry.member_sets[number];
                let mut split = |kind: Kinds, part: u128| {
                    let (a, b) = (self.node(digit, part), self.node(digit, places & !part));
                    self.link(kind, Bond::House(house), a, b);
                };
                match places.count_ones() {
                    2 if kinds & plain != 0 => split(plain, 1 << places.trailing_zeros()),
                    3.. if kinds & grouped != 0 => {
                        let is_one_node = |cells: u128| {
                            cells.is_power_of_two()
                                || (cells != 0 && crossings[number].iter().any(|other| cells & !other == 0))
                        };
                        let parts = crossings[number].iter().map(|other| places & other);
                        parts
                            .filter(|&part| part.count_ones() > 1 && is_one_node(places & !part))
                            .for_each(|part| split(grouped, part));
                    }
                    _ => {}
                }
            }
        }
        self.strong.shared_sort_by_key(|edge| edge.kind);
    }

    fn link_sets(&mut self, with_bent: bool) {
        let mut nodes = Vec::new();
        for (cells, digits) in sets::almost_locked(self.board, with_bent) {
            nodes.clear();
            nodes.extend(digits.iter().filter_map(|digit| self.number(self.node(digit, cells))));
            let has_peers = |number: usize| usize::from(self.nodes[number].peers != 0);
            let seeing: usize = nodes.iter().map(|&number| has_peers(number)).sum();
            for &from in &nodes {
                for &to in nodes.iter().filter(|&&to| to != from) {
                    let locks = seeing > has_peers(from) + has_peers(to);
                    self.strong.push(Edge { from, to, kind: SET, bond: Bond::Set(cells, digits), locks });
                }
            }
        }
    }
}
