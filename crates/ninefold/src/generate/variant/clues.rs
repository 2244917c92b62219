//! Digs out a variant's clues, and puts some back to meet a rating or a count.

use std::ops::RangeInclusive;

use super::super::Generator;
use super::super::random::Random;
use super::super::sieve::Attempt;
use super::Variant;
use super::grids::{Insight, compile};
use super::spare::{NO_GUESS, Orbits, decide};
use crate::engine::backend::Backend;
use crate::engine::variant::Effort;
use crate::explain::grade;
use crate::grid::{Puzzle, Solution};
use crate::logic::{MAX_CHAIN_SIZE, Rating};
use crate::watch::{Stopped, Watch};

/// Nearly every puzzle rates this much, so a range that starts here can be met with any number of clues.
const HIDDEN_SINGLE: Rating = Rating(12);

/// The effort that may go to prove a clue spare, once those that need no guess are out. Past it, the clue stays. Much is
/// spent only to meet a rating or a count, as the last clue or two take longer to dig than all the rest.
fn effort(generator: &Generator) -> Option<Effort> {
    match &generator.ratings {
        Some(ratings) if *ratings.end() < Rating(25) => None,
        None if generator.is_classic() => Some(Effort { rounds: 8, lanes: 8 }),
        None if generator.clues.is_none() => None,
        _ if generator.shape.size() > MAX_CHAIN_SIZE => Some(Effort { rounds: 4, lanes: 4 }),
        _ => Some(Effort { rounds: 24, lanes: 8 }),
    }
}

/// Whether a puzzle that is in range already is still dug further. An easy one needs its rules only when few clues are
/// left, and a killer is meant to have few.
fn is_thorough(generator: &Generator, ratings: &RangeInclusive<Rating>) -> bool {
    generator.clues.is_none() && (*ratings.end() < Rating(25) || generator.variant == Some(Variant::Killer))
}

/// Digs solutions of one blank puzzle, each with its attempt's number and random numbers. Those that miss the
/// generator's clues or ratings are left out.
pub(super) fn dig(
    backend: Backend,
    generator: &Generator,
    blank: &Puzzle,
    filled: Vec<(u64, Solution, Random)>,
    watch: &Watch,
) -> Result<Vec<Attempt>, Stopped> {
    let (orbits, area) = (generator.symmetry.orbits(generator.shape), generator.shape.area());
    let clues = generator.clues.clone().unwrap_or(0..=area);
    let spread =
        if generator.clues.is_some() { area.min(*clues.end()).saturating_sub(*clues.start()) } else { 0 };
    // A hard puzzle with many clues is rare by chance, but is soon made from one with few.
    let overshoots = generator.ratings.as_ref().is_some_and(|ratings| *ratings.start() > HIDDEN_SINGLE);
    let floor = if overshoots { 0 } else { *clues.start() };

    let mut answerer = compile(backend, blank, Insight::Full, watch)?;
    let (solutions, mut randoms): (Vec<_>, Vec<_>) =
        filled.into_iter().map(|(number, solution, random)| ((number, solution), random)).unzip();
    let mut grids = Vec::new();
    for ((_, solution), random) in solutions.iter().zip(&mut randoms) {
        let mut order: Vec<&[usize]> = orbits.iter().map(Vec::as_slice).collect();
        random.shuffle(&mut order);
        grids.push(Orbits::new(&answerer, solution.0.cells(), order));
    }
    for effort in [NO_GUESS].into_iter().chain(effort(generator)) {
        let has_clues_to_spare =
            |grid: &&mut Orbits| grid.needed.iter().map(|orbit| orbit.len()).sum::<usize>() > floor;
        grids.iter_mut().filter(has_clues_to_spare).for_each(Orbits::try_again);
        decide(&mut answerer, &mut grids, effort, watch)?;
    }

    let mut made = Vec::new();
    for (((number, solution), random), grid) in solutions.iter().zip(&mut randoms).zip(grids) {
        let (mut puzzle, target) = (blank.clone(), clues.start() + random.below(spread + 1));
        puzzle.cells_mut().copy_from_slice(solution.0.cells());
        let mut digger = Digger { puzzle, solution, clues: clues.clone(), target, dug: Vec::new(), watch };
        let mut count = area;
        for orbit in grid.spare {
            if (overshoots || count > target) && count - orbit.len() >= floor {
                count -= orbit.len();
                digger.show(orbit, false);
                digger.dug.push(orbit);
            }
        }
        let puzzle = digger.finish(generator, random)?;
        made.extend(puzzle.map(|puzzle| Attempt { number: *number, puzzle, solution: solution.clone() }));
    }
    Ok(made)
}

