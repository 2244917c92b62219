//! What is wrong with a puzzle, and what would mend it.

use std::collections::HashSet;

use crate::grid::{Candidate, Cell, Clash, Puzzle, Solution, SolveError};
use crate::solve::{Solutions, Solver};
use crate::watch::Watch;

/// Solutions are counted up to this many.
const COUNT_LIMIT: usize = 1000;

/// A puzzle's verdict, with the clues that are spare, wrong or missing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The number of solutions, counted up to 1,000.
    pub count: u64,
    /// Whether the count stopped at that limit.
    pub capped: bool,
    /// The solution, if there is exactly one.
    pub solution: Option<Solution>,
    /// With one solution: each clue that could be removed alone and leave it the only one.
    pub redundant: Vec<Cell>,
    /// Clues that break a rule outright.
    pub clashes: Vec<Clash>,
    /// With no solution or several: every change of one clue that leaves exactly one.
    pub suspects: Vec<Candidate>,
    /// With several solutions: every added clue that leaves exactly one.
    pub additions: Vec<Candidate>,
    /// With several solutions: the cells in which they do not all agree.
    pub undecided: Vec<Cell>,
}

impl Puzzle {
    /// Says whether the puzzle is sound, and if not, which clue may be at fault.
    ///
    /// ```
    /// let mistyped: ninefold::Puzzle =
    ///     "13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let diagnosis = mistyped.check();
    /// assert_eq!(diagnosis.count, 0);
    /// assert!(diagnosis.suspects.iter().any(|suspect| suspect.to_string() == "r1c1=5"));
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn check(&self) -> Diagnosis {
        Solver::plain().check(self).expect("nothing stops the plain solver")
    }
}

impl Solver {
    /// [`Puzzle::check`], with this solver's limits. It solves up to a few hundred 9x9 puzzles, and
    /// thousands of a larger size.
    ///
    /// # Errors
    /// Only if the search was stopped.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Diagnosis, SolveError> {
        let watch = self.limits.watch();
        watch.poll()?;
        let inquiry = Inquiry { solver: self, puzzle, watch };
        let mut solutions = inquiry.solutions(puzzle, COUNT_LIMIT)?;
        let (count, capped) = (solutions.len() as u64, solutions.len() == COUNT_LIMIT);
        let mut diagnosis = Diagnosis { count, capped, clashes: puzzle.clashes(), ..Diagnosis::default() };
        if count == 1 {
            diagnosis.solution = solutions.pop();
            diagnosis.redundant = inquiry.redundant()?;
        } else {
            diagnosis.suspects = inquiry.suspects(&diagnosis.clashes)?;
            (diagnosis.additions, diagnosis.undecided) = inquiry.ambiguity(solutions, capped)?;
        }
        Ok(diagnosis)
    }

    /// Whether a puzzle that is one of many being tried has exactly one solution.
    pub(crate) fn is_unique(&self, puzzle: &Puzzle, watch: &Watch) -> Result<bool, SolveError> {
        watch.poll()?;
        Ok(self.search(puzzle, 2, watch, &mut 0)?.count == 1)
    }
}

struct Inquiry<'a> {
    solver: &'a Solver,
    puzzle: &'a Puzzle,
    watch: Watch<'a>,
}

