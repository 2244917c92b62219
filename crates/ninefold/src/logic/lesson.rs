//! Whether a puzzle teaches a technique: its path in the player's style needs that one, and none that is harder.
//!
//! Harder means tried later, or rated higher. The two orders differ, and a learner meets both.

use super::{Board, MAX_CHAIN_SIZE, Path, Rating, Step, Style, Technique, alternating, player};
use crate::watch::Stopped;

/// The forcing chains that the player's style falls back on. Plainer ones never come up, since its alternating
/// chains find the same steps first.
const FORCING: [Technique; 5] = {
    use Technique::*;
    [Nishio, MultipleChains, DynamicChains, DynamicChainsPlus, NestedChains]
};

impl Technique {
    /// The techniques that a puzzle can teach, plainest first.
    pub(crate) fn lessons() -> impl Iterator<Item = Self> {
        player::TECHNIQUES.iter().chain(Self::FOR_VARIANTS).copied().chain(FORCING)
    }

    /// Whether it comes no later than another among the lessons.
    pub(crate) fn is_within(self, last: Self) -> bool {
        self == last || Self::lessons().take_while(|&lesson| lesson != last).any(|lesson| lesson == self)
    }

    pub(crate) fn is_single(self) -> bool {
        self.is_within(Self::NakedSingle)
    }

    pub(crate) fn applies_at(self, size: usize) -> bool {
        size <= MAX_CHAIN_SIZE || !(alternating::has(self) || FORCING.contains(&self))
    }

    /// Bounds on the rating of a classic puzzle that teaches it.
    pub(crate) fn lesson_ratings(self) -> std::ops::RangeInclusive<Rating> {
        use Technique::*;
        match self {
            FullHouse => self.base()..=self.base(),
            HiddenSingle => self.base()..=Rating(15),
            NakedSingle => DirectPointing.base()..=self.base(),
            _ if self.is_within(HiddenTriplet) => DirectPointing.base()..=HiddenTriplet.base(),
            _ => XWing.base()..=Rating(u8::MAX),
        }
    }
}

impl Path<'_> {
    /// Takes the player's steps until the grid is full or the next is harder than the technique. Returns the
    /// position at which that was first needed, if it was.
    pub fn practise(&mut self, technique: Technique) -> Result<Option<Board>, Stopped> {
        self.style = Style::Player;
        let mut first = None;
        while !self.board.is_full()
            && let Some(step) = self.find_within(technique)?
            && (self.board.geometry.is_variant || step.technique().base() <= technique.base())
        {
            if first.is_none() && step.technique() == technique {
                first = Some(self.board.clone());
            }
            self.take(&step);
        }
        Ok(first)
    }

    fn find_within(&mut self, last: Technique) -> Result<Option<Step>, Stopped> {
        let rungs: Vec<_> = self.rungs().collect();
        match rungs.iter().rposition(|rung| rung.technique == last) {
            Some(last) => self.find_among(rungs[..=last].iter().copied()),
            None => Ok(self.find()?.filter(|step| step.technique().base() <= last.base())),
        }
    }
}
