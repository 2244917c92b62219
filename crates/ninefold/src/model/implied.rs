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
                *pointings = Pointing::all_of(cells.iter().copied().collect(), &self.layout.peers, self.open);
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
        let mut known: FxHashSet<CellSet> = self.sums.iter().map(|sum| sum.cells() & self.open).collect();
        let (digits, mut overlaps) = (self.model.size, Vec::new());
        let house_total: i32 = self.layout.values.iter().sum();
        for area in self.unions_of_houses() {
            overlaps.clear();
            overlaps.extend(
                cages
                    .iter()
                    .filter(|(cage, _)| !(*cage & area).is_empty())
                    .map(|&(cage, sum)| (cage, sum, (cage - area).len())),
            );
            // Which cages to take away: those wholly inside, those mostly inside, or all.
            for most_outside in [0, 49, 100] {
                let (mut taken, mut total) = (CellSet::EMPTY, (area.len() / digits) as i32 * house_total);
                for &(cage, sum, _) in
                    overlaps.iter().filter(|&&(cage, _, outside)| 100 * outside <= most_outside * cage.len())
                {
                    (taken, total) = (taken | cage, total - sum);
                }
                let (innies, outies) = (area - taken, taken - area);
                let open = (innies | outies) & self.open;
                if !taken.is_empty() && open.len() <= LONGEST_TIGHT && (open.is_empty() || known.insert(open))
                {
                    let sign = if (innies & open).is_empty() { -1 } else { 1 };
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
        if plain().count() > 1 && all.terms.len() < self.model.area() {
            let (cells, pattern) = self.pattern_of(&all);
            self.add_if_tight(&cells, &pattern);
        }
    }

    fn disjoint_cages(&self) -> Vec<(CellSet, i32)> {
        let (mut cages, mut used) = (Vec::new(), CellSet::EMPTY);
        for (cells, total) in
            self.sums.iter().filter(|sum| sum.is_plain()).map(|sum| (sum.cells(), sum.total))
        {
            if (cells & used).is_empty() {
                used = used | cells;
                cages.push((cells, total));
            }
        }
        cages
    }

    /// Runs of rows or columns that are short or reach an edge, the other houses, and two of those that touch.
    fn unions_of_houses(&self) -> Vec<CellSet> {
        let (shape, digits) = (self.layout.shape, self.model.size);
        let of_kind = |is_wanted: fn(&House) -> bool| -> Vec<CellSet> {
            let houses = self.layout.houses.iter().filter(|(house, _)| is_wanted(house));
            houses.map(|(_, cells)| cells.iter().copied().collect()).collect()
        };
        let mut unions = Vec::new();
        for lines in [
            of_kind(|house| matches!(house, House::Row(_))),
            of_kind(|house| matches!(house, House::Column(_))),
        ] {
            for first in 0..lines.len() {
                let mut run = CellSet::EMPTY;
                for last in first..lines.len() {
                    run = run | lines[last];
                    unions.extend((first == 0 || last + 1 == lines.len() || last - first < 3).then_some(run));
                }
            }
        }
        let others = of_kind(|house| !matches!(house, House::Row(_) | House::Column(_)));
        for (index, &house) in others.iter().enumerate().take(3 * digits) {
            let step = |cell, rows, columns| shape.index(shape.step(shape.cell(cell), rows, columns)?);
            let beside: CellSet =
                house.iter().flat_map(|cell| [step(cell, 0, -1), step(cell, -1, 0)]).flatten().collect();
            let touching = others[..index]
                .iter()
                .filter(|&&other| (other & house).is_empty() && !(other & beside).is_empty());
            unions.extend(touching.map(|&other| other | house).chain([house]));
        }
        unions
    }
}