impl Inquiry<'_> {
    fn solutions(&self, puzzle: &Puzzle, limit: usize) -> Result<Vec<Solution>, SolveError> {
        Solutions::new(self.solver, puzzle, self.watch.clone()).take(limit).collect()
    }

    fn cells(&self, with_clue: bool) -> impl Iterator<Item = usize> {
        (0..self.puzzle.shape().area()).filter(move |&cell| (self.puzzle.cells()[cell] != 0) == with_clue)
    }

    fn redundant(&self) -> Result<Vec<Cell>, SolveError> {
        let mut redundant = Vec::new();
        for cell in self.cells(true) {
            if self.solver.is_unique(&self.puzzle.with(cell, 0), &self.watch)? {
                redundant.push(self.puzzle.shape().cell(cell));
            }
        }
        Ok(redundant)
    }

    fn suspects(&self, clashes: &[Clash]) -> Result<Vec<Candidate>, SolveError> {
        let (shape, mut suspects) = (self.puzzle.shape(), Vec::new());
        // One change can only help if it takes part in every clash.
        for cell in self
            .cells(true)
            .filter(|&cell| clashes.iter().all(|clash| clash.cells.contains(&shape.cell(cell))))
        {
            for digit in
                self.puzzle.unseen_digits(cell).iter().filter(|&digit| digit != self.puzzle.cells()[cell])
            {
                if self.solver.is_unique(&self.puzzle.with(cell, digit), &self.watch)? {
                    suspects.push(Candidate { cell: shape.cell(cell), digit });
                }
            }
        }
        Ok(suspects)
    }

    /// The additions and the undecided cells. Both follow from whether each candidate is in no solution,
    /// one or more; the solutions known settle most, and the rest are searched for.
    fn ambiguity(
        &self,
        solutions: Vec<Solution>,
        capped: bool,
    ) -> Result<(Vec<Candidate>, Vec<Cell>), SolveError> {
        let shape = self.puzzle.shape();
        let mut census =
            Census { known: HashSet::new(), uses: vec![vec![0; shape.size() + 1]; shape.area()] };
        census.add(solutions);
        let (mut additions, mut undecided) = (Vec::new(), Vec::new());
        for cell in self.cells(false) {
            let digits = self.puzzle.allowed_at(cell) & self.puzzle.unseen_digits(cell);
            for digit in digits.iter() {
                if capped && census.uses[cell][usize::from(digit)] < 2 {
                    census.add(self.solutions(&self.puzzle.with(cell, digit), 2)?);
                }
                if census.uses[cell][usize::from(digit)] == 1 {
                    additions.push(Candidate { cell: shape.cell(cell), digit });
                }
            }
            if census.uses[cell].iter().filter(|&&uses| uses > 0).count() > 1 {
                undecided.push(shape.cell(cell));
            }
        }
        Ok((additions, undecided))
    }
}

/// How many of the known solutions put each digit in each cell.
struct Census {
    known: HashSet<Solution>,
    uses: Vec<Vec<u32>>,
}

impl Census {
    fn add(&mut self, solutions: Vec<Solution>) {
        for solution in solutions.into_iter().filter(|solution| self.known.insert(solution.clone())) {
            self.uses
                .iter_mut()
                .zip(solution.digits())
                .for_each(|(uses, digit)| uses[usize::from(digit)] += 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Shape;
    use crate::testing::{config, oracle, puzzles};

    #[test]
    fn a_missing_clue_is_offered() {
        let line = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";
        let diagnosis = line.parse::<Puzzle>().unwrap().check();
        assert_eq!((diagnosis.count, diagnosis.capped), (26, false));
        assert!(diagnosis.additions.contains(&Candidate { cell: Cell::new(5, 2), digit: 5 }));
    }

    #[test]
    fn past_the_count_limit_the_undecided_cells_are_still_exact() {
        let diagnosis = format!("123456789{}", ".".repeat(72)).parse::<Puzzle>().unwrap().check();
        assert_eq!((diagnosis.capped, diagnosis.undecided.len(), diagnosis.additions.len()), (true, 72, 0));
    }

    proptest! {
        #![proptest_config(config(60))]

        #[test]
        fn findings_match_trying_every_change(puzzle in puzzles(Shape::of_size(6).unwrap())) {
            let (shape, diagnosis) = (puzzle.shape(), puzzle.check());
            let is_unique = |puzzle: &Puzzle| oracle().count(puzzle, 2) == Ok(1);
            for (index, cell) in shape.cells().enumerate() {
                let is_clue = puzzle.get(cell).is_some();
                let is_spare = is_clue && is_unique(&puzzle) && is_unique(&puzzle.with(index, 0));
                prop_assert_eq!(diagnosis.redundant.contains(&cell), is_spare);
                for digit in 1..=6 {
                    let mends = !is_unique(&puzzle) && is_unique(&puzzle.with(index, digit));
                    prop_assert_eq!(diagnosis.suspects.contains(&Candidate { cell, digit }), mends && is_clue);
                    prop_assert_eq!(diagnosis.additions.contains(&Candidate { cell, digit }), mends && !is_clue);
                }
            }
        }
    }
}
