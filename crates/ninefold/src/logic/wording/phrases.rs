//! Digits, cells and conclusions in words.

use std::fmt::{self, Display};

use crate::grid::{Candidate, Cell, Clash, DigitSet, House};
use crate::logic::Step;
use crate::logic::reasons::Fact;
use crate::names::{joined, list};
use crate::text::Alphabet;

/// "a, b and c"
pub(super) fn all(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "and")
}

/// "box 1", "rows 1, 4 and 7", or "row 1 and column 2".
pub(super) fn houses(houses: &[House]) -> String {
    let names: Vec<String> = houses.iter().map(House::to_string).collect();
    let (kinds, numbers): (Vec<&str>, Vec<&str>) =
        names.iter().filter_map(|name| name.split_once(' ')).unzip();
    match kinds[..] {
        [kind, _, ..] if kind != "the" && kinds.iter().all(|&other| other == kind) => {
            format!("{kind}{} {}", if kind == "box" { "es" } else { "s" }, all(numbers))
        }
        _ => all(&names),
    }
}

/// Writes sentences in one alphabet, or in numbers.
#[derive(Clone, Copy)]
pub struct Wording<'a>(pub Option<&'a Alphabet>);

impl Wording<'_> {
    pub fn symbol(self, digit: u8) -> String {
        self.0.and_then(|alphabet| alphabet.symbol(digit)).map_or(digit.to_string(), String::from)
    }

    pub(super) fn all_digits(self, digits: DigitSet) -> String {
        all(digits.iter().map(|digit| self.symbol(digit)))
    }

    pub(super) fn either_digit(self, digits: DigitSet) -> String {
        list(digits.iter().map(|digit| self.symbol(digit)), "or")
    }

    /// "3-6", for digits that follow each other.
    pub(super) fn range(self, digits: DigitSet) -> String {
        joined(
            [digits.iter().min(), digits.iter().max()].into_iter().flatten().map(|it| self.symbol(it)),
            "-",
        )
    }

    /// "4 or 7", or "3-6".
    pub(super) fn any_digit(self, digits: DigitSet) -> String {
        let is_range = digits.len() > 2 && ((digits.0 >> digits.0.trailing_zeros()) + 1).is_power_of_two();
        if is_range { self.range(digits) } else { self.either_digit(digits) }
    }

    pub(super) fn none_of(self, digits: DigitSet) -> String {
        format!("not {}", self.any_digit(digits))
    }

    /// What a cell is or what it is not, whichever is shorter.
    pub(super) fn one_of(self, left: DigitSet, gone: DigitSet) -> String {
        if gone.len() == 1 && left.len() > 2 {
            return self.none_of(gone);
        }
        [self.any_digit(left), self.none_of(gone)].into_iter().min_by_key(String::len).unwrap_or_default()
    }

    pub(super) fn with_article(self, digit: u8) -> String {
        let symbol = self.symbol(digit);
        let starts_with_vowel = matches!(&*symbol, "11" | "18")
            || symbol.starts_with(|first: char| "8AEFHILMNORSX".contains(first.to_ascii_uppercase()));
        format!("{} {symbol}", if starts_with_vowel { "an" } else { "a" })
    }

    /// "r1c2 (4 or 7)"
    pub(super) fn with_marks(self, &(cell, digits): &(Cell, DigitSet)) -> String {
        format!("{cell} ({})", self.either_digit(digits))
    }

    pub(super) fn fact(self, Fact { candidate, holds }: Fact) -> String {
        format!("{} is {}{}", candidate.cell, if holds { "" } else { "not " }, self.symbol(candidate.digit))
    }

    pub(super) fn truth(self, &candidate: &Candidate) -> String {
        self.fact(Fact { candidate, holds: true })
    }

    /// "r1c2 is 5", or "r1c2 and r1c3 are not 4; r2c2 is not 4 or 7".
    pub(super) fn conclusion(self, step: &Step) -> String {
        self.conclusion_by(step, |_, gone| format!("not {}", self.either_digit(gone)))
    }

    /// The same, with other words for a cell that loses some digits.
    pub(super) fn conclusion_by(self, step: &Step, words: impl Fn(Cell, DigitSet) -> String) -> String {
        if let [placement] = step.placements() {
            return self.truth(placement);
        }
        let mut groups: Vec<(String, Vec<Cell>)> = Vec::new();
        for in_cell in step.eliminations().chunk_by(|a, b| a.cell == b.cell) {
            let words = words(in_cell[0].cell, in_cell.iter().map(|candidate| candidate.digit).collect());
            match groups.iter_mut().find(|(same, _)| *same == words) {
                Some((_, cells)) => cells.push(in_cell[0].cell),
                None => groups.push((words, vec![in_cell[0].cell])),
            }
        }
        let clause = |(words, cells): &(String, Vec<Cell>)| {
            format!("{} {} {words}", all(cells), if cells.len() == 1 { "is" } else { "are" })
        };
        joined(groups.iter().map(clause), "; ")
    }
}

impl Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(None))
    }
}

impl Clash {
    /// The clash in words, with its digit in an alphabet's symbols or else, as in `Display`, as a number.
    pub fn text(&self, alphabet: Option<&Alphabet>) -> String {
        let Self { cells: [a, b], digit, value, house } = *self;
        let symbol = Wording(alphabet).symbol(if alphabet.is_some() { digit } else { value });
        format!("{a} and {b} are both {symbol} in {house}")
    }
}
