//! Whether a puzzle needs what makes it a variant. One that does not is a classic puzzle with decorations.

use super::super::Generator;
use super::super::random::Random;
use super::grids::full_grid;
use super::{Variant, blank, samurai};
use crate::engine::backend::Backend;
use crate::engine::search::Answer;
use crate::grid::{Puzzle, Shape, Solution};
use crate::logic::{Difficulty, Technique};
use crate::solve::Solver;
use crate::watch::{Limits, Stopped, Watch};

/// Rules that so many random grids all obey are taken to say nothing.
const SAMPLES: usize = 8;

/// What a puzzle is without its variant: blank puzzles, each with the cells whose clues it takes.
pub(in crate::generate) struct Need(Vec<(Puzzle, Vec<usize>)>);

impl Need {
    pub fn of(generator: &Generator) -> Self {
        let (shape, cells) = (generator.shape, Vec::from_iter(0..generator.shape.area()));
        // A grid that is nearly full, or that only singles may solve, leaves a rule nothing to do.
        let has_no_room = generator.clues.as_ref().is_some_and(|clues| 3 * clues.start() > 2 * shape.area())
            || generator.technique.is_some_and(Technique::is_single)
            || generator
                .ratings
                .as_ref()
                .is_some_and(|ratings| *ratings.end() < *Difficulty::Easy.ratings().end());
        Self(match (generator.variant, blank(generator)) {
            _ if generator.is_classic() || has_no_room => Vec::new(),
            (Some(Variant::Samurai), _) => {
                samurai::grids(shape).into_iter().map(|it| (Puzzle::BLANK, it)).collect()
            }
            (Some(_), Ok(blank)) => vec![(blank, cells)],
            (None, Ok(blank)) if says_something(&blank, shape) => vec![(Puzzle::empty(shape), cells)],
            _ => Vec::new(),
        })
    }

    /// Whether its clues then leave several solutions.
    pub fn is_met_by(&self, puzzle: &Puzzle, solution: &Solution, watch: &Watch) -> Result<bool, Stopped> {
        for (blank, cells) in &self.0 {
            let mut bare = blank.clone();
            bare.cells_mut().iter_mut().zip(cells).for_each(|(clue, &cell)| *clue = puzzle.cells()[cell]);
            // Two digits with no clue could change places. A jigsaw without its regions is slow to search.
            let is_open = bare.rule_list().is_empty()
                && (bare.clue_count() + 1 < bare.shape().size()
                    || (!bare.shape().has_boxes() && has_blank_rectangle(&bare, solution)));
            if !is_open && Solver::plain().search(&bare, 2, watch, &mut 0)?.count == 1 {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn says_something(blank: &Puzzle, shape: Shape) -> bool {
    let (limits, random) = (Limits::NONE, &mut Random::new(0, 0));
    (0..SAMPLES).any(|_| {
        match full_grid(Backend::current(), &Puzzle::empty(shape), random, &limits.watch()) {
            Ok(Answer::Solution(grid)) => !blank.admits(&Puzzle::new(blank.shape(), &grid)),
            _ => false,
        }
    })
}

/// Whether four blanks in two rows and two columns of a square hold only two digits, which could then be swapped.
fn has_blank_rectangle(puzzle: &Puzzle, solution: &Solution) -> bool {
    let (size, clues, digits) = (puzzle.shape().size(), puzzle.cells(), solution.0.cells());
    let twos = move || (0..size).flat_map(move |first| (first + 1..size).map(move |second| (first, second)));
    twos().any(|(top, bottom)| {
        twos().any(|(left, right)| {
            let corners @ [a, b, c, d] = [(top, left), (top, right), (bottom, left), (bottom, right)]
                .map(|(row, column)| row * size + column);
            digits[a] == digits[d] && digits[b] == digits[c] && corners.iter().all(|&cell| clues[cell] == 0)
        })
    })
}
