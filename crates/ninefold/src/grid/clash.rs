//! What can be seen in a grid with no search: clashes, right answers, and the digits that the clues leave.

use super::rules::Checker;
use super::{Cell, DigitSet, House, Puzzle, Shape};
use crate::sort::SharedSort;

/// Two clues that put the same digit twice in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// The digit in both.
    pub digit: u8,
    /// Its [value](Shape::value).
    pub value: u8,
    /// A house that they share.
    pub house: House,
}

impl Puzzle {
    /// Every pair of clues that put one digit twice in a house.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle = "1..1............".parse()?;
    /// assert_eq!(puzzle.clashes()[0].to_string(), "r1c1 and r1c4 are both 1 in row 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clashes(&self) -> Vec<Clash> {
        if !self.is_variant() && !self.shape().has_clash(self.cells()) {
            return Vec::new();
        }
        let (shape, digits) = (self.shape(), self.cells());
        let mut clashes = Vec::new();
        for (house, cells) in self.house_list() {
            let clues =
                cells.iter().copied().filter(|&cell| digits.get(cell).is_some_and(|&digit| digit != 0));
            for a in clues.clone() {
                let twins = clues.clone().filter(|&b| a < b && digits[a] == digits[b]);
                clashes.extend(twins.map(|b| Clash {
                    cells: [shape.cell(a), shape.cell(b)],
                    digit: digits[a],
                    value: shape.value(digits[a]),
                    house,
                }));
            }
        }
        // Two cells can share both a box and a line; they still make one clash.
        clashes.shared_sort_by_key(|clash| clash.cells);
        clashes.dedup_by_key(|clash| clash.cells);
        clashes
    }

    /// Whether `answer` is a full grid that fits this puzzle, and breaks no rule. Variables that it lacks count as
    /// blank.
    pub(crate) fn admits(&self, answer: &Puzzle) -> bool {
        let shape = self.shape();
        if self.is_variant() {
            let keeps = |(clue, digit): (u8, u8)| digit != 0 && (clue == 0 || clue == digit);
            return self.can_be_answered_by(answer)
                && self.digits().zip(answer.digits()).all(keeps)
                && !self.is_broken_by(&self.cells_and_variables_of(answer));
        }
        let fits = |(cell, digit)| self.allowed_at(cell).contains(digit);
        shape == answer.shape() && answer.digits().enumerate().all(fits) && !shape.has_clash(answer.cells())
    }

    /// Whether a grid has this variant's cells and digits. A line of digits does not say what its boxes are.
    pub(crate) fn can_be_answered_by(&self, answer: &Puzzle) -> bool {
        let [own, its] = [self, answer].map(Puzzle::shape);
        (own.area(), own.columns(), own.values()) == (its.area(), its.columns(), its.values())
    }

    /// The digits that the clues alone leave in each cell, row by row: its own clue, or else those that it is
    /// [allowed](Self::allowed) less the clues of the cells that must differ from it.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle = "1.....3..4.....2".parse()?;
    /// assert_eq!(puzzle.plain_candidates()[1].iter().collect::<Vec<_>>(), [2, 3]);
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn plain_candidates(&self) -> Vec<DigitSet> {
        let cells = self.digits().zip(self.allowed_everywhere()).zip(self.unseen_digits());
        cells.map(|((clue, allowed), unseen)| if clue == 0 { allowed & unseen } else { allowed }).collect()
    }

    /// For each cell, the digits that the clues among its peers leave for it.
    pub(crate) fn unseen_digits(&self) -> Vec<DigitSet> {
        let seen = |peers: Vec<usize>| {
            peers.into_iter().filter_map(|peer| self.cells().get(peer).copied()).filter(|&digit| digit != 0)
        };
        self.peer_lists()
            .into_iter()
            .take(self.cells().len())
            .map(|peers| self.shape().digits() - seen(peers).collect())
            .collect()
    }

    /// Whether its clues plainly break any rule, classic or variant.
    pub(crate) fn has_clash(&self) -> bool {
        self.is_broken_by(&self.cells_and_variables_of(self))
    }

    fn is_broken_by(&self, digits: &[u8]) -> bool {
        self.shape().has_clash(&digits[..self.cells().len()])
            || (self.is_variant() && Checker::of(self).broken(digits).next().is_some())
    }
}

impl Shape {
    /// Whether a digit is twice in a box, a row or a column.
    pub(super) fn has_clash(self, digits: &[u8]) -> bool {
        if !self.is_latin() {
            let clues = |cells: &[usize]| {
                Vec::from_iter(cells.iter().map(|&cell| digits[cell]).filter(|&it| it != 0))
            };
            let repeats = |clues: Vec<u8>| clues.len() > DigitSet::from_iter(clues).len();
            return self.houses().iter().any(|(_, cells)| repeats(clues(cells)));
        }
        let mut seen = [0u64; 3 * Self::MAX_SIZE];
        // Any variables come after the grid.
        digits.iter().take(self.area()).enumerate().filter(|&(_, &digit)| digit != 0).any(|(cell, digit)| {
            let houses = self.houses_of(cell);
            let clash = houses.iter().any(|&house| seen[house] >> digit & 1 != 0);
            houses.iter().for_each(|&house| seen[house] |= 1 << digit);
            clash
        })
    }
}
