//! Making variants: fill a grid under the rules, draw the variant's own items on it, and dig out clues.
//!
//! ```text
//! grids -- a full grid --> regions | cages | marks -- more rules --> spare --> clues
//! ```

mod cages;
mod check;
mod clues;
mod grids;
mod marks;
pub(super) mod need;
mod regions;
pub(super) mod samurai;
mod spare;

#[cfg(test)]
mod tests;
#[cfg(test)]
mod worth_tests;

use std::fmt;
use std::ops::Range;

use cages::{Aim, Cages, easiest_without_clues};
pub(super) use check::check;
use clues::dig;
use grids::{full_grid, full_grids};
use regions::Regions;

use super::random::Random;
use super::sieve::Attempt;
use super::{Generator, Symmetry};
use crate::engine::backend::Backend;
use crate::engine::search::Answer;
use crate::grid::rules::Kind;
use crate::grid::rules::kinds::{REGION_SUM_LINE, STRICT_KROPKI};
use crate::grid::{Puzzle, Rules, RulesError, Shape, Solution};
use crate::logic::Rating;
use crate::watch::{Stopped, Watch};

/// A jigsaw up to this size is laid out first and then filled, as it has too few equal digits side by side to trade.
const SMALL_JIGSAW: usize = 7;

/// A kind of puzzle whose cages, regions, dots or lines a [`Generator`] makes too. `Display` gives its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Cages with sums cover the grid. It has no clues, unless they are asked for or an easy grade needs a few.
    Killer,
    /// Irregular regions take the place of the boxes.
    Jigsaw,
    /// White dots join consecutive digits, and black dots a digit and its double. Every dot is shown, and the rules
    /// say so, unless ratings from 2.5 up are asked for.
    Kropki,
    /// Digits rise along thermometers.
    Thermo,
    /// Five 9x9 grids overlap at their corners, and none can be solved alone.
    Samurai,
}

impl Variant {
    /// The variant called `killer`, `jigsaw`, `kropki`, `thermo` or `samurai`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let all = [Self::Killer, Self::Jigsaw, Self::Kropki, Self::Thermo, Self::Samurai];
        all.into_iter().find(|variant| variant.to_string() == crate::names::folded(name))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["killer", "jigsaw", "kropki", "thermo", "samurai"][*self as usize])
    }
}

impl Generator {
    /// The same request, with the shape that its variant implies.
    pub(super) fn spelled_out(&self) -> Self {
        let is_samurai = self.variant == Some(Variant::Samurai) && self.shape == Shape::CLASSIC;
        self.clone().shape(if is_samurai { samurai::shape() } else { self.shape })
    }

    /// A large classic grid is too, if any puzzle will do: proving its last few clues spare would take nine tenths of
    /// the time.
    pub(super) fn is_dug_as_variant(&self) -> bool {
        let is_plain = self.ratings.is_none() && self.clues.is_none() && self.technique.is_none();
        !self.is_classic() || (is_plain && self.shape.size() > 12)
    }

    /// Whether all of its puzzles have the same rules.
    pub(super) fn draws_nothing(&self) -> bool {
        matches!(self.variant, None | Some(Variant::Samurai))
    }
}

/// The puzzles that come of some attempts. Each aims at the generator's ratings, and may miss them.
pub(super) fn attempts(
    backend: Backend,
    generator: &Generator,
    numbers: Range<u64>,
    watch: &Watch,
) -> Result<Vec<Attempt>, Stopped> {
    let Ok(blank) = blank(generator) else { return Ok(Vec::new()) };
    let mut randoms: Vec<Random> =
        numbers.clone().map(|number| Random::new(generator.seed, number)).collect();
    if generator.draws_nothing() {
        // These attempts share the lanes.
        let grids = full_grids(backend, &blank, &mut randoms, watch)?;
        let filled = numbers.zip(grids).zip(randoms).filter_map(|((number, grid), random)| match grid {
            Answer::Solution(grid) => Some((number, Solution::of(&blank, &grid), random)),
            _ => None,
        });
        return dig(backend, generator, &blank, filled.collect(), watch);
    }
    let mut made = Vec::new();
    for (number, mut random) in numbers.zip(randoms) {
        let Some((puzzle, grid)) = lay_out(backend, generator, &blank, &mut random, watch)? else { continue };
        let solution = Solution::of(&puzzle, &grid);
        if is_clueless_killer(generator) {
            made.push(Attempt { number, puzzle, solution });
        } else {
            made.extend(dig(backend, generator, &puzzle, vec![(number, solution, random)], watch)?);
        }
    }
    Ok(made)
}

