//! The variant engine: one propagator for every rule, on a search node in each bit of a vector.
//!
//! ```text
//! rules -- crate::model --> model: groups, houses, diagrams, combinations
//!
//! search -- probe, worker -- nodes --> lanes: transpose, sweep, choose, transpose back
//!        \- learner: the same model as clauses, for the SAT solver
//! questions, estimate -- nodes --> lanes
//! ```

mod areas;
mod boxes;
mod choose;
mod costs;
mod estimate;
mod lanes;
mod large_boxes;
mod learner;
mod ledger;
mod packing;
mod planes;
mod probe;
mod questions;
mod search;
mod sweep;
#[cfg(test)]
mod tests;
mod threads;
mod worker;

pub(crate) use estimate::Sampler;
pub(crate) use planes::MOST_DIGITS;
pub(crate) use questions::{Answerer, Clues, Effort, Question};
pub(crate) use search::Variant;
