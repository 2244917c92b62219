//! Dynamic chains: an assumption contradicts itself, or every case leads to one conclusion.

use super::assumption::false_assumptions;
use super::proof::{by_cases, by_contradiction};
use super::tracer::Tracer;
use super::trail::{Depth, Trail};
use crate::logic::candidates::Literal;
use crate::logic::{Board, Rating, Step};
use crate::watch::{Stopped, Watch};

/// Assumptions that contradict themselves, each with the rating of that argument.
type Refuted = Vec<(Rating, Literal)>;

/// The easiest step at this depth, and all that could be refuted.
pub(in crate::logic) fn easiest(
    board: &Board,
    solution: &[u8],
    depth: Depth,
    watch: &Watch,
) -> Result<(Option<Step>, Refuted), Stopped> {
    Deepening::default().easiest(board, solution, depth, watch)
}

/// The searches of one board at each level in turn, from 0. Up to level 3 each only adds to the means of the last, so
/// it goes on from that one's trails.
#[derive(Default)]
pub(in crate::logic) struct Deepening(Vec<Trail>);

impl Deepening {
    /// As [`easiest`].
    pub fn easiest(
        &mut self,
        board: &Board,
        solution: &[u8],
        depth: Depth,
        watch: &Watch,
    ) -> Result<(Option<Step>, Refuted), Stopped> {
        let mut tracer = Tracer::new(board, depth, watch);
        let (mut best, mut refuted) = (None, Vec::new());
        let mut earlier =
            std::mem::take(&mut self.0).into_iter().filter(|_| matches!(depth, Depth::Level(..=3)));
        let mut trail_of = |tracer: &mut Tracer, assumption: Literal| match earlier.next() {
            Some(trail) => tracer.deepen(trail),
            None => tracer.trail(assumption),
        };
        watch.poll()?;
        for assumption in false_assumptions(board, solution) {
            let trail = trail_of(&mut tracer, assumption)?;
            if let Some(nodes) = by_contradiction(&tracer, &trail, &mut best)? {
                refuted.push((depth.rating().for_chain_nodes(nodes), assumption));
            }
            self.0.push(trail);
        }
        // Arguing by cases needs the trails of the true assumptions too. With nested chains or a variant's rules, those
        // cost much and lower a rating little. So they are followed only if there is no contradiction, and with nested
        // chains only if the next level would be deeper than the scale goes.
        let is_cheap = matches!(depth, Depth::Level(0 | 1));
        let is_needed = best.is_none() && (is_cheap || matches!(depth, Depth::Level(4..)));
        if is_needed || (is_cheap && !board.geometry.is_variant) {
            for assumption in false_assumptions(board, solution) {
                if !assumption.is_on() || board.marks[assumption.cell()].len() > 2 {
                    self.0.push(trail_of(&mut tracer, !assumption)?);
                }
            }
            best = by_cases(&tracer, &self.0, None, best)?;
        }
        Ok((best, refuted))
    }
}

/// The smallest contradiction that places a digit outright.
pub(in crate::logic) fn placing(
    board: &Board,
    solution: &[u8],
    watch: &Watch,
) -> Result<Option<Step>, Stopped> {
    let (mut tracer, mut best) = (Tracer::new(board, Depth::Level(0), watch), None);
    for assumption in false_assumptions(board, solution).filter(|assumption| !assumption.is_on()) {
        let trail = tracer.trail(assumption)?;
        by_contradiction(&tracer, &trail, &mut best)?;
    }
    Ok(best)
}
