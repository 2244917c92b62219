//! What each candidate costs to try: the share of the search that is expected to be left once it is placed.

use std::sync::LazyLock;

use super::choose::{COST_BITS, Cost};
use super::lanes::{Fate, Report};

/// A search shrinks far less than the number of ways to fill the grid does: by this power of that.
const SHRINKING: f32 = 0.14;
/// The weight of the latest trial in the running mean.
const LEARNING_RATE: f32 = 0.1;
/// A candidate that fails at once still takes a lane.
const DEAD: f32 = 0.1;

/// What a set of combinations costs until it has been tried. Any less, and a short search is spent on trying them.
const UNTRIED_SET: f32 = 0.42;

/// The share that is left, by the freedom that was lost.
static SHARES: LazyLock<[f32; 1024]> =
    LazyLock::new(|| std::array::from_fn(|lost| (-SHRINKING * lost as f32 / 16.0).exp2()));

#[derive(Clone)]
pub(super) struct Costs {
    shares: Vec<f32>,
    rounded: Vec<Cost>,
    house_penalty: f32,
}

impl Costs {
    pub fn new(candidates: usize) -> Self {
        Self { shares: vec![0.0; candidates], rounded: vec![[1; 2]; candidates], house_penalty: 1.0 }
    }

    /// Adds a cost for each set of combinations. They are numbered on from the candidates.
    pub fn add_sets(&mut self, sets: usize) {
        self.shares.resize(self.shares.len() + sets, UNTRIED_SET);
        self.rounded.resize(self.shares.len(), [1; 2]);
    }

    /// Makes it dearer to branch on a digit in a house.
    pub fn favour_cells(&mut self) {
        self.house_penalty = 2.0;
    }

    /// Takes the first trial of a candidate, in a node that had this much freedom.
    pub fn set(&mut self, candidate: usize, before: u16, after: Report) {
        self.shares[candidate] = share(before, after);
    }

    #[inline]
    pub fn learn(&mut self, candidate: usize, before: u16, after: Report) {
        self.shares[candidate] += LEARNING_RATE * (share(before, after) - self.shares[candidate]);
    }

    pub fn rounded(&mut self) -> &[Cost] {
        let scale = ((1 << COST_BITS) - 2) as f32;
        for (rounded, &share) in self.rounded.iter_mut().zip(&self.shares) {
            *rounded = [share / self.house_penalty, share].map(|share| (1.0 + share * scale) as u8);
        }
        &self.rounded
    }
}

#[inline]
fn share(before: u16, after: Report) -> f32 {
    match after.fate {
        Fate::Dead => DEAD,
        _ => SHARES[usize::from(before.saturating_sub(after.freedom)).min(1023)],
    }
}
