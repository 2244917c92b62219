//! The two textbook methods. They are the oracles of the tests and the baselines of the benchmark,
//! so they share nothing with the other engines.

pub(crate) mod backtrack;
pub(crate) mod candidates;

use std::ops::ControlFlow;

/// Told of each node as it is entered, with the grid if that is a solution. It may end the search.
pub(crate) type Visitor<'a> = dyn FnMut(Option<&[u8]>) -> ControlFlow<()> + 'a;
