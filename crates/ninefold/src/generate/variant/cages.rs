//! A killer's cages. The grid is cut at random, and then cut again wherever its digits are in doubt.

use super::super::random::Random;
use super::super::symmetry::Images;
use super::grids::{Insight, compile};
use super::neighbours;
use crate::engine::backend::Backend;
use crate::engine::variant::Effort;
use crate::grid::rules::{CellSet, kinds::CAGE};
use crate::grid::{Puzzle, Rules};
use crate::logic::{MAX_CHAIN_SIZE, Rating};
use crate::sort::SharedSort;
use crate::watch::{Stopped, Watch};

/// The most cells in a cage.
const LARGEST: usize = 5;

/// The cuts of which a repair takes the best.
const CUTS: usize = 12;

/// The lanes that look for rival solutions: as many as the narrowest vectors have.
const LANES: usize = 128;

/// The lowest rating that cages alone are made to keep to. Below it, a killer has the few clues that it needs.
pub(super) fn easiest_without_clues(size: usize) -> Rating {
    Rating(if size <= 12 { 24 } else { 40 })
}

/// How hard the cages may be to solve.
pub(super) struct Aim {
    /// The sizes that a cage is drawn from.
    sizes: &'static [usize],
    insight: Insight,
    /// The rounds of search that may go to prove the solution unique. With none, it must follow with no guess.
    rounds: usize,
    /// Whether they are too easy if they need no guess.
    needs_guesses: bool,
}

impl Aim {
    pub fn new(size: usize, lowest: Rating, highest: Rating) -> Self {
        const SMALL: &[usize] = &[2, 2, 2, 2, 3, 3, 3, 4];
        const USUAL: &[usize] = &[2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5];
        const LARGE: &[usize] = &[2, 2, 3, 3, 3, 4, 4, 5];
        const VERY_LARGE: &[usize] = &[2, 3, 3, 4, 4, 4, 5, 5];
        let (sizes, insight, rounds) = match (lowest.0, highest.0) {
            (_, ..15) if size <= 12 => (SMALL, Insight::Plain, 0),
            (..15, _) if size > MAX_CHAIN_SIZE => (SMALL, Insight::Full, 0),
            (..25, _) if size > MAX_CHAIN_SIZE => (USUAL, Insight::Full, 0),
            _ if size > MAX_CHAIN_SIZE => (USUAL, Insight::Full, 3),
            (..15, ..50) => (USUAL, Insight::Needs, 0),
            (..15, _) => (USUAL, Insight::Needs, 12),
            (..25, _) => (LARGE, Insight::Needs, 4),
            (..50, _) => (LARGE, Insight::Full, 3),
            (..90, _) => (LARGE, Insight::Full, 16),
            (90.., _) => (VERY_LARGE, Insight::Full, 80),
        };
        Self { sizes, insight, rounds, needs_guesses: rounds > 0 && lowest >= Rating(15) }
    }
}

#[derive(Clone)]
pub(super) struct Cages<'a> {
    blank: &'a Puzzle,
    grid: &'a [u8],
    aim: &'a Aim,
    /// The image of each cage is a cage.
    images: &'a Images,
    cages: Vec<CellSet>,
}

impl<'a> Cages<'a> {
    /// Cages over all the cells that the puzzle's own cages, and their images, leave.
    pub fn new(
        blank: &'a Puzzle,
        grid: &'a [u8],
        aim: &'a Aim,
        images: &'a Images,
        random: &mut Random,
    ) -> Self {
        let own = blank.rule_list().iter().filter(|rule| rule.is(&CAGE));
        let outline = blank.outline();
        let free = own.fold((0..grid.len()).collect(), |free, rule| {
            &free - &images.spread(outline.set_of(&rule.cells))
        });
        let mut cages = Self { blank, grid, aim, images, cages: Vec::new() };
        cages.cages = cages.cut(free, random);
        for cell in 0..grid.len() {
            if cages.cages.contains(&CellSet::from_iter([cell])) {
                cages.recut(cell, random, |_| 0);
            }
        }
        cages
    }

    pub fn rules(&self) -> Rules {
        let mut cages = self.cages.clone();
        cages.shared_sort_by_key(|cage| cage.iter().next());
        let cells = |cage: &CellSet| Vec::from_iter(cage.iter().map(|cell| self.blank.shape().cell(cell)));
        Rules::of(cages.iter().map(|cage| CAGE.with([sum(cage, self.grid) as i32], cells(cage))))
    }

    /// These cages, changed until they leave one solution with no clue, as easily as the aim asks.
    pub fn settled(
        mut self,
        backend: Backend,
        random: &mut Random,
        watch: &Watch,
    ) -> Result<Option<Self>, Stopped> {
        // The cages that have left the fewest candidates, among those whose search was given up.
        let mut best: Option<(Self, Vec<usize>)> = None;
        for _ in 0..self.blank.shape().size().pow(3) {
            let Ok(puzzle) = self.blank.with_rules(&self.rules()) else { break };
            let mut answerer = compile(backend, &puzzle, self.aim.insight, watch)?;
            let freedom: Vec<usize> = answerer.domains().iter().map(|domain| domain.len()).collect();
            let (grid, cells) = (self.grid, Vec::from_iter(0..self.grid.len()));
            let mut questions = [answerer.rival(&mut answerer.all_clues(grid), &cells, grid)];
            answerer.answer(&mut questions, Effort { rounds: self.aim.rounds, lanes: LANES }, watch)?;
            let [rivals] = questions;
            if rivals.is_refuted() {
                if !self.aim.needs_guesses || freedom.iter().any(|&count| count > 1) {
                    return Ok(Some(self));
                }
                let (tight, cell) = (self.clone(), random.below(grid.len()));
                self.recut(cell, random, |new| usize::MAX - tight.slack(new));
                best = None;
            } else if rivals.solutions.is_empty() {
                let total = |freedom: &[usize]| freedom.iter().sum::<usize>();
                let (cages, freedom) =
                    best.filter(|(_, least)| total(least) < total(&freedom)).unwrap_or((self, freedom));
                self = cages.clone();
                let Some(cell) = pick(freedom.len(), |cell| freedom[cell] > 1, random) else { break };
                self.recut(cell, random, |new| cages.slack(new));
                best = Some((cages, freedom));
            } else {
                rivals.solutions.iter().for_each(|rival| self.rule_out(rival, random));
                best = None;
            }
        }
        Ok(None)
    }

