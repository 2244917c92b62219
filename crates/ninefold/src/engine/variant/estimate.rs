//! Knuth's estimate of a count: dive at random, multiplying by the number of choices at each branch. A dive that
//! ends in a solution gives that product, any other gives 0, and the mean is the count.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::choose::Cost;
use super::lanes::Fate;
use super::worker::Worker;
use crate::engine::search::Setup;
use crate::grid::Puzzle;
use crate::model::Model;
use crate::watch::{Stopped, Watch};

/// Sweeping goes on while more than this share of the lanes, in percent, gains by it.
const DIVE_CUTOFF: usize = 25;

pub(crate) struct Sampler {
    model: Model,
    worker: Worker,
    random: Xoshiro256PlusPlus,
}

impl Sampler {
    /// For a puzzle of up to 16 digits.
    pub fn new(setup: &Setup, puzzle: &Puzzle, seed: u64, watch: &Watch) -> Result<Self, Stopped> {
        let (model, mut worker) = Worker::prepare(setup, puzzle, watch)?;
        worker.widen();
        Ok(Self { model, worker, random: Xoshiro256PlusPlus::seed_from_u64(seed) })
    }

    /// The estimate from a dive in each lane.
    pub fn dive(&mut self, watch: &Watch) -> Result<Vec<f64>, Stopped> {
        let model = &self.model;
        let Worker { packing, lanes, stack, solutions, .. } = &mut self.worker;
        if !solutions.is_empty() {
            return Ok(vec![1.0; lanes.width()]);
        }
        // With equal costs the fewest choices win, which keeps the products alike.
        let costs: Vec<Cost> = vec![[1; 2]; packing.candidates()];
        let mut nodes = stack.nodes.repeat(lanes.width());
        let (mut products, mut estimates) = (vec![1.0; stack.len() * lanes.width()], Vec::new());
        while !nodes.is_empty() {
            watch.poll()?;
            lanes.play(model, &mut nodes, DIVE_CUTOFF, Some(&costs));
            let (mut children, mut reports) =
                (Vec::with_capacity(nodes.len()), nodes.chunks_exact(packing.words).zip(lanes.reports()));
            products.retain_mut(|product| {
                let Some((node, report)) = reports.next() else { return false };
                match report.fate {
                    Fate::Unsettled => children.extend_from_slice(node),
                    Fate::Stuck => {
                        let mut choices = arrayvec::ArrayVec::<_, 16>::new();
                        report
                            .choice
                            .each_in(node, model, *packing, |cell, digit| choices.push((cell, digit)));
                        let (cell, digit) = choices[self.random.next_u32() as usize % choices.len()];
                        packing.push_narrowed(&mut children, node, &[cell], 1 << digit);
                        *product *= choices.len() as f64;
                    }
                    Fate::Full if model.passes_checks(|cell| packing.digit(node, cell)) => {
                        estimates.push(*product)
                    }
                    Fate::Full | Fate::Dead => {}
                }
                matches!(report.fate, Fate::Unsettled | Fate::Stuck)
            });
            nodes = children;
        }
        estimates.resize(lanes.width(), 0.0);
        Ok(estimates)
    }
}
