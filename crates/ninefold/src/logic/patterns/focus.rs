use crate::grid::DigitSet;
use crate::logic::Board;
use crate::logic::bits::count;

/// Where a pattern is sought. On a board that had no step of its kind, one can only arise where candidates have gone.
#[derive(Clone, Copy)]
pub(in crate::logic) enum Focus<'a> {
    Everywhere,
    /// By house, the digits that have lost a place there.
    Losses(&'a [DigitSet]),
}

impl Focus<'_> {
    #[inline]
    pub(super) fn digits_in(self, house: usize, board: &Board) -> DigitSet {
        match self {
            Self::Everywhere => DigitSet::up_to(board.size()),
            Self::Losses(by_house) => by_house[house],
        }
    }

    /// Those of them that may have from two to so many places there.
    #[inline]
    pub(super) fn scarce_in(self, house: usize, most: usize, board: &Board) -> DigitSet {
        let Self::Losses(by_house) = self else { return DigitSet::up_to(board.size()) };
        let bit = |digit| u64::from((2..=most).contains(&count(board.places(house, digit)))) << (digit - 1);
        DigitSet(by_house[house].iter().map(bit).sum())
    }
}
