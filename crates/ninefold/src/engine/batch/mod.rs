//! The batch engine: a puzzle in each bit of a vector, up to 512 at a time.
//!
//! A round transposes every lane's node into planes, sweeps them, judges them and transposes them back.
//! Then each lane goes its own way: it branches, backtracks or takes the next puzzle. A round costs the
//! same however few lanes are busy, so the last few puzzles are handed back.

mod judge;
mod node;
mod planes;
mod stacks;
mod transpose;

use fearless_simd::{Level, prelude::*};

use super::backend::{Backend, narrow};
use super::tally::{Marks, marks_of};
use crate::grid::{Puzzle, Shape, Solution, SolveError, ones};
use crate::watch::{Stopped, Watch};
use node::{Node, Split};
use planes::{Planes, Square};
use stacks::{Stacks, Top};
use transpose::Nodes;

/// Rounds after which a lane hands its work back, for an engine that can be rescued and timed.
const PATIENCE: u32 = if cfg!(test) { 64 } else { 2048 };

/// What the lanes work on.
#[derive(Clone, Copy)]
pub(crate) enum Work<'a> {
    /// Each puzzle is a job. Those that are not 9x9 are passed over.
    Puzzles(&'a [Puzzle]),
    /// The open nodes of one job, which the lanes share.
    Nodes(&'a [Marks]),
}

/// What the lanes have found, by job.
pub(crate) struct Ledger<'a> {
    /// A job ends when its count reaches this. Lanes that share a job may pass it in their last round.
    pub limit: u64,
    pub counts: &'a mut [u64],
    /// Receives each job's first solution. Empty if only the counts matter.
    pub firsts: &'a mut [Result<Solution, SolveError>],
    /// The work that each lane handed back: its job and its open nodes, the deepest last.
    /// A job with no nodes was never started.
    pub unfinished: Vec<(usize, Vec<Marks>)>,
    pub nodes: u64,
}

/// The fewest busy lanes for which a round beats the one-puzzle engine.
fn break_even(backend: Backend) -> usize {
    match backend.name {
        "avx512" => 200,
        "avx2" => 112,
        _ => 48,
    }
}

/// The shortest batch that repays setting up the lanes.
pub(crate) fn shortest(backend: Backend) -> usize {
    2 * break_even(backend)
}

/// Works until all is done or handed back. If stopped, the ledger lists the jobs that are not done.
pub(crate) fn search(
    backend: Backend,
    work: Work,
    ledger: &mut Ledger,
    watch: &Watch,
) -> Result<(), Stopped> {
    let floor = break_even(backend);
    macro_rules! run {
        ($simd:ident) => {
            $simd.vectorize(
                #[inline(always)]
                || Lanes::new($simd, work, ledger).run(floor, watch),
            )
        };
    }
    match backend.level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(simd) => run!(simd),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(simd) => run!(simd),
        level => narrow!(level, simd => run!(simd)),
    }
}

/// An array on the heap, built there: the larger ones would strain a thread's stack.
#[inline(always)]
fn boxed<T: Copy, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N elements"))
}

#[derive(Clone, Copy)]
struct Lane {
    job: usize,
    waiting: Top,
    /// The round from which its patience is measured.
    since: u32,
}

struct Lanes<'a, 'b, S: Simd> {
    simd: S,
    work: Work<'a>,
    ledger: &'a mut Ledger<'b>,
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

#[inline(always)]
fn population<S: Simd>(lanes: S::u64s) -> usize {
    lanes.as_slice().iter().map(|bits| bits.count_ones() as usize).sum()
}

impl<'a, 'b, S: Simd> Lanes<'a, 'b, S> {
    #[inline(always)]
    fn new(simd: S, work: Work<'a>, ledger: &'a mut Ledger<'b>) -> Self {
        Self {
            simd,
            work,
            ledger,
            next: 0,
            round: 0,
            lanes: vec![Lane { job: 0, waiting: Top::EMPTY, since: 0 }; 64 * S::u64s::LEN],
            busy: S::u64s::splat(simd, 0),
            idle: (0..64 * S::u64s::LEN).collect(),
            nodes: Nodes::new(simd),
            stacks: Stacks::new(),
        }
    }

