//! Many nodes at once: a vector for each candidate, with a bit for each lane.

use fearless_simd::prelude::*;

use super::packing::Packing;

/// The most digits in a grid.
pub(crate) const MOST_DIGITS: usize = 16;

/// Enough to count a node's cells.
pub(super) const COUNT_BITS: usize = 12;

/// `N` is the number of digits where loops are worth unrolling for it, and otherwise 0.
pub(super) struct Planes<S: Simd, const N: usize> {
    digits: usize,
    /// Cell after cell, and then enough more that the last cell has `MOST_DIGITS` of them.
    pub all: Vec<S::u64s>,
    /// By cell: the lanes in which it has several candidates.
    pub open: Vec<S::u64s>,
    /// By set of combinations that are not spelled out: the lanes in which it was last found possible.
    pub possible: Vec<S::u64s>,
    /// By cell: the time at which it last lost a candidate in any live lane.
    pub changed: Vec<u32>,
    pub time: u32,
    /// The lanes that have met no contradiction.
    pub alive: S::u64s,
    /// The lanes that have lost a candidate in this sweep.
    pub progress: S::u64s,
    /// About how many vector operations the sweeps have taken.
    pub work: u64,
}

/// Whether a back end has kernels unrolled for nine digits, beside those for any number.
pub(super) const fn has_copy_for_nine<S: Simd>() -> bool {
    size_of::<S::u64s>() > 16
}

#[inline(always)]
pub(super) fn any<S: Simd>(lanes: S::u64s) -> bool {
    lanes.simd_ne(0).any_true()
}

impl<S: Simd, const N: usize> Planes<S, N> {
    #[inline(always)]
    pub fn new(simd: S, Packing { cells, digits, words }: Packing) -> Self {
        let none = S::u64s::splat(simd, 0);
        let all = vec![none; 64 * words + MOST_DIGITS];
        Self {
            digits,
            all,
            open: vec![none; cells],
            possible: Vec::new(),
            changed: vec![0; cells],
            time: 0,
            alive: none,
            progress: none,
            work: 0,
        }
    }

    #[inline(always)]
    pub fn digits(&self) -> usize {
        if N > 0 { N } else { self.digits.min(MOST_DIGITS) }
    }

    /// No lanes.
    #[inline(always)]
    pub fn none(&self) -> S::u64s {
        S::u64s::splat(self.alive.token(), 0)
    }

    /// A cell's candidates. Those past the last digit are the next cell's.
    #[inline(always)]
    pub fn of(&self, cell: usize) -> &[S::u64s; MOST_DIGITS] {
        self.all[cell * self.digits()..].first_chunk().expect("the planes are padded")
    }

    /// The live lanes that have no open cell.
    #[inline(always)]
    pub fn full(&self) -> S::u64s {
        let mut full = self.alive;
        for &open in &self.open {
            full &= !open;
        }
        full
    }

    /// Takes stock of new nodes in these lanes. Every cell counts as changed.
    #[inline(always)]
    pub fn start(&mut self, busy: S::u64s) {
        self.alive = busy;
        for cell in 0..self.open.len() {
            let (mut once, mut twice) = (self.none(), self.none());
            for &candidate in &self.of(cell)[..self.digits()] {
                (once, twice) = (once | candidate, twice | (once & candidate));
            }
            self.alive &= once;
            self.open[cell] = twice;
        }
        self.time = 1;
        self.changed.fill(self.time);
    }

    /// Leaves each of a cell's digits only in the lanes that `kept` gives for it.
    #[inline(always)]
    pub fn keep(&mut self, cell: usize, kept: impl Fn(usize) -> S::u64s) {
        let (digits, none) = (self.digits(), self.none());
        let (mut lost, mut once, mut twice) = (none, none, none);
        for (digit, candidate) in self.all[cell * digits..][..digits].iter_mut().enumerate() {
            let kept = kept(digit);
            lost |= *candidate & !kept;
            *candidate &= kept;
            (once, twice) = (once | *candidate, twice | (once & *candidate));
        }
        self.alive &= once;
        self.open[cell] = twice;
        lost &= self.alive;
        self.progress |= lost;
        let changed = &mut self.changed[cell];
        *changed = std::hint::select_unpredictable(any::<S>(lost), self.time, *changed);
    }
}

/// [`Planes::keep`], with a closure that is compiled with the caller's vector instructions.
macro_rules! keep {
    ($planes:expr, $cell:expr, |$digit:ident| $kept:expr) => {
        $planes.keep(
            $cell,
            #[inline(always)]
            |$digit| $kept,
        )
    };
}

pub(super) use keep;
