//! Taking clues out while one solution is left.

use std::ops::Range;

use super::Generator;
use super::clues::{Quota, counts};
use super::fill::fill;
use super::random::Random;
use super::singles::boxes_suffice;
use crate::explain::grade;
use crate::grid::{Puzzle, Solution, SolveError};
use crate::logic::{Difficulty, Path};
use crate::solve::Solver;
use crate::watch::Watch;

impl Puzzle {
    /// The same puzzle with clues removed, in reading order, until each one left is needed.
    ///
    /// ```
    /// let full: ninefold::Puzzle = "1234341221434321".parse()?;
    /// let minimal = full.minimize()?;
    /// assert!(minimal.check().redundant.is_empty());
    /// assert_eq!(minimal.solve()?, full.solve()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no solution, or more than one.
    pub fn minimize(&self) -> Result<Puzzle, SolveError> {
        Solver::plain().minimize(self)
    }
}

impl Solver {
    /// [`Puzzle::minimize`], with this solver's limits.
    ///
    /// # Errors
    /// If there is no solution or more than one, or the work was stopped.
    pub fn minimize(&self, puzzle: &Puzzle) -> Result<Puzzle, SolveError> {
        let watch = self.limits.watch();
        self.unique_solution(puzzle, &watch)?;
        self.without_spare_clues(puzzle, &watch)
    }

    /// For a puzzle that has one solution.
    pub(crate) fn without_spare_clues(&self, puzzle: &Puzzle, watch: &Watch) -> Result<Puzzle, SolveError> {
        let mut clues = (0..puzzle.shape().area()).filter(|&cell| puzzle.cells()[cell] != 0);
        clues.try_fold(puzzle.clone(), |puzzle, cell| {
            let fewer = puzzle.with(cell, 0);
            Ok(if self.is_unique(&fewer, watch)? { fewer } else { puzzle })
        })
    }
}

impl Generator {
    /// Whether it asks for classic puzzles that are easy, and for any of those.
    pub(super) fn is_easy(&self) -> bool {
        let is_easy = self.ratings == Some(Difficulty::Easy.ratings());
        is_easy && self.is_classic() && self.shape.has_boxes() && self.technique.is_none()
    }
}

/// The puzzles of some attempts, with their solutions. All the attempts try their next orbit together,
/// which makes each round of uniqueness checks one batch.
pub(super) fn dig(
    solver: &Solver,
    generator: &Generator,
    attempts: Range<u64>,
    watch: &Watch,
) -> Result<Vec<(Puzzle, Solution)>, SolveError> {
    let orbits = generator.symmetry.orbits(generator.shape);
    let counts = generator.clues.as_ref().map(|clues| counts(&orbits, clues));
    let begin = |attempt| {
        let mut random = Random::new(generator.seed, attempt);
        let solution = fill(generator.shape, &mut random);
        let mut order: Vec<u8> = (0..orbits.len()).map(|orbit| orbit as u8).collect();
        random.shuffle(&mut order);
        let quota = counts.as_ref().map(|counts| Quota::new(&orbits, counts[random.below(counts.len())]));
        (solution, (order, quota))
    };
    let (solutions, (orders, mut quotas)): (Vec<Solution>, (Vec<_>, Vec<_>)) = attempts.map(begin).unzip();
    let mut puzzles: Vec<Puzzle> = solutions.iter().cloned().map(Puzzle::from).collect();
    for round in 0..orbits.len() {
        watch.poll()?;
        let orbit = |attempt: usize| &orbits[usize::from(orders[attempt][round])];
        let digging: Vec<usize> = (0..puzzles.len())
            .filter(|&attempt| quotas[attempt].as_mut().is_none_or(|quota| quota.admits(orbit(attempt))))
            .collect();
        if digging.is_empty() {
            continue;
        }
        for &attempt in &digging {
            orbit(attempt).iter().for_each(|&cell| puzzles[attempt].set(cell, 0));
        }
        let verdicts = acceptable(solver, generator, &puzzles, &solutions, watch)?;
        for attempt in digging {
            if !verdicts[attempt] {
                let solution = solutions[attempt].0.cells();
                orbit(attempt).iter().for_each(|&cell| puzzles[attempt].set(cell, solution[cell]));
            } else if let Some(quota) = &mut quotas[attempt] {
                quota.take(orbit(attempt));
            }
        }
    }
    Ok(puzzles.into_iter().zip(solutions).collect())
}

fn acceptable(
    solver: &Solver,
    generator: &Generator,
    puzzles: &[Puzzle],
    solutions: &[Solution],
    watch: &Watch,
) -> Result<Vec<bool>, SolveError> {
    // One puzzle in sixty that is dug to the end is easy.
    if generator.is_easy() {
        return Ok(puzzles
            .iter()
            .zip(solutions)
            .map(|(puzzle, solution)| boxes_suffice(puzzle, solution))
            .collect());
    }
    if generator.shape.size() <= 9 {
        return solver.count_all(puzzles, 2).into_iter().map(|count| Ok(count? == 1)).collect();
    }
    // A large grid dug to the end is nearly always beyond the techniques, so digging keeps within those asked for.
    let is_acceptable = |(puzzle, solution)| {
        if let Some(ratings) = &generator.ratings
            && grade(puzzle, solution, *ratings.end(), watch)?.is_none()
        {
            return Ok(false);
        }
        if let Some(technique) = generator.technique {
            let mut path = Path::new(puzzle, puzzle, solution, watch);
            path.practise(technique)?;
            if !path.board.is_full() {
                return Ok(false);
            }
        }
        solver.is_unique(puzzle, watch)
    };
    puzzles.iter().zip(solutions).map(is_acceptable).collect()
}
