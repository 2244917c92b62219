use std::ops::{Add, Sub};

use crate::engine::tally::Marks;
use crate::engine::triads::Bits;

/// A vector with a field for each box, holding a set of digits or a small number. Nine of them, one
/// for each place in a box, make a grid, so whatever happens within a box is plain logic between
/// vectors. A vector may carry several nodes side by side.
///
/// Fields may share a lane, so they keep apart only while sums stay under 512 and differences at or above 0.
pub(super) trait Boxes: Bits + Add<Output = Self> + Sub<Output = Self> {
    /// Proof that the CPU has the instructions.
    type Simd: Copy;
    /// One node, as it waits on the stack.
    type Node: Copy;
    /// How many nodes a vector carries: 1 or 2.
    const SLOTS: usize;

    fn from_digits(simd: Self::Simd, digits: &[u8; 81]) -> Self::Node;
    fn from_marks(simd: Self::Simd, marks: &Marks) -> Self::Node;
    /// The digits of a solved node.
    fn to_digits(node: &Self::Node, digits: &mut [u8; 81]);
    fn to_marks(node: &Self::Node) -> Marks;

    /// A grid with these nodes in its slots. With one slot, the second is ignored.
    fn join(first: &Self::Node, second: &Self::Node) -> [Self; 9];
    fn node(grid: &[Self; 9], slot: usize) -> Self::Node;

    /// `value` in every field.
    fn splat(self, value: u16) -> Self;
    /// Each field without its lowest digit.
    fn drop_lowest(self) -> Self;
    /// The fields that have one digit, and zero for the others.
    #[inline(always)]
    fn singles(self) -> Self {
        self.where_zero(self.drop_lowest())
    }
    /// This vector's fields where `test`'s are zero, and zero elsewhere.
    fn where_zero(self, test: Self) -> Self;
    /// This vector's fields where `test`'s are not zero, and zero elsewhere.
    #[inline(always)]
    fn where_any(self, test: Self) -> Self {
        self ^ self.where_zero(test)
    }
    /// Each field, or `other`'s in place of a zero.
    fn or_else(self, other: Self) -> Self;
    /// The fields of each box's two neighbours in its band.
    fn in_band(self) -> [Self; 2];
    /// The fields of each box's two neighbours in its stack.
    fn in_stack(self) -> [Self; 2];
    /// A bit for each slot in which some field is not zero.
    fn slots_with_any(self) -> u32;
    /// A bit for each slot in which some cell is empty.
    fn slots_with_empty_cell(grid: &[Self; 9]) -> u32;
    /// A mask of one cell in each slot: the one with the highest of the 8-bit `scores`.
    fn best_cell(scores: &[Self; 9]) -> [Self; 9];
}

/// Forwards the operators of a layout that wraps a vector.
macro_rules! forward_operators {
    ([$($generics:tt)*] $layout:ty) => {
        forward_operators!(@ [$($generics)*] $layout: BitAnd bitand);
        forward_operators!(@ [$($generics)*] $layout: BitOr bitor);
        forward_operators!(@ [$($generics)*] $layout: BitXor bitxor);
        forward_operators!(@ [$($generics)*] $layout: Add add);
        forward_operators!(@ [$($generics)*] $layout: Sub sub);

        impl<$($generics)*> std::ops::Not for $layout {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                Self(!self.0)
            }
        }
    };
    (@ [$($generics:tt)*] $layout:ty: $operator:ident $method:ident) => {
        impl<$($generics)*> std::ops::$operator for $layout {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::ops::$operator::$method(self.0, other.0))
            }
        }
    };
}

pub(super) use forward_operators;
