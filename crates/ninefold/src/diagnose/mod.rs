//! What is wrong with a puzzle, and what would mend it.

mod candidates;
mod coverage;
mod spare_rules;
mod suggest;

use std::fmt;

use coverage::Coverage;
pub use suggest::{Addition, Suggestion, Suggestions};

use crate::grid::rules::{Figure, Rule};
use crate::grid::{Candidate, Cell, Clash, Puzzle, Rules, Shape, Solution, SolveError, Violation};
use crate::solve::{Solutions, Solver};
use crate::watch::{Allowance, Watch};

/// Solutions are counted up to this many.
const COUNT_LIMIT: usize = 1000;

/// The work allowed for the details, in polls times cells, since a larger grid does more between polls.
/// It is a few seconds' worth, and over ten times what the most awkward 9x9 grids are known to need.
const DETAIL_WORK: u64 = 4_500_000;

/// A grid over 16x16 with so many solutions is wide open, and from then on gets only so small a part of that. Its
/// details take a thousand searches, which the whole would not finish either.
const WIDE_OPEN: usize = 100;
const WIDE_OPEN_PART: u64 = 8;

/// The most rules that are tried as suspects, or as spare. Each trial compiles all the others, which polls do not measure.
const MOST_RULES: usize = 200;

/// A puzzle's verdict, with the clues that are spare, wrong or missing.
///
/// The verdict is always proved. The rest can take far longer, so it may be [`unfinished`](Self::unfinished).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The number of solutions, counted up to 1,000.
    pub count: u64,
    /// Whether the count stopped early, at that limit or unfinished. There are then at least two solutions.
    pub capped: bool,
    /// The solution, if there is exactly one.
    pub solution: Option<Solution>,
    /// With one solution: each clue that could be removed alone and leave it the only one.
    pub redundant: Vec<Cell>,
    /// With one solution: likewise each cage, line or dot, as in [`Puzzle::rule_texts`].
    pub spare_rules: Vec<String>,
    /// Clues that put a digit twice in a house.
    pub clashes: Vec<Clash>,
    /// The variant rules that the clues plainly break.
    pub violations: Vec<Violation>,
    /// With no solution or several: every change of one clue that leaves exactly one.
    pub suspects: Vec<Candidate>,
    /// With no solution and nothing else to blame: each of a variant's rules without which there would be one, as
    /// in [`Puzzle::rule_texts`].
    pub suspect_rules: Vec<String>,
    /// With several solutions: every added clue that leaves exactly one.
    pub additions: Vec<Candidate>,
    /// With several solutions: the cells in which they do not all agree.
    pub undecided: Vec<Cell>,
    /// The details that ran out of work or time. What they hold is true, but there may be more.
    pub unfinished: Vec<Detail>,
}

impl Diagnosis {
    /// Whether every clue, cage, line and dot is needed, if there is one solution and that is known.
    pub fn is_minimal(&self) -> Option<bool> {
        let has_spare = !self.redundant.is_empty() || !self.spare_rules.is_empty();
        let is_known = has_spare || !self.unfinished.contains(&Detail::Redundant);
        (self.count == 1 && is_known).then_some(!has_spare)
    }
}

/// A part of a [`Diagnosis`] beyond its verdict. It displays as the name of its field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// [`Diagnosis::count`], past two.
    Count,
    /// [`Diagnosis::redundant`] and [`Diagnosis::spare_rules`].
    Redundant,
    /// [`Diagnosis::suspects`] and [`Diagnosis::suspect_rules`].
    Suspects,
    /// [`Diagnosis::additions`].
    Additions,
    /// [`Diagnosis::undecided`].
    Undecided,
}

impl fmt::Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["count", "redundant", "suspects", "additions", "undecided"][*self as usize])
    }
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
    /// [`Puzzle::check`], with this solver's limits. A stop after the verdict leaves details unfinished.
    ///
    /// # Errors
    /// Only if the search was stopped before the verdict.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Diagnosis, SolveError> {
        self.diagnose(puzzle, DETAIL_WORK / puzzle.shape().area() as u64)
    }

    /// Proves the verdict, then spends at most so many polls on the details.
    fn diagnose(&self, puzzle: &Puzzle, polls: u64) -> Result<Diagnosis, SolveError> {
        let allowance = Allowance::unlimited();
        let limits = self.limits.within(&allowance);
        let inquiry = Inquiry { solver: self, puzzle, watch: limits.watch() };
        let mut rest = inquiry.solutions(puzzle)?;
        let mut solutions: Vec<Solution> = rest.by_ref().take(2).collect::<Result<_, _>>()?;

        // Several solutions call for three searches, and a slow one must not starve the others.
        let polls = std::cell::Cell::new(if solutions.len() > 1 { polls / 3 } else { polls });
        let mut unfinished = Vec::new();
        let mut attempt = |details: &[Detail], work: &mut dyn FnMut() -> Result<(), SolveError>| {
            allowance.set(polls.get());
            let is_finished = work().is_ok();
            if !is_finished {
                unfinished.extend(details);
            }
            is_finished
        };
        let mut found =
            Diagnosis { clashes: puzzle.clashes(), violations: puzzle.violations(), ..Diagnosis::default() };
        let is_counted = attempt(&[Detail::Count], &mut || {
            for next in rest.by_ref().take(COUNT_LIMIT - 2) {
                solutions.push(next?);
                if solutions.len() == WIDE_OPEN && puzzle.shape().size() > Shape::MAX_VARIANT_SIZE {
                    polls.set(polls.get() / WIDE_OPEN_PART);
                    allowance.set(2 * polls.get());
                }
            }
            Ok(())
        });
        (found.count, found.capped) = (solutions.len() as u64, !is_counted || solutions.len() == COUNT_LIMIT);
        if let [solution] = &solutions[..] {
            found.solution = Some(solution.clone());
            attempt(&[Detail::Redundant], &mut || {
                inquiry.redundant(&mut found.redundant)?;
                inquiry.spare_rules(solution, &mut found.spare_rules)
            });
        } else {
            attempt(&[Detail::Suspects], &mut || {
                inquiry.suspects(&found.clashes, &found.violations, &mut found.suspects)?;
                let is_blamed = found.clashes.len() + found.violations.len() + found.suspects.len() > 0;
                if found.count > 0 || is_blamed {
                    Ok(())
                } else {
                    inquiry.suspect_rules(&mut found.suspect_rules)
                }
            });
            let mut coverage = Coverage::of(puzzle, solutions, !found.capped);
            attempt(&[Detail::Additions, Detail::Undecided], &mut || {
                inquiry.additions(&mut coverage, &mut found.additions)
            });
            let cells = puzzle.shape().cells().zip(coverage.once);
            found.undecided = cells.filter(|(_, digits)| digits.len() > 1).map(|(cell, _)| cell).collect();
        }
        Ok(Diagnosis { unfinished, ..found })
    }
}

