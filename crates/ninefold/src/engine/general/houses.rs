use crate::grid::rules::houses;
use crate::grid::{DigitSet, Shape, ones};

/// Each cell's candidates: one node of the general search.
pub(crate) type Node = Vec<DigitSet>;

/// The classic rules as data.
pub(crate) struct Houses {
    pub digits: DigitSet,
    /// The cells of each house, and the digits that they hold once each.
    pub cells: Vec<(Vec<usize>, DigitSet)>,
    /// The houses of each cell.
    pub homes: Vec<Vec<usize>>,
}

impl Houses {
    pub fn of(shape: Shape) -> Self {
        let houses: Vec<Vec<usize>> = houses(shape, &[]).into_iter().map(|(_, cells)| cells).collect();
        let mut homes = vec![Vec::new(); shape.area()];
        for (number, house) in houses.iter().enumerate() {
            house.iter().for_each(|&cell| homes[cell].push(number));
        }
        let digits = shape.digits();
        Self { digits, cells: houses.into_iter().map(|cells| (cells, digits)).collect(), homes }
    }

    /// Leaves out the cells that a settled node has filled. From then on, they serve only for nodes within that one.
    pub fn narrow(&mut self, node: &Node) {
        for (cells, digits) in &mut self.cells {
            cells.retain(|&cell| node[cell].single().is_none());
            *digits = cells.iter().fold(DigitSet::default(), |all, &cell| all | node[cell]);
        }
    }

    /// Applies naked and hidden singles until none is left; false on a contradiction.
    /// `changed` names the one cell that differs from a settled node, if only one does.
    pub fn settle(&self, node: &mut Node, changed: Option<usize>) -> bool {
        let mut pending = vec![0u64; self.cells.len().div_ceil(64)];
        let touch = |pending: &mut [u64], house: usize| pending[house / 64] |= 1 << (house % 64);
        match changed {
            Some(cell) => self.homes[cell].iter().for_each(|&house| touch(&mut pending, house)),
            None => (0..self.cells.len()).for_each(|house| touch(&mut pending, house)),
        }
        while let Some(word) = pending.iter().position(|&bits| bits != 0) {
            for bit in ones(std::mem::take(&mut pending[word])) {
                let consistent = Self::singles(&self.cells[64 * word + bit], node, |cell| {
                    self.homes[cell].iter().for_each(|&house| touch(&mut pending, house));
                });
                if !consistent {
                    return false;
                }
            }
        }
        true
    }

    /// Whether each house can give every cell a digit of its own. This sees at once the pigeonholes
    /// (four digits confined to three cells, say) that take clause learning exponential time.
    pub fn has_matchings(&self, node: &Node) -> bool {
        self.cells.iter().all(|(house, _)| {
            let mut holders = [None; Shape::MAX_SIZE];
            house.iter().all(|&cell| assign(cell, node, &mut holders, &mut 0))
        })
    }

    fn singles(
        (house, digits): &(Vec<usize>, DigitSet),
        node: &mut Node,
        mut changed: impl FnMut(usize),
    ) -> bool {
        let [mut placed, mut repeated, mut once, mut twice] = [0u64; 4];
        for &cell in house {
            let DigitSet(candidates) = node[cell];
            let single = if candidates & candidates.wrapping_sub(1) == 0 { candidates } else { 0 };
            repeated |= placed & single;
            placed |= single;
            twice |= once & candidates;
            once |= candidates;
        }
        if repeated != 0 || once != digits.0 {
            return false;
        }
        for &cell in house {
            let DigitSet(before) = node[cell];
            if before.is_power_of_two() {
                continue;
            }
            let hidden = before & !twice;
            let after = if hidden != 0 { hidden } else { before & !placed };
            if after == 0 || hidden & hidden.wrapping_sub(1) != 0 {
                return false;
            }
            if after != before {
                node[cell] = DigitSet(after);
                changed(cell);
            }
        }
        true
    }
}

/// Finds a cell a digit, moving earlier holders to other digits where that makes room.
fn assign(cell: usize, node: &Node, holders: &mut [Option<usize>], tried: &mut u64) -> bool {
    ones(node[cell].0).any(|digit| {
        let is_new = *tried >> digit & 1 == 0;
        *tried |= 1 << digit;
        let is_free = is_new && holders[digit].is_none_or(|holder| assign(holder, node, holders, tried));
        if is_free {
            holders[digit] = Some(cell);
        }
        is_free
    })
}
