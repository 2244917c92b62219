//! Each lane's own search: which puzzle it has, and the nodes that wait for it.

use fearless_simd::prelude::*;

use super::node::{Fork, Node};
use super::round::{Fates, Round};
use super::transpose::Nodes;
use super::{Tallies, Work};
use crate::engine::tally::{Marks, marks_of};
use crate::engine::vector::{apart, population};
use crate::grid::{Puzzle, Shape, Solution, ones};
use crate::watch::{Stopped, Watch};

/// Rounds between looks at the watch and at how long each lane has had its job.
const REVIEW: u32 = 32;

#[derive(Clone, Copy, Default)]
struct Lane {
    job: usize,
    /// The forks on its stack, each of which has a child waiting.
    depth: u16,
    /// How many of the topmost forks wait with a mirror image, which needs no search of its own.
    /// Each has as many solutions as all that came after it.
    mirrors: u16,
    /// The round in which it took up its job, or last found a solution of a shared one.
    since: u32,
}

pub(super) struct Lanes<'a, 'b, S: Simd> {
    simd: S,
    work: Work<'a>,
    tallies: &'a mut Tallies<'b>,
    /// The next puzzle to take up.
    next: usize,
    /// The nodes of a shared job that no lane has taken up.
    shared: Vec<Node>,
    round: u32,
    lanes: Vec<Lane>,
    busy: S::u64s,
    /// The lanes that have a fork.
    forked: S::u64s,
    nodes: Nodes<S>,
    /// Every lane's stack, level by level.
    forks: Vec<Fork>,
}

/// Runs a statement for each lane whose bit is set.
macro_rules! for_lanes {
    ($lane:ident in $mask:expr => $body:expr) => {
        for (element, &bits) in $mask.as_slice().iter().enumerate() {
            for row in ones(bits) {
                let $lane = 64 * element + row;
                $body;
            }
        }
    };
}

impl<'a, 'b, S: Simd> Lanes<'a, 'b, S> {
    const WIDTH: usize = 64 * S::u64s::LEN;

    #[inline(always)]
    pub fn new(simd: S, work: Work<'a>, tallies: &'a mut Tallies<'b>) -> Self {
        let none = S::u64s::splat(simd, 0);
        Self {
            shared: if let Work::Nodes(all) = work { nodes_of(all, tallies) } else { Vec::new() },
            simd,
            work,
            tallies,
            next: 0,
            round: 0,
            lanes: vec![Lane::default(); Self::WIDTH],
            busy: none,
            forked: none,
            nodes: Nodes::new(simd),
            forks: Vec::new(),
        }
    }

    /// Runs rounds until fewer than `floor` lanes are busy, then hands back what is left. A lane keeps a job for at
    /// most about `rounds` of them.
    #[inline(always)]
    pub fn run(&mut self, floor: usize, rounds: u32, watch: &Watch) -> Result<(), Stopped> {
        let (simd, shared) = (self.simd, matches!(self.work, Work::Nodes(_)));
        let mut round = Round::new(simd);
        let outcome = loop {
            match self.work {
                Work::Puzzles(puzzles) => apart!(simd, self.take_up_puzzles(puzzles)),
                Work::Rows(rows) => apart!(simd, self.take_up_rows(rows)),
                Work::Nodes(_) => apart!(simd, self.share_nodes()),
            }
            let busy = population::<S>(self.busy);
            // Lanes that share a job fill up by branching, so they are given time to.
            let floor = if shared && self.round < REVIEW { 1 } else { floor };
            if busy < floor || (shared && self.tallies.counts[0] >= self.tallies.limit) {
                break Ok(());
            }
            if self.round.is_multiple_of(REVIEW) && watch.poll().is_err() {
                break Err(Stopped);
            }
            self.round = self.round.wrapping_add(1);
            self.tallies.nodes += busy as u64;

            let fates = round.play(simd, &mut self.nodes, self.busy);
            apart!(simd, self.record(fates.solved));
            apart!(simd, self.backtrack(fates.ended));
            apart!(simd, self.branch(&fates));
            if self.round.is_multiple_of(REVIEW) {
                let busy = self.busy;
                for_lanes!(lane in busy => if self.round.wrapping_sub(self.lanes[lane].since) >= rounds {
                    self.hand_back(lane);
                });
            }
        };
        let busy = self.busy;
        for_lanes!(lane in busy => self.hand_back(lane));
        let unfinished = &mut self.tallies.unfinished;
        match self.work {
            Work::Puzzles(all) => unfinished.extend((self.next..all.len()).map(|job| (job, Vec::new()))),
            Work::Rows(all) => unfinished.extend((self.next..all.len()).map(|job| (job, Vec::new()))),
            Work::Nodes(_) => unfinished.push((0, self.shared.drain(..).map(Node::to_marks).collect())),
        }
        outcome
    }

    /// Gives idle lanes the next puzzles.
    #[inline(always)]
    fn take_up_puzzles(&mut self, puzzles: &[Puzzle]) {
        let idle = !self.busy;
        for_lanes!(lane in idle => while let Some(puzzle) = puzzles.get(self.next) {
            let job = self.next;
            self.next += 1;
            let node = match puzzle.classic() {
                Some(digits) => Some(Node::from_digits(self.simd, digits)),
                None => marks_of(puzzle).and_then(|marks| Node::from_marks(&marks).ok()),
            };
            let Some(node) = node else {
                self.tallies.unfinished.push((job, Vec::new()));
                continue;
            };
            self.nodes.set(lane, &node);
            self.start(lane, job, self.round);
            break;
        });
    }

