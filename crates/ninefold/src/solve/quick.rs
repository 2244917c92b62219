//! A count that links only the one-puzzle engine, for programs that must be small.

use crate::engine::backend::Backend;
use crate::engine::single::{self, Root};
use crate::engine::tally::Tally;

/// Several times what the hardest known puzzles need.
const NODES: u64 = 1 << 14;

/// The solutions of a 9x9 grid with 0 for a blank, up to a limit. It is `None` if they are slow to count, or a
/// digit is over 9. It adds far less code to a program than [`Solver::count`](crate::Solver::count) does.
///
/// ```
/// assert_eq!(ninefold::quick_count(&[0; 81], 2), Some(2));
/// assert_eq!(ninefold::quick_count(&[1; 81], 2), Some(0));
/// assert_eq!(ninefold::quick_count(&[10; 81], 2), None);
/// ```
pub fn quick_count(digits: &[u8; 81], limit: u64) -> Option<u64> {
    if digits.iter().any(|&digit| digit > 9) {
        return None;
    }
    let (backend, mut tally, mut open) = (Backend::current(), Tally::up_to(limit), Vec::new());
    let nodes = NODES.saturating_add(limit.saturating_mul(8));
    single::search(backend, Root::Digits(digits), nodes, &mut tally, &mut open);
    while !tally.is_full()
        && let Some(node) = open.pop()
    {
        if tally.nodes >= nodes {
            return None;
        }
        single::search(backend, Root::Marks(&node), nodes - tally.nodes, &mut tally, &mut open);
    }
    Some(tally.found.min(limit))
}
