//! Connected areas, and regions that are to be found.

use super::builder::Builder;
use super::{Constraint, Primitive};
use crate::grid::DigitSet;
use crate::grid::rules::{Connected, Fact};

impl Builder {
    pub(super) fn connected(&mut self, area: Connected) {
        let apart = |it: &Constraint| match &it.primitive {
            Primitive::Connected(other)
                if other.cells == area.cells && (other.digits & area.digits).is_empty() =>
            {
                Some(other.digits)
            }
            _ => None,
        };
        let others: Vec<DigitSet> = self.model.constraints.iter().filter_map(apart).take(2).collect();
        for other in others {
            area.rings.iter().for_each(|ring| self.uncrossed(ring, [area.digits, other]));
        }
        self.add_area(area);
    }

    fn add_area(&mut self, area: Connected) {
        self.model.suits_learning = true;
        self.add(area.cells.clone(), Primitive::Connected(area));
    }

    /// Two areas do not take turns twice round a ring, or one would cut the other in two. The state is how many turns
    /// there have been, and whose the last was.
    fn uncrossed(&mut self, ring: &[usize], areas: [DigitSet; 2]) {
        let step = move |_, (turns, last), digit: i32| match areas
            .iter()
            .position(|area| area.contains(digit as u8))
        {
            Some(area) if turns == 0 || area as u64 != last => {
                (turns < 3).then_some((turns + 1, area as u64))
            }
            _ => Some((turns, last)),
        };
        self.automaton(ring.into(), Box::new(step));
    }

    /// Each region is connected, and every two cells side by side have a fact that says whether they share one.
    pub(super) fn regions(&mut self, regions: Connected) {
        for (&label, around) in regions.cells.iter().zip(&*regions.around) {
            self.domains[label] = self.domains[label] & regions.digits;
            for other in around.map(|at| regions.cells[usize::from(at)]).into_iter().filter(|&it| it > label)
            {
                self.cell_of(Fact::Same(label, other));
            }
        }
        for digits in regions.digits.iter().map(DigitSet::only) {
            self.add_area(Connected { digits, ..regions.clone() });
        }
        let grid = Vec::from_iter(0..regions.cells.len());
        let digits = self.digits_in(&grid);
        self.add([grid, regions.cells.clone()].concat(), Primitive::Regions(regions, digits));
    }
}
