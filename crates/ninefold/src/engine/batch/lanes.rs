//! Each lane's own search: which puzzle it has, and the nodes that wait for it.

use fearless_simd::prelude::*;

use super::node::Node;
use super::round::{Fates, Round};
use super::stacks::{Stacks, Top};
use super::transpose::Nodes;
use super::{Tallies, Work};
use crate::engine::tally::marks_of;
use crate::engine::vector::{apart, population};
use crate::grid::{Shape, Solution, ones};
use crate::watch::{Stopped, Watch};

/// Rounds between looks at the watch and at how long each lane has had its job.
const REVIEW: u32 = 32;

#[derive(Clone, Copy)]
struct Lane {
    job: usize,
    waiting: Top,
    /// How many of the topmost waiting nodes are mirror images, which need no search of their own.
    /// Each has as many solutions as all that came after it.
    mirrors: u32,
    /// The round in which it took up its job, or last found a solution of a shared one.
    since: u32,
}

pub(super) struct Lanes<'a, 'b, S: Simd> {
    simd: S,
    work: Work<'a>,
    tallies: &'a mut Tallies<'b>,
    /// How much of `work` has been taken up.
    next: usize,
    round: u32,
    lanes: Vec<Lane>,
    busy: S::u64s,
    idle: Vec<usize>,
    nodes: Nodes<S>,
    stacks: Stacks,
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

/// Regroups lanes so that each word has eight rows, a byte for each element.
#[inline(always)]
fn by_rows<S: Simd>(lanes: S::u64s) -> [u64; 8] {
    std::array::from_fn(|block| {
        lanes.as_slice().iter().rev().fold(0, |bytes, bits| bytes << 8 | bits >> (8 * block) & 0xff)
    })
}

impl<'a, 'b, S: Simd> Lanes<'a, 'b, S> {
    #[inline(always)]
    pub fn new(simd: S, work: Work<'a>, tallies: &'a mut Tallies<'b>) -> Self {
        Self {
            simd,
            work,
            tallies,
            next: 0,
            round: 0,
            lanes: vec![Lane { job: 0, waiting: Top::EMPTY, mirrors: 0, since: 0 }; 64 * S::u64s::LEN],
            busy: S::u64s::splat(simd, 0),
            idle: (0..64 * S::u64s::LEN).collect(),
            nodes: Nodes::new(simd),
            stacks: Stacks::new(),
        }
    }

    /// Runs rounds until fewer than `floor` lanes are busy, then hands back what is left. A lane keeps a job for at
    /// most about `rounds` of them.
    #[inline(always)]
    pub fn run(&mut self, floor: usize, rounds: u32, watch: &Watch) -> Result<(), Stopped> {
        let (simd, shared) = (self.simd, matches!(self.work, Work::Nodes(_)));
        let mut round = Round::new(simd);
        let outcome = loop {
            apart!(simd, self.take_up_work());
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
            apart!(simd, self.follow(&fates, shared));
            if self.round.is_multiple_of(REVIEW) {
                let busy = self.busy;
                for_lanes!(lane in busy => if self.round.wrapping_sub(self.lanes[lane].since) >= rounds {
                    self.hand_back(lane);
                });
            }
        };
        let busy = self.busy;
        for_lanes!(lane in busy => self.hand_back(lane));
        match self.work {
            Work::Puzzles(all) => {
                self.tallies.unfinished.extend((self.next..all.len()).map(|job| (job, Vec::new())))
            }
            Work::Nodes(all) => self.tallies.unfinished.push((0, all[self.next..].to_vec())),
        }
        outcome
    }

