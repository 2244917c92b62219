//! The rules of variant Sudoku. Each kind is one file in `kinds`, which says how it is written, what it asks and how
//! it is drawn. All else works from that description.

mod cell_set;
mod check;
mod colour;
mod constraint;
mod cue;
mod figure;
mod fitting;
mod item;
mod kind;
pub(crate) mod kinds;
mod layout;
mod machine;
mod outline;
mod own;
mod parameter;
mod reading;
pub(crate) mod relation;
mod set;
mod tool;
mod violation;

#[cfg(test)]
mod tests;

pub(crate) use cell_set::CellSet;
pub(crate) use check::Checker;
pub use colour::Colour;
pub(crate) use constraint::{
    Automaton, Connected, Constraint, Fact, Reader, SMALL_DIAGRAM, State, Step, Sum, Term,
};
pub(crate) use cue::{Cue, Drawn, Look};
pub use figure::{Ends, Figure, Sign};
pub(crate) use fitting::{DEEPEST_NEST, as_one, displaced};
pub use item::Item;
pub use kind::Selection;
pub(crate) use kind::{Kind, Rule};
pub(crate) use layout::{Layout, houses};
pub(crate) use machine::Machine;
pub(crate) use outline::{Outline, VariableGroup};
#[cfg(test)]
pub(crate) use parameter::Parameter;
pub(crate) use parameter::{Side, cell_in, cell_name};
pub use set::{Rules, RulesError};
pub use tool::Tool;
pub use violation::Violation;
