//! What the page needs beyond the public API. It may change in any release.

use crate::grid::{Cell, Puzzle, Rules};

/// The size of the largest grid that may have rules.
pub const LARGEST_VARIANT: usize = crate::grid::rules::LARGEST;

/// Each rule alone, with the cells that it binds.
pub fn rules_apart(puzzle: &Puzzle) -> Vec<(Rules, Vec<Cell>)> {
    puzzle.rule_list().iter().map(|rule| (Rules::of([rule.clone()]), rule.reach(puzzle.shape()))).collect()
}
