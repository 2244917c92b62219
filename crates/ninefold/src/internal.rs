//! What the picture reader and the page need beyond the public API. It may change in any release.

use crate::engine::backend::Backend;
use crate::engine::single::{self, Root};
use crate::engine::tally::Tally;
use crate::grid::{Cell, DigitSet, Puzzle, Rules, SolveError};
pub use crate::logic::{Frame, Walk};
use crate::solve::{Estimate, Solver};

/// The size of the largest grid that may have rules.
pub const LARGEST_VARIANT: usize = crate::grid::rules::LARGEST;

/// Several times what the hardest known puzzles need.
const NODES: u64 = 1 << 14;

/// Whether a 9x9 grid of digits from 0 to 9 is quickly proved to have exactly one solution.
pub fn is_unique(digits: &[u8; 81]) -> bool {
    quick_count(digits, 2) == Some(1)
}

/// Such a grid's solutions, up to a limit, unless they are slow to count. It uses the one-puzzle engine alone, so that
/// the picture reader's WebAssembly module links no other.
pub fn quick_count(digits: &[u8; 81], limit: u64) -> Option<u64> {
    let (backend, mut tally, mut open) = (Backend::current(), Tally::up_to(limit), Vec::new());
    let nodes = NODES + 8 * limit;
    single::search(backend, Root::Digits(digits), nodes, &mut tally, &mut open);
    while !tally.is_full()
        && let Some(node) = open.pop()
    {
        if tally.nodes >= nodes {
            return None;
        }
        single::search(backend, Root::Marks(&node), nodes - tally.nodes, &mut tally, &mut open);
    }
    Some(tally.found)
}

/// An estimate that is good to about one figure, and quick enough to follow a setter's pen.
pub fn rough_estimate(puzzle: &Puzzle) -> Result<Estimate, SolveError> {
    Solver::new().estimate_by(puzzle, 8_000)
}

/// For each cell, those that cannot hold the same digit.
pub fn peers(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    puzzle.peer_lists()
}

/// The puzzle with another clue in one cell, or with none if `digit` is 0.
pub fn with_clue(puzzle: &Puzzle, cell: usize, digit: u8) -> Puzzle {
    puzzle.with(cell, digit)
}

/// A position for a hint, with pencil marks at any size and under any rules. It cannot be written.
pub fn with_marks(puzzle: &Puzzle, marks: &[DigitSet]) -> Puzzle {
    puzzle.narrowed(marks)
}

/// Each rule alone, with the cells that it binds.
pub fn rules_apart(puzzle: &Puzzle) -> Vec<(Rules, Vec<Cell>)> {
    puzzle.rule_list().iter().map(|rule| (Rules::of([rule.clone()]), rule.reach(puzzle.shape()))).collect()
}
