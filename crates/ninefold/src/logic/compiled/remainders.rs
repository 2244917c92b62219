//! Innies and outies: what is left of some houses' sum, once their cages and their placed digits are taken away.

use rustc_hash::FxHashSet;

use super::areas::Area;
use crate::grid::House;
use crate::grid::rules::{CellSet, Constraint, Layout, Rule};
use crate::sort::SharedSort;

/// The most open cells in a remainder, and the most placed digits, that a player could be asked to add up.
const MOST_OPEN: usize = 5;
const MOST_PLACED: usize = 12;

/// Ways to say whether a cage that crosses an area's edge is taken, given its open cells inside and outside.
const CHOICES: [fn(usize, usize) -> bool; 4] = [
    |inside, outside| inside > 0 && outside == 0,
    |inside, _| inside > 0,
    |inside, outside| inside > outside,
    |inside, outside| inside > 0 && inside >= outside,
];

/// An area's sum is known, and so is that of some cages. They differ by the innies, which the cages miss, less the
/// outies, by which they stick out.
#[derive(Debug, PartialEq, Eq)]
pub struct Remainder {
    pub houses: Vec<House>,
    pub houses_total: i32,
    /// Each cage's first cell and its sum.
    pub cages: Vec<(usize, i32)>,
    /// The digits of the innies that are filled, and the negatives of the outies'.
    pub placed: Vec<i32>,
    /// Those that are open.
    pub innies: CellSet,
    pub outies: CellSet,
}

impl Remainder {
    /// The open innies' sum less the open outies'.
    pub fn difference(&self) -> i32 {
        self.houses_total
            - self.cages.iter().map(|cage| cage.1).sum::<i32>()
            - self.placed.iter().sum::<i32>()
    }

    /// Each open cell, after its sign in that difference.
    pub fn terms(&self) -> impl Iterator<Item = (i32, usize)> + Clone {
        self.innies.iter().map(|cell| (1, cell)).chain(self.outies.iter().map(|cell| (-1, cell)))
    }
}

/// A puzzle's cages, and how they lie in each area.
#[derive(Default)]
pub struct Covers {
    cages: Vec<(CellSet, i32)>,
    covers: Vec<Cover>,
}

struct Cover {
    houses: Vec<House>,
    total: i32,
    /// The area's cells that are in no cage.
    bare: Vec<usize>,
    /// The numbers of the cages that are wholly inside.
    within: Vec<usize>,
    /// Each that crosses the edge, with its cells inside and outside.
    across: Vec<(usize, [Vec<usize>; 2])>,
}

impl Covers {
    pub fn new(layout: &Layout, rules: &[Rule]) -> Self {
        let cages = disjoint_cages(layout, rules);
        let cover = |Area { houses, cells }: Area| {
            let total = (cells.len() * (layout.shape.size() + 1) / 2) as i32;
            let (mut bare, mut within, mut across) = (cells.clone(), Vec::new(), Vec::new());
            for (number, (cage, _)) in cages.iter().enumerate().filter(|(_, (cage, _))| cage.meets(&cells)) {
                bare = &bare - cage;
                match cage.is_within(&cells) {
                    true => within.push(number),
                    false => {
                        across.push((number, [cage & &cells, cage - &cells].map(|it| it.iter().collect())))
                    }
                }
            }
            Cover { houses, total, bare: bare.iter().collect(), within, across }
        };
        let areas = if cages.is_empty() { Vec::new() } else { Area::all(layout) };
        Self { covers: areas.into_iter().map(cover).collect(), cages }
    }

    /// Those with few enough open cells, the smallest first. `digits` has 0 for an open cell.
    pub fn remainders(&self, digits: &[u8]) -> Vec<Remainder> {
        let is_open = |cell: &usize| digits[*cell] == 0;
        let open = |cells: &[usize]| cells.iter().filter(|cell| is_open(cell)).count();
        let mut known: FxHashSet<CellSet> =
            self.cages.iter().map(|it| it.0.iter().filter(is_open).collect()).collect();
        let mut remainders = Vec::new();
        for cover in &self.covers {
            let counts: Vec<[usize; 2]> = cover.across.iter().map(|(_, [a, b])| [open(a), open(b)]).collect();
            for is_taken in CHOICES {
                let sides = counts.iter().map(|&[inside, outside]| usize::from(is_taken(inside, outside)));
                let count: usize = counts.iter().zip(sides.clone()).map(|(counts, side)| counts[side]).sum();
                if (1..=MOST_OPEN).contains(&(count + open(&cover.bare))) {
                    let found = self.remainder(cover, sides, digits);
                    let is_plain = !found.cages.is_empty() && found.placed.len() <= MOST_PLACED;
                    remainders
                        .extend((is_plain && known.insert(&found.innies | &found.outies)).then_some(found));
                }
            }
        }
        remainders.shared_sort_by_key(|it| it.innies.len() + it.outies.len());
        remainders
    }

    /// `sides` has 1 for each cage across the edge that is taken, and 0 for the others.
    fn remainder(&self, cover: &Cover, sides: impl Iterator<Item = usize>, digits: &[u8]) -> Remainder {
        let (mut taken, mut left) = (cover.within.clone(), [cover.bare.clone(), Vec::new()]);
        for ((number, cells), side) in cover.across.iter().zip(sides) {
            taken.extend((side == 1).then_some(number));
            left[side].extend(&cells[side]);
        }
        let mut cages: Vec<_> =
            taken.iter().map(|&at| (self.cages[at].0.iter().next().unwrap_or(0), self.cages[at].1)).collect();
        cages.shared_sort();
        let signed = left
            .iter()
            .zip([1, -1])
            .flat_map(|(cells, sign)| cells.iter().map(move |&cell| sign * i32::from(digits[cell])));
        let placed = signed.filter(|&digit| digit != 0).collect();
        let [innies, outies] =
            left.map(|cells| cells.into_iter().filter(|&cell| digits[cell] == 0).collect());
        Remainder { houses: cover.houses.clone(), houses_total: cover.total, cages, placed, innies, outies }
    }
}

fn disjoint_cages(layout: &Layout, rules: &[Rule]) -> Vec<(CellSet, i32)> {
    let (mut cages, mut used) = (Vec::new(), CellSet::EMPTY);
    for rule in rules {
        let parts = rule.lower(layout).conjuncts();
        let total = match parts.last() {
            Some(Constraint::Linear(sum)) if sum.is_plain() && sum.terms.len() == rule.cells.len() => {
                sum.total
            }
            _ => continue,
        };
        let cells = layout.set_of(&rule.cells);
        if cells.len() == rule.cells.len() && !cells.meets(&used) {
            used |= &cells;
            cages.push((cells, total));
        }
    }
    cages
}
