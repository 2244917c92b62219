//! A variant's cells, digits and houses. Cells are numbered, and only rules ask where one stands or what a digit is worth.

use std::mem::discriminant;
use std::ops::Deref;

use super::cell_set::CellSet;
use super::figure::Sign;
use super::outline::Outline;
use crate::grid::{Cell, DigitSet, House, Shape};

/// Cells that all differ. It is a house if it has a name for one.
pub(crate) type Group = (Option<fn(u8) -> House>, CellSet);

pub(crate) struct Layout {
    pub outline: Outline,
    /// What each digit is worth, in rising order.
    pub values: Vec<i32>,
    /// Those that are as long as there are digits, and those that are shorter.
    pub houses: Vec<(House, Vec<usize>)>,
    pub short_houses: Vec<(House, Vec<usize>)>,
    /// For each cell, those that cannot hold the same digit.
    pub peers: Vec<CellSet>,
    /// The signs between neighbours, which a negative rule spares.
    pub signs: Vec<(Sign, [Cell; 2])>,
    /// Whether a line with a rank may read like another.
    pub allows_tied_ranks: bool,
}

impl Deref for Layout {
    type Target = Outline;

    fn deref(&self) -> &Outline {
        &self.outline
    }
}

impl Layout {
    /// For a grid of up to 16 digits.
    pub fn new(outline: Outline, groups: &[Group], signs: Vec<(Sign, [Cell; 2])>) -> Self {
        let (mut houses, mut peers) = (houses(outline.shape, groups), vec![CellSet::EMPTY; outline.count()]);
        let mut meet = |group: &CellSet| group.iter().for_each(|cell| peers[cell] |= group);
        houses.iter().for_each(|(_, cells)| meet(&cells[..].into()));
        groups.iter().for_each(|(_, cells)| meet(cells));
        peers.iter_mut().enumerate().for_each(|(cell, peers)| peers.remove(cell));
        let values: Vec<i32> = outline.shape.values().collect();
        let short_houses = houses.extract_if(.., |(_, cells)| cells.len() != values.len()).collect();
        Self { outline, values, houses, short_houses, peers, signs, allows_tied_ranks: false }
    }

    /// Whether some cells, which all differ, hold every digit.
    pub fn is_whole(&self, cells: &[usize]) -> bool {
        cells.len() == self.values.len()
    }

    pub fn least(&self) -> i32 {
        self.values[0]
    }

    pub fn greatest(&self) -> i32 {
        self.values[self.values.len() - 1]
    }

    /// The digits whose values pass a test.
    pub fn digits_where(&self, test: impl Fn(i32) -> bool) -> DigitSet {
        (1..).zip(&self.values).filter(|&(_, &value)| test(value)).map(|(digit, _)| digit).collect()
    }

    /// A cell's box or, in a grid with none, its last jigsaw region.
    pub fn region_of(&self, cell: usize) -> Option<House> {
        let is_region = |house: House| {
            matches!(
                (house, self.shape.has_boxes()),
                (House::Box(_) | House::BoxAt(..), true) | (House::Region(_), false)
            )
        };
        (self.houses.iter().chain(&self.short_houses))
            .rfind(|(house, cells)| is_region(*house) && cells.contains(&cell))
            .map(|&(house, _)| house)
    }

    /// Every square of four cells.
    pub fn squares(&self) -> impl Iterator<Item = Vec<Cell>> {
        let square = |cell| {
            [(0, 0), (0, 1), (1, 0), (1, 1)]
                .iter()
                .map(|&(down, across)| self.shape.step(cell, down, across))
                .collect()
        };
        self.shape.cells().filter_map(square)
    }

    /// Every two cells side by side that have none of these signs between them.
    pub fn neighbours_without(&self, signs: &[Sign]) -> impl Iterator<Item = [Cell; 2]> {
        let spared = self.signs.iter().filter(|(sign, _)| signs.contains(sign));
        let spared: Vec<[Cell; 2]> = spared.map(|&(_, [a, b])| [a.min(b), a.max(b)]).collect();
        self.shape.pairs_apart(&[(0, 1), (1, 0)]).filter(move |pair| !spared.contains(pair))
    }
}

/// The houses of a grid of any size, each with the numbers of its cells: boxes, rows, columns, then the groups'.
pub(crate) fn houses(shape: Shape, groups: &[Group]) -> Vec<(House, Vec<usize>)> {
    let mut houses = shape.houses();
    for (name, cells) in groups {
        let is_house = cells.len() == shape.size() || cells.len() == shape.region_size();
        let Some(name) = name.filter(|_| is_house) else { continue };
        let cells: Vec<usize> = cells.iter().collect();
        let kin: Vec<_> =
            houses.iter().filter(|(house, _)| discriminant(house) == discriminant(&name(0))).collect();
        // A house past the last number is still kept distinct, as a group.
        if let Ok(number) = u8::try_from(kin.len())
            && kin.iter().all(|(_, other)| *other != cells)
        {
            houses.push((name(number), cells));
        }
    }
    houses
}
