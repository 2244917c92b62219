use std::any::Any;
use std::error::Error;

use ninefold::{EffortError, LogicError, SolveError};
use serde::Serialize;

/// Why a call has no result.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Failure {
    /// Its kind.
    pub verdict: Verdict,
    /// The reason, for a person.
    pub message: String,
}

/// A kind of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The puzzle or an option cannot be read, or does not suit the call.
    Invalid,
    /// The puzzle has no solution.
    None,
    /// It has several.
    Multiple,
    /// The work was stopped.
    Timeout,
    /// The techniques ran out.
    Unrated,
}

impl Failure {
    /// A fault in what the caller gave.
    pub fn invalid(message: impl Into<String>) -> Self {
        Self { verdict: Verdict::Invalid, message: message.into() }
    }
}

impl<E: Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self { verdict: Verdict::of(&error), message: error.to_string() }
    }
}

impl Verdict {
    /// That of any error. Only three of the library's can mean anything but invalid input.
    pub fn of(error: &dyn Any) -> Self {
        match (error.downcast_ref(), error.downcast_ref(), error.downcast_ref()) {
            (Some(SolveError::NoSolution), ..) => Self::None,
            (Some(SolveError::MultipleSolutions { .. } | SolveError::Unlistable), ..) => Self::Multiple,
            (Some(SolveError::Stopped), ..) => Self::Timeout,
            (_, Some(LogicError::OutOfTechniques), _) => Self::Unrated,
            (_, Some(LogicError::Unsolved(cause)), _) | (.., Some(EffortError::Unsolved(cause))) => {
                Self::of(cause)
            }
            _ => Self::Invalid,
        }
    }
}
