//! The orders in which techniques are tried before forcing chains, and what each is worth in them.

use std::sync::LazyLock;

use super::step::Reason;
use super::technique::Rung;
use super::{Board, Difficulty, Rating, Step, Style, Technique, player, rules};
use crate::sort::SharedSort;

/// The order in which Sudoku Explainer tries its patterns. Unique loops are found along with rectangles.
const PATTERNS: [Technique; 23] = {
    use Technique::*;
    [
        FullHouse,
        HiddenSingle,
        DirectPointing,
        DirectClaiming,
        DirectHiddenPair,
        NakedSingle,
        DirectHiddenTriplet,
        Pointing,
        Claiming,
        NakedPair,
        XWing,
        HiddenPair,
        NakedTriplet,
        Swordfish,
        HiddenTriplet,
        XyWing,
        XyzWing,
        UniqueRectangle,
        NakedQuad,
        Jellyfish,
        HiddenQuad,
        Bug,
        AlignedPairExclusion,
    ]
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ladder {
    /// A classic puzzle's, in each style.
    Explainer,
    Player,
    /// A variant's that only adds houses and peers.
    Houses,
    /// Any other variant's. Its player keeps candidates from the start, so the steps that need them are easier.
    Rules,
}

impl Ladder {
    pub fn of(board: &Board, style: Style) -> Self {
        match &board.rules {
            Some(rules) if rules.has_parts() => Self::Rules,
            _ if !board.geometry.has_classic_houses => Self::Houses,
            _ if style == Style::Player => Self::Player,
            _ => Self::Explainer,
        }
    }

    pub fn rungs(self) -> &'static [Rung] {
        use Ladder::*;
        static ALL: LazyLock<[Vec<Rung>; 4]> =
            LazyLock::new(|| [Explainer, Player, Houses, Rules].map(Ladder::built));
        &ALL[self as usize]
    }

    fn built(self) -> Vec<Rung> {
        let is_classic = matches!(self, Self::Explainer | Self::Player);
        let classic = if self == Self::Explainer { &PATTERNS } else { player::TECHNIQUES };
        let techniques = classic.iter().chain(Technique::FOR_VARIANTS.iter().filter(|_| !is_classic));
        let rungs_of = |&technique: &Technique| {
            let rung = move |surcharge| Rung {
                technique,
                surcharge,
                rating: Rating(self.base(technique).0 + surcharge),
            };
            rules::surcharges(technique).map(rung)
        };
        let mut rungs: Vec<Rung> = techniques.flat_map(rungs_of).collect();
        if !is_classic {
            rungs.shared_sort_by_key(|rung| rung.rating);
        }
        rungs
    }

    fn base(self, technique: Technique) -> Rating {
        use Technique::*;
        match technique {
            _ if self != Self::Rules => technique.base(),
            HiddenSingle => Rating(11),
            NakedSingle => Rating(12),
            Pointing => Rating(17),
            RequiredDigit => Rating(18),
            Claiming => Rating(19),
            NakedPair => Rating(20),
            HiddenPair => Rating(26),
            NakedTriplet => Rating(28),
            _ => technique.base(),
        }
    }

    /// The least that a forcing chain rates. In a variant it is always extreme.
    pub fn top(self) -> Rating {
        match self {
            Self::Explainer | Self::Player => Technique::XCycle.base(),
            Self::Houses | Self::Rules => *Difficulty::Extreme.ratings().start(),
        }
    }

    /// A step that a technique has just found, at its rating here.
    pub fn rated(self, step: Step) -> Step {
        let rating = match step.reason {
            Reason::Forcing(..) => step.rating().max(self.top()),
            _ => Rating(step.rating().0 + self.base(step.technique()).0 - step.technique().base().0),
        };
        step.rated(rating)
    }
}
