//! Gives a batch to the batch engine, and whatever that hands back to the others.

use super::one::Found;
use super::{Method, Solver};
use crate::engine::batch::{self, Tallies, Work};
use crate::engine::relay::Relay;
use crate::engine::tally::{Marks, Tally};
use crate::grid::{Puzzle, Solution, SolveError};
use crate::watch::{Limits, Stopped};

type Verdict = Result<Solution, SolveError>;

impl Solver {
    pub(crate) fn find_all(&self, puzzles: &[Puzzle], limit: u64) -> Vec<Verdict> {
        if !self.suits_lanes(puzzles) {
            return self.one_by_one(puzzles, |puzzle, nodes| self.find(puzzle, limit, nodes));
        }
        let mut verdicts: Vec<Verdict> = puzzles.iter().map(|_| Err(SolveError::NoSolution)).collect();
        for (job, count) in self.search_in_lanes(puzzles, limit, &mut verdicts).enumerate() {
            match count {
                Ok(0 | 1) => {}
                Ok(_) => verdicts[job] = Err(SolveError::MultipleSolutions {}),
                Err(error) => verdicts[job] = Err(error),
            }
        }
        verdicts
    }

    pub(crate) fn count_all(&self, puzzles: &[Puzzle], limit: u64) -> Vec<Result<u64, SolveError>> {
        if limit == 0 || !self.suits_lanes(puzzles) {
            let count = |puzzle: &_, nodes: &mut _| {
                Ok(self.search(puzzle, limit, &self.limits.watch(), nodes)?.count)
            };
            return self.one_by_one(puzzles, count);
        }
        self.search_in_lanes(puzzles, limit, &mut []).collect()
    }

    fn suits_lanes(&self, puzzles: &[Puzzle]) -> bool {
        self.method == Method::Auto && puzzles.len() >= batch::shortest(self.setup.backend)
    }

    #[inline(always)]
    fn one_by_one<T>(
        &self,
        puzzles: &[Puzzle],
        search: impl Fn(&Puzzle, &mut u64) -> Result<T, SolveError>,
    ) -> Vec<Result<T, SolveError>> {
        self.tracked(|nodes| {
            let answer = |puzzle| {
                if self.limits.cancelled() { Err(SolveError::Stopped) } else { search(puzzle, nodes) }
            };
            puzzles.iter().map(answer).collect()
        })
    }

    /// Each puzzle's count up to `limit`. First solutions go to `firsts`, unless that is empty.
    fn search_in_lanes(
        &self,
        puzzles: &[Puzzle],
        limit: u64,
        firsts: &mut [Verdict],
    ) -> impl Iterator<Item = Result<u64, SolveError>> + use<> {
        let mut counts = vec![0; puzzles.len()];
        let mut tallies =
            Tallies { limit, counts: &mut counts, firsts, rows: &mut [], unfinished: Vec::new(), nodes: 0 };
        // A lane has a puzzle for only so many rounds, so the timeout starts when it hands the puzzle back.
        let untimed = Limits { timeout: None, ..self.limits.clone() };
        let outcome = batch::search(&self.setup, Work::Puzzles(puzzles), &mut tallies, &untimed.watch());
        let mut stopped = vec![false; puzzles.len()];
        for (job, open) in std::mem::take(&mut tallies.unfinished) {
            stopped[job] =
                outcome.and_then(|()| self.finish_job(&puzzles[job], job, open, &mut tallies)).is_err();
        }
        self.tracked(|nodes| *nodes = tallies.nodes);
        counts
            .into_iter()
            .zip(stopped)
            .map(|(count, stopped)| if stopped { Err(SolveError::Stopped) } else { Ok(count) })
    }

    pub(super) fn finish_job(
        &self,
        puzzle: &Puzzle,
        job: usize,
        open: Vec<Marks>,
        tallies: &mut Tallies,
    ) -> Result<(), Stopped> {
        if self.limits.cancelled() {
            return Err(Stopped);
        }
        // Pencil marks start again, since the lanes may have handed them back for being hard.
        let starts_again = open.is_empty() || puzzle.has_pencil_marks();
        if starts_again {
            tallies.counts[job] = 0;
        }
        let (watch, so_far) = (self.limits.watch(), tallies.counts[job]);
        let found = if starts_again {
            self.search(puzzle, tallies.limit, &watch, &mut tallies.nodes)?
        } else {
            let mut tally = Tally::up_to(tallies.limit - so_far);
            Relay::new(&self.setup, open).finish(&mut tally, &watch)?;
            tallies.nodes += tally.nodes;
            Found::from(&tally)
        };
        tallies.counts[job] += found.count;
        if let (0, Some(solution), Some(row)) = (so_far, &found.first, tallies.rows.get_mut(job)) {
            row.copy_from_slice(solution.as_ref().cells());
        }
        if let (0, Some(solution), Some(first)) = (so_far, found.first, tallies.firsts.get_mut(job)) {
            *first = Ok(solution);
        }
        Ok(())
    }
}