    #[inline(always)]
    fn take_up_rows(&mut self, rows: &[[u8; 81]]) {
        let idle = !self.busy;
        for_lanes!(lane in idle => if let Some(digits) = rows.get(self.next) {
            self.nodes.set(lane, &Node::from_digits(self.simd, digits));
            self.start(lane, self.next, self.round);
            self.next += 1;
        });
    }

    /// Gives idle lanes the job's next nodes, and then those that wait in other lanes.
    #[inline(always)]
    fn share_nodes(&mut self) {
        let (idle, mut others) = (!self.busy, 0..Self::WIDTH);
        for_lanes!(lane in idle => if let Some(node) = self.shared.pop() {
            self.nodes.set(lane, &node);
            self.start(lane, 0, self.round);
        } else if let Some(other) = others.find(|&it| self.lanes[it].depth > 0 && self.lanes[it].mirrors == 0) {
            let has_more = resume(&mut self.nodes, lane, &mut self.lanes[other], &mut self.forks[other..]);
            self.forked[other / 64] &= !(u64::from(!has_more) << (other % 64));
            self.start(lane, 0, self.lanes[other].since);
        });
    }

    #[inline(always)]
    fn start(&mut self, lane: usize, job: usize, since: u32) {
        self.lanes[lane] = Lane { job, depth: 0, mirrors: 0, since };
        self.busy[lane / 64] |= 1 << (lane % 64);
    }

    #[inline(always)]
    fn record(&mut self, solved: S::u64s) {
        let Tallies { limit, counts, firsts, rows, .. } = self.tallies;
        for_lanes!(lane in solved => {
            let Lane { job, depth, mirrors, since } = &mut self.lanes[lane];
            let count = &mut counts[*job];
            if let (0, Some(row)) = (*count, rows.get_mut(*job)) {
                *row = self.nodes.get(lane).to_digits(self.simd);
            }
            *count += 1 << *mirrors;
            if let (1, Some(first)) = ((*limit).min(*count), firsts.get_mut(*job)) {
                *first = Ok(Solution::new(Shape::CLASSIC, &self.nodes.get(lane).to_digits(self.simd)));
            }
            match self.work {
                Work::Nodes(_) => *since = self.round,
                _ if *count >= *limit => (*count, *depth, *mirrors) = (*limit, 0, 0),
                _ => {}
            }
        });
    }

    /// Moves each lane to the next node that waits for it. One that has none becomes idle.
    #[inline(always)]
    fn backtrack(&mut self, ended: S::u64s) {
        let (lanes, forks) = (&mut self.lanes[..Self::WIDTH], &mut self.forks[..]);
        let resuming = ended & self.forked;
        let (mut busy, mut forked) = (self.busy & !ended, self.forked & !ended);
        for (element, &bits) in resuming.as_slice().iter().enumerate() {
            let (mut is_busy, mut is_forked) = (0, 0);
            for row in ones(bits) {
                let (lane, own) = (64 * element + row, &mut lanes[64 * element + row]);
                own.depth -= std::mem::take(&mut own.mirrors);
                if own.depth > 0 {
                    is_forked |= u64::from(resume(&mut self.nodes, lane, own, &mut forks[lane..])) << row;
                    is_busy |= 1 << row;
                }
            }
            busy[element] |= is_busy;
            forked[element] |= is_forked;
        }
        (self.busy, self.forked) = (busy, forked);
    }

    /// Each lane goes on with its branch cell's lowest candidate, and the others wait.
    #[inline(always)]
    fn branch(&mut self, fates: &Fates<S::u64s>) {
        let (lanes, branching) = (&mut self.lanes[..Self::WIDTH], fates.stuck | fates.mirrored);
        for_lanes!(lane in branching => {
            let index = usize::from(lanes[lane].depth) * Self::WIDTH + lane;
            if index >= self.forks.len() {
                self.forks.resize(self.forks.len() + Self::WIDTH, Fork::default());
            }
            self.nodes.descend(lane, &mut self.forks[index]);
            lanes[lane].depth += 1;
        });
        for_lanes!(lane in fates.mirrored => lanes[lane].mirrors += 1);
        self.forked |= branching;
    }

    fn hand_back(&mut self, lane: usize) {
        let mut open = vec![self.nodes.get(lane).to_marks()];
        while self.lanes[lane].depth > 0 {
            resume(&mut self.nodes, lane, &mut self.lanes[lane], &mut self.forks[lane..]);
            open.push(self.nodes.get(lane).to_marks());
        }
        open.reverse();
        self.tallies.unfinished.push((self.lanes[lane].job, open));
        self.busy[lane / 64] &= !(1 << (lane % 64));
        self.forked &= self.busy;
    }
}

/// Gives a lane the next node on a stack, whose lowest fork is the first of these. False if that was the last.
#[inline(always)]
fn resume<S: Simd>(nodes: &mut Nodes<S>, lane: usize, owner: &mut Lane, forks: &mut [Fork]) -> bool {
    let fork = &mut forks[usize::from(owner.depth - 1) * Lanes::<S>::WIDTH];
    nodes.resume(lane, fork);
    owner.depth -= u16::from(fork.is_spent());
    owner.depth > 0
}

/// A shared job's nodes, the first last. Those that the lanes cannot hold are handed back at once.
fn nodes_of(open: &[Marks], tallies: &mut Tallies) -> Vec<Node> {
    let mut nodes = Vec::new();
    for marks in open {
        match Node::all_from_marks(marks) {
            Some(own) => nodes.extend(own),
            None => tallies.unfinished.push((0, vec![*marks])),
        }
    }
    nodes.reverse();
    nodes
}