    /// Cuts again where a rival solution differs, unless the cages have changed so as to rule it out already.
    fn rule_out(&mut self, rival: &[u8], random: &mut Random) {
        let grid = self.grid;
        let allows = |cages: &[CellSet]| cages.iter().all(|cage| sum(cage, rival) == sum(cage, grid));
        if allows(&self.cages)
            && let Some(cell) = pick(grid.len(), |cell| rival[cell] != grid[cell], random)
        {
            self.recut(cell, random, |new| allows(new).into());
        }
    }

    /// How little some cages tell: for each cell, how far its cage's sum is from the least or the most.
    fn slack(&self, cages: &[CellSet]) -> usize {
        let slack = |cage: &CellSet| {
            let (count, total) = (cage.len(), sum(cage, self.grid));
            let least = count * (count + 1) / 2;
            count * (total - least).min(count * (self.blank.shape().size() + 1) - least - total)
        };
        cages.iter().map(slack).sum()
    }

    /// Cuts a cell's cage and two near it afresh, with their images, in the way with fewest lone cells and then least fault.
    fn recut(&mut self, cell: usize, random: &mut Random, fault: impl Fn(&[CellSet]) -> usize) {
        let mut area = CellSet::EMPTY;
        for _ in 0..3 {
            let near = self.border(&area.iter().chain([cell]).collect());
            let holds = |cell| self.cages.iter().position(|cage| cage.contains(cell));
            let other = || pick(self.cages.len(), |cage| self.cages[cage].meets(&near), random);
            if let Some(cage) = holds(cell).or_else(other) {
                area |= &self.cages.swap_remove(cage);
            }
        }
        let area = self.images.spread(area);
        self.cages.retain(|cage| !cage.meets(&area));
        let cuts = (0..CUTS).map(|_| self.cut(area.clone(), random));
        let best = cuts.min_by_key(|cut| (cut.iter().filter(|cage| cage.len() == 1).count(), fault(cut)));
        self.cages.extend(best.into_iter().flatten());
    }

    /// Each cage starts in the most cramped cell left, and grows by the cells that touch it most.
    fn cut(&self, mut free: CellSet, random: &mut Random) -> Vec<CellSet> {
        let size = self.blank.shape().size();
        let touches = |cell: usize, cells: &CellSet| {
            neighbours(size, cell).filter(|&side| cells.contains(side)).count()
        };
        let mut cages: Vec<CellSet> = Vec::new();
        while let Some(first) = free.iter().min_by_key(|&cell| (touches(cell, &free), random.below(256))) {
            let mut cage = CellSet::from_iter([first]);
            let wanted = self.aim.sizes[random.below(self.aim.sizes.len())];
            while cage.len() < wanted {
                let options = &self.border(&cage) & &free;
                let grown = options.iter().filter_map(|cell| Some((cell, self.grown(&cage, cell)?)));
                let best = grown.max_by_key(|&(cell, _)| 8 * touches(cell, &cage) + random.below(12));
                let Some((_, best)) = best else { break };
                cage = best;
            }
            // A lone cell would be a clue by another name.
            let hosts = cages.iter().filter(|host| cage.len() == 1 && touches(first, host) > 0);
            if let Some(host) = hosts.filter_map(|host| self.grown(host, first)).min_by_key(CellSet::len) {
                let cells = self.images.spread(host.clone());
                cages.retain(|cage| !cage.meets(&cells));
                cage = host;
            }
            for image in self.images.of_set(cage) {
                free = &free - &image;
                cages.push(image);
            }
        }
        cages
    }

    /// A cage with one more cell, and joined to any of its images that it then overlaps. `None` if that is too large,
    /// or a digit repeats in it or in an image.
    fn grown(&self, cage: &CellSet, cell: usize) -> Option<CellSet> {
        let mut cage = cage.clone();
        cage.insert(cell);
        while let Some(image) = self.images.of_set(cage.clone()).skip(1).find(|image| image.meets(&cage)) {
            cage |= &image;
        }
        let differ = |cells: CellSet| {
            cells.iter().fold(0u32, |digits, cell| digits | 1 << self.grid[cell]).count_ones() as usize
                == cage.len()
        };
        let is_small = cage.len() <= LARGEST.min(self.blank.shape().size() - 1);
        (is_small && self.images.of_set(cage.clone()).all(differ)).then_some(cage)
    }

    fn border(&self, cells: &CellSet) -> CellSet {
        &cells.iter().flat_map(|cell| neighbours(self.blank.shape().size(), cell)).collect::<CellSet>()
            - cells
    }
}

fn sum(cage: &CellSet, grid: &[u8]) -> usize {
    cage.iter().map(|cell| usize::from(grid[cell])).sum()
}

/// One of the numbers below a bound that pass a test.
fn pick(bound: usize, passes: impl Fn(usize) -> bool, random: &mut Random) -> Option<usize> {
    let mut passing = (0..bound).filter(|&number| passes(number));
    passing.nth(random.below((0..bound).filter(|&number| passes(number)).count()))
}
