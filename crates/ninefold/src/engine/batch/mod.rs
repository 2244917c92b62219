//! The batch engine: a puzzle in each bit of a vector, up to 512 at a time.
//!
//! A round transposes every lane's node into planes, sweeps them, judges them and transposes them back.
//! Then each lane goes its own way: it branches, backtracks or takes the next puzzle. A round costs the
//! same however few lanes are busy, so the last few puzzles are handed back.
//!
//! By `perf`, on hard puzzles, sweeping is about a third of a round, and the transposes and the lanes' stacks each a
//! fifth. The planes take 23 KB at 256 bits, so they stay in a first-level cache of 32.

mod judge;
mod lanes;
mod node;
mod planes;
mod round;
mod transpose;

use fearless_simd::Simd;

use super::backend::{Backend, narrow};
use super::search::Setup;
use super::tally::Marks;
use crate::grid::{Puzzle, Solution, SolveError};
use crate::watch::{Stopped, Watch};
use lanes::Lanes;

/// What the lanes work on.
#[derive(Clone, Copy)]
pub(crate) enum Work<'a> {
    /// Each puzzle is a job. Those that are not 9x9, or whose pencil marks no node can hold, are passed over.
    Puzzles(&'a [Puzzle]),
    /// The same, as the digits of 9x9 grids.
    Rows(&'a [[u8; 81]]),
    /// The open nodes of one job, which the lanes share.
    Nodes(&'a [Marks]),
}

/// What the lanes have found, by job.
pub(crate) struct Tallies<'a> {
    /// A job ends when its count reaches this. Lanes that share a job may pass it in their last round.
    pub limit: u64,
    pub counts: &'a mut [u64],
    /// Receives each job's first solution. Empty if only the counts matter.
    pub firsts: &'a mut [Result<Solution, SolveError>],
    /// The same as digits, which a job gets even if it has several.
    pub rows: &'a mut [[u8; 81]],
    /// The work that each lane handed back: its job and its open nodes, the deepest last.
    /// A job with no nodes was never started.
    pub unfinished: Vec<(usize, Vec<Marks>)>,
    pub nodes: u64,
}

/// The fewest busy lanes for which a round beats the one-puzzle engine.
fn break_even(backend: Backend) -> usize {
    match backend.classic {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        fearless_simd::Level::Avx512(_) => 140,
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        fearless_simd::Level::Avx2(_) => 80,
        _ => 40,
    }
}

/// The shortest batch that repays setting up the lanes.
pub(crate) fn shortest(backend: Backend) -> usize {
    2 * break_even(backend)
}

/// Works until all is done or handed back. If stopped, the tallies list the jobs that are not done.
pub(crate) fn search(setup: &Setup, work: Work, tallies: &mut Tallies, watch: &Watch) -> Result<(), Stopped> {
    let (backend, rounds) = (setup.backend, setup.budgets.rounds_in_a_lane);
    let floor = break_even(backend);
    macro_rules! run {
        ($simd:ident) => {
            $simd.vectorize(
                #[inline(always)]
                || Lanes::new($simd, work, tallies).run(floor, rounds, watch),
            )
        };
    }
    match backend.classic {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        fearless_simd::Level::Avx512(simd) => run!(simd),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        fearless_simd::Level::Avx2(simd) => run!(simd),
        level => narrow!(level, simd => run!(simd)),
    }
}

/// An array on the heap, built there: the larger ones would strain a thread's stack.
#[inline(always)]
fn boxed<T: Copy, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N elements"))
}
