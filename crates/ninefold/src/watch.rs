//! How long-running work learns that it should stop.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::grid::SolveError;

/// The work was told to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

impl From<Stopped> for SolveError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

pub(crate) type StopCallback = Arc<dyn Fn() -> bool + Send + Sync>;

/// The caller's reasons to stop.
#[derive(Clone, Default)]
pub(crate) struct Limits {
    pub callbacks: Vec<StopCallback>,
    pub timeout: Option<Duration>,
}

impl Limits {
    pub const NONE: Self = Self { callbacks: Vec::new(), timeout: None };

    /// Whether a callback asks for a stop, whichever puzzle is in hand.
    #[inline]
    pub fn cancelled(&self) -> bool {
        self.callbacks.iter().any(|should_stop| should_stop())
    }

    /// These limits, and a stop whenever the allowance is spent.
    pub fn within(&self, allowance: &Allowance) -> Self {
        let (mut limits, left) = (self.clone(), allowance.0.clone());
        let is_spent = move || left.fetch_update(Relaxed, Relaxed, |polls| polls.checked_sub(1)).is_err();
        limits.callbacks.push(Arc::new(is_spent));
        limits
    }

    /// The watch over one puzzle.
    #[inline]
    pub fn watch(&self) -> Watch<'_> {
        Watch { limits: self, started: Cell::new(None) }
    }
}

/// A bound on work, counted in polls. Unlike a timeout, it ends at the same point however busy the machine is.
pub(crate) struct Allowance(Arc<AtomicU64>);

impl Allowance {
    pub fn unlimited() -> Self {
        Self(Arc::new(AtomicU64::new(u64::MAX)))
    }

    pub fn set(&self, polls: u64) {
        self.0.store(polls, Relaxed);
    }

    pub fn left(&self) -> u64 {
        self.0.load(Relaxed)
    }

    /// The result of some work, or `None` if it needs more than so many polls. Later work is unlimited.
    pub fn spend<T>(
        &self,
        polls: u64,
        work: impl FnOnce() -> Result<T, SolveError>,
    ) -> Result<Option<T>, SolveError> {
        self.set(polls);
        match (work(), self.0.swap(u64::MAX, Relaxed)) {
            (Err(SolveError::Stopped), 0) => Ok(None),
            (result, _) => result.map(Some),
        }
    }
}

/// Polled by the work on one puzzle, about every millisecond.
#[derive(Clone)]
pub(crate) struct Watch<'a> {
    limits: &'a Limits,
    /// Set by the first poll: reading a clock takes a good part of the time that an easy puzzle does.
    started: Cell<Option<Instant>>,
}

impl<'a> Watch<'a> {
    /// Makes watches with this one's deadline, for other threads.
    pub fn share(&self) -> impl Fn() -> Watch<'a> + Sync + use<'a> {
        let (limits, started) = (self.limits, self.started.get());
        move || Watch { limits, started: Cell::new(started) }
    }

    pub fn poll(&self) -> Result<(), Stopped> {
        let expired = self.limits.timeout.is_some_and(|timeout| {
            let now = Instant::now();
            let started = self.started.get().unwrap_or(now);
            self.started.set(Some(started));
            now - started >= timeout
        });
        if expired || self.limits.cancelled() { Err(Stopped) } else { Ok(()) }
    }
}
