//! Making puzzles: fill a grid at random, then dig out clues while one solution is left.
//!
//! Attempt `n` of a seed draws on a random stream of its own, and asks the engines only what they answer
//! alike everywhere. So its puzzle depends on no CPU, thread count, batch size or search order.

mod check;
mod climb;
mod clues;
mod dig;
mod fill;
pub(crate) mod random;
mod sieve;
mod singles;
mod small;
mod stream;
mod symmetry;
mod variant;

#[cfg(test)]
mod order_tests;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

pub use stream::Generated;
pub use symmetry::Symmetry;
pub use variant::Variant;

use crate::grid::{Puzzle, Rules, Shape};
use crate::logic::{Difficulty, Rating, Technique};
use crate::solve::Solver;

/// What puzzles to make. Each has exactly one solution.
///
/// ```
/// use ninefold::{Difficulty, Generator, Symmetry};
///
/// let hard = Generator::new(7).difficulty(Difficulty::Hard).symmetry(Symmetry::Rotate180);
/// for puzzle in hard.puzzles()?.take(3) {
///     assert_eq!(puzzle.rate()?.rating.difficulty(), Difficulty::Hard);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    shape: Shape,
    symmetry: Symmetry,
    ratings: Option<RangeInclusive<Rating>>,
    clues: Option<RangeInclusive<usize>>,
    technique: Option<Technique>,
    position: bool,
    rules: Rules,
    variant: Option<Variant>,
}

impl Generator {
    /// 9x9 puzzles of any difficulty, with no symmetry. Within one version of this library, a seed and
    /// the same options give the same puzzles everywhere.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            shape: Shape::CLASSIC,
            symmetry: Symmetry::None,
            ratings: None,
            clues: None,
            technique: None,
            position: false,
            rules: Rules::default(),
            variant: None,
        }
    }

    /// Puzzles of this shape, up to 16x16.
    #[must_use]
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Puzzles whose clues lie in this pattern, as do the cages, regions or thermometers made for them.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Puzzles that [`Puzzle::rate`] gives this difficulty. An expert variant needs no forcing chain.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        self.ratings(difficulty.ratings())
    }

    /// Puzzles that [`Puzzle::rate`] puts in this range.
    #[must_use]
    pub fn ratings(self, ratings: RangeInclusive<Rating>) -> Self {
        Self { ratings: Some(ratings), ..self }
    }

    /// Puzzles with this many clues, none of them twice. They end if there are no more, as can happen in a
    /// 4x4 grid or under tight rules. Without this, a puzzle is dug until it has no clue to spare.
    #[must_use]
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues: Some(clues), ..self }
    }

    /// Puzzles whose explanation in [`Style::Player`](crate::Style::Player) needs this technique, and none that
    /// the style tries later or rates higher. They may have a few clues to spare.
    ///
    /// ```
    /// use ninefold::{Generator, Solver, Style, Technique};
    ///
    /// for puzzle in Generator::new(7).technique(Technique::Skyscraper).puzzles()?.take(1) {
    ///     let explanation = Solver::new().style(Style::Player).explain(&puzzle)?;
    ///     assert!(explanation.steps().iter().any(|step| step.technique() == Technique::Skyscraper));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn technique(self, technique: Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    /// Whether to give, in each puzzle's place, its pencil marks at the point where the
    /// [technique](Self::technique) is first needed. For a single, the position has only digits.
    #[must_use]
    pub fn position(self, position: bool) -> Self {
        Self { position, ..self }
    }

    /// Puzzles that all have these rules.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Puzzles of this variant, each with cages, regions, dots or lines of its own. Without those, or
    /// else without the [rules](Self::rules), its clues leave several solutions.
    #[must_use]
    pub fn variant(self, variant: Variant) -> Self {
        Self { variant: Some(variant), ..self }
    }

    /// The puzzles, without end unless [`Self::clues`] leaves few. A rare kind can take very long:
    /// [`Solver::generate`] can be stopped.
    ///
    /// # Errors
    /// If it is known that no such puzzle can be made.
    pub fn puzzles(&self) -> Result<impl Iterator<Item = Puzzle> + use<>, GenerateError> {
        Ok(Solver::plain().generate(self)?.flatten())
    }

    fn is_classic(&self) -> bool {
        self.rules.list().is_empty() && self.variant.is_none()
    }
}

impl Solver {
    /// [`Generator::puzzles`], with this solver's threads and limits. The timeout runs from the last
    /// puzzle made. If the work is stopped, the last item is an error.
    ///
    /// # Errors
    /// If it is known that no such puzzle can be made.
    pub fn generate(&self, generator: &Generator) -> Result<Generated<'_>, GenerateError> {
        let generator = generator.spelled_out();
        generator.check().map(|()| Generated::new(self, generator))
    }
}

/// Why a [`Generator`]'s request cannot be met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenerateError(String);

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for GenerateError {}
