//! What a caller asks for.

use std::hash::{BuildHasher, RandomState};

use ninefold::{Addition, Difficulty, Generator, Rating, Shape, Solver, Style, Symmetry, Technique, Variant};
use ninefold_draw::Size;
use serde::Deserialize;
use serde_json::Number;

use super::{Cells, Reading};
use crate::Failure;

/// An option that has two forms.
#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "an option has a value of the wrong type")]
#[allow(missing_docs)]
pub enum Either<A, B> {
    First(A),
    Second(B),
}

/// A call, with its options. It ignores those that it has no use for.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// What to do, as the npm package names it.
    #[serde(default)]
    pub call: String,
    /// The puzzle, or for a hint the position.
    pub puzzle: Option<Cells<'static>>,
    /// An answer to check or to score.
    pub answer: Option<Cells<'static>>,
    /// The puzzle that a position began as, so that mistakes come first.
    pub original: Option<Cells<'static>>,
    /// The rows and columns of one box. `[1, size]` means a grid without boxes.
    pub r#box: Option<(usize, usize)>,
    /// Rules to add to the puzzle, each as the program's `--rule` takes it.
    #[cfg_attr(test, ts(type = "string | Array<string>", optional))]
    pub rules: Option<Either<String, Vec<String>>>,
    /// Seconds after which the call fails, with the verdict `timeout`.
    pub timeout: Option<f64>,
    /// Whether any solution will do, without the proof that it is the only one.
    pub any: Option<bool>,
    /// Whether a solution comes with the digits of its cells outside the grid.
    pub variables: Option<bool>,
    /// The most solutions to count, or to rank suggestions by. The default is 1,000,000.
    pub limit: Option<u64>,
    /// The kinds of thing to suggest. The default is all.
    #[cfg_attr(test, ts(type = "Addition | Array<Addition>", optional))]
    pub add: Option<Either<String, Vec<String>>>,
    /// Whether to minimize cages, lines and dots as well as clues.
    #[serde(rename = "dropRules")]
    pub drop_rules: Option<bool>,
    /// Whether to give the candidates that the clues alone leave, without a search.
    pub plain: Option<bool>,
    /// Whether to rate by the effort of one fixed search.
    pub quick: Option<bool>,
    /// Whether a hint lists every step that can be taken now.
    pub all: Option<bool>,
    /// Whether a puzzle with several solutions is explained too, as far as steps hold in all of them.
    pub draft: Option<bool>,
    /// The techniques that players know by name, which is the default, or Sudoku Explainer's.
    #[cfg_attr(test, ts(type = r#""explainer" | "player""#, optional))]
    pub style: Option<String>,
    /// Whether each step has the position before it, as it does by default.
    pub grids: Option<bool>,
    /// Whether sentences name digits as numbers, even where the puzzle has symbols of its own.
    pub numbers: Option<bool>,
    /// The same seed gives the same puzzle as the program's first. As text, it keeps all its 64 bits in JSON.
    #[cfg_attr(test, ts(type = "number | string", optional))]
    pub seed: Option<Either<u64, String>>,
    /// A name, or the lowest and highest rating.
    // `f64` would fail in a build with the program, for which `serde_json` keeps fractions as text.
    #[cfg_attr(test, ts(type = "Difficulty | [number, number]", optional))]
    pub difficulty: Option<Either<String, [Number; 2]>>,
    /// How many clues, or the fewest and the most.
    #[cfg_attr(test, ts(type = "number | [number, number]", optional))]
    pub clues: Option<Either<usize, [usize; 2]>>,
    /// A technique that the puzzle needs in the player's style, with none harder, such as `"x-wing"`.
    pub technique: Option<String>,
    /// Whether to give the pencil marks at the point where the technique is needed.
    pub position: Option<bool>,
    /// A kind of puzzle whose cages, regions, dots or lines are made too, or five grids that overlap.
    #[cfg_attr(test, ts(type = r#""killer" | "jigsaw" | "kropki" | "thermo" | "samurai""#, optional))]
    pub variant: Option<String>,
    /// Whether a new puzzle comes with its solution.
    pub solution: Option<bool>,
    /// The pattern that the clues, cages, regions and lines keep.
    #[cfg_attr(test, ts(type = r#""none" | "rotate180" | "rotate90" | "mirror" | "diagonal""#, optional))]
    pub symmetry: Option<String>,
    /// A link's title. The default is the puzzle's own.
    pub title: Option<String>,
    /// A link's author, likewise.
    pub author: Option<String>,
    /// Whether a drawing is of the puzzle's answer.
    pub answers: Option<bool>,
    /// Whether a drawing is in grey, and not in the usual colours.
    pub grey: Option<bool>,
    /// A drawing's width: pixels, or a length such as `"80mm"`. By default a cell has 64 pixels.
    #[cfg_attr(test, ts(type = "number | string", optional))]
    pub size: Option<Either<Number, String>>,
}

