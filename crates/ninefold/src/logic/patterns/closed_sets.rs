//! The one search behind naked subsets, hidden subsets and fish, whose sets are cells, digits and lines in turn.

use std::ops::ControlFlow;

use crate::logic::bits::count;

/// Finds each choice of `size` sets that have only `size` members between them.
/// `found` gets the positions of the sets chosen, as bits, and their union.
#[inline]
pub(super) fn closed_sets(
    sets: impl Iterator<Item = u64>,
    size: usize,
    found: &mut dyn FnMut(u64, u64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    fn extend(
        sets: &[(u64, u64)],
        (chosen, union): (u64, u64),
        (missing, size): (usize, usize),
        found: &mut dyn FnMut(u64, u64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for (index, &(position, set)) in sets[..(sets.len() + 1).saturating_sub(missing)].iter().enumerate() {
            let (chosen, union) = (chosen | position, union | set);
            match (missing, count(union)) {
                (1, members) if members == size => found(chosen, union)?,
                (2.., members) if members <= size => {
                    extend(&sets[index + 1..], (chosen, union), (missing - 1, size), found)?
                }
                _ => {}
            }
        }
        ControlFlow::Continue(())
    }
    let (mut usable, mut length) = ([(0, 0); crate::Shape::MAX_SIZE + 2], 0);
    for (position, set) in sets.enumerate() {
        usable[length] = (1 << position, set);
        length += usize::from((2..=size).contains(&count(set)));
    }
    if length < size {
        ControlFlow::Continue(())
    } else {
        extend(&usable[..length], (0, 0), (size, size), found)
    }
}
