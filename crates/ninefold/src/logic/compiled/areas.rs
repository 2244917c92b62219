//! Houses taken together, and what follows from covering some lines with regions.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::grid::House;
use crate::grid::rules::{CellSet, Layout};
use crate::logic::square::Square;
use crate::sort::SharedSort;

/// The most cells on the two sides of the law of leftovers that a player could be asked to find.
const MOST_CELLS: usize = 12;

/// Houses with no cell in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub houses: Vec<House>,
    pub cells: CellSet,
}

impl Area {
    fn of<'a>(houses: impl IntoIterator<Item = &'a (House, Vec<usize>), IntoIter: Clone>) -> Self {
        let houses = houses.into_iter();
        Self {
            houses: houses.clone().map(|&(house, _)| house).collect(),
            cells: houses.flat_map(|(_, cells)| cells.iter().copied()).collect(),
        }
    }

    /// Every run of a grid's rows, and of its columns.
    fn runs_of_lines(houses: &[&(House, Vec<usize>)], size: usize) -> Vec<Self> {
        let lines: Vec<_> = houses.iter().copied().filter(|(house, _)| house.is_line()).collect();
        let runs = |length| lines.chunks(size).flat_map(move |lines| lines.windows(length));
        (1..=size).flat_map(runs).map(|run| Self::of(run.iter().copied())).collect()
    }

    /// Those of each grid, the smallest first.
    pub fn all(layout: &Layout) -> Vec<Self> {
        let mut areas: Vec<Self> =
            grids(layout).iter().flat_map(|it| Self::all_in(it, layout.shape.size())).collect();
        areas.shared_sort_by_key(|area| area.houses.len());
        areas
    }

    /// The runs of lines, and one, two or three boxes or regions together.
    fn all_in(houses: &[&(House, Vec<usize>)], size: usize) -> Vec<Self> {
        let boxes: Vec<_> =
            houses.iter().copied().filter(|(house, _)| house.is_region()).take(size).collect();
        let mut areas = Vec::new();
        for (last, &c) in boxes.iter().enumerate() {
            areas.push(Self::of([c]));
            for (middle, &b) in boxes[..last].iter().enumerate() {
                areas.push(Self::of([b, c]));
                areas.extend(boxes[..middle].iter().map(|&a| Self::of([a, b, c])));
            }
        }
        areas.retain(|area| area.cells.len() == area.houses.len() * size);
        areas.splice(..0, Self::runs_of_lines(houses, size));
        areas
    }
}

/// The houses of each grid.
fn grids(layout: &Layout) -> Vec<Vec<&(House, Vec<usize>)>> {
    if layout.shape.is_latin() {
        return vec![layout.houses.iter().collect()];
    }
    let of_grid = |corner| {
        let own = Square::at(corner).houses();
        layout.houses.iter().filter(|(house, _)| own.as_flattened().contains(house)).collect()
    };
    layout.shape.grids().into_iter().map(of_grid).collect()
}

/// Some lines and as many regions hold the same digits. So do the cells that are in just the one and just the other.
#[derive(Debug, PartialEq, Eq)]
pub struct Leftovers {
    pub lines: Area,
    pub regions: Area,
}

impl Leftovers {
    pub fn all(layout: &Layout) -> Vec<Arc<Self>> {
        let size = layout.shape.size();
        let is_region = |(house, _): &&(House, _)| matches!(house, House::Region(_));
        let regions: Vec<_> = layout.houses.iter().filter(is_region).take(size).collect();
        let (mut all, mut known) = (Vec::new(), FxHashSet::default());
        let runs = Area::runs_of_lines(&grids(layout)[0], size);
        for lines in runs.into_iter().filter(|lines| lines.houses.len() <= regions.len()) {
            let mut nearest = regions.clone();
            nearest.shared_sort_by_key(|(_, cells)| {
                cells.iter().filter(|&&cell| !lines.cells.contains(cell)).count()
            });
            nearest.truncate(lines.houses.len());
            nearest.shared_sort();
            let leftovers = Self { lines, regions: Area::of(nearest) };
            let [inside, outside] = leftovers.sides();
            // Regions that overlap, as those of two jigsaws may, have too few cells.
            let is_even = inside.len() == outside.len();
            if is_even && (1..=MOST_CELLS / 2).contains(&inside.len()) && known.insert(&inside | &outside) {
                all.push(Arc::new(leftovers));
            }
        }
        all
    }

    /// The cells that only the lines have, and those that only the regions have.
    pub fn sides(&self) -> [CellSet; 2] {
        [&self.lines.cells - &self.regions.cells, &self.regions.cells - &self.lines.cells]
    }
}
