use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of digits, such as a cell's candidates.
///
/// ```
/// let pair: ninefold::DigitSet = [7, 2].into_iter().collect();
/// assert!(pair.contains(2));
/// assert_eq!(pair.iter().collect::<Vec<_>>(), [2, 7]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(pub(crate) u64); // Bit 0 is digit 1.

impl DigitSet {
    /// The digits from 1 to `size`.
    pub(crate) const fn up_to(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    /// The set of one digit. A number that no grid can hold becomes 64, for `Puzzle` to refuse.
    pub(crate) const fn only(digit: u8) -> Self {
        Self(1 << if matches!(digit, 1..=64) { digit - 1 } else { 63 })
    }

    /// Whether the digit is in the set.
    pub const fn contains(self, digit: u8) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    /// The number of digits.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, smallest first.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        super::ones(self.0).map(|bit| bit as u8 + 1)
    }

    /// The digit, if there is exactly one.
    pub(crate) fn single(self) -> Option<u8> {
        self.0.is_power_of_two().then(|| self.0.trailing_zeros() as u8 + 1)
    }

    pub(crate) fn union(sets: &[Self]) -> Self {
        sets.iter().fold(Self::default(), |all, &set| all | set)
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::default(), |set, digit| set | Self::only(digit))
    }
}

impl BitOr for DigitSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
