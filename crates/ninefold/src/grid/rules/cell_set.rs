use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of cells, by their numbers. One within the first 128, as any of a 9x9 grid is, needs no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellSet {
    first: u128,
    /// Its last word is never 0.
    rest: Vec<u128>,
}

impl CellSet {
    pub const EMPTY: Self = Self { first: 0, rest: Vec::new() };

    #[inline]
    pub fn insert(&mut self, cell: usize) {
        match (cell / 128).checked_sub(1) {
            None => self.first |= 1 << cell,
            Some(word) => {
                self.rest.resize(self.rest.len().max(word + 1), 0);
                self.rest[word] |= 1 << (cell % 128);
            }
        }
    }

    #[inline]
    pub fn remove(&mut self, cell: usize) {
        match (cell / 128).checked_sub(1) {
            None => self.first &= !(1 << cell),
            Some(word) => {
                self.rest.get_mut(word).into_iter().for_each(|word| *word &= !(1 << (cell % 128)));
                trim(&mut self.rest);
            }
        }
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.word(cell / 128) >> (cell % 128) & 1 == 1
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.rest.iter().fold(self.first.count_ones(), |count, word| count + word.count_ones()) as usize
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.first == 0 && self.rest.is_empty()
    }

    /// Whether the two have a cell in common.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.first & other.first != 0 || self.rest.iter().zip(&other.rest).any(|(a, b)| a & b != 0)
    }

    #[inline]
    pub fn is_within(&self, other: &Self) -> bool {
        self.first & !other.first == 0 && (1..).zip(&self.rest).all(|(at, word)| word & !other.word(at) == 0)
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> + Clone + use<'_> {
        let (mut at, mut word) = (0, self.first);
        std::iter::from_fn(move || {
            while word == 0 {
                (word, at) = (*self.rest.get(at)?, at + 1);
            }
            let cell = 128 * at + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(cell)
        })
    }

    /// Every two of its cells, the earlier first.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.iter().flat_map(move |a| self.iter().filter(move |&b| a < b).map(move |b| [a, b]))
    }

    #[inline]
    fn word(&self, at: usize) -> u128 {
        if at == 0 { self.first } else { self.rest.get(at - 1).copied().unwrap_or(0) }
    }

    #[inline]
    fn combined(&self, other: &Self, combine: fn(u128, u128) -> u128) -> Self {
        let is_small = self.rest.is_empty() && other.rest.is_empty();
        let rest = if is_small { Vec::new() } else { self.rests_combined(other, combine) };
        Self { first: combine(self.first, other.first), rest }
    }

    #[inline(never)]
    fn rests_combined(&self, other: &Self, combine: fn(u128, u128) -> u128) -> Vec<u128> {
        let word = |at| combine(self.word(at), other.word(at));
        let last = (1..=self.rest.len().max(other.rest.len())).rfind(|&at| word(at) != 0);
        (1..=last.unwrap_or(0)).map(word).collect()
    }
}

fn trim(words: &mut Vec<u128>) {
    while words.pop_if(|word| *word == 0).is_some() {}
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl From<&[usize]> for CellSet {
    fn from(cells: &[usize]) -> Self {
        cells.iter().copied().collect()
    }
}

impl BitOrAssign<&Self> for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: &Self) {
        self.first |= other.first;
        if self.rest.len() < other.rest.len() {
            self.rest.resize(other.rest.len(), 0);
        }
        self.rest.iter_mut().zip(&other.rest).for_each(|(word, other)| *word |= other);
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident $combine:expr) => {
        impl $operator for &CellSet {
            type Output = CellSet;

            #[inline]
            fn $method(self, other: Self) -> CellSet {
                self.combined(other, $combine)
            }
        }
    };
}

set_operator!(BitAnd bitand |a, b| a & b);
set_operator!(BitOr bitor |a, b| a | b);
set_operator!(Sub sub |a, b| a & !b);

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;

    fn cells() -> impl Strategy<Value = BTreeSet<usize>> {
        prop::collection::btree_set((0..4usize, 125..131usize).prop_map(|(word, at)| 128 * word + at), 0..9)
    }

    proptest! {
        #![proptest_config(crate::testing::config(300))]

        #[test]
        fn agrees_with_a_tree(a in cells(), b in cells()) {
            let set = |cells: &BTreeSet<usize>| CellSet::from_iter(cells.iter().copied());
            let (mut own, other) = (set(&a), set(&b));
            prop_assert!(own.iter().eq(a.iter().copied()) && own.len() == a.len());
            prop_assert_eq!([&own & &other, &own | &other, &own - &other], [&a & &b, &a | &b, &a - &b].map(|it| set(&it)));
            prop_assert_eq!((own.meets(&other), own.is_within(&other)), (!a.is_disjoint(&b), a.is_subset(&b)));
            own |= &other;
            b.iter().for_each(|&cell| own.remove(cell));
            prop_assert_eq!(own, set(&(&a - &b)));
        }
    }
}
