//! One module for each subcommand, with its `Options` and its `run`.

pub mod awkward;
pub mod bindings;
pub mod c;
pub mod dataset;
pub mod generate;
pub mod hunt;
pub mod paths;
pub mod peak;
pub mod pictures;
pub mod program;
pub mod rate;
pub mod sizes;
pub mod speed;
pub mod variants;
pub mod worker;
