//! Grids written a row to a line.

pub mod block;
pub mod margins;
pub mod row;
