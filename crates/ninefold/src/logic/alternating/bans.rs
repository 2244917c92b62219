//! A variant's rules as weak links: two candidates that no way to fill a part has together.

use super::graph::Graph;
use crate::grid::Candidate;
use crate::logic::Board;
use crate::logic::bits::cells_in;
use crate::logic::candidates::{CandidateSet, Literal};
use crate::logic::compiled::Part;
use crate::logic::reasons::{Ban, Chain, Finding, Node};

/// The most cells in a sum of innies and outies that gives links.
const LONGEST_SUM: usize = 3;

fn parts(board: &Board) -> impl Iterator<Item = &Part> {
    let sums = board.remainders().iter().filter(|part| part.cells.len() <= LONGEST_SUM);
    board.rules.iter().flat_map(|rules| rules.open_parts(&board.digits)).chain(sums)
}

/// What a part rules out if a candidate is true.
fn banned_by(board: &Board, part: &Part, cell: usize, digit: u8) -> impl Iterator<Item = Candidate> {
    let digits = part.support(&board.domains_with(&part.cells, cell, digit)).digits;
    board.all_but(part, &digits).into_iter().filter(move |it| board.index(it.cell) != cell)
}

/// For each candidate, at `9 * cell + digit - 1`, what the rules rule out if it is true.
pub(super) fn table(board: &Board) -> Vec<CandidateSet> {
    let mut table = vec![CandidateSet::default(); 9 * board.marks.len()];
    for part in parts(board) {
        for (cell, digit) in
            part.cells.iter().flat_map(|&cell| board.marks[cell].iter().map(move |it| (cell, it)))
        {
            for banned in banned_by(board, part, cell, digit) {
                table[9 * cell + usize::from(digit) - 1]
                    .insert(Literal::on(board.index(banned.cell), banned.digit));
            }
        }
    }
    table
}

/// The weak links of a chain, and from its ends to what it removes, that rest on a rule.
pub(super) fn of(graph: &Graph, chain: &Chain, victims: CandidateSet) -> Vec<Ban> {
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
