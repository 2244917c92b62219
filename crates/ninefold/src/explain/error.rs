use std::fmt;

use crate::grid::SolveError;
use crate::watch::Stopped;

/// Why a puzzle has no rating or hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LogicError {
    /// It has no solution or several, or the work was stopped.
    Unsolved(SolveError),
    /// No technique applies. That happens only in a variant, or in a grid larger than 9x9, which has no chains.
    OutOfTechniques,
    /// The position and the original that it was given with differ in size or in boxes.
    ShapesDiffer,
    /// The position has a variant's rule that the original lacks.
    RulesDiffer,
}

impl From<SolveError> for LogicError {
    fn from(error: SolveError) -> Self {
        Self::Unsolved(error)
    }
}

impl From<Stopped> for LogicError {
    fn from(stopped: Stopped) -> Self {
        Self::Unsolved(stopped.into())
    }
}

impl fmt::Display for LogicError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsolved(error) => error.fmt(f),
            Self::OutOfTechniques => f.write_str(
                "the techniques have run out, as they can in a variant or in a grid larger than 9x9",
            ),
            Self::ShapesDiffer => f.write_str("the position and the original differ in size or in boxes"),
            Self::RulesDiffer => f.write_str("the position has a rule that the original lacks"),
        }
    }
}

impl std::error::Error for LogicError {}
