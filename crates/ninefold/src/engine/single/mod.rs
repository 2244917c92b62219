//! The one-puzzle engine: a grid spread across nine vectors, and a depth-first search over it.

mod branch;
mod layout;
mod packed;
mod rule;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod scalar;
mod trials;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod wide;

use arrayvec::ArrayVec;

use super::backend::{Backend, narrow, vectorize};
use super::tally::{Marks, Tally};
use branch::branch;
use layout::Boxes;
use packed::Packed;
use rule::Slots;

/// Deep enough for nearly every search; one that needs more hands its nodes back and is called again.
const STACK: usize = 48;

/// After this many steps with no dead end, the puzzle probably has many solutions and any guess will do.
/// The search then branches in haste, without settling, until it meets one.
const STEPS_BEFORE_HASTE: i32 = 3;

/// The most sweeps between two guesses made in haste.
const SWEEPS_IN_HASTE: u32 = 2;

/// From its first dead end until so many nodes, a search looks for full triads. The hardest puzzles have too few.
const NODES_WITH_FULL_TRIADS: u64 = 64;

/// Where a search starts.
#[derive(Clone, Copy)]
pub(crate) enum Root<'a> {
    Digits(&'a [u8; 81]),
    Marks(&'a Marks),
}

/// Calls a kernel with a back end's layout and token, and then with these arguments.
macro_rules! with_layout {
    ($backend:expr, $($kernel:ident)::+ ($($argument:expr),*)) => {{
        macro_rules! run {
            ($simd:ident, $layout:ty) => {
                vectorize(
                    $simd,
                    #[inline(always)]
                    || $($kernel)::+::<$layout>($simd, $($argument),*),
                )
            };
        }
        match $backend.classic {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx512(simd) => run!(simd, wide::Wide<_>),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx2(simd) => run!(simd, wide::Wide<_>),
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            _ if $backend.name == super::backend::PORTABLE => $($kernel)::+::<scalar::Scalar>((), $($argument),*),
            level => narrow!(level, simd => run!(simd, Packed<_>)),
        }
    }};
}

/// Searches below `root` until the tally is full, the tree is done or about `fuel` nodes are spent.
/// Nodes that it did not get to are pushed on `open`.
#[inline]
pub(crate) fn search(backend: Backend, root: Root, fuel: u64, tally: &mut Tally, open: &mut Vec<Marks>) {
    with_layout!(backend, explore(root, fuel, tally, open))
}

/// How well a puzzle that has this one solution withstands [`trials`].
pub(crate) fn hardness(backend: Backend, digits: &[u8; 81], solution: &[u8]) -> u32 {
    with_layout!(backend, trials::hardness(digits, solution))
}

/// With two slots, the top two nodes of the stack are settled at once: a sweep waits on its own results
/// so much that the second comes nearly free.
#[inline(always)]
fn explore<B: Boxes>(simd: B::Simd, root: Root, fuel: u64, tally: &mut Tally, open: &mut Vec<Marks>) {
    let root = match root {
        Root::Digits(digits) => B::from_digits(simd, digits),
        Root::Marks(marks) => B::from_marks(simd, marks),
    };
    let mut stack = ArrayVec::<B::Node, STACK>::new();
    let mut grid = B::join(&root, &root);
    let (mut filled, mut clear_steps) = (0b01, 0);
    let last_node = tally.nodes + fuel;
    let must_hand_back =
        |tally: &Tally, depth| tally.nodes >= last_node || tally.is_full() || depth > STACK - 2 * B::SLOTS;
    loop {
        tally.nodes += u64::from(1 + (filled >> 1));
        let in_haste = clear_steps >= STEPS_BEFORE_HASTE;
        let sweeps = if in_haste { SWEEPS_IN_HASTE } else { u32::MAX };
        let fills = clear_steps < 0 && tally.nodes < NODES_WITH_FULL_TRIADS;
        let Slots { settled, moving } = rule::settle(&mut grid, filled, sweeps, fills);
        let alive = settled | moving;
        clear_steps = if alive == filled { clear_steps + 1 } else { i32::MIN };
        if alive != 0 {
            let unsolved = rule::unsolved(&grid);
            let branching = unsolved & (settled | (moving & u32::from(in_haste)));
            for slot in (0..B::SLOTS).rev() {
                let (is_solved, is_waiting) =
                    ((settled & !unsolved) >> slot & 1 != 0, (moving & !branching) >> slot & 1 != 0);
                if is_waiting || (is_solved && !record::<B>(&B::node(&grid, slot), tally)) {
                    stack.push(B::node(&grid, slot));
                }
            }
            if tally.is_full() && !tally.resumable {
                return;
            }
            if branching != 0 {
                let [first, second] = branch(&grid, in_haste);
                // With one slot the first child is next, and going by way of the stack would delay it.
                if B::SLOTS == 1 && !must_hand_back(tally, stack.len() + 2) {
                    stack.push(B::node(&second, 0));
                    grid = first;
                    continue;
                }
                for slot in (0..B::SLOTS).rev() {
                    if branching >> slot & 1 != 0 {
                        stack.push(B::node(&second, slot));
                        stack.push(B::node(&first, slot));
                    }
                }
            }
        }
        let depth = stack.len();
        if depth == 0 {
            return;
        }
        if must_hand_back(tally, depth) {
            open.extend(stack.iter().map(B::to_marks));
            return;
        }
        let taken = depth.min(B::SLOTS);
        grid = B::join(&stack[depth - 1], &stack[depth - taken]);
        filled = (1 << taken) - 1;
        stack.truncate(depth - taken);
    }
}

/// Counts a solution; false if the tally has no room for it.
#[inline(always)]
fn record<B: Boxes>(solved: &B::Node, tally: &mut Tally) -> bool {
    if tally.found == 0 {
        B::to_digits(solved, &mut tally.first);
    }
    let has_room = !tally.is_full();
    tally.found += u64::from(has_room);
    has_room
}
