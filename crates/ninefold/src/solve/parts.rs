//! Cuts a batch into parts for the threads.

use super::Solver;

/// The most items in a part: enough to keep the batch engine's lanes full, and few enough that their results
/// stay in the cache.
const PART: usize = 1 << 15;

impl Solver {
    /// Runs `work` on consecutive parts of `items`, and joins the results in order.
    pub(crate) fn in_parts<I: Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&[I]) -> Vec<T> + Sync,
    ) -> Vec<T> {
        let threads = self.setup.threads.count();
        let fewest = if threads == 1 { 1 } else { threads.saturating_mul(4) };
        let length = items.len().div_ceil(items.len().div_ceil(PART).max(fewest));
        if length == items.len() {
            return work(items);
        }
        let parts: Vec<&[I]> = items.chunks(length).collect();
        let mut results = room_for(items.len());
        self.setup
            .threads
            .in_order(parts.len(), &|part| work(parts[part]), &mut |mut part| results.append(&mut part));
        results
    }

    /// Maps the items on all threads.
    pub(crate) fn each<I: Sync, T: Send>(&self, items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
        self.setup.threads.each(items, work)
    }
}

/// An empty vector that, if large, asks Linux for huge pages: faulting in small ones takes as long as solving
/// the easy puzzles that fill them.
fn room_for<T>(length: usize) -> Vec<T> {
    let room = Vec::with_capacity(length);
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(&room);
    room
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "a million easy puzzles take a third less time")]
fn ask_for_huge_pages<T>(room: &Vec<T>) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = room.as_ptr().addr().next_multiple_of(HUGE_PAGE);
    let end = (room.as_ptr().addr() + room.capacity() * size_of::<T>()) / HUGE_PAGE * HUGE_PAGE;
    if start < end {
        // SAFETY: the range lies within the vector's own allocation, and this advice changes only how its pages are
        // backed, never what they hold. If the kernel declines, nothing has changed.
        unsafe {
            libc::madvise(room.as_ptr().with_addr(start).cast_mut().cast(), end - start, libc::MADV_HUGEPAGE)
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_are_bounded_and_joined_in_order() {
        let solvers = [
            Solver::new(),
            #[cfg(feature = "threads")]
            Solver::new().threads(3),
        ];
        for solver in solvers {
            for length in [0, 1, 2, 13, PART, PART + 1, 13 * PART + 5] {
                let items: Vec<usize> = (0..length).collect();
                let copy = |part: &[usize]| {
                    assert!(part.len() <= PART);
                    part.to_vec()
                };
                assert!(solver.in_parts(&items, copy) == items);
            }
        }
    }
}
