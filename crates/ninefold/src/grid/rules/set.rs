use std::fmt;
use std::sync::Arc;

use super::fitting::fitted;
use super::kind::Rule;
use super::kinds::{self, CAGE, NO_BOXES, THERMO};
use crate::grid::{Cell, Shape};

/// The rules of a variant, beyond its rows, columns and boxes. [`Puzzle::with_rules`](crate::Puzzle::with_rules)
/// gives them to a puzzle.
///
/// Every kind of rule can be parsed from its text, and `Display` writes that text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(Arc<Vec<Rule>>);

impl Rules {
    /// No rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// These rules and the others.
    #[must_use]
    pub fn and(mut self, others: &Self) -> Self {
        Arc::make_mut(&mut self.0).extend_from_slice(&others.0);
        self
    }

    /// Adds a killer cage: different digits with this sum, or with any if it is 0.
    #[must_use]
    pub fn cage(self, sum: u16, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.with(CAGE.with([sum.into()], cells))
    }

    /// Adds a thermometer, whose digits rise from the first cell.
    #[must_use]
    pub fn thermo(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.with(THERMO.on(cells))
    }

    /// Puts a jigsaw's regions in place of the boxes. Each cell, row by row, has its region's label.
    #[must_use]
    pub fn jigsaw(self, regions: impl IntoIterator<Item = u8>) -> Self {
        self.with(NO_BOXES.on([])).with(kinds::jigsaw::labelled(regions))
    }

    /// An item of each kind, for a 9x9 grid.
    pub fn examples() -> impl Iterator<Item = &'static str> {
        kinds::ALL.iter().filter(|kind| kind.extras.unfold.is_none()).map(|kind| kind.example[0])
    }

    pub(crate) fn of(rules: impl IntoIterator<Item = Rule>) -> Self {
        Self(Arc::new(rules.into_iter().collect()))
    }

    pub(crate) fn with(mut self, rule: Rule) -> Self {
        Arc::make_mut(&mut self.0).push(rule);
        self
    }

    pub(crate) fn list(&self) -> &[Rule] {
        &self.0
    }

    /// The shape and the rules that a grid has under these rules, in the one form that their text reads back as:
    /// boxes are the usual ones or none, and any others are a jigsaw's regions; and no two clues share a place.
    pub(in crate::grid) fn fitted_to(&self, shape: Shape) -> Result<(Shape, Self), RulesError> {
        let size = shape.size();
        if size > Shape::MAX_VARIANT_SIZE {
            return Err(RulesError(format!(
                "variant rules need a grid of at most {0}x{0}",
                Shape::MAX_VARIANT_SIZE
            )));
        }
        let is_boxless = |rule: &&Rule| rule.is(&NO_BOXES);
        let has_boxes = shape.has_boxes() && !self.0.iter().any(|rule| is_boxless(&rule));
        let is_usual = has_boxes && Shape::of_size(size) == Ok(shape);
        let boxes = (has_boxes && !is_usual)
            .then(|| kinds::jigsaw::labelled((0..shape.area()).map(|cell| shape.houses_of(cell)[0])));
        let rules = boxes.into_iter().chain(self.0.iter().filter(|rule| !is_boxless(rule)).cloned());
        let rules = fitted(rules.collect(), shape).map_err(RulesError)?;
        Ok((if is_usual { shape } else { Shape::without_boxes(size) }, Self(Arc::new(rules))))
    }
}

/// Why some text is no rule, or why a rule does not fit a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesError(pub(crate) String);

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for RulesError {}