/// The searches behind the details. Each adds to a list as it goes, so that a stop loses nothing.
struct Inquiry<'a> {
    solver: &'a Solver,
    puzzle: &'a Puzzle,
    watch: Watch<'a>,
}

impl<'a> Inquiry<'a> {
    fn solutions(&self, puzzle: &Puzzle) -> Result<Solutions<'a>, SolveError> {
        self.watch.poll()?;
        Ok(Solutions::new(self.solver, puzzle, self.watch.clone()))
    }

    fn cells(&self, with_clue: bool) -> impl Iterator<Item = usize> {
        (0..self.puzzle.shape().area()).filter(move |&cell| (self.puzzle.cells()[cell] != 0) == with_clue)
    }

    fn redundant(&self, redundant: &mut Vec<Cell>) -> Result<(), SolveError> {
        for cell in self.cells(true) {
            if self.solver.is_unique(&self.puzzle.with(cell, 0), &self.watch)? {
                redundant.push(self.puzzle.shape().cell(cell));
            }
        }
        Ok(())
    }

    fn spare_rules(&self, solution: &Solution, spare: &mut Vec<String>) -> Result<(), SolveError> {
        let (rules, mut tried) = (spare_rules::single_rules(self.puzzle), 0);
        for place in (0..rules.len()).filter(|&place| spare_rules::can_go(&rules[place], self.puzzle)) {
            tried += 1;
            if tried > MOST_RULES {
                return Err(SolveError::Stopped);
            }
            if self.solver.without_rule(self.puzzle, &rules, place, solution, &self.watch)?.is_some() {
                spare.push(rules[place].text(self.puzzle.shape()));
            }
        }
        Ok(())
    }

    fn suspects(
        &self,
        clashes: &[Clash],
        violations: &[Violation],
        suspects: &mut Vec<Candidate>,
    ) -> Result<(), SolveError> {
        let (shape, unseen) = (self.puzzle.shape(), self.puzzle.unseen_digits());
        // One change can only help if it takes part in every fault.
        let is_in_every_fault = |cell: Cell| {
            clashes.iter().all(|clash| clash.cells.contains(&cell))
                && violations.iter().all(|violation| violation.cells.contains(&cell))
        };
        for cell in self.cells(true).filter(|&cell| is_in_every_fault(shape.cell(cell))) {
            for digit in unseen[cell].iter().filter(|&digit| digit != self.puzzle.cells()[cell]) {
                if self.solver.is_unique(&self.puzzle.with(cell, digit), &self.watch)? {
                    suspects.push(Candidate { cell: shape.cell(cell), digit });
                }
            }
        }
        Ok(())
    }

    fn suspect_rules(&self, suspects: &mut Vec<String>) -> Result<(), SolveError> {
        let (shape, rules) = (self.puzzle.shape(), self.puzzle.rule_list());
        // Other rules rest on the regions.
        let is_layout = |rule: &Rule| rule.figure(shape) == Figure::Region;
        for suspect in rules.iter().take(MOST_RULES).filter(|rule| !is_layout(rule)) {
            let others = Rules::of(rules.iter().filter(|&rule| rule != suspect).cloned());
            let Ok(relaxed) = Puzzle::new(shape, self.puzzle.cells()).with_rules(&others) else { continue };
            self.watch.poll()?;
            if self.solver.search(&relaxed, 1, &self.watch, &mut 0)?.count > 0 {
                suspects.push(suspect.text(shape));
            }
        }
        if rules.len() > MOST_RULES { Err(SolveError::Stopped) } else { Ok(()) }
    }

    /// An addition is a candidate that is in just one solution.
    fn additions(&self, coverage: &mut Coverage, additions: &mut Vec<Candidate>) -> Result<(), SolveError> {
        for index in self.cells(false) {
            coverage.settle(index, |coverage| &coverage.twice, self.solver, &self.watch)?;
            let (cell, lone) =
                (self.puzzle.shape().cell(index), coverage.once[index] - coverage.twice[index]);
            additions.extend(lone.iter().map(|digit| Candidate { cell, digit }));
        }
        Ok(())
    }
}

#[cfg(test)]
mod setter_tests;
#[cfg(test)]
mod tests;
