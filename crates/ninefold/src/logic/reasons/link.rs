use crate::grid::Candidate;

/// One link of a chain, for drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The candidate that is already settled.
    pub from: Candidate,
    /// The candidate that follows.
    pub to: Candidate,
    /// Whether `to` is made true; otherwise it is ruled out.
    pub makes_true: bool,
}
