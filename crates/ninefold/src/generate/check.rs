//! Refusing at once what is known to be impossible.

use std::ops::RangeInclusive;

use super::{GenerateError, Generator, Variant, clues, variant};
use crate::grid::{Oddity, Puzzle};
use crate::logic::{Rating, Technique};

/// Tenths that no technique has.
const GAPS: [u8; 18] = [13, 14, 16, 18, 21, 22, 24, 27, 29, 31, 33, 35, 37, 39, 41, 43, 63, 64];

impl Generator {
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        let size = self.shape.size();
        require(size <= 16, || format!("puzzles are made up to 16x16, not {size}x{size}"))?;
        self.check_oddity(&Puzzle::empty(self.shape))?;
        require(self.technique.is_some() || !self.position, || "a position needs a technique".into())?;
        self.clues.iter().try_for_each(|clues| self.check_clues(clues))?;
        self.technique.into_iter().try_for_each(|technique| self.check_technique(technique))?;
        if self.is_classic() {
            self.ratings.iter().try_for_each(|ratings| self.check_ratings(ratings))
        } else {
            variant::check(self)
        }
    }

    pub(super) fn check_oddity(&self, blank: &Puzzle) -> Result<(), GenerateError> {
        let is_samurai = self.variant == Some(Variant::Samurai);
        require(!is_samurai || self.shape == variant::samurai::shape(), || {
            "a Samurai has five 9x9 grids".into()
        })?;
        match blank.oddity() {
            Some(Oddity::Overlapping) if is_samurai => Ok(()),
            oddity => {
                oddity.map_or(Ok(()), |oddity| Err(GenerateError(format!("{oddity} cannot be generated"))))
            }
        }
    }

    pub(super) fn highest_rating(&self) -> Rating {
        match self.shape.size() {
            4 => Rating(12),
            5..=9 => Rating(119),
            _ => Rating(62),
        }
    }

    fn check_ratings(&self, ratings: &RangeInclusive<Rating>) -> Result<(), GenerateError> {
        let (size, highest) = (self.shape.size(), self.highest_rating());
        let (low, high) = (*ratings.start(), *ratings.end());
        require(low <= highest, || format!("{size}x{size} puzzles are made with ratings up to {highest}"))?;
        // Above 4x4, a puzzle with no clue to spare needs more than full houses.
        let may_be_full_houses =
            size == 4 || self.clues.is_some() || self.technique == Some(Technique::FullHouse);
        let is_possible =
            |tenths: u8| (tenths >= 12 && !GAPS.contains(&tenths)) || (tenths == 10 && may_be_full_houses);
        require((low.0..=high.0).any(is_possible), || {
            format!("no puzzle is made with a rating from {low} to {high}")
        })
    }

    fn check_clues(&self, clues: &RangeInclusive<usize>) -> Result<(), GenerateError> {
        let (size, area, low, high) = (self.shape.size(), self.shape.area(), *clues.start(), *clues.end());
        require(low <= high, || format!("there is no number of clues from {low} to {high}"))?;
        require(low <= area, || format!("a {size}x{size} grid has {area} cells, too few for {low} clues"))?;
        let Some(&most) = clues::counts(&self.symmetry.orbits(self.shape), clues).last() else {
            let count = if low == high { low.to_string() } else { format!("{low} to {high}") };
            return Err(GenerateError(format!(
                "no pattern of {count} clues has this symmetry in a {size}x{size} grid"
            )));
        };
        if !self.is_classic() {
            return Ok(());
        }
        // Exhaustive searches have settled these sizes. At any size, two digits with no clue could be swapped.
        let fewest = match size {
            4 => 4,
            6 => 8,
            8 => 14,
            9 => 17,
            _ => size - 1,
        };
        require(most >= fewest, || {
            format!("no {size}x{size} puzzle with one solution has fewer than {fewest} clues")
        })?;
        require(size != 9 || most > 18, || "9x9 puzzles of 17 or 18 clues are too rare to be made".into())
    }

    fn check_technique(&self, technique: Technique) -> Result<(), GenerateError> {
        let size = self.shape.size();
        require(Technique::lessons().any(|lesson| lesson == technique), || {
            let names: Vec<String> = Technique::lessons().map(|lesson| lesson.to_string()).collect();
            format!("the player's style has no technique called {technique}; it has {}", names.join(", "))
        })?;
        require(technique.applies_at(size), || format!("{technique} is not used in grids larger than 9x9"))?;
        if !self.is_classic() {
            return require(!technique.assumes_uniqueness(), || {
                format!("{technique} is not used in variants")
            });
        }
        require(!technique.is_for_variants(), || format!("{technique} is used only in variants"))?;
        let (low, high) = technique.lesson_ratings().into_inner();
        require(low <= self.highest_rating(), || format!("no {size}x{size} puzzle needs {technique}"))?;
        let Some(ratings) = &self.ratings else { return Ok(()) };
        require(low <= *ratings.end(), || format!("a puzzle that needs {technique} rates at least {low}"))?;
        require(high >= *ratings.start(), || {
            format!("a puzzle that needs nothing harder than {technique} rates at most {high}")
        })
    }
}

fn require(is_met: bool, reason: impl FnOnce() -> String) -> Result<(), GenerateError> {
    if is_met { Ok(()) } else { Err(GenerateError(reason())) }
}