    /// Moves each lane on, eight rows of nodes at a time: those stay in the first-level cache meanwhile.
    #[inline(always)]
    fn follow(&mut self, fates: &Fates<S::u64s>, shared: bool) {
        let [solved, ended, stuck, mirrored] =
            [fates.solved, fates.ended, fates.stuck, fates.mirrored].map(by_rows::<S>);
        for block in 0..8 {
            let lanes = |bits| ones(bits).map(move |bit| 64 * (bit / 8) + 8 * block + bit % 8);
            for lane in lanes(solved[block]) {
                self.record(lane);
            }
            for lane in lanes(ended[block]) {
                self.backtrack(lane);
            }
            for lane in lanes(stuck[block]) {
                self.branch(lane, shared);
            }
            for lane in lanes(mirrored[block]) {
                self.branch(lane, false);
                self.lanes[lane].mirrors += 1;
            }
        }
    }

    /// Gives idle lanes the next puzzles.
    #[inline(always)]
    fn take_up_work(&mut self) {
        while let Some(&lane) = self.idle.last() {
            let (job, node) = match self.work {
                Work::Nodes(nodes) if self.next < nodes.len() => (0, Node::from_marks(&nodes[self.next])),
                Work::Puzzles(puzzles) if self.next < puzzles.len() => match puzzles[self.next].classic() {
                    Some(digits) => (self.next, Node::from_digits(self.simd, digits)),
                    None => match marks_of(&puzzles[self.next]) {
                        Some(marks) => (self.next, Node::from_marks(&marks)),
                        None => {
                            self.tallies.unfinished.push((self.next, Vec::new()));
                            self.next += 1;
                            continue;
                        }
                    },
                },
                _ => return,
            };
            self.next += 1;
            self.idle.pop();
            self.start(lane, job, self.round, &node);
        }
    }

    #[inline(always)]
    fn start(&mut self, lane: usize, job: usize, since: u32, node: &Node) {
        self.lanes[lane] = Lane { job, waiting: Top::EMPTY, mirrors: 0, since };
        self.nodes.set(lane, node);
        self.busy[lane / 64] |= 1 << (lane % 64);
    }

    #[inline(always)]
    fn release(&mut self, lane: usize) {
        self.busy[lane / 64] &= !(1 << (lane % 64));
        self.idle.push(lane);
    }

    #[inline(always)]
    fn record(&mut self, lane: usize) {
        let Lane { job, waiting, mirrors, since } = &mut self.lanes[lane];
        let count = &mut self.tallies.counts[*job];
        *count += 1 << *mirrors;
        if let (1, Some(first)) = (self.tallies.limit.min(*count), self.tallies.firsts.get_mut(*job)) {
            *first = Ok(Solution::new(Shape::CLASSIC, &self.nodes.get(lane).to_digits(self.simd)));
        }
        match self.work {
            Work::Nodes(_) => *since = self.round,
            Work::Puzzles(_) if *count >= self.tallies.limit => {
                (*count, *mirrors) = (self.tallies.limit, 0);
                while self.stacks.pop(waiting).is_some() {}
            }
            Work::Puzzles(_) => {}
        }
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        let Lane { waiting, mirrors, .. } = &mut self.lanes[lane];
        for _ in 0..std::mem::take(mirrors) {
            self.stacks.pop(waiting);
        }
        match self.stacks.pop(waiting) {
            Some(node) => self.nodes.set(lane, node),
            None => self.release(lane),
        }
    }

    /// Goes on with the branch cell's lowest candidate. The others wait, or go to an idle lane if `share`.
    #[inline(always)]
    fn branch(&mut self, lane: usize, share: bool) {
        let Lane { job, waiting, since, .. } = &mut self.lanes[lane];
        let sibling = self.stacks.push(waiting);
        self.nodes.split(lane, sibling);
        if share && let Some(helper) = self.idle.pop() {
            let (job, since, sibling) = (*job, *since, *sibling);
            self.stacks.pop(waiting);
            self.start(helper, job, since, &sibling);
        }
    }

    fn hand_back(&mut self, lane: usize) {
        let mut open = vec![self.nodes.get(lane).to_marks()];
        while let Some(node) = self.stacks.pop(&mut self.lanes[lane].waiting) {
            open.push(node.to_marks());
        }
        open.reverse();
        self.tallies.unfinished.push((self.lanes[lane].job, open));
        self.release(lane);
    }
}
