//! The two textbook methods. Tests compare the other engines with them, and they are the baselines of the benchmark,
//! so they share nothing with those.

pub(crate) mod backtrack;
pub(crate) mod candidates;

use std::ops::ControlFlow;

use super::search::{Findings, Progress, Search};
use crate::grid::Puzzle;
use crate::watch::{Stopped, Watch};

/// Told of each node as it is entered, with the grid if that is a solution. It may end the search.
pub(crate) type Visitor<'a> = dyn FnMut(Option<&[u8]>) -> ControlFlow<()> + 'a;

/// A method cannot pause, so each run starts again and skips the solutions that it has found. It ignores budgets.
pub(crate) struct Textbook {
    puzzle: Puzzle,
    method: fn(&Puzzle, &mut Visitor) -> ControlFlow<()>,
    is_over: bool,
}

impl Textbook {
    pub fn new(puzzle: &Puzzle, method: fn(&Puzzle, &mut Visitor) -> ControlFlow<()>) -> Self {
        Self { puzzle: puzzle.clone(), method, is_over: puzzle.has_clash() }
    }
}

impl Search<'_> for Textbook {
    fn run(&mut self, findings: &mut Findings, _: Option<u64>, watch: &Watch) -> Result<Progress, Stopped> {
        // A list finds as many again each time, so that starting again at most doubles its work.
        let goal = findings.limit.max(findings.count + findings.count.min(1 << 16));
        let (mut seen, mut outcome) = (0, Ok(Progress::Done));
        let mut visit = |solution: Option<&[u8]>| {
            findings.nodes += 1;
            if findings.nodes.is_multiple_of(1024) {
                outcome = watch.poll().and(outcome);
            }
            seen += u64::from(solution.is_some());
            if let Some(digits) = solution.filter(|_| seen > findings.count) {
                findings.add(|| digits.into());
            }
            if outcome.is_ok() && seen < goal { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        self.is_over = self.is_over || (self.method)(&self.puzzle, &mut visit).is_continue();
        outcome
    }
}
