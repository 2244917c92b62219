//! The geometry and the logic that both vector engines share. A triad is the three cells that a box
//! shares with a row or a column; a place is a cell's position within its box.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::each::three;

/// Anything with bitwise logic.
pub(super) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<T> Bits for T where
    T: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

/// The cell at a place in a box.
#[inline(always)]
pub(super) const fn cell_at(number: usize, place: usize) -> usize {
    (number / 3 * 3 + place / 3) * 9 + number % 3 * 3 + place % 3
}

/// What each of a box's rows holds.
#[inline(always)]
pub(super) fn row_triads<V: Bits>(places: &[V; 9]) -> [V; 3] {
    three!(|row| places[3 * row] | places[3 * row + 1] | places[3 * row + 2])
}

/// What each of a box's columns holds.
#[inline(always)]
pub(super) fn column_triads<V: Bits>(places: &[V; 9]) -> [V; 3] {
    three!(|column| places[column] | places[column + 3] | places[column + 6])
}

/// The bits set in at least one of three.
#[inline(always)]
pub(super) fn any_of<V: Bits>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// The bits set in at least two of three.
#[inline(always)]
pub(super) fn two_of<V: Bits>([a, b, c]: [V; 3]) -> V {
    (a & b) | (c & (a | b))
}

/// The bits set in one or all of three.
#[inline(always)]
pub(super) fn odd_of<V: Bits>([a, b, c]: [V; 3]) -> V {
    a ^ b ^ c
}

/// The bits set in at least one of nine.
#[inline(always)]
pub(super) fn once<V: Bits>(values: &[V; 9]) -> V {
    any_of(row_triads(values))
}

/// The bits set in at least two of nine: two of them differ in their row or in their column.
#[inline(always)]
pub(super) fn twice<V: Bits>(values: &[V; 9]) -> V {
    two_of(row_triads(values)) | two_of(column_triads(values))
}

/// The bits set in at least four of nine.
#[inline(always)]
pub(super) fn four_of<V: Bits>(values: &[V; 9]) -> V {
    let groups = three!(|i| three!(|j| values[3 * i + j]));
    let (odd, twos) = (three!(|i| odd_of(groups[i])), three!(|i| two_of(groups[i])));
    two_of(twos) | (any_of(twos) & two_of(odd))
}

/// A digit that is `needed` in one of a box's triads leaves the other two. If two need it, it is left with none.
#[inline(always)]
pub(super) fn strike<V: Bits>(triads: [V; 3], needed: [V; 3]) -> [V; 3] {
    three!(|line| triads[line] & !(needed[(line + 1) % 3] | needed[(line + 2) % 3]))
}

/// A digit takes one triad in each box and each line of a band or stack: a permutation. So a box
/// keeps a triad only if its two neighbours can share the other two lines between them.
/// That carries singles along the lines, and covers all pointing and claiming.
#[inline(always)]
pub(super) fn closure<V: Bits>(own: [V; 3], left: [V; 3], right: [V; 3]) -> [V; 3] {
    three!(|line| {
        let (a, b) = ((line + 1) % 3, (line + 2) % 3);
        own[line] & ((left[a] & right[b]) | (left[b] & right[a]))
    })
}
