use std::collections::VecDeque;
use std::fmt;

use super::Generator;
use super::dig::dig;
use crate::engine::general::Rules;
use crate::explain::grade;
use crate::grid::{Puzzle, Solution, SolveError};
use crate::logic::Rating;
use crate::solve::Solver;
use crate::watch::Watch;

/// The most attempts that a thread digs at once, and that it then grades between looks at the results.
const DUG: u64 = 4096;
const GRADED: usize = 32;

/// Puzzles as they are made, from [`Solver::generate`].
pub struct Generated<'a> {
    solver: &'a Solver,
    generator: Generator,
    rules: Rules,
    attempts: u64,
    ungraded: VecDeque<(Puzzle, Solution)>,
    ready: VecDeque<Puzzle>,
    is_stopped: bool,
}

impl<'a> Generated<'a> {
    pub(super) fn new(solver: &'a Solver, generator: Generator) -> Self {
        let (ungraded, ready) = Default::default();
        Self {
            solver,
            rules: Rules::of(generator.shape),
            generator,
            attempts: 0,
            ungraded,
            ready,
            is_stopped: false,
        }
    }

    fn make(&mut self) -> Result<Puzzle, SolveError> {
        let watch = self.solver.limits.watch();
        loop {
            if let Some(puzzle) = self.ready.pop_front() {
                return Ok(puzzle);
            }
            watch.poll()?;
            if self.ungraded.is_empty() { self.dig_more(&watch)? } else { self.grade_some(&watch)? }
        }
    }

    /// Rounds double, so that one puzzle comes at once and many come at the batch engine's speed.
    fn dig_more(&mut self, watch: &Watch) -> Result<(), SolveError> {
        let threads = self.solver.thread_count() as u64;
        let each = if self.generator.shape.size() == 9 { (self.attempts / threads).clamp(1, DUG) } else { 1 };
        let starts: Vec<u64> = (0..threads).map(|thread| self.attempts + thread * each).collect();
        self.attempts += threads * each;
        let (solver, generator, watch) = (self.solver, &self.generator, watch.share());
        for part in solver.each(&starts, |&start| dig(solver, generator, start..start + each, &watch())) {
            self.ungraded.extend(part?);
        }
        Ok(())
    }

    fn grade_some(&mut self, watch: &Watch) -> Result<(), SolveError> {
        let Some(ratings) = &self.generator.ratings else {
            self.ready.extend(self.ungraded.drain(..).map(|(puzzle, _)| puzzle));
            return Ok(());
        };
        let count = self.ungraded.len().min(GRADED * self.solver.thread_count());
        let (attempts, watch): (Vec<_>, _) = (self.ungraded.drain(..count).collect(), watch.share());
        let fits = self.solver.each(&attempts, |(puzzle, solution)| {
            // Singles alone never rate above 2.3, and are far quicker to try than to grade.
            let mut node = (0..puzzle.shape().area()).map(|cell| puzzle.allowed_at(cell)).collect();
            let is_simple =
                self.rules.settle(&mut node, None) && node.iter().all(|marks| marks.single().is_some());
            let is_hopeless =
                if is_simple { *ratings.start() > Rating(23) } else { *ratings.end() < Rating(17) };
            if is_hopeless {
                return Ok(false);
            }
            grade(puzzle, solution, *ratings.end(), &watch())
                .map(|grade| grade.is_some_and(|grade| ratings.contains(&grade.rating)))
        });
        for ((puzzle, _), fits) in attempts.into_iter().zip(fits) {
            self.ready.extend(fits?.then_some(puzzle));
        }
        Ok(())
    }
}

impl Iterator for Generated<'_> {
    type Item = Result<Puzzle, SolveError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_stopped {
            return None;
        }
        let made = self.make();
        self.is_stopped = made.is_err();
        Some(made)
    }
}

impl fmt::Debug for Generated<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generated").field("generator", &self.generator).finish_non_exhaustive()
    }
}
