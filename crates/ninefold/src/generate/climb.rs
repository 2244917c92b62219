//! Extreme puzzles. Hardly any random puzzle is one, but hard puzzles lie near hard puzzles.
//!
//! A move takes out one orbit of clues, lists the solutions that are then left, and puts in an orbit that singles one of
//! them out. Moves start from the puzzle that has best withstood trial and error, which takes a thousandth of a rating's
//! time. The quick rating will not do: a climb soon finds puzzles that are hard only for its fixed search.
//!
//! Each attempt climbs from a random grid of its own and gives at most one puzzle, so no two are alike.

use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::Generator;
use super::random::Random;
use crate::engine::backend::Backend;
use crate::engine::single::hardness;
use crate::grid::{Puzzle, Shape, Solution};
use crate::logic::{Difficulty, Rating};
use crate::solve::{Solutions, Solver};
use crate::sort::SharedSort;
use crate::watch::{Stopped, Watch};

/// The hardness of most puzzles that rate 9.0, 9.1 and so on. It tells no more from 9.5 up.
const BARS: [u32; 6] = [400, 450, 600, 750, 900, 950];
/// After a puzzle that proves too easy, the next to be rated must be so much harder.
const RAISE: u32 = 25;
/// What a puzzle's rank loses with each move from it, so that a climb leaves a peak in the end.
const WEAR: u32 = 8;
/// The moves after which a climb to 9.0 is better started afresh. One to a higher rating gets far more.
const MOVES: u32 = 200;
/// The most solutions that a move lists for an orbit of one cell, and the most puzzles that it tries.
const LISTED: usize = 100;
const TRIED: usize = 12;
/// A move takes out the most crowded of so many orbits.
const DRAWN: usize = 4;

pub(super) struct Climb<'a> {
    generator: &'a Generator,
    orbits: Vec<Vec<usize>>,
    random: Random,
    /// Each puzzle that has been met, with its solution and its hardness.
    met: Vec<(Puzzle, Solution, u32)>,
    seen: FxHashSet<Puzzle>,
    /// Their places in that list, by rank.
    hardest: BinaryHeap<(u32, usize)>,
    /// The hardness from which a puzzle is worth rating.
    bar: u32,
    moves_left: u32,
    watch: &'a Watch<'a>,
}

impl Generator {
    /// Whether its puzzles are found by climbing.
    pub(super) fn climbs(&self) -> bool {
        let is_extreme =
            self.ratings.as_ref().is_some_and(|it| it.start().difficulty() == Difficulty::Extreme);
        is_extreme && self.is_classic() && self.shape == Shape::CLASSIC && self.technique.is_none()
    }
}

impl<'a> Climb<'a> {
    /// An attempt's climb to an extreme rating. It starts from the first puzzle that it meets.
    pub fn new(generator: &'a Generator, attempt: u64, lowest: Rating, watch: &'a Watch<'a>) -> Self {
        let tenths = lowest.0 - Difficulty::Extreme.ratings().start().0;
        Self {
            generator,
            orbits: generator.symmetry.orbits(generator.shape),
            random: Random::new(!generator.seed, attempt),
            met: Vec::new(),
            seen: FxHashSet::default(),
            hardest: BinaryHeap::new(),
            bar: BARS[usize::from(tenths).min(BARS.len() - 1)],
            moves_left: MOVES * (1 + u32::from(tenths).min(10)).pow(2),
            watch,
        }
    }

    /// Takes a puzzle that has this one solution as a place to climb from, if it is new.
    pub fn meet(&mut self, puzzle: Puzzle, solution: &Solution) {
        if let Some(digits) = puzzle.classic()
            && self.seen.insert(puzzle.clone())
        {
            let hardness = hardness(Backend::current(), digits, solution.0.cells());
            self.hardest.push((hardness, self.met.len()));
            self.met.push((puzzle, solution.clone(), hardness));
        }
    }

