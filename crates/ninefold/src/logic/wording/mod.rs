//! Steps in words. `phrases` has the small pieces, each family of techniques has a file, and `steps` joins them.

mod alternating;
mod patterns;
mod phrases;
mod premises;
mod rules;
mod steps;
mod sums;
mod walk;

pub use phrases::Wording;
pub use steps::inference_lines;
pub use walk::{Frame, Walk};
