//! A puzzle's houses and peers, as tables.

use std::sync::Arc;

use super::square::Square;
use crate::grid::{Cell, House, Puzzle, Shape, ones};
use crate::sort::SharedSort;

/// Chains are followed in grids up to this size, whose cells fit in a `u128`. There a classic puzzle always has a step.
pub(crate) const MAX_CHAIN_SIZE: usize = 9;

/// A house, and a cell's place in it.
pub(crate) type Home = (usize, usize);

/// Cells are numbered in reading order. Houses are numbered boxes first, then rows, then columns, then any that a
/// variant adds. A jigsaw's regions stand for the boxes, and in a grid with neither the rows do, as in [`Shape`].
///
/// A figure of overlapping grids keeps no such order, and has no crossings or sets. Only the rules' techniques and
/// `forcing::across` work on it. The others work on each of its `grids`, which do.
#[derive(Debug)]
pub(crate) struct Geometry {
    /// The whole puzzle's.
    pub shape: Shape,
    /// `None` for a figure.
    pub square: Option<Square>,
    pub grids: Vec<Arc<Self>>,
    /// In one of those, the figure's number for each cell.
    pub origins: Vec<usize>,
    pub size: usize,
    pub is_variant: bool,
    pub has_rules: bool,
    /// Whether it is a classic grid, but perhaps for some lists of candidates.
    pub has_classic_houses: bool,
    pub houses: Vec<House>,
    /// Each house's cells. A cell's index in this list is its place in the house.
    pub members: Vec<Vec<usize>>,
    /// Each cell's box, row and column. [`Self::all_homes`] has the rest too.
    pub homes: Vec<[Home; 3]>,
    further_homes: Vec<Vec<Home>>,
    /// For each cell, those that cannot hold the same digit. In a variant they need not share a house.
    pub peers: Vec<Vec<usize>>,
    further_peers: Vec<Vec<usize>>,
    /// Each two houses that share several cells, with the places of those in each. A box comes before a line.
    pub crossings: Vec<[(usize, u64); 2]>,
    /// `peers` and `members` as sets of cells. They are empty in a grid larger than [`MAX_CHAIN_SIZE`].
    pub peer_sets: Vec<u128>,
    pub member_sets: Vec<u128>,
}

