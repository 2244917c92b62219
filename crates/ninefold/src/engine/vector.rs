//! What the bit-sliced engines do with whole vectors of lanes.

use fearless_simd::prelude::*;

use super::backend::vectorize;
use super::each::eight;
use super::triads::{Bits, two_of};

/// Compiles a step as a function of its own, with the vector instructions. Inlined into one, the steps
/// would share a huge stack frame and a single line in a profile.
macro_rules! apart {
    ($simd:expr, $step:expr) => {
        $crate::engine::vector::call(
            $simd,
            #[inline(always)]
            || $step,
        )
    };
}

pub(super) use apart;

#[inline(never)]
pub(super) fn call<S: Simd, T>(simd: S, step: impl FnOnce() -> T) -> T {
    vectorize(simd, step)
}

#[inline(always)]
pub(super) fn population<S: Simd>(lanes: S::u64s) -> usize {
    lanes.as_slice().iter().map(|bits| bits.count_ones() as usize).sum()
}

/// Compares bit-sliced numbers, whose lowest bit comes first.
#[inline(always)]
pub(super) fn is_less<V: Bits, const BITS: usize>(a: &[V; BITS], b: &[V; BITS]) -> V {
    let mut borrow = !a[0] & b[0];
    for bit in 1..BITS {
        borrow = two_of([!a[bit], b[bit], borrow]);
    }
    borrow
}

/// Adds 1 to a bit-sliced number in some lanes.
#[inline(always)]
pub(super) fn count_in<V: Bits>(number: &mut [V], mut carry: V) {
    for plane in number {
        (*plane, carry) = (*plane ^ carry, *plane & carry);
    }
}

/// Sets a bit-sliced number in some lanes.
#[inline(always)]
pub(super) fn write<S: Simd>(planes: &mut [S::u64s], number: usize, lanes: S::u64s) {
    for (bit, plane) in planes.iter_mut().enumerate() {
        *plane = (*plane & !lanes) | (lanes & ((number >> bit & 1) as u64).wrapping_neg());
    }
}

/// Transposes 8x8 matrices whose entries are `UNIT` bits wide, by swapping ever smaller blocks.
#[inline(always)]
pub(super) fn transpose<S: Simd, const UNIT: u32>(rows: [S::u64s; 8]) -> [S::u64s; 8] {
    swap_blocks::<S>(swap_blocks::<S>(swap_blocks::<S>(rows, 4, UNIT), 2, UNIT), 1, UNIT)
}

/// Each row swaps blocks with the one at this distance: the upper row's high blocks for the lower row's low ones.
#[inline(always)]
fn swap_blocks<S: Simd>(rows: [S::u64s; 8], distance: usize, unit: u32) -> [S::u64s; 8] {
    let shift = distance as u32 * unit;
    let low = u64::MAX / ((1 << shift) + 1);
    eight!(|i| {
        let (upper, lower) = (rows[i & !distance], rows[i | distance]);
        let swapped = ((upper >> shift) ^ lower) & low;
        match i & distance {
            // The wider back ends shuffle bytes faster than they shift and mask them.
            _ if unit == 8 && S::u64s::LEN > 2 => swap_bytes::<S>(rows[i], rows[i ^ distance], i, distance),
            0 => upper ^ (swapped << shift),
            _ => lower ^ swapped,
        }
    })
}

#[inline(always)]
fn swap_bytes<S: Simd>(own: S::u64s, other: S::u64s, row: usize, distance: usize) -> S::u64s {
    let simd = own.token();
    let (own, other): (S::u8s, S::u8s) = (own.bitcast(), other.bitcast());
    let partners = S::u8s::from_fn(simd, |byte| ((byte % 16) ^ distance) as u8);
    let stays = S::u8s::from_fn(simd, |byte| ((byte ^ row) & distance) as u8).simd_eq(0);
    stays.select(own, other.swizzle_dyn_within_blocks(partners)).bitcast()
}
