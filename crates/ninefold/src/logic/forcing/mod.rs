//! Forcing chains: assume that a candidate is true or false, and follow the consequences.
//!
//! | Files | Consequences are drawn from | Techniques |
//! |---|---|---|
//! | `graph`, `simple`, `multiple` | The board as it stands | Cycles, forcing chains, multiple chains |
//! | `trail`, `cases`, `closure`, `parts`, `tracer`, `proof`, `dynamic` | The board as the assumption has changed it | Nishio, dynamic and nested chains |
//! | `across` | The same, on a whole figure of overlapping grids | Dynamic chains |
//!
//! The searches are told the solution only so as to skip assumptions that cannot be refuted. What they
//! find rests on the board alone.

mod across;
mod assumption;
mod cases;
mod closure;
mod dynamic;
mod graph;
mod multiple;
mod parts;
mod proof;
mod simple;
mod tracer;
mod trail;

pub(super) use across::easiest as across;
pub(super) use dynamic::{Deepening, easiest as dynamic, placing};
pub(super) use multiple::easiest as multiple;
pub(super) use parts::OpenParts;
pub(super) use proof::refute;
pub(super) use simple::easiest as simple;
pub(super) use trail::Depth;