struct Digger<'a> {
    puzzle: Puzzle,
    solution: &'a Solution,
    clues: RangeInclusive<usize>,
    /// The count that it heads for, within those.
    target: usize,
    /// The orbits that are out, in the order in which they went. With any of them back, the solution is still unique.
    dug: Vec<&'a [usize]>,
    watch: &'a Watch<'a>,
}

impl Digger<'_> {
    /// The puzzle, unless it has missed the generator's clues or ratings.
    fn finish(mut self, generator: &Generator, random: &mut Random) -> Result<Option<Puzzle>, Stopped> {
        if let Some(ratings) = &generator.ratings {
            if self.puzzle.clue_count() > *self.clues.end()
                || !self.ease(ratings, is_thorough(generator, ratings))?
            {
                return Ok(None);
            }
            self.pad(ratings, random)?;
        }
        Ok(self.clues.contains(&self.puzzle.clue_count()).then_some(self.puzzle))
    }

    /// Puts back the orbits that make the puzzle too hard. False if it is then too easy.
    fn ease(&mut self, ratings: &RangeInclusive<Rating>, is_thorough: bool) -> Result<bool, Stopped> {
        if let Some(rating) = self.rating(ratings)? {
            return Ok(ratings.contains(&rating));
        }
        // Halving finds how far the dig could go, and what is left of it is then tried orbit by orbit.
        let dug = std::mem::take(&mut self.dug);
        let (mut easy, mut hard, mut rating) = (0, dug.len(), Rating::default());
        while easy + 1 < hard {
            let middle = easy.midpoint(hard);
            dug.iter().enumerate().for_each(|(index, orbit)| self.show(orbit, index >= middle));
            match self.rating(ratings)? {
                Some(found) => (easy, rating) = (middle, found),
                None => hard = middle,
            }
        }
        dug.iter().enumerate().for_each(|(index, orbit)| self.show(orbit, index >= easy));
        self.dug = dug[..easy].to_vec();
        for orbit in &dug[hard..] {
            if !is_thorough && ratings.contains(&rating) && self.puzzle.clue_count() <= *self.clues.end() {
                break;
            }
            self.show(orbit, false);
            match self.rating(ratings)? {
                Some(found) => {
                    rating = found;
                    self.dug.push(orbit);
                }
                None => self.show(orbit, true),
            }
        }
        Ok(ratings.contains(&rating))
    }

    /// Puts back orbits that keep the rating within its range, until there are clues enough.
    fn pad(&mut self, ratings: &RangeInclusive<Rating>, random: &mut Random) -> Result<(), Stopped> {
        let mut dug = std::mem::take(&mut self.dug);
        random.shuffle(&mut dug);
        for orbit in &dug {
            let count = self.puzzle.clue_count();
            if count < self.target && count + orbit.len() <= *self.clues.end() {
                self.show(orbit, true);
                if !self.rating(ratings)?.is_some_and(|rating| ratings.contains(&rating)) {
                    self.show(orbit, false);
                }
            }
        }
        Ok(())
    }

    /// `None` if it is above the range.
    fn rating(&self, ratings: &RangeInclusive<Rating>) -> Result<Option<Rating>, Stopped> {
        self.watch.poll()?;
        Ok(grade(&self.puzzle, self.solution, *ratings.end(), self.watch)?.map(|grade| grade.rating))
    }

    fn show(&mut self, orbit: &[usize], is_shown: bool) {
        for &cell in orbit {
            self.puzzle.set(cell, if is_shown { self.solution.0.cells()[cell] } else { 0 });
        }
    }
}
