//! Sorting for lists off the hot paths.
//!
//! The standard sorts are compiled anew for each type and key, and ours came to 40 KB of the gzipped WebAssembly
//! module. These sort positions instead, so that all share one copy.

use std::cmp::Ordering;

/// Stable sorts, which all share one copy of the code.
pub trait SharedSort<T> {
    fn shared_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn shared_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.shared_sort_by(|a, b| key(a).cmp(&key(b)));
    }

    fn shared_sort(&mut self)
    where
        T: Ord,
    {
        self.shared_sort_by(T::cmp);
    }
}

impl<T> SharedSort<T> for [T] {
    fn shared_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let partners = partners(self.len(), &|a, b| compare(&self[a], &self[b]));
        for (place, &partner) in partners.iter().enumerate() {
            self.swap(place, partner);
        }
    }
}

/// The place to swap with each place in turn, for the items to end in order.
#[inline(never)]
fn partners(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    if (1..count).all(|place| compare(place - 1, place).is_le()) {
        return Vec::new();
    }
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An earlier swap sent the wanted item on to that swap's partner.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::config(64))]

        #[test]
        fn agrees_with_the_standard_stable_sort(mut ours in prop::collection::vec((0..9u8, any::<u8>()), 0..60)) {
            let mut theirs = ours.clone();
            theirs.sort_by_key(|pair| pair.0);
            ours.shared_sort_by_key(|pair| pair.0);
            prop_assert_eq!(ours, theirs);
        }
    }
}
