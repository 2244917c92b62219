//! The vector half of a round: transpose the nodes, sweep, choose, and transpose them back.

use fearless_simd::{Level, prelude::*};

use super::choose::{Choice, Cost};
use super::packing::Packing;
use super::planes::{Planes, any, has_copy_for_nine};
use crate::engine::backend::narrow;
use crate::engine::each::eight;
use crate::engine::vector::{apart, population, transpose};
use crate::model::Model;

/// The vector operations that a round takes for each candidate, beside its sweeps.
const ROUND_WEIGHT: usize = 150;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Dead,
    /// It was still losing candidates when the sweeps stopped.
    Unsettled,
    Stuck,
    /// A full grid that the constraints accept.
    Full,
}

/// What a round made of one node.
#[derive(Clone, Copy)]
pub(super) struct Report {
    pub fate: Fate,
    /// Where to branch, if it is stuck and costs were given.
    pub choice: Choice,
    /// About 16 times the base-2 logarithm of the number of ways to fill it.
    pub freedom: u16,
}

/// One back end's lanes.
pub(super) trait Lanes: Send {
    /// The most nodes in a round.
    fn width(&self) -> usize;

    /// Sweeps the nodes while more than `cutoff` percent of them gain by it. Returns the work that took.
    /// With a cutoff of 0, what becomes of a node does not depend on the others in its round.
    fn play(&mut self, model: &Model, nodes: &mut [u64], cutoff: usize, costs: Option<&[Cost]>) -> u64;

    /// For each node of the last round.
    fn reports(&self) -> &[Report];

    /// Whether a set of combinations is possible in a node that the last round left stuck.
    fn is_possible(&self, set: usize, lane: usize) -> bool;
}

pub(super) fn lanes(level: Level, packing: Packing) -> Box<dyn Lanes> {
    match level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(simd) => lanes_on(simd, packing),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(simd) => lanes_on(simd, packing),
        level => narrow!(level, simd => lanes_on(simd, packing)),
    }
}

fn lanes_on<S: Simd>(simd: S, packing: Packing) -> Box<dyn Lanes> {
    if const { has_copy_for_nine::<S>() } && packing.digits == 9 {
        Vectors::<S, 9>::boxed(simd, packing)
    } else {
        Vectors::<S, 0>::boxed(simd, packing)
    }
}

struct Vectors<S: Simd, const N: usize> {
    simd: S,
    packing: Packing,
    planes: Planes<S, N>,
    /// One word of every node: lane `64 * element + row` is in that element of that row.
    rows: Box<[S::u64s; 64]>,
    /// When each constraint last ran.
    ran: Vec<u32>,
    /// Room for a sweep to work in.
    reach: Vec<S::u64s>,
    reports: Vec<Report>,
}

impl<S: Simd, const N: usize> Vectors<S, N> {
    fn boxed(simd: S, packing: Packing) -> Box<dyn Lanes> {
        let (planes, rows) =
            apart!(simd, (Planes::new(simd, packing), Box::new([S::u64s::splat(simd, 0); 64])));
        let (ran, reach, reports) = Default::default();
        Box::new(Self { simd, packing, planes, rows, ran, reach, reports })
    }

    #[inline(always)]
    fn load(&mut self, nodes: &[u64]) {
        let words = self.packing.words;
        for (word, planes) in self.planes.all.as_chunks_mut().0.iter_mut().enumerate().take(words) {
            for (element, nodes) in nodes.chunks(64 * words).enumerate().take(S::u64s::LEN) {
                self.rows
                    .iter_mut()
                    .zip(nodes.chunks_exact(words))
                    .for_each(|(row, node)| row[element] = node[word]);
            }
            transpose_square::<S>(&self.rows, planes);
        }
        let (count, mut busy) = (nodes.len() / words, self.planes.none());
        for element in 0..count.div_ceil(64) {
            busy[element] = u64::MAX >> (64 * (element + 1)).saturating_sub(count);
        }
        self.planes.start(busy);
    }

    #[inline(always)]
    fn store(&mut self, nodes: &mut [u64]) {
        let words = self.packing.words;
        for (word, planes) in self.planes.all.as_chunks().0.iter().enumerate().take(words) {
            transpose_square::<S>(planes, &mut self.rows);
            for (element, nodes) in nodes.chunks_mut(64 * words).enumerate().take(S::u64s::LEN) {
                self.rows
                    .iter()
                    .zip(nodes.chunks_exact_mut(words))
                    .for_each(|(row, node)| node[word] = row[element]);
            }
        }
    }

