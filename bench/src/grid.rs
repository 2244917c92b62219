//! The benchmark's own grid, so that its checks share nothing with the solvers they check.

use std::fmt;

/// A 9x9, 16x16 or 25x25 grid, as the digits that each cell allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub size: usize,
    /// Row by row; bit 0 is digit 1.
    pub cells: Vec<u32>,
}

impl Grid {
    /// The 9x9 grid without clues.
    pub fn empty() -> Self {
        Self { size: 9, cells: vec![allowed_by(0, 9); 81] }
    }

    /// From clues, row by row, with 0 for a blank.
    pub fn from_digits(digits: &[u8]) -> Option<Self> {
        let size = [9, 16, 25].into_iter().find(|size| size * size == digits.len())?;
        let fits = digits.iter().all(|&digit| usize::from(digit) <= size);
        fits.then(|| Self { size, cells: digits.iter().map(|&digit| allowed_by(digit, size)).collect() })
    }

    /// From a symbol for each cell (`.`, `1-9`, `A-P`), or 729 characters of pencil marks.
    pub fn from_line(line: &str) -> Option<Self> {
        let digit = |symbol: char| if symbol == '.' { Some(0) } else { Some(symbol.to_digit(26)? as u8) };
        let digits: Vec<u8> = line.chars().map(digit).collect::<Option<_>>()?;
        if digits.len() != 729 {
            return Self::from_digits(&digits);
        }
        let marks = |cell: &[u8]| (0..9).map(|bit| u32::from(cell[bit] != 0) << bit).sum();
        Some(Self { size: 9, cells: digits.chunks(9).map(marks).collect() })
    }

    /// From numbers separated by white space, with `.` for a blank.
    pub fn from_numbers(text: &str) -> Option<Self> {
        let digit = |word: &str| if word == "." { Some(0) } else { word.parse().ok() };
        Self::from_digits(&text.split_whitespace().map(digit).collect::<Option<Vec<_>>>()?)
    }

    /// The cell's clue, or 0.
    pub fn digit(&self, cell: usize) -> u8 {
        let allowed = self.cells[cell];
        if allowed.is_power_of_two() { allowed.trailing_zeros() as u8 + 1 } else { 0 }
    }

    pub fn digits(&self) -> impl Iterator<Item = u8> {
        (0..self.cells.len()).map(|cell| self.digit(cell))
    }

    /// Sets the cell's clue; 0 removes it.
    pub fn set(&mut self, cell: usize, digit: u8) {
        self.cells[cell] = allowed_by(digit, self.size);
    }

    pub fn allows(&self, cell: usize, digit: u8) -> bool {
        self.cells[cell] >> (digit - 1) & 1 != 0
    }

    pub fn has_pencil_marks(&self) -> bool {
        self.cells.iter().any(|&allowed| !allowed.is_power_of_two() && allowed != allowed_by(0, self.size))
    }

    /// The cell's row, column and box, numbered together from 0 to `3 * size`.
    pub fn houses_of(&self, cell: usize) -> [usize; 3] {
        let (size, side) = (self.size, self.size.isqrt());
        let (row, column) = (cell / size, cell % size);
        [row, size + column, 2 * size + row / side * side + column / side]
    }

    /// Whether some house has one clue twice.
    pub fn has_clash(&self) -> bool {
        let mut seen = vec![0; 3 * self.size];
        for (cell, &clue) in self.cells.iter().enumerate().filter(|(_, allowed)| allowed.is_power_of_two()) {
            for house in self.houses_of(cell) {
                if seen[house] & clue != 0 {
                    return true;
                }
                seen[house] |= clue;
            }
        }
        false
    }

    /// Whether this grid is full, obeys the rules and keeps to what the puzzle allows.
    pub fn solves(&self, puzzle: &Self) -> bool {
        let fits = |(&digit, &allowed): (&u32, &u32)| digit.is_power_of_two() && digit & allowed != 0;
        self.size == puzzle.size && self.cells.iter().zip(&puzzle.cells).all(fits) && !self.has_clash()
    }
}

fn allowed_by(clue: u8, size: usize) -> u32 {
    if clue == 0 { (1 << size) - 1 } else { 1 << (clue - 1) }
}

/// The line that [`Grid::from_line`] reads.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |digit: u8| char::from(b".123456789ABCDEFGHIJKLMNOP"[usize::from(digit)]);
        let marks = |cell| (1..=9).map(move |digit| if self.allows(cell, digit) { digit } else { 0 });
        let line: String = if self.has_pencil_marks() {
            (0..self.cells.len()).flat_map(marks).map(symbol).collect()
        } else {
            self.digits().map(symbol).collect()
        };
        f.write_str(&line)
    }
}