    #[inline(always)]
    fn run(&mut self, floor: usize, watch: &Watch) -> Result<(), Stopped> {
        let simd = self.simd;
        let mut planes = Planes::new(simd);
        let mut pairs: Box<Square<S::u64s>> = boxed([self.busy; 9]);
        let mut scores = boxed([[self.busy; 5]; 9]);
        let shared = matches!(self.work, Work::Nodes(_));
        let mut outcome = Ok(());
        loop {
            self.take_up_work();
            let busy = self.lanes.len() - self.idle.len();
            // Lanes that share a job fill up by branching, so they are given time to.
            let floor = if shared && self.round < 24 { 1 } else { floor };
            if busy < floor || (shared && self.ledger.counts[0] >= self.ledger.limit) {
                break;
            }
            if self.round % 32 == 0 {
                outcome = watch.poll();
                if outcome.is_err() {
                    break;
                }
            }
            self.round = self.round.wrapping_add(1);
            self.ledger.nodes += busy as u64;

            self.nodes.transpose_to(&mut planes.all);
            planes.reset(self.busy);
            let mut progress;
            loop {
                planes.find_open_cells();
                progress = planes.sweep();
                if population::<S>(progress) * 100 <= busy * *THRESH {
                    break;
                }
            }
            let unsolved = planes.survey(&mut pairs);
            let full = planes.alive & !unsolved;
            let solved = if population::<S>(full) > 0 { full & planes.covered() } else { full };
            let stuck = unsolved & !progress;
            if population::<S>(stuck) > 0 {
                planes.choose_branch_cells(&mut pairs, &mut scores);
            }
            self.nodes.transpose_from(&planes.all);

            let ended = self.busy & !unsolved;
            for_lanes!(lane in solved => self.record(lane));
            for_lanes!(lane in ended => self.backtrack(lane));
            for_lanes!(lane in stuck => self.branch(lane, shared));
            if self.round % 32 == 0 {
                let busy = self.busy;
                for_lanes!(lane in busy => if self.round.wrapping_sub(self.lanes[lane].since) >= PATIENCE {
                    self.hand_back(lane);
                });
            }
        }
        let busy = self.busy;
        for_lanes!(lane in busy => self.hand_back(lane));
        match self.work {
            Work::Puzzles(all) => {
                self.ledger.unfinished.extend((self.next..all.len()).map(|job| (job, Vec::new())))
            }
            Work::Nodes(all) => self.ledger.unfinished.push((0, all[self.next..].to_vec())),
        }
        outcome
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
                            self.ledger.unfinished.push((self.next, Vec::new()));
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
        self.lanes[lane] = Lane { job, waiting: Top::EMPTY, since };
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
        let Lane { job, waiting, since } = &mut self.lanes[lane];
        let count = &mut self.ledger.counts[*job];
        if let (0, Some(first)) = (*count, self.ledger.firsts.get_mut(*job)) {
            *first = Ok(Solution::new(Shape::CLASSIC, &self.nodes.get(lane).to_digits(self.simd)));
        }
        *count += 1;
        match self.work {
            Work::Nodes(_) => *since = self.round,
            Work::Puzzles(_) if *count == self.ledger.limit => while self.stacks.pop(waiting).is_some() {},
            Work::Puzzles(_) => {}
        }
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        match self.stacks.pop(&mut self.lanes[lane].waiting) {
            Some(node) => self.nodes.set(lane, node),
            None => self.release(lane),
        }
    }

    /// Goes on with the branch cell's lowest candidate. The others wait, or go to an idle lane if `share`.
    #[inline(always)]
    fn branch(&mut self, lane: usize, share: bool) {
        let Lane { job, waiting, since } = &mut self.lanes[lane];
        let sibling = self.stacks.push(waiting);
        *sibling = self.nodes.get(lane);
        let Split { first, second: (word, bits) } = Split::of(sibling);
        sibling.0[word] &= !bits;
        for (word, bits) in first {
            *self.nodes.word(lane, word) &= !bits;
        }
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
        self.ledger.unfinished.push((self.lanes[lane].job, open));
        self.release(lane);
    }
}
static THRESH: std::sync::LazyLock<usize> =
    std::sync::LazyLock::new(|| std::env::var("T").map_or(30, |t| t.parse().unwrap()));