    /// The next puzzle that seems hard enough, and harder than the last; `None` if the climb has led nowhere.
    pub fn next(&mut self) -> Result<Option<(Puzzle, Solution)>, Stopped> {
        while self.moves_left > 0
            && let Some((rank, place)) = self.hardest.pop()
        {
            self.watch.poll()?;
            self.moves_left -= 1;
            self.hardest.push((rank.saturating_sub(WEAR), place));
            let (mut puzzle, solution, hardness) = self.met[place].clone();
            if hardness >= self.bar {
                self.bar = hardness + RAISE;
                return Ok(Some((self.without_spare_orbits(puzzle)?, solution)));
            }
            let clues: Vec<usize> = (0..self.orbits.len()).filter(|&it| self.is_clue(&puzzle, it)).collect();
            let drawn = (0..DRAWN).map(|_| &self.orbits[clues[self.random.below(clues.len())]]);
            let Some(orbit) = drawn.max_by_key(|orbit| crowding(&puzzle, orbit[0])) else { break };
            // With many clues, every cell is crowded.
            let most_crowding = if self.generator.clues.is_some() { crowding(&puzzle, orbit[0]) } else { 0 };
            orbit.iter().for_each(|&cell| puzzle.set(cell, 0));
            self.move_from(&puzzle, LISTED * orbit.len().pow(2), most_crowding)?;
        }
        Ok(None)
    }

    fn is_clue(&self, puzzle: &Puzzle, orbit: usize) -> bool {
        puzzle.cells()[self.orbits[orbit][0]] != 0
    }

    /// Meets a few of the puzzles that one more orbit makes of a draft, unless that has more than so many solutions.
    fn move_from(&mut self, draft: &Puzzle, most: usize, most_crowding: usize) -> Result<(), Stopped> {
        // Counting is several times as fast as listing.
        if Solver::plain().search(draft, most as u64 + 1, self.watch, &mut 0)?.count > most as u64 {
            return Ok(());
        }
        let found = Solutions::new(Solver::plain(), draft, self.watch.clone());
        let mut solutions: Vec<Solution> = found.collect::<Result<_, _>>().map_err(|_| Stopped)?;
        let has_room = |more: usize| {
            self.generator.clues.as_ref().is_none_or(|clues| clues.contains(&(draft.clue_count() + more)))
        };
        if solutions.len() == 1 && has_room(0) {
            self.meet(draft.clone(), &solutions[0]);
            return Ok(());
        }
        // The engines' order depends on the CPU.
        solutions.shared_sort_by(|a, b| a.0.cells().cmp(b.0.cells()));
        // By an orbit's digits, of which there are up to four, the solutions that have them.
        let (mut moves, mut counts) = (Vec::new(), vec![0u16; 9usize.pow(4)]);
        for (number, orbit) in self.orbits.iter().enumerate() {
            if !self.is_clue(draft, number)
                && has_room(orbit.len())
                && crowding(draft, orbit[0]) <= most_crowding
            {
                let digits = |it: &Solution| {
                    orbit.iter().fold(0, |all, &cell| 9 * all + usize::from(it.0.cells()[cell] - 1))
                };
                solutions.iter().for_each(|solution| counts[digits(solution)] += 1);
                let is_alone = |solution: &&Solution| std::mem::take(&mut counts[digits(solution)]) == 1;
                moves.extend(solutions.iter().filter(is_alone).map(|solution| (number, solution)));
            }
        }
        self.random.shuffle(&mut moves);
        for (orbit, solution) in moves.into_iter().take(TRIED) {
            let mut puzzle = draft.clone();
            self.orbits[orbit].iter().for_each(|&cell| puzzle.set(cell, solution.0.cells()[cell]));
            self.meet(puzzle, solution);
        }
        Ok(())
    }

    /// A move can leave other clues spare. They stay if a number of clues is asked for.
    fn without_spare_orbits(&self, mut puzzle: Puzzle) -> Result<Puzzle, Stopped> {
        for (number, orbit) in self.orbits.iter().enumerate().filter(|_| self.generator.clues.is_none()) {
            let mut fewer = puzzle.clone();
            orbit.iter().for_each(|&cell| fewer.set(cell, 0));
            if self.is_clue(&puzzle, number)
                && Solver::plain().search(&fewer, 2, self.watch, &mut 0)?.count == 1
            {
                puzzle = fewer;
            }
        }
        Ok(puzzle)
    }
}

/// The other clues in a cell's two triads. The hardest puzzles have few, and keeping to such halves a climb.
fn crowding(puzzle: &Puzzle, cell: usize) -> usize {
    let (left, top) = (cell / 3 * 3, cell / 27 * 27 + cell % 9);
    let triads = [left, left + 1, left + 2, top, top + 9, top + 18];
    triads.into_iter().filter(|&other| other != cell && puzzle.cells()[other] != 0).count()
}