/// The blank puzzle with the variant's items added, and a grid that solves it.
fn lay_out(
    backend: Backend,
    generator: &Generator,
    blank: &Puzzle,
    random: &mut Random,
    watch: &Watch,
) -> Result<Option<(Puzzle, Vec<u8>)>, Stopped> {
    watch.poll()?;
    if generator.variant == Some(Variant::Jigsaw) {
        return jigsaw(backend, blank, generator.symmetry, random, watch);
    }
    let Answer::Solution(grid) = full_grid(backend, blank, random, watch)? else { return Ok(None) };
    let (lowest, highest) = generator.ratings.clone().unwrap_or(Rating(0)..=Rating(u8::MAX)).into_inner();
    let images = generator.symmetry.images(generator.shape);
    let rules = match generator.variant {
        None | Some(Variant::Jigsaw | Variant::Samurai) => return Ok(Some((blank.clone(), grid))),
        Some(Variant::Killer) => {
            let aim = Aim::new(blank.shape().size(), lowest, highest);
            let cages = Cages::new(blank, &grid, &aim, &images, random);
            let Some(cages) = cages.settled(backend, random, watch)? else { return Ok(None) };
            cages.rules()
        }
        // With every dot shown, and known to be, a kropki is seldom hard.
        Some(Variant::Kropki) if lowest < Rating(25) || has(generator, &STRICT_KROPKI) => {
            Rules::of([STRICT_KROPKI.on([])]).and(&marks::dots(blank, &grid, 100, random))
        }
        Some(Variant::Kropki) => marks::dots(blank, &grid, 40 + random.below(50), random),
        Some(Variant::Thermo) => marks::thermometers(blank, &grid, &images, random),
    };
    // A killer's rules may have caged every cell already.
    let is_drawn = !rules.list().is_empty() || generator.variant == Some(Variant::Killer);
    let Some(puzzle) = blank.with_rules(&rules).ok().filter(|_| is_drawn) else { return Ok(None) };
    if generator.variant != Some(Variant::Thermo) || generator.symmetry == Symmetry::None {
        return Ok(Some((puzzle, grid)));
    }
    let Answer::Solution(grid) = full_grid(backend, &puzzle, random, watch)? else { return Ok(None) };
    Ok(Some((puzzle, grid)))
}

fn jigsaw(
    backend: Backend,
    blank: &Puzzle,
    symmetry: Symmetry,
    random: &mut Random,
    watch: &Watch,
) -> Result<Option<(Puzzle, Vec<u8>)>, Stopped> {
    let (shape, mut regions) = (blank.shape(), Regions::regular(blank.shape().size(), symmetry));
    let with =
        |regions: &Regions| blank.with_rules(&Rules::new().jigsaw(regions.labels.iter().copied())).ok();
    let is_filled_last = shape.size() <= SMALL_JIGSAW || regions.symmetry != Symmetry::None;
    if is_filled_last && !regions.scramble(blank.cells(), random) {
        return Ok(None);
    }
    let Some(puzzle) = with(&regions) else { return Ok(None) };
    // Regular regions are the boxes, if the size has any, and those are filled with no search.
    let boxed = Shape::of_size(shape.size())
        .ok()
        .filter(|_| !is_filled_last && blank.rule_list().is_empty())
        .map(Puzzle::empty);
    let Answer::Solution(grid) = full_grid(backend, boxed.as_ref().unwrap_or(&puzzle), random, watch)? else {
        return Ok(None);
    };
    if is_filled_last {
        return Ok(Some((puzzle, grid)));
    }
    // A region sum line is read by the regions, so the grid may no longer obey it.
    let is_solved = |puzzle: &Puzzle| {
        !blank.rule_list().iter().any(|rule| rule.is(&REGION_SUM_LINE))
            || puzzle.is_solved_by(&Puzzle::new(shape, &grid))
    };
    let puzzle = regions.scramble(&grid, random).then(|| with(&regions)).flatten().filter(is_solved);
    Ok(puzzle.map(|puzzle| (puzzle, grid)))
}

/// An empty grid under the rules that hold before the variant's items are drawn.
fn blank(generator: &Generator) -> Result<Puzzle, RulesError> {
    let is_jigsaw = generator.variant == Some(Variant::Jigsaw);
    let shape = if is_jigsaw { Shape::without_boxes(generator.shape.size()) } else { generator.shape };
    // That no dot is missing can only be said once the dots are there.
    let is_early = |kind: &Kind| generator.variant == Some(Variant::Kropki) && *kind == STRICT_KROPKI;
    let rules = Rules::of(generator.rules.list().iter().filter(|rule| !is_early(rule.kind)).cloned());
    Puzzle::empty(shape).with_rules(&rules)
}

fn has(generator: &Generator, kind: &Kind) -> bool {
    generator.rules.list().iter().any(|rule| rule.is(kind))
}

fn is_clueless_killer(generator: &Generator) -> bool {
    let least = easiest_without_clues(generator.shape.size());
    let needs_none = generator.ratings.as_ref().is_none_or(|ratings| *ratings.end() >= least);
    generator.variant == Some(Variant::Killer)
        && generator.clues.as_ref().map_or(needs_none, |clues| *clues.end() == 0)
}

/// The cells that share a side with this one.
fn neighbours(size: usize, cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let (before, after) =
        ([(row > 0, size), (column > 0, 1)], [(column + 1 < size, 1), (row + 1 < size, size)]);
    let before = before.map(|(is_inside, step)| is_inside.then(|| cell - step));
    before.into_iter().chain(after.map(|(is_inside, step)| is_inside.then_some(cell + step))).flatten()
}
