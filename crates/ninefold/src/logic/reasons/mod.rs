//! Why a step is sound, as data. There is a file for each family of techniques.

mod alternating;
mod forcing;
mod link;
mod pattern;
mod rule;

pub use alternating::{Ban, Bond, Chain, Claim, Node, StrongLink};
pub use forcing::{Argument, Cases, Fact};
pub use link::Link;
pub use pattern::{Escape, Pattern, Subset};
pub use rule::{Consequence, Finding, Limit, Obstacle, RuleReason, Supposition};
