//! Placing a classic puzzle's singles, far quicker than taking them as steps.

use crate::grid::{Puzzle, Shape, Solution};

/// Boxes, rows and columns, up to 16x16.
const HOUSES: usize = 3 * 16;

pub(super) struct Singles {
    /// The houses of each cell.
    homes: Vec<[usize; 3]>,
}

impl Singles {
    pub fn new(shape: Shape) -> Self {
        Self { homes: (0..shape.area()).map(|cell| shape.houses_of(cell)).collect() }
    }

    /// The digits of a puzzle that has a solution, once no naked or hidden single is left.
    pub fn placed(&self, puzzle: &Puzzle) -> Vec<u8> {
        let (all, mut digits) = (puzzle.shape().digits().0, puzzle.cells().to_vec());
        let (mut placed, mut open) = ([0u64; HOUSES], Vec::with_capacity(digits.len()));
        for (cell, &digit) in digits.iter().enumerate() {
            match digit {
                0 => open.push((cell, all)),
                _ => self.homes[cell].iter().for_each(|&house| placed[house] |= 1 << (digit - 1)),
            }
        }
        loop {
            // By house, the digits that some cell has as a candidate, and that several have.
            let (mut once, mut twice) = ([0u64; HOUSES], [0u64; HOUSES]);
            for (cell, marks) in &mut open {
                let homes = self.homes[*cell];
                *marks = homes.iter().fold(all, |marks, &house| marks & !placed[house]);
                for house in homes {
                    twice[house] |= once[house] & *marks;
                    once[house] |= *marks;
                }
            }
            let before = open.len();
            open.retain(|&(cell, marks)| {
                let homes = self.homes[cell];
                let hidden = marks & !homes.iter().fold(all, |shared, &house| shared & twice[house]);
                let left = if hidden != 0 { hidden } else { marks };
                let is_open = left & left.wrapping_sub(1) != 0;
                if !is_open {
                    digits[cell] = left.trailing_zeros() as u8 + 1;
                    homes.iter().for_each(|&house| placed[house] |= left);
                }
                is_open
            });
            if open.len() == before {
                return digits;
            }
        }
    }
}

/// Whether hidden singles in boxes fill a puzzle that has this solution. It then rates 1.2 at most, and has no other.
pub(super) fn boxes_suffice(puzzle: &Puzzle, solution: &Solution) -> bool {
    /// For each digit, some of a box's places. The loops over it are vectorised.
    type Places = [u16; 16];
    let (shape, mut cells) = (puzzle.shape(), puzzle.cells().iter().zip(solution.0.cells()));
    let (height, width) = (shape.box_height(), shape.box_width());
    let (top_row, left_column) =
        (u16::MAX >> (16 - width), (0..height).map(|row| 1 << (row * width)).sum::<u16>());
    // By box: the row and the column in which each digit belongs. By band and by stack: those that have it.
    let [mut rows, mut columns, mut bands, mut stacks] = [[Places::default(); 16]; 4];
    let mut blanks = [0u16; 16];
    for (band, row) in (0..width).flat_map(|band| (0..height).map(move |row| (band, row))) {
        for stack in 0..height {
            for (column, (&clue, &digit)) in cells.by_ref().take(width).enumerate() {
                let (number, digit) = (band * height + stack, usize::from(digit) - 1);
                let (row, column) = (top_row << (row * width), left_column << column);
                let if_clue = u16::from(clue != 0).wrapping_neg();
                (rows[number][digit], columns[number][digit]) = (row, column);
                bands[band][digit] |= row & if_clue;
                stacks[stack][digit] |= column & if_clue;
                blanks[number] |= row & column & !if_clue;
            }
        }
    }
    loop {
        let before = blanks;
        for band in 0..width {
            for stack in 0..height {
                let (number, mut taken) = (band * height + stack, 0);
                for digit in 0..16 {
                    let (row, column) = (rows[number][digit], columns[number][digit]);
                    let places = blanks[number] & !(bands[band][digit] | stacks[stack][digit]);
                    let if_single = u16::from(places == row & column).wrapping_neg();
                    bands[band][digit] |= row & if_single;
                    stacks[stack][digit] |= column & if_single;
                    taken |= places & if_single;
                }
                blanks[number] &= !taken;
            }
        }
        if blanks == before || blanks == [0; 16] {
            return blanks == [0; 16];
        }
    }
}