impl Request {
    /// The seconds after which a binding should stop its solver. Making a puzzle gives up after 60 by default.
    pub fn seconds(&self) -> Option<f64> {
        self.timeout.or((self.call == "generate").then_some(60.0))
    }

    /// What it asks to be made.
    pub fn generator(&self) -> Result<Generator, Failure> {
        let Reading { shape, rules } = self.reading()?;
        let mut generator = Generator::new(self.seed()?)
            .shape(shape.unwrap_or(Shape::CLASSIC))
            .rules(rules.unwrap_or_default())
            .position(self.position == Some(true));
        let rating = |number: &Number| Rating::new(number.as_f64().unwrap_or(f64::MAX));
        generator = match &self.difficulty {
            Some(Either::First(name)) => {
                generator.difficulty(named("difficulty", name, Difficulty::from_name)?)
            }
            Some(Either::Second([low, high])) => generator.ratings(rating(low)..=rating(high)),
            None => generator,
        };
        if let Some(Either::First(low @ high) | Either::Second([low, high])) = self.clues {
            generator = generator.clues(low..=high);
        }
        if let Some(name) = &self.technique {
            generator = generator.technique(named("technique", name, Technique::from_name)?);
        }
        if let Some(name) = &self.variant {
            generator = generator.variant(named("variant", name, Variant::from_name)?);
        }
        Ok(generator.symmetry(named(
            "symmetry",
            self.symmetry.as_deref().unwrap_or("none"),
            Symmetry::from_name,
        )?))
    }

    pub(super) fn reading(&self) -> Result<Reading, Failure> {
        Reading::new(self.r#box, one_or_more(self.rules.as_ref()))
    }

    pub(super) fn additions(&self) -> Result<Vec<Addition>, Failure> {
        match one_or_more(self.add.as_ref()) {
            [] => Ok(Addition::ALL.into()),
            names => names.iter().map(|name| named("kind of addition", name, Addition::from_name)).collect(),
        }
    }

    pub(super) fn seed(&self) -> Result<u64, Failure> {
        Ok(match &self.seed {
            Some(Either::First(seed)) => *seed,
            Some(Either::Second(text)) => named("seed", text, |text| text.parse().ok())?,
            None => RandomState::new().hash_one(0),
        })
    }

    pub(super) fn size(&self) -> Result<Option<Size>, Failure> {
        let size = self.size.as_ref().map(|size| match size {
            Either::First(pixels) => format!("{pixels}px").parse(),
            Either::Second(text) => text.parse(),
        });
        size.transpose().map_err(Failure::invalid)
    }

    /// The solver, with its `style` and `draft`.
    pub fn explaining(&self, solver: Solver) -> Result<Solver, Failure> {
        Ok(solver.style(self.style()?).draft(self.draft == Some(true)))
    }

    fn style(&self) -> Result<Style, Failure> {
        let Some(name) = &self.style else { return Ok(Style::default()) };
        Style::from_name(name)
            .ok_or_else(|| Failure::invalid(format!("expected the style explainer or player, not {name:?}")))
    }
}

fn one_or_more(option: Option<&Either<String, Vec<String>>>) -> &[String] {
    match option {
        Some(Either::First(one)) => std::slice::from_ref(one),
        Some(Either::Second(all)) => all,
        None => &[],
    }
}

fn named<T>(kind: &str, name: &str, from_name: fn(&str) -> Option<T>) -> Result<T, Failure> {
    from_name(name).ok_or_else(|| Failure::invalid(format!("there is no {kind} {name:?}")))
}