    /// Each lane's report is transposed as one more word.
    #[inline(always)]
    fn report(&mut self, nodes: &[u64], model: &Model, costs: Option<&[Cost]>) {
        const CHOICE: usize = 0;
        const OPEN: usize = 16;
        const ALIVE: usize = 32;
        const PROGRESS: usize = 33;
        let mut word = [self.planes.none(); 64];
        let (open, stuck) = (self.planes.count_open(), self.planes.alive & !self.planes.progress);
        if let Some(costs) = costs.filter(|_| any::<S>(stuck)) {
            word[CHOICE..OPEN].copy_from_slice(&apart!(self.simd, self.planes.choose(stuck, model, costs)));
        }
        word[OPEN..][..open.len()].copy_from_slice(&open);
        (word[ALIVE], word[PROGRESS]) = (self.planes.alive, self.planes.progress);
        transpose_square::<S>(&word, &mut self.rows);
        self.reports.clear();
        for (lane, node) in nodes.chunks_exact(self.packing.words).enumerate() {
            let word = self.rows[lane % 64][lane / 64];
            let open = (word >> OPEN) as u16;
            let fate = match (word >> ALIVE & 1, word >> PROGRESS & 1, open) {
                (0, _, _) => Fate::Dead,
                (_, 1, _) => Fate::Unsettled,
                (_, _, 0) => Fate::Full,
                _ => Fate::Stuck,
            };
            // A cell's second candidate doubles its ways, and each further one adds about a quarter.
            let candidates: u32 = node.iter().map(|word| word.count_ones()).sum();
            let spare = candidates.saturating_sub(self.packing.cells as u32);
            self.reports.push(Report {
                fate,
                choice: Choice((word >> CHOICE) as u16),
                freedom: (14 * u32::from(open) + 5 * spare).min(u16::MAX.into()) as u16,
            });
        }
    }
}

impl<S: Simd, const N: usize> Lanes for Vectors<S, N> {
    fn width(&self) -> usize {
        64 * S::u64s::LEN
    }

    fn play(&mut self, model: &Model, nodes: &mut [u64], cutoff: usize, costs: Option<&[Cost]>) -> u64 {
        let (simd, count, mut sweeps) = (self.simd, nodes.len() / self.packing.words, 0);
        self.ran.clear();
        self.ran.resize(model.constraints.len(), 0);
        self.planes.possible.resize(model.sets, self.planes.none());
        apart!(simd, self.load(nodes));
        apart!(simd, {
            let Self { planes, ran, reach, .. } = self;
            let mut has_waited = false;
            while sweeps == 0
                || 100 * population::<S>(planes.progress) > cutoff * count
                || (cutoff == 0 && has_waited)
            {
                has_waited = planes.sweep(model, ran, reach, Some(sweeps));
                sweeps += 1;
            }
            // Until every constraint has run once, `possible` tells of other nodes. And a full grid is a
            // solution only if every constraint has seen it full.
            if has_waited && (sweeps == 1 || any::<S>(planes.full() & !planes.progress)) {
                planes.sweep(model, ran, reach, None);
                sweeps += 1;
            }
        });
        apart!(simd, self.store(nodes));
        apart!(simd, self.report(nodes, model, costs));
        std::mem::take(&mut self.planes.work) + (ROUND_WEIGHT * self.packing.candidates()) as u64
    }

    fn reports(&self) -> &[Report] {
        &self.reports
    }

    fn is_possible(&self, set: usize, lane: usize) -> bool {
        self.planes.possible[set][lane / 64] >> (lane % 64) & 1 == 1
    }
}

/// Transposes the 64x64 matrix of bits that each element of the vectors makes.
#[inline(always)]
fn transpose_square<S: Simd>(from: &[S::u64s; 64], to: &mut [S::u64s; 64]) {
    apart!(from[0].token(), {
        for i in 0..8 {
            let bytes = transpose::<S, 8>(eight!(|j| from[8 * j + i]));
            for byte in 0..8 {
                to[8 * byte + i] = bytes[byte];
            }
        }
        for bits in to.as_chunks_mut::<8>().0 {
            *bits = transpose::<S, 1>(*bits);
        }
    })
}
