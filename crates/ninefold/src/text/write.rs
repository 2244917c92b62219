//! The one-line form.

use std::fmt;

use super::codes::iss;
use crate::grid::{Puzzle, Shape, Solution};
use crate::names::symbol;

const SYMBOLS: &[u8; 26] = b".123456789ABCDEFGHIJKLMNOP";

/// Whether a line of this shape is understood without a prefix.
fn goes_without_saying(shape: Shape) -> bool {
    matches!(shape.size(), 4 | 6 | 9 | 16 | 25) && Shape::of_size(shape.size()) == Ok(shape)
}

impl Puzzle {
    /// Appends the one-line form, as `Display` gives it but several times faster. It is ASCII.
    #[inline]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        match self.classic() {
            Some(digits) => {
                // Sixteen at a time, which vectorises with no scalar remainder.
                let symbol = |digit: u8| if digit == 0 { b'.' } else { b'0' + digit };
                let mut line = [symbol(digits[80]); 81];
                for (symbols, digits) in
                    line.as_chunks_mut::<16>().0.iter_mut().zip(digits.as_chunks::<16>().0)
                {
                    *symbols = digits.map(symbol);
                }
                out.extend_from_slice(&line);
            }
            None => self.write_other(out),
        }
    }

    fn write_other(&self, out: &mut Vec<u8>) {
        let shape = self.shape();
        if self.rules().is_some() || (!shape.is_latin() && self.cells().contains(&0)) {
            return out.extend(iss::line(self).bytes());
        }
        // A grid with neither boxes nor rules is a variant's solution, and the variant gives its shape.
        if shape.is_classic() && !goes_without_saying(shape) {
            out.extend(format!("{shape}:").bytes());
        }
        if let Some(marks) = self.marks() {
            let symbol = |set: &crate::DigitSet, digit| if set.contains(digit) { b'0' + digit } else { b'.' };
            out.extend(marks.iter().flat_map(|set| (1..=9).map(move |digit| symbol(set, digit))));
        } else if shape.value(1) == 0 {
            out.extend(self.digits().map(|digit| symbol(shape.value(digit).into()) as u8));
        } else if shape.size() < SYMBOLS.len() {
            out.extend(self.digits().map(|digit| SYMBOLS[usize::from(digit)]));
        } else {
            let number = |digit: u8| if digit == 0 { ".".into() } else { digit.to_string() };
            out.extend(self.digits().map(number).collect::<Vec<_>>().join(" ").bytes());
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.write_line(&mut line);
        f.write_str(&String::from_utf8_lossy(&line))
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
