//! What follows from the rules, and is worth working out only once plain sweeps are stuck.

use rustc_hash::FxHashSet;

use super::{Builder, Constraint, Pointing, Primitive};
use crate::grid::rules::{CellSet, SMALL_DIAGRAM, Sum};
use crate::grid::{DigitSet, House};

/// The most open cells in an implied sum. Three is too few for the hardest killers, and eight costs more than it prunes.
const LONGEST: usize = 5;
/// The most in one that is near its least or its most.
const LONGEST_TIGHT: usize = 8;

impl Builder {
    /// The sweeps must have left `domains` as they are, so that no peer still has a known cell's digit.
    pub fn imply(&mut self, domains: Vec<DigitSet>) {
        self.open = (0..domains.len()).filter(|&cell| domains[cell].single().is_none()).collect();
        self.domains = domains;
        for Constraint { cells, primitive, .. } in &mut self.model.constraints {
            if let Primitive::House(missing, pointings) = primitive {
                cells.retain(|&cell| self.open.contains(cell));
                *missing =
                    cells.iter().fold(DigitSet::default(), |missing, &cell| missing | self.domains[cell]);
                *pointings = Pointing::all_of(&cells[..].into(), &self.layout.peers, &self.open);
            }
        }
        self.innies_and_outies();
        self.grand_total();
    }

    /// Disjoint houses have a known sum. Taking away the cages that lie in them leaves a sum of the cells that those
    /// miss (innies), less the cells by which they stick out (outies).
    fn innies_and_outies(&mut self) {
        let cages = self.disjoint_cages();
        if cages.is_empty() {
            return;
        }
        let mut known: FxHashSet<CellSet> = self.sums.iter().map(|sum| &sum.cells() & &self.open).collect();
        let mut overlaps = Vec::new();
        for (area, area_total) in self.unions_of_houses() {
            overlaps.clear();
            let met = cages.iter().filter(|(cage, _)| cage.meets(&area));
            overlaps.extend(met.map(|(cage, sum)| (cage, sum, 100 * (cage - &area).len(), cage.len())));
            // Which cages to take away: those wholly inside, those mostly inside, or all.
            for most_outside in [0, 49, 100] {
                let (mut taken, mut total) = (CellSet::EMPTY, area_total);
                for &(cage, sum, ..) in
                    overlaps.iter().filter(|&&(.., outside, length)| outside <= most_outside * length)
                {
                    taken |= cage;
                    total -= sum;
                }
                let (innies, outies) = (&area - &taken, &taken - &area);
                let open = &(&innies | &outies) & &self.open;
                if !taken.is_empty()
                    && open.len() <= LONGEST_TIGHT
                    && (open.is_empty() || known.insert(open.clone()))
                {
                    let sign = if innies.meets(&open) { 1 } else { -1 };
                    let terms =
                        innies.iter().map(|cell| (sign, cell)).chain(outies.iter().map(|cell| (-sign, cell)));
                    let sum = Sum::new(terms, sign * total);
                    self.add_implied(&sum, open.len());
                }
            }
        }
    }

    fn add_implied(&mut self, sum: &Sum, length: usize) {
        if length <= LONGEST {
            return self.add_sum(sum);
        }
        let (cells, pattern) = self.pattern_of(sum);
        // Taking houses out of a sum can leave no cells.
        if !cells.is_empty() && pattern.slack() <= 3 {
            self.try_automaton(&cells, &pattern.automaton(true), SMALL_DIAGRAM / 2);
        }
    }

    /// Sums that each leave room may together leave little.
    fn grand_total(&mut self) {
        let plain = || self.sums.iter().filter(|sum| sum.is_plain()).take(4 * self.model.size);
        let all =
            Sum::new(plain().flat_map(|sum| sum.terms.iter().copied()), plain().map(|sum| sum.total).sum());
        if plain().count() > 1 && all.terms.len() < self.layout.shape.area() {
            let (cells, pattern) = self.pattern_of(&all);
            self.add_if_tight(&cells, &pattern);
        }
    }

    fn disjoint_cages(&self) -> Vec<(CellSet, i32)> {
        let (mut cages, mut used) = (Vec::new(), CellSet::EMPTY);
        for (cells, total) in
            self.sums.iter().filter(|sum| sum.is_plain()).map(|sum| (sum.cells(), sum.total))
        {
            if !cells.meets(&used) {
                used |= &cells;
                cages.push((cells, total));
            }
        }
        cages
    }

    /// Runs of rows or columns that are short or reach an edge, the other houses, and two of those that touch. Each
    /// comes with its sum.
    fn unions_of_houses(&self) -> Vec<(CellSet, i32)> {
        let of_kind = |is_wanted: fn(&House) -> bool| -> Vec<(&CellSet, i32)> {
            let houses =
                self.houses.iter().zip(&self.model.houses).filter(|(_, house)| is_wanted(&house.name));
            houses.map(|(cells, house)| (cells, house.total())).collect()
        };
        let mut unions = Vec::new();
        for lines in [
            of_kind(|house| matches!(house, House::Row(_))),
            of_kind(|house| matches!(house, House::Column(_))),
        ] {
            for first in 0..lines.len() {
                let mut run = (CellSet::EMPTY, 0);
                for last in first..lines.len() {
                    run = (&run.0 | lines[last].0, run.1 + lines[last].1);
                    unions.extend(
                        (first == 0 || last + 1 == lines.len() || last - first < 3).then(|| run.clone()),
                    );
                }
            }
        }
        let (others, layout) =
            (of_kind(|house| !matches!(house, House::Row(_) | House::Column(_))), &self.layout);
        for (index, &(house, total)) in
            others.iter().enumerate().take(3 * layout.shape.area() / self.model.size)
        {
            let step =
                |cell, rows, columns| layout.index(layout.shape.step(layout.cell(cell), rows, columns)?);
            let beside: CellSet =
                house.iter().flat_map(|cell| [step(cell, 0, -1), step(cell, -1, 0)]).flatten().collect();
            let touching =
                others[..index].iter().filter(|(other, _)| !other.meets(house) && other.meets(&beside));
            unions.extend(
                touching.map(|&(other, own)| (other | house, own + total)).chain([(house.clone(), total)]),
            );
        }
        unions
    }
}
