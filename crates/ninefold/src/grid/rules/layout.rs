//! A variant's cells, digits and houses. Cells are numbered, and only rules ask where one stands or what a digit is worth.

use std::mem::discriminant;

use super::cell_set::CellSet;
use super::figure::Sign;
use crate::grid::{Cell, DigitSet, House, Shape};

/// Cells that all differ. It is a house if it has a name for one, and is as long as there are digits.
pub(crate) type Group = (Option<fn(u8) -> House>, CellSet);

pub(crate) struct Layout {
    pub shape: Shape,
    /// Where each cell stands.
    pub positions: Vec<Cell>,
    /// What each digit is worth, in rising order.
    pub values: Vec<i32>,
    pub houses: Vec<(House, Vec<usize>)>,
    /// For each cell, those that cannot hold the same digit.
    pub peers: Vec<CellSet>,
    /// The signs between neighbours, which a negative rule spares.
    pub signs: Vec<(Sign, [Cell; 2])>,
    /// Whether a line with a rank may read like another.
    pub allows_tied_ranks: bool,
}

impl Layout {
    /// For a grid of up to 16x16.
    pub fn new(shape: Shape, groups: &[Group], signs: Vec<(Sign, [Cell; 2])>) -> Self {
        let (positions, houses): (Vec<Cell>, _) = (shape.cells().collect(), houses(shape, groups));
        let mut peers = vec![CellSet::EMPTY; positions.len()];
        let whole = houses.iter().map(|(_, cells)| cells.iter().copied().collect());
        for group in whole.chain(groups.iter().map(|&(_, cells)| cells)) {
            group.iter().for_each(|cell| peers[cell] = peers[cell] | group);
        }
        peers.iter_mut().enumerate().for_each(|(cell, peers)| *peers = *peers - CellSet::only(cell));
        Self {
            shape,
            positions,
            values: shape.digits().iter().map(i32::from).collect(),
            houses,
            peers,
            signs,
            allows_tied_ranks: false,
        }
    }

    pub fn number(&self, cell: Cell) -> usize {
        self.shape.index(cell).expect("a rule that fits its grid has no other cells")
    }

    pub fn numbers(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| self.number(cell)).collect()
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
            matches!((house, self.shape.has_boxes()), (House::Box(_), true) | (House::Region(_), false))
        };
        self.houses
            .iter()
            .rfind(|(house, cells)| is_region(*house) && cells.contains(&cell))
            .map(|&(house, _)| house)
    }

    /// Every square of four cells.
    pub fn squares(&self) -> impl Iterator<Item = Vec<Cell>> {
        let square = |&cell| {
            [(0, 0), (0, 1), (1, 0), (1, 1)]
                .iter()
                .map(|&(down, across)| self.shape.step(cell, down, across))
                .collect()
        };
        self.positions.iter().filter_map(square)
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
    let own = shape.houses().filter(|house| shape.has_boxes() || !matches!(house, House::Box(_)));
    let mut houses: Vec<(House, Vec<usize>)> =
        own.map(|house| (house, shape.members(house).collect())).collect();
    for &(name, cells) in groups {
        let Some(name) = name.filter(|_| cells.len() == shape.digits().len()) else { continue };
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