impl Geometry {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (shape, peers) = (puzzle.shape(), puzzle.peer_lists());
        if shape.is_latin() {
            return Self::of(puzzle, Some(Square::whole(shape.size())), with_boxes_first(puzzle), peers);
        }
        let houses = puzzle.house_list();
        let grid = |corner| Arc::new(Self::of_one_grid(puzzle, Square::at(corner), &houses, &peers));
        let grids = shape.grids().into_iter().map(grid).collect();
        // Every cell needs three homes.
        let houses = if shape.has_boxes() { houses } else { [&houses[..], &houses].concat() };
        Self { grids, ..Self::of(puzzle, None, houses, peers) }
    }

    /// What lies within one of a figure's grids.
    fn of_one_grid(
        puzzle: &Puzzle,
        square: Square,
        houses: &[(House, Vec<usize>)],
        peers: &[Vec<usize>],
    ) -> Self {
        let (shape, [boxes, rows, columns]) = (puzzle.shape(), square.houses());
        let numbers: Vec<_> = shape.cells().map(|it| square.contains(it).then(|| square.index(it))).collect();
        let within = |cells: &[usize]| Vec::from_iter(cells.iter().filter_map(|&cell| numbers[cell]));
        let usual = [if shape.has_boxes() { boxes } else { rows }, rows, columns].concat();
        let own = usual.iter().filter_map(|&name| houses.iter().find(|(house, _)| *house == name));
        let all = own.chain(houses.iter().filter(|(house, _)| !usual.contains(house)));
        let houses = all.map(|(house, cells)| (*house, within(cells))).filter(|(_, cells)| cells.len() == 9);
        let origins: Vec<usize> = (0..numbers.len()).filter(|&cell| numbers[cell].is_some()).collect();
        let peers = origins.iter().map(|&cell| within(&peers[cell])).collect();
        Self { origins, ..Self::of(puzzle, Some(square), houses.collect(), peers) }
    }

    fn of(
        puzzle: &Puzzle,
        square: Option<Square>,
        houses: Vec<(House, Vec<usize>)>,
        peers: Vec<Vec<usize>>,
    ) -> Self {
        let (shape, size) = (puzzle.shape(), puzzle.shape().size());
        let (houses, members): (Vec<House>, Vec<Vec<usize>>) = houses.into_iter().unzip();
        let mut further_homes = vec![Vec::new(); peers.len()];
        for (house, cells) in members.iter().enumerate() {
            cells.iter().enumerate().for_each(|(place, &cell)| further_homes[cell].push((house, place)));
        }
        let shared = |a: usize, b: usize| {
            let homes = members[b].iter().flat_map(|&cell| &further_homes[cell]);
            homes.filter(|&&(house, _)| house == a).map(|&(_, place)| 1u64 << place).sum::<u64>()
        };
        let crossed = |b: usize| 0..if b < 3 * size { size } else { b };
        let pairs = (size..houses.len()).rev().flat_map(|b| crossed(b).map(move |a| (a, b)));
        let crossings = pairs
            .take_while(|_| square.is_some())
            .map(|(a, b)| [(a, shared(a, b)), (b, shared(b, a))])
            .filter(|[(_, places), _]| places.count_ones() > 1)
            .collect();
        let first_three = |all: &mut Vec<Home>| [(); 3].map(|()| all.remove(0));
        let homes: Vec<[Home; 3]> = further_homes.iter_mut().map(first_three).collect();
        let further = |(cell, peers): (usize, &Vec<usize>)| {
            peers.iter().copied().filter(|&peer| !share_a_home(homes[cell], homes[peer])).collect()
        };
        let sets = |lists: &[Vec<usize>]| {
            lists
                .iter()
                .filter(|_| size <= MAX_CHAIN_SIZE && square.is_some())
                .map(|cells| cells.iter().map(|cell| 1 << cell).sum())
                .collect()
        };
        Self {
            is_variant: puzzle.is_variant(),
            has_rules: !puzzle.rule_list().is_empty(),
            has_classic_houses: shape.is_latin()
                && shape.has_boxes()
                && puzzle.rule_list().iter().all(|it| it.is_given()),
            square,
            grids: Vec::new(),
            origins: Vec::new(),
            further_peers: peers.iter().enumerate().map(further).collect(),
            peer_sets: sets(&peers),
            member_sets: sets(&members),
            shape,
            size,
            houses,
            members,
            homes,
            further_homes,
            peers,
            crossings,
        }
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        self.square.map_or_else(|| self.shape.cell(index), |square| square.cell(index))
    }

    /// For one of its own cells.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        self.square.map_or_else(|| self.shape.index(cell).unwrap_or_default(), |square| square.index(cell))
    }

    /// Of a value for each of a figure's cells, those of this grid.
    pub fn share_of<T: Copy>(&self, values: &[T]) -> Vec<T> {
        self.origins.iter().map(|&cell| values[cell]).collect()
    }

    /// Visits [`Self::all_homes`], much faster than the iterator does.
    #[inline(always)]
    pub fn each_home(&self, cell: usize, mut visit: impl FnMut(Home)) {
        for home in self.homes[cell] {
            visit(home);
        }
        if self.is_variant {
            self.further_homes[cell].iter().copied().for_each(visit);
        }
    }

    /// Every house of a cell.
    #[inline]
    pub fn all_homes(&self, cell: usize) -> impl Iterator<Item = Home> + Clone {
        let further = if self.is_variant { &self.further_homes[cell][..] } else { &[] };
        self.homes[cell].iter().chain(further).copied()
    }

    /// A cell's peers outside its box, row and column.
    #[inline]
    pub fn further_peers(&self, cell: usize) -> &[usize] {
        if self.is_variant { &self.further_peers[cell] } else { &[] }
    }

    /// The houses that two cells share.
    pub fn shared_houses(&self, a: usize, b: usize) -> impl Iterator<Item = usize> {
        let houses = self.all_homes(a).map(|(house, _)| house);
        houses.filter(move |&house| self.all_homes(b).any(|(other, _)| other == house))
    }

    #[inline]
    pub fn sees(&self, a: usize, b: usize) -> bool {
        a != b && (share_a_home(self.homes[a], self.homes[b]) || self.further_peers(a).contains(&b))
    }

    /// The cells at some places in a house.
    pub fn cells_at(&self, house: usize, places: u64) -> impl Iterator<Item = usize> + Clone {
        ones(places).map(move |place| self.members[house][place])
    }

    /// The cells of a house, by its name.
    pub fn cells_of(&self, house: House) -> impl Iterator<Item = Cell> {
        let number = match house {
            House::Box(number) => Some(usize::from(number)),
            House::Row(number) => Some(self.size + usize::from(number)),
            House::Column(number) => Some(2 * self.size + usize::from(number)),
            _ => self.houses.iter().position(|&own| own == house),
        };
        number.map_or(&[][..], |number| &self.members[number]).iter().map(|&cell| self.cell(cell))
    }
}

#[inline]
fn share_a_home(a: [Home; 3], b: [Home; 3]) -> bool {
    (0..3).any(|kind| a[kind].0 == b[kind].0)
}

fn with_boxes_first(puzzle: &Puzzle) -> Vec<(House, Vec<usize>)> {
    let (shape, mut houses) = (puzzle.shape(), puzzle.house_list());
    if shape.has_boxes() {
        return houses;
    }
    let is_region =
        |house: &House| matches!(*house, House::Region(number) if usize::from(number) < shape.size());
    let mut covered: Vec<usize> =
        houses.iter().filter(|(house, _)| is_region(house)).flat_map(|(_, cells)| cells.clone()).collect();
    covered.shared_sort();
    if covered.into_iter().eq(0..shape.area()) {
        houses.shared_sort_by_key(|(house, _)| !is_region(house));
        return houses;
    }
    [&houses[..shape.size()], &houses].concat()
}
