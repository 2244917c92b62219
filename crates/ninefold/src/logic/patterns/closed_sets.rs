//! The one search behind naked subsets, hidden subsets and fish, whose sets are cells, digits and lines in turn.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use crate::logic::bits::count;

/// Finds each choice of `size` sets that have only `size` members between them.
/// `found` gets the positions of the sets chosen, as bits, and their union.
#[inline]
pub(super) fn closed_sets(
    sets: impl Iterator<Item = u64>,
    size: usize,
    found: &mut dyn FnMut(u64, u64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    /// `usable` has the positions of the sets that may still be chosen.
    fn extend(
        (sets, mut usable): (&[u64], u64),
        (chosen, union): (u64, u64),
        (missing, size): (usize, usize),
        found: &mut dyn FnMut(u64, u64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        while count(usable) >= missing {
            let position = usable.trailing_zeros() as usize;
            usable &= usable - 1;
            let (chosen, union) = (chosen | 1 << position, union | sets[position]);
            match (missing, count(union)) {
                (1, members) if members == size => found(chosen, union)?,
                (2.., members) if members <= size => {
                    extend((sets, usable), (chosen, union), (missing - 1, size), found)?
                }
                _ => {}
            }
        }
        ControlFlow::Continue(())
    }
    let (mut all, mut usable) = (ArrayVec::<u64, { crate::Shape::MAX_SIZE + 2 }>::new(), 0);
    for (position, set) in sets.enumerate() {
        all.push(set);
        usable |= u64::from((2..=size).contains(&count(set))) << position;
    }
    if count(usable) < size {
        ControlFlow::Continue(())
    } else {
        extend((&all, usable), (0, 0), (size, size), found)
    }
}
