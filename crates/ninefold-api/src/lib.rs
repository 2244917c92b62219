//! The one layer under ninefold's bindings: a [`Request`] goes to [`call`], and a [`Reply`] comes back.
//!
//! ```
//! let request = serde_json::from_str(r#"{"call": "count", "puzzle": "................", "rules": "diagonal"}"#)?;
//! let reply = ninefold_api::call(&request, ninefold::Solver::new());
//! assert_eq!(serde_json::to_string(&reply)?, r#"{"result":48,"warnings":[]}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```
//!
//! A binding adds only its language's values, errors and clock. Rust programs should use `ninefold` itself.

mod failure;
pub mod results;

pub use failure::{Failure, Verdict};

#[cfg(feature = "calls")]
mod calls;
#[cfg(feature = "calls")]
pub use calls::*;

#[cfg(test)]
mod tests;
