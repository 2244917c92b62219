//! The cages, lines and dots that a puzzle can do without.

use crate::grid::rules::{Figure, Rule};
use crate::grid::{Puzzle, Rules, Solution, SolveError};
use crate::solve::Solver;
use crate::watch::Watch;

impl Puzzle {
    /// [`Self::minimize`], and then cages, lines and dots removed, in order, until each one left is needed. Regions,
    /// pencil marks and rules of the whole grid stay.
    ///
    /// ```
    /// let draft: ninefold::Puzzle = ".Shape~2x2.Cage~3~R1C1~R1C2.Thermo~R1C1~R1C2".parse()?;
    /// assert_eq!(draft.minimize_rules()?.rule_texts(), ["thermometer: r1c1, r1c2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no solution, or more than one.
    pub fn minimize_rules(&self) -> Result<Puzzle, SolveError> {
        Solver::plain().minimize_rules(self)
    }
}

impl Solver {
    /// [`Puzzle::minimize_rules`], with this solver's limits.
    ///
    /// # Errors
    /// If there is no solution or more than one, or the work was stopped.
    pub fn minimize_rules(&self, puzzle: &Puzzle) -> Result<Puzzle, SolveError> {
        let watch = self.limits.watch();
        let solution = self.unique_solution(puzzle, &watch)?;
        let mut puzzle = self.without_spare_clues(puzzle, &watch)?;
        let (mut rules, mut place) = (single_rules(&puzzle), 0);
        while place < rules.len() {
            if can_go(&rules[place], &puzzle)
                && let Some(fewer) = self.without_rule(&puzzle, &rules, place, &solution, &watch)?
            {
                puzzle = fewer;
                rules.remove(place);
            } else {
                place += 1;
            }
        }
        Ok(puzzle)
    }

    /// The puzzle under all of these rules but one, if that one is spare.
    pub(super) fn without_rule(
        &self,
        puzzle: &Puzzle,
        rules: &[Rule],
        place: usize,
        solution: &Solution,
        watch: &Watch,
    ) -> Result<Option<Puzzle>, SolveError> {
        let others = Rules::of(rules[..place].iter().chain(&rules[place + 1..]).cloned());
        let Ok(fewer) = Puzzle::new(puzzle.shape(), puzzle.cells()).with_rules(&others) else {
            return Ok(None);
        };
        // Under a negative rule, a missing dot is a rule too, and the solution breaks it.
        Ok((fewer.admits(&solution.0) && self.is_unique(&fewer, watch)?).then_some(fewer))
    }
}

/// Whether a rule is a cage, a line, a dot or the like, and no part of the grid itself.
pub(super) fn can_go(rule: &Rule, puzzle: &Puzzle) -> bool {
    !rule.reach(puzzle.shape()).is_empty()
        && !matches!(rule.figure(puzzle.shape()), Figure::Region | Figure::Diagonal(_) | Figure::Candidates)
}

/// A puzzle's rules, with one for each sign where an item has several.
pub(super) fn single_rules(puzzle: &Puzzle) -> Vec<Rule> {
    let parts = |rule: &Rule| match rule.figure(puzzle.shape()) {
        Figure::Sign(..) if rule.cells.len() > 2 && rule.numbers.is_empty() => {
            rule.neighbours().map(|pair| rule.moved_to(pair.into())).collect()
        }
        _ => vec![rule.clone()],
    };
    puzzle.rule_list().iter().flat_map(parts).collect()
}
