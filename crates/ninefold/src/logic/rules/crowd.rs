//! Whether each cell of a house can have a digit of its own.

use crate::grid::{DigitSet, ones};

/// The places of some of a house's cells that have fewer digits between them than they are, if there are such.
pub fn crowd(cells: &[usize], options: &[DigitSet]) -> Option<u64> {
    let mut seating = Seating { cells, options, owners: [0; 16], taken: 0, tried: 0 };
    let stuck = (0..cells.len()).find(|&place| {
        seating.tried = 0;
        !seating.seat(place)
    })?;
    Some(ones(seating.tried).fold(1 << stuck, |places, digit| places | 1 << seating.owners[digit]))
}

struct Seating<'a> {
    cells: &'a [usize],
    options: &'a [DigitSet],
    /// For each digit that is `taken`, the place of the cell that has it.
    owners: [usize; 16],
    taken: u64,
    /// The digits whose owners have been asked to move.
    tried: u64,
}

impl Seating<'_> {
    /// Finds a cell a free digit, or one whose owner can move.
    fn seat(&mut self, place: usize) -> bool {
        let digits = self.options[self.cells[place]].0;
        let found = ones(digits & !self.taken).next().or_else(|| {
            let untried = digits & !self.tried;
            self.tried |= untried;
            ones(untried).find(|&digit| self.seat(self.owners[digit]))
        });
        found.inspect(|&digit| (self.owners[digit], self.taken) = (place, self.taken | 1 << digit)).is_some()
    }
}
