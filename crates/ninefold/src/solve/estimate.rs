//! About how many solutions there are, where there are too many to count.

use super::Solver;
use crate::engine::variant::{MOST_DIGITS, Sampler};
use crate::grid::{Puzzle, SolveError};
use crate::watch::{Allowance, Watch};

/// The dives allowed in a 9x9 grid. A dive's work grows as the square of the area.
const DIVES: usize = 400_000;

/// Sampling ends early once the margin is this share of the count.
const PRECISION: f64 = 0.02;

/// With fewer dives that reach a solution, the margin is itself a guess.
const ENOUGH_HITS: usize = 100;

/// If the first try gives neither a count nor enough hits, both have so many times the work.
const SECOND_EFFORT: usize = 8;

const SEED: u64 = 9;

/// How many solutions a puzzle has, exactly or by sampling.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The number of solutions.
    pub count: f64,
    /// The half-width of its 95% interval; 0 if it is exact.
    pub margin: f64,
    /// The number, if every solution was counted.
    pub exact: Option<u64>,
}

impl Estimate {
    fn exactly(count: u64) -> Self {
        Self { count: count as f64, margin: 0.0, exact: Some(count) }
    }
}

impl Puzzle {
    /// The number of solutions: exact if that comes quickly, and otherwise sampled, always with the same seed.
    ///
    /// ```
    /// let empty: ninefold::Puzzle = "................".parse()?;
    /// assert_eq!(empty.estimate_solutions()?.exact, Some(288));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`SolveError::Uncountable`] if neither way gives a number.
    pub fn estimate_solutions(&self) -> Result<Estimate, SolveError> {
        Solver::plain().estimate(self)
    }
}

impl Solver {
    /// [`Puzzle::estimate_solutions`], with this solver's limits.
    ///
    /// # Errors
    /// As for that, or if the work was stopped.
    pub fn estimate(&self, puzzle: &Puzzle) -> Result<Estimate, SolveError> {
        self.estimate_by(puzzle, DIVES)
    }

    /// An estimate that is good to about one figure, and quick enough to follow a setter's pen.
    ///
    /// # Errors
    /// As for [`Self::estimate`].
    pub fn estimate_roughly(&self, puzzle: &Puzzle) -> Result<Estimate, SolveError> {
        self.estimate_by(puzzle, 8_000)
    }

    /// With so many dives allowed in a 9x9 grid.
    fn estimate_by(&self, puzzle: &Puzzle, dives: usize) -> Result<Estimate, SolveError> {
        let allowance = Allowance::unlimited();
        let limits = self.limits.within(&allowance);
        let watch = limits.watch();
        // Sampling cannot tell no solution from a rare one, so the verdict is proved, however long that takes.
        if let count @ 0..2 = self.count_under(puzzle, 2, &watch)? {
            return Ok(Estimate::exactly(count));
        }
        let mut sampler = None;
        let (mut sample, dives) = (Sample::default(), dives / puzzle.shape().area().div_ceil(81).pow(2));
        for effort in [1, SECOND_EFFORT] {
            let count = || self.count_under(puzzle, u64::MAX, &watch);
            if let Some(count) =
                allowance.spend(self.setup.budgets.polls_for_an_exact_count * effort as u64, count)?
            {
                return Ok(Estimate::exactly(count));
            }
            if sampler.is_none() && puzzle.shape().size() <= MOST_DIGITS {
                sampler = Some(Sampler::new(&self.setup, puzzle, SEED, &watch)?);
            }
            while let Some(sampler) = &mut sampler
                && sample.dives < dives * effort
                && !sample.is_precise()
            {
                sampler.dive(&watch)?.into_iter().for_each(|estimate| sample.add(estimate));
            }
            if sample.hits >= ENOUGH_HITS {
                break;
            }
        }
        if sample.hits == 0 { Err(SolveError::Uncountable) } else { Ok(sample.estimate()) }
    }

    fn count_under(&self, puzzle: &Puzzle, limit: u64, watch: &Watch) -> Result<u64, SolveError> {
        self.tracked(|nodes| Ok(self.search(puzzle, limit, watch, nodes)?.count))
    }
}

/// The running totals of the dives' estimates.
#[derive(Default)]
struct Sample {
    dives: usize,
    hits: usize,
    sum: f64,
    squares: f64,
}

impl Sample {
    fn add(&mut self, estimate: f64) {
        self.dives += 1;
        self.hits += usize::from(estimate > 0.0);
        self.sum += estimate;
        self.squares += estimate * estimate;
    }

    /// For a puzzle that is known to have at least two solutions.
    fn estimate(&self) -> Estimate {
        let dives = self.dives as f64;
        let mean = self.sum / dives;
        let variance = (self.squares / dives - mean * mean).max(0.0);
        Estimate { count: mean.max(2.0), margin: 1.96 * (variance / dives).sqrt(), exact: None }
    }

    fn is_precise(&self) -> bool {
        let Estimate { count, margin, .. } = self.estimate();
        self.hits >= 10 * ENOUGH_HITS && margin <= PRECISION * count
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shape;
    use crate::solve::tests::impatient;

    #[test]
    fn empty_grids_come_near_their_known_counts() {
        let six = Shape::of_size(6).unwrap();
        for (shape, known) in
            [(six, 28_200_960.0), (Shape::without_boxes(7), 6.148e13), (Shape::CLASSIC, 6.671e21)]
        {
            let Estimate { count, margin, exact } = impatient().estimate(&Puzzle::empty(shape)).unwrap();
            assert!(exact.is_none() && margin < 0.05 * known, "{count} ± {margin}");
            assert!((count - known).abs() < (2.0 * margin).min(0.05 * known), "{count} ± {margin}");
        }
    }

    #[test]
    fn small_counts_are_exact() {
        for (line, count) in [("11..............", 0), ("1.....3..4.....2", 1), (".Shape~4x4.NoBoxes", 576)] {
            assert_eq!(line.parse::<Puzzle>().unwrap().estimate_solutions(), Ok(Estimate::exactly(count)));
        }
    }

    #[test]
    fn a_large_open_grid_is_refused_and_a_stop_is_obeyed() {
        assert_eq!(
            impatient().estimate(&Puzzle::empty(Shape::of_size(18).unwrap())),
            Err(SolveError::Uncountable)
        );
        assert_eq!(
            Solver::new().stop_when(|| true).estimate(&Puzzle::empty(Shape::CLASSIC)),
            Err(SolveError::Stopped)
        );
    }
}
