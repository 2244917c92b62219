//! The rules in a player's words.

use std::fmt::Display;

use super::rule::{Kind, Mark, Outside, Rule};
use crate::grid::{House, Shape};

impl Kind {
    /// What a player calls it.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::NoBoxes => "grid without boxes",
            Self::Jigsaw(_) => "jigsaw",
            Self::Diagonal { .. } => "diagonal",
            Self::Windoku => "windoku",
            Self::DisjointSets => "disjoint groups",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::AntiConsecutive => "non-consecutive",
            Self::StrictKropki => "negative kropki",
            Self::StrictXV => "negative XV",
            Self::OneOf(_) => "list of candidates",
            Self::AllDifferent => "extra region",
            Self::Cage(_) => "cage",
            Self::Sum { .. } => "sum",
            Self::ContainAtLeast(_) | Self::ContainExact(_) => "list of digits",
            Self::Quad(_) => "quadruple",
            Self::SameValues(_) => "clone",
            Self::Indexing { .. } => "indexer",
            Self::Thermo => "thermometer",
            Self::Arrow | Self::PillArrow(_) | Self::NumberArrow(_) => "arrow",
            Self::DoubleArrow => "double arrow",
            Self::Whisper(_) => "whisper",
            Self::Renban => "renban",
            Self::Palindrome => "palindrome",
            Self::Between => "between line",
            Self::Lockout(_) => "lockout line",
            Self::Entropic => "entropic line",
            Self::Modular(_) => "modular line",
            Self::Zipper => "zipper",
            Self::RegionSumLine => "region-sum line",
            Self::SumLine { .. } => "sum line",
            Self::Lunchbox(_) => "lunchbox",
            Self::Neighbours(Mark::WhiteDot) => "white dot",
            Self::Neighbours(Mark::BlackDot) => "black dot",
            Self::Neighbours(Mark::X) => "X",
            Self::Neighbours(Mark::V) => "V",
            Self::Neighbours(Mark::GreaterThan) => "inequality",
            Self::Pair { .. } => "table of pairs",
            Self::LittleKiller(_) => "little killer",
            Self::Outside { clue: Outside::Sandwich, .. } => "sandwich",
            Self::Outside { clue: Outside::XSum, .. } => "X-sum",
            Self::Outside { clue: Outside::Skyscraper, .. } => "skyscraper",
            Self::Outside { clue: Outside::NumberedRoom, .. } => "numbered room",
        }
    }
}

impl Rule {
    /// Its noun, with whatever numbers it has: "cage of 15".
    pub fn title(&self) -> String {
        use Kind::*;
        let noun = self.kind.noun();
        match &self.kind {
            Diagonal { is_rising } => format!("{} {noun}", if *is_rising { "rising" } else { "falling" }),
            OneOf(digits) => format!("{noun} ({})", listed(digits.iter())),
            Sum { total, weights } if !weights.is_empty() => {
                format!("{noun} of {total} with weights {}", listed(weights))
            }
            Cage(0) => noun.into(),
            Cage(total) | Sum { total, .. } | Lunchbox(total) | LittleKiller(total) => {
                format!("{noun} of {total}")
            }
            SumLine { sum, is_loop } => format!("{}{noun} of {sum}", if *is_loop { "looped " } else { "" }),
            ContainAtLeast(digits) => format!("{noun} (at least {})", listed(digits)),
            ContainExact(digits) => format!("{noun} (exactly {})", listed(digits)),
            Quad(digits) => format!("{noun} ({})", listed(digits)),
            SameValues(runs) => format!("{noun} in {runs} sets"),
            Indexing { by_row } => format!("{} {noun}", if *by_row { "row" } else { "column" }),
            PillArrow(length) | NumberArrow(length) => format!("{noun} from a pill of {length} cells"),
            Whisper(gap) | Lockout(gap) => format!("{noun} with a gap of {gap}"),
            Modular(modulus) => format!("{noun} (mod {modulus})"),
            Pair { name, .. } if !name.is_empty() => format!("{noun} {name:?}"),
            Kind::Outside { value, line, is_at_end, .. } => {
                let sides =
                    if matches!(line, House::Row(_)) { ["left of", "right of"] } else { ["above", "below"] };
                format!("{noun} of {value} {} {line}", sides[usize::from(*is_at_end)])
            }
            _ => noun.into(),
        }
    }

    /// Its title, and the cells that the title does not imply: "cage of 15: r1c1, r1c2".
    pub fn text(&self, shape: Shape) -> String {
        if self.cells.is_empty() {
            self.title()
        } else {
            format!("{}: {}", self.title(), listed(self.reach(shape)))
        }
    }
}

pub(super) fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
