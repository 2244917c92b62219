//! The words in which a kind's `holds` says whether digits obey it. They share no reasoning with the constraints.

use super::layout::Layout;
use super::machine::Machine;
use crate::grid::Cell;

pub(super) const BLANK: i32 = -1;

/// The values in some of a rule's cells, with [`BLANK`] for none.
pub(crate) struct Reading<'a> {
    pub digits: &'a [i32],
    pub cells: &'a [Cell],
    /// The rule's own.
    pub numbers: &'a [i32],
    pub machine: Option<&'a Machine>,
    pub layout: &'a Layout,
    /// Whether each of the rules that it holds is obeyed.
    pub children: &'a [bool],
}

impl Reading<'_> {
    pub fn blanks(&self) -> usize {
        count(self.digits, BLANK)
    }

    /// Whether every two digits that are at most so far apart pass a test, the earlier first.
    pub fn pairs(&self, distance: usize, test: impl Fn(i32, i32) -> bool) -> bool {
        let later = |at: usize| self.digits[at + 1..].iter().take(distance).filter(|&&digit| digit != BLANK);
        (0..self.digits.len())
            .all(|at| self.digits[at] == BLANK || later(at).all(|&digit| test(self.digits[at], digit)))
    }

    pub fn all_pairs(&self, test: impl Fn(i32, i32) -> bool) -> bool {
        self.pairs(usize::MAX, test)
    }

    pub fn differ(&self) -> bool {
        self.all_pairs(|a, b| a != b)
    }

    /// Whether the blanks leave room for a digit from each of some classes, which have none in common.
    pub fn may_hold_one_of_each(&self, classes: impl Iterator<Item = Vec<i32>>) -> bool {
        classes.filter(|class| !self.digits.iter().any(|digit| class.contains(digit))).count()
            <= self.blanks()
    }

    /// Whether the cells whose digits pass a test can be one piece, side by side, with the blanks. It has so many cells,
    /// unless that is 0. They must be all of the grid's, or all of a group's.
    pub fn may_be_one_piece(&self, test: impl Fn(i32) -> bool, count: usize) -> bool {
        let first = self.layout.number(self.cells[0]);
        let digit = |cell: Cell| self.digits[self.layout.number(cell) - first];
        let sure: Vec<Cell> = self.cells.iter().copied().filter(|&cell| test(digit(cell))).collect();
        let (mut piece, mut at): (Vec<Cell>, _) = (sure.iter().copied().take(1).collect(), 0);
        while let Some(&cell) = piece.get(at) {
            for other in self.layout.around(cell).filter(|&other| digit(other) == BLANK || test(digit(other)))
            {
                piece.extend((!piece.contains(&other)).then_some(other));
            }
            at += 1;
        }
        match sure.len() {
            0 => self.blanks() >= count.max(1),
            fewest => {
                sure.iter().all(|it| piece.contains(it))
                    && (count == 0 || (fewest..=piece.len()).contains(&count))
            }
        }
    }

    /// The first digit with the last, and so on inwards.
    pub fn mirrored(&self) -> impl Iterator<Item = [i32; 2]> {
        (0..self.digits.len() / 2).map(|at| [self.digits[at], self.digits[self.digits.len() - 1 - at]])
    }

    /// Whether each digit between the two ends passes a test, which is given the lower end and the higher first.
    pub fn between_ends(&self, test: impl Fn(i32, i32, i32) -> bool) -> bool {
        let &[first, ref inner @ .., last] = self.digits else { return true };
        first == BLANK
            || last == BLANK
            || inner.iter().all(|&digit| digit == BLANK || test(first.min(last), first.max(last), digit))
    }

    /// Whether the digits differ, and those between the lowest and the highest have this sum.
    pub fn has_filling(&self, sum: i32) -> bool {
        // Among blanks, only the grid's least digit and its greatest are sure to be the crusts.
        let crusts = match self.blanks() {
            0 => {
                [self.digits.iter().min(), self.digits.iter().max()].map(|crust| crust.copied().unwrap_or(0))
            }
            _ => [self.layout.least(), self.layout.greatest()],
        };
        self.differ()
            && match crusts.map(|crust| self.digits.iter().position(|&digit| digit == crust)) {
                [Some(a), Some(b)] => {
                    self.sum(self.digits.get(a.min(b) + 1..a.max(b)).unwrap_or(&[])).has(sum)
                }
                _ => true,
            }
    }

    /// The digit at a position that a digit gives, from 1, among some; a blank if either is; `None` if there is no such
    /// position.
    pub fn pointed_at(&self, position: i32, digits: &[i32]) -> Option<i32> {
        if position == BLANK { Some(BLANK) } else { digits.get(usize::try_from(position - 1).ok()?).copied() }
    }

    pub fn sum(&self, digits: &[i32]) -> Span {
        self.weighted_sum(digits, &[])
    }

    /// A digit with no weight counts once.
    pub fn weighted_sum(&self, digits: &[i32], weights: &[i32]) -> Span {
        digits.iter().enumerate().fold(Span(0, 0), |Span(least, most), (at, &digit)| {
            let ends =
                if digit == BLANK { [self.layout.least(), self.layout.greatest()] } else { [digit; 2] };
            let [a, b] = ends.map(|end| end * weights.get(at).unwrap_or(&1));
            Span(least + a.min(b), most + a.max(b))
        })
    }
}

pub(super) fn count(digits: &[i32], digit: i32) -> usize {
    digits.iter().filter(|&&other| other == digit).count()
}

/// Whether the blanks among the digits found leave room for those wanted that are missing, repeats counted.
pub(super) fn may_include(found: &[i32], wanted: &[i32]) -> bool {
    let is_missing =
        |&at: &usize| wanted[at] != BLANK && count(&wanted[..=at], wanted[at]) > count(found, wanted[at]);
    (0..wanted.len()).filter(is_missing).count() <= count(found, BLANK)
}

/// The least and the most that a sum can be, if a blank may be any digit.
#[derive(Clone, Copy)]
pub(crate) struct Span(i32, i32);

impl Span {
    pub fn has(self, total: i32) -> bool {
        (self.0..=self.1).contains(&total)
    }

    /// Whether some sums can all be equal.
    pub fn all_meet(spans: impl IntoIterator<Item = Self>) -> bool {
        spans
            .into_iter()
            .reduce(|a, b| Self(a.0.max(b.0), a.1.min(b.1)))
            .is_none_or(|shared| shared.0 <= shared.1)
    }
}
