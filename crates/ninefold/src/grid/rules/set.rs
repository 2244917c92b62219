use std::fmt;
use std::sync::Arc;

use super::fitting::fitted;
use super::kind::Rule;
use super::kinds::{self, CAGE, NO_BOXES, REGION_SIZE, THERMO};
use super::outline::Outline;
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

    /// An item of each kind that a 9x9 grid can have, after any other that it needs.
    pub fn examples() -> impl Iterator<Item = &'static str> {
        let examples =
            kinds::ALL.iter().filter(|kind| kind.extras.unfold.is_none()).map(|kind| kind.example[0]);
        examples.filter(|example| !example.starts_with("Shape"))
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
        let is_setting = |rule: &&Rule| rule.is(&NO_BOXES) || rule.is(&REGION_SIZE);
        let (mut has_boxes, mut region_size) = (shape.has_boxes(), None);
        for rule in self.0.iter().filter(is_setting) {
            rule.fault(&Outline::new(shape, &[])).map_or(Ok(()), |fault| Err(RulesError(fault)))?;
            match rule.numbers[..] {
                [size] => region_size = Some(size as u8),
                _ => has_boxes = false,
            }
        }
        let is_usual = shape.with_regions(shape.stated_region_size(), true) == shape;
        // A grid that cannot be cut into boxes of the usual size may be into others.
        has_boxes |= is_usual && shape.has_lines() && !self.0.iter().any(|rule| rule.is(&NO_BOXES));
        let is_unusual = has_boxes && shape.has_boxes() && !is_usual && region_size.is_none();
        // A rule of the whole grid may need the usual boxes, which it could not tell once these are regions.
        let mut whole = self.0.iter().filter(|rule| is_unusual && rule.kind.parameters.is_empty());
        whole
            .find_map(|rule| rule.fault(&Outline::new(shape, &[])))
            .map_or(Ok(()), |it| Err(RulesError(it)))?;
        let boxes = is_unusual
            .then(|| kinds::jigsaw::labelled((0..shape.area()).map(|cell| shape.houses_of(cell)[0])));
        let shape = shape.with_regions(region_size.or(shape.stated_region_size()), has_boxes && !is_unusual);
        let rules: Vec<Rule> =
            boxes.into_iter().chain(self.0.iter().filter(|it| !is_setting(it)).cloned()).collect();
        let outline = Outline::new(shape, &rules);
        let rules = outline.fault().map_or_else(|| fitted(rules, &outline), Err).map_err(RulesError)?;
        Ok((shape, Self(Arc::new(rules))))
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
