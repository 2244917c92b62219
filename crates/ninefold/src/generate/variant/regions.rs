//! A jigsaw's regions. They start as boxes, or as near as the size allows, and trade cells.
//!
//! A trade among cells that hold one digit leaves a full grid a solution. So a large jigsaw, which would be very
//! hard to fill, is filled before it is made irregular. Such trades seldom have images of the same kind, so symmetric
//! regions are laid out first, and stray no further than they must if they are large.

use super::super::random::Random;
use super::super::symmetry::{Images, Symmetry};
use super::neighbours;
use crate::engine::variant::MOST_DIGITS;
use crate::grid::Shape;

/// The trades that are tried, for each cell of the grid, between looks at the result; and the most looks.
const TRIES: usize = 12;
const LOOKS: usize = 8;

pub(super) struct Regions {
    size: usize,
    /// Each cell's region, now and at the start.
    pub labels: Vec<u8>,
    homes: Vec<u8>,
    sides: Vec<Vec<usize>>,
    /// The symmetry that they keep.
    pub symmetry: Symmetry,
    images: Images,
}

impl Regions {
    /// Bands of rows, each read down its columns and cut into runs; or else the rows, if only they have the
    /// symmetry. Failing both, a half turn stands for a quarter turn, and nothing for the diagonal.
    pub fn regular(size: usize, wanted: Symmetry) -> Self {
        let bands = Shape::of_size(size).map_or(size / size.isqrt(), Shape::box_width);
        let mut labels = vec![0; size * size];
        for band in 0..bands {
            let rows = band * size / bands..(band + 1) * size / bands;
            let cells = (0..size).flat_map(|column| rows.clone().map(move |row| row * size + column));
            cells.enumerate().for_each(|(place, cell)| labels[cell] = (rows.start + place / size) as u8);
        }
        let sides = (0..size * size).map(|cell| neighbours(size, cell).collect()).collect();
        let (rows, area) = (Vec::from_iter((0..size * size).map(|cell| (cell / size) as u8)), size * size);
        let mut regions = Self {
            size,
            homes: labels.clone(),
            labels,
            sides,
            symmetry: wanted,
            images: wanted.images(Shape::without_boxes(size)),
        };
        let is_kept = regions.is_symmetric(0..area);
        // At 4x4, trades under these two reach no irregular layout that has a solution.
        match wanted {
            Symmetry::Rotate90 if !is_kept || size == 4 => Self::regular(size, Symmetry::Rotate180),
            Symmetry::Diagonal if !is_kept || size == 4 => Self::regular(size, Symmetry::None),
            _ if is_kept => regions,
            _ => {
                (regions.homes, regions.labels) = (rows.clone(), rows);
                regions
            }
        }
    }

    /// Whether the images of these cells are in the images of their regions, as those were at the start.
    fn is_symmetric(&self, mut cells: impl Iterator<Item = usize>) -> bool {
        let image = |label| {
            self.homes.iter().position(|&home| home == label).map(|it| self.homes[self.images.next[it]])
        };
        self.symmetry == Symmetry::None
            || cells.all(|cell| image(self.labels[cell]) == Some(self.labels[self.images.next[cell]]))
    }

    /// Trades cells that have equal digits. False if the regions are not irregular by the end.
    pub fn scramble(&mut self, digits: &[u8], random: &mut Random) -> bool {
        let mut alike = vec![Vec::new(); self.size + 1];
        digits.iter().enumerate().for_each(|(cell, &digit)| alike[usize::from(digit)].push(cell));
        let mut ring = Vec::new();
        let must_be_filled = self.symmetry != Symmetry::None && self.size > 9;
        let tries = if must_be_filled { self.size } else { TRIES * digits.len() };
        (0..LOOKS * TRIES * digits.len() / tries).any(|_| {
            for _ in 0..tries {
                let first = random.below(digits.len());
                if self.find_ring(first, &alike[usize::from(digits[first])], &mut ring, random) {
                    self.trade(&ring, random);
                }
            }
            self.is_irregular()
        })
    }

    /// Some of the cells that are alike, each beside the region of the next, and the last beside that of the first.
    fn find_ring(&self, first: usize, alike: &[usize], ring: &mut Vec<usize>, random: &mut Random) -> bool {
        ring.clear();
        let mut next = Some(first);
        while let Some(cell) = next {
            ring.push(cell);
            let beside = self.sides[cell].iter().map(|&side| self.labels[side]);
            let others = beside.fold(0, |all, label| all | 1 << label) & !(1 << self.labels[cell]);
            if others == 0 {
                return false;
            }
            let region = random.one_of(others) as u8;
            if let Some(start) = ring.iter().position(|&cell| self.labels[cell] == region) {
                ring.drain(..start);
                return true;
            }
            let (before, after) = alike.split_at(random.below(alike.len()));
            next = after.iter().chain(before).copied().find(|&cell| self.labels[cell] == region);
        }
        false
    }

    /// Gives each cell to the region of the next, and likewise in the images, unless a region would fall apart. Most
    /// trades that would bring cells home are passed over too.
    fn trade(&mut self, ring: &[usize], random: &mut Random) {
        let at_home = |labels: &[u8]| ring.iter().filter(|&&cell| labels[cell] == self.homes[cell]).count();
        let before = at_home(&self.labels);
        let turns = ring.iter().map(|&cell| self.images.of_cell(cell).count()).max().unwrap_or(1);
        let image = |turn: usize, cell: usize| (0..turn).fold(cell, |cell, _| self.images.next[cell]);
        let swaps = (0..turns)
            .flat_map(|turn| ring.windows(2).map(move |it| [it[0], it[1]].map(|cell| image(turn, cell))));
        swaps.clone().for_each(|[a, b]| self.labels.swap(a, b));
        let is_wanted = at_home(&self.labels) <= before || random.below(8) == 0;
        if !is_wanted
            || !ring.iter().all(|&cell| self.is_whole(cell))
            || !self.is_symmetric(swaps.clone().flatten())
        {
            swaps.rev().for_each(|[a, b]| self.labels.swap(a, b));
        }
    }

    /// Whether all of a cell's region can be reached from it.
    fn is_whole(&self, first: usize) -> bool {
        let (mut found, mut count, mut next) = ([first; MOST_DIGITS], 1, 0);
        while next < count {
            for &side in &self.sides[found[next]] {
                if self.labels[side] == self.labels[first] && !found[..count].contains(&side) {
                    (found[count], count) = (side, count + 1);
                }
            }
            next += 1;
        }
        count == self.size
    }

    /// Whether no region is a rectangle. A 4x4 grid has too few layouts to be that strict.
    fn is_irregular(&self) -> bool {
        let is_rectangle = |&label: &u8| {
            let cells = (0..self.labels.len()).filter(|&cell| self.labels[cell] == label);
            let (rows, columns) = cells.fold((0u32, 0u32), |(rows, columns), cell| {
                (rows | 1 << (cell / self.size), columns | 1 << (cell % self.size))
            });
            (rows.count_ones() * columns.count_ones()) as usize == self.size
        };
        (0..self.size as u8).filter(is_rectangle).count() <= usize::from(self.size == 4)
    }
}
