//! One file for each command: its options, its work and how its results look.

pub mod candidates;
pub mod canonical;
pub mod check;
pub mod convert;
pub mod count;
pub mod draw;
pub mod explain;
pub mod generate;
pub mod hint;
pub mod minimize;
pub mod print;
pub mod rate;
pub mod score;
pub mod shuffle;
pub mod solve;
mod steps;
pub mod suggest;
