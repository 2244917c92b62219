//! Every 4x4 puzzle with some numbers of clues, once each and in a random order.
//!
//! A book can use up all that there are, and only a full list can tell when it has.

use super::Generator;
use super::random::Random;
use crate::grid::{Puzzle, Solution, ones};
use crate::sort::SharedSort;

const AREA: usize = 16;

pub(super) struct SmallPuzzles {
    /// Each full grid, and for each other one the cells in which they differ.
    grids: Vec<(Solution, Vec<u16>)>,
    /// The sets of cells that may be the clues.
    patterns: Vec<u16>,
    /// With no clues, and with the rules.
    blank: Puzzle,
    keys: [u64; 4],
}

impl SmallPuzzles {
    /// `None` unless the generator asks for such puzzles.
    pub fn of(generator: &Generator) -> Option<Self> {
        let clues = generator
            .clues
            .as_ref()
            .filter(|_| generator.shape.area() == AREA && generator.variant.is_none())?;
        let blank = Puzzle::new(generator.shape, &[0; AREA]).with_rules(&generator.rules).ok()?;
        let mut grids: Vec<Solution> = blank.solutions().collect();
        grids.shared_sort_by(|a, b| a.0.cells().cmp(b.0.cells()));
        let differences = |grid: &Solution| {
            let from = |other: &Solution| {
                set((0..AREA).filter(|&cell| grid.0.cells()[cell] != other.0.cells()[cell]))
            };
            let mut all: Vec<u16> = grids.iter().map(from).filter(|&cells| cells != 0).collect();
            // A pattern most often misses a small one.
            all.shared_sort_by_key(|cells| cells.count_ones());
            all
        };
        let mut patterns = vec![0];
        for orbit in generator.symmetry.orbits(generator.shape) {
            let orbit = set(orbit);
            patterns = patterns.iter().flat_map(|&pattern| [pattern, pattern | orbit]).collect();
        }
        patterns.retain(|pattern| clues.contains(&(pattern.count_ones() as usize)));
        let mut random = Random::new(generator.seed, 0);
        let keys = std::array::from_fn(|_| random.below(1 << 30) as u64);
        Some(Self {
            grids: grids.iter().map(|grid| (grid.clone(), differences(grid))).collect(),
            patterns,
            blank,
            keys,
        })
    }

    /// How many attempts there are: one for each pattern in each grid.
    pub fn attempts(&self) -> u64 {
        (self.grids.len() * self.patterns.len()) as u64
    }

    /// An attempt's puzzle, if that has one solution.
    pub fn attempt(&self, attempt: u64) -> Option<(Puzzle, Solution)> {
        let place = self.shuffled(attempt) as usize;
        let (solution, differences) = &self.grids[place % self.grids.len()];
        let pattern = self.patterns[place / self.grids.len()];
        differences.iter().all(|cells| cells & pattern != 0).then(|| {
            let mut puzzle = self.blank.clone();
            ones(pattern.into()).for_each(|cell| puzzle.set(cell, solution.0.cells()[cell]));
            (puzzle, solution.clone())
        })
    }

    /// A shuffle that needs no list. Each round permutes the numbers below a power of two, and going round again
    /// until one is in range permutes those in range.
    fn shuffled(&self, mut place: u64) -> u64 {
        let span = self.attempts().next_power_of_two();
        loop {
            for key in self.keys {
                place = (place + key).wrapping_mul(0x9E37_79B9_7F4A_7C15) & (span - 1);
                place ^= place >> (span.ilog2() / 2 + 1);
            }
            if place < self.attempts() {
                return place;
            }
        }
    }
}

fn set(cells: impl IntoIterator<Item = usize>) -> u16 {
    cells.into_iter().fold(0, |set, cell| set | 1 << cell)
}
