use std::collections::{HashSet, VecDeque};
use std::fmt;
use std::hash::{DefaultHasher, Hasher};
use std::ops::Range;

use super::dig::dig;
use super::sieve::{Attempt, Sieve};
use super::small::SmallPuzzles;
use super::{Generator, variant};
use crate::grid::{Puzzle, SolveError};
use crate::solve::Solver;
use crate::watch::Watch;

/// The most attempts that a thread sifts between looks at the results.
const SIFTED: usize = 32;

/// Puzzles as they are made, from [`Solver::generate`].
pub struct Generated<'a> {
    solver: &'a Solver,
    generator: Generator,
    small: Option<SmallPuzzles>,
    sieve: Sieve,
    attempts: u64,
    unsifted: VecDeque<Attempt>,
    ready: VecDeque<Puzzle>,
    /// Kept only if repeats are ruled out.
    given: Option<Given>,
    has_ended: bool,
}

impl<'a> Generated<'a> {
    pub(super) fn new(solver: &'a Solver, generator: Generator) -> Self {
        Self {
            solver,
            small: SmallPuzzles::of(&generator),
            sieve: Sieve::new(&generator),
            given: generator.clues.is_some().then(Given::default),
            generator,
            attempts: 0,
            unsifted: VecDeque::new(),
            ready: VecDeque::new(),
            has_ended: false,
        }
    }

    /// `None` if there are no more.
    fn make(&mut self) -> Result<Option<Puzzle>, SolveError> {
        let watch = self.solver.limits.watch();
        loop {
            while let Some(puzzle) = self.ready.pop_front() {
                if self.given.as_mut().is_none_or(|given| given.add(&puzzle)) {
                    return Ok(Some(puzzle));
                }
                if self.small.is_none() && self.given.as_ref().is_some_and(Given::seems_complete) {
                    return Ok(None);
                }
            }
            watch.poll()?;
            if !self.unsifted.is_empty() {
                self.sift_some(&watch)?;
            } else if self.attempts < self.most_attempts() {
                self.dig_more(&watch)?;
            } else {
                return Ok(None);
            }
        }
    }

    fn most_attempts(&self) -> u64 {
        self.small.as_ref().map_or(u64::MAX, SmallPuzzles::attempts)
    }

    /// The most attempts that a thread digs at once. Only those with the same rules can share an engine's lanes.
    fn longest_batch(&self) -> u64 {
        match (!self.generator.is_dug_as_variant(), self.generator.shape.size()) {
            _ if self.small.is_some() => 4096,
            _ if self.generator.climbs() => 1,
            _ if self.generator.is_easy() => 256,
            (true, 9) => 4096,
            (false, ..=9) if self.generator.variant.is_none() => 256,
            (false, _) if self.generator.draws_nothing() => 16,
            _ => 1,
        }
    }

    /// Rounds double, so that one puzzle comes at once and many come at the speed of full lanes.
    fn dig_more(&mut self, watch: &Watch) -> Result<(), SolveError> {
        let threads = self.solver.setup.threads.count() as u64;
        let each = (self.attempts / threads).clamp(1, self.longest_batch());
        let start = |thread: u64| (self.attempts + thread * each).min(self.most_attempts());
        let shares: Vec<Range<u64>> = (0..threads).map(|thread| start(thread)..start(thread + 1)).collect();
        self.attempts += threads * each;
        let watch = watch.share();
        for part in self.solver.each(&shares, |share| self.attempt(share.clone(), &watch())) {
            self.unsifted.extend(part?);
        }
        Ok(())
    }

    /// The puzzles that come of some attempts.
    fn attempt(&self, numbers: Range<u64>, watch: &Watch) -> Result<Vec<Attempt>, SolveError> {
        let numbered = |(number, (puzzle, solution))| Attempt { number, puzzle, solution };
        if let Some(small) = &self.small {
            return Ok(numbers
                .filter_map(|number| Some(numbered((number, small.attempt(number)?))))
                .collect());
        }
        if self.generator.is_dug_as_variant() {
            let made = variant::attempts(self.solver.setup.backend, &self.generator, numbers, watch)?;
            debug_assert!(made.iter().all(|made| self.solver.is_unique(&made.puzzle, watch) != Ok(false)));
            return Ok(made);
        }
        Ok(numbers.clone().zip(dig(self.solver, &self.generator, numbers, watch)?).map(numbered).collect())
    }

    fn sift_some(&mut self, watch: &Watch) -> Result<(), SolveError> {
        if !self.sieve.needs_logic() {
            for attempt in self.unsifted.drain(..) {
                self.ready.extend(self.sieve.sift(&attempt, watch)?);
            }
            return Ok(());
        }
        let count = self.unsifted.len().min(SIFTED * self.solver.setup.threads.count());
        let (attempts, watch): (Vec<_>, _) = (self.unsifted.drain(..count).collect(), watch.share());
        for kept in self.solver.each(&attempts, |attempt| self.sieve.sift(attempt, &watch())) {
            self.ready.extend(kept?);
        }
        Ok(())
    }
}

/// The puzzles given so far, as hashes of their lines. A collision can lose a puzzle, but never repeat one.
#[derive(Default)]
struct Given {
    hashes: HashSet<u64>,
    repeats_in_a_row: usize,
    line: Vec<u8>,
}

impl Given {
    /// Whether the puzzle is new.
    fn add(&mut self, puzzle: &Puzzle) -> bool {
        let mut hasher = DefaultHasher::new();
        self.line.clear();
        puzzle.write_line(&mut self.line);
        hasher.write(&self.line);
        let is_new = self.hashes.insert(hasher.finish());
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
        is_new
    }

    /// Whether one more puzzle, if it were as likely as the others, would all but surely have come up.
    fn seems_complete(&self) -> bool {
        self.repeats_in_a_row > 20 * (self.hashes.len() + 10)
    }
}

impl Iterator for Generated<'_> {
    type Item = Result<Puzzle, SolveError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let made = self.make().transpose();
        self.has_ended = !matches!(made, Some(Ok(_)));
        made
    }
}

impl fmt::Debug for Generated<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generated").field("generator", &self.generator).finish_non_exhaustive()
    }
}
