//! Search. Each way to search one puzzle is a [`search::Search`], and `solve/order.rs` says which are tried.

pub(crate) mod backend;
pub(crate) mod batch;
pub(crate) mod budgets;
mod clauses;
mod each;
pub(crate) mod general;
pub(crate) mod reference;
pub(crate) mod relay;
mod sat;
pub(crate) mod search;
pub(crate) mod single;
pub(crate) mod tally;
mod triads;
pub(crate) mod variant;
mod vector;
