//! What makes a chain one technique rather than another.

use std::ops::RangeInclusive;

use super::graph::{AREA, BENT_SET, CELL, GROUPED_AREA, GROUPED_LINE, Kinds, LINE, SET, Weak};
use crate::logic::Technique;
use crate::logic::reasons::{Bond, Chain, StrongLink};

pub(super) struct Recipe {
    /// The kinds of the first strong link, of the second, and so on. The last stands for the rest.
    pub kinds: &'static [Kinds],
    pub weak: Weak,
    /// How many strong links.
    pub length: RangeInclusive<usize>,
    /// Whether a chain whose ends are weakly linked is used as a loop.
    pub closes: bool,
    /// Whether a chain has the technique's shape, and not a plainer one's.
    pub fits: fn(&Chain) -> bool,
}

const HOUSE: Kinds = LINE | AREA;
const GROUPS: Kinds = GROUPED_LINE | GROUPED_AREA;
const ANY: usize = usize::MAX;

impl Recipe {
    pub fn of(technique: Technique) -> Option<Self> {
        use Technique::*;
        use Weak::*;
        let shape = |kinds, weak, length, fits| Self { kinds, weak, length, closes: false, fits };
        let chain = |kinds, weak, length, fits| Self { kinds, weak, length, closes: true, fits };
        Some(match technique {
            Skyscraper => shape(&[LINE], Peers, 2..=2, is_skyscraper),
            TwoStringKite => shape(&[LINE], Peers, 2..=2, is_kite),
            TurbotFish => {
                shape(&[HOUSE], Peers, 2..=2, |it| !is_skyscraper(it) && !is_kite(it) && !is_x_wing(it))
            }
            EmptyRectangle => shape(&[LINE, GROUPED_AREA], Peers, 2..=2, is_empty_rectangle),
            WWing => {
                shape(&[CELL, HOUSE, CELL], Peers, 3..=3, |it| it.first().off.digit == it.last().on.digit)
            }
            RemotePairs => shape(&[CELL], SamePair, 4..=ANY, |_| true),
            SingleDigitChain => chain(&[HOUSE], Peers, 3..=ANY, |_| true),
            XyChain => chain(&[CELL], Peers, 4..=ANY, |_| true),
            AlternatingLoop => {
                chain(&[CELL | HOUSE], PeersOrCell, 3..=ANY, |it| it.is_loop && !is_subset_or_fish(it))
            }
            AlternatingChain => {
                chain(&[CELL | HOUSE], PeersOrCell, 2..=ANY, |it| !it.is_loop && is_mixed(it))
            }
            GroupedXChain => chain(&[HOUSE | GROUPS], Peers, 2..=ANY, is_grouped),
            GroupedLoop => {
                chain(&[CELL | HOUSE | GROUPS], PeersOrCell, 2..=ANY, |it| it.is_loop && is_grouped(it))
            }
            GroupedChain => chain(&[CELL | HOUSE | GROUPS], PeersOrCell, 2..=ANY, |it| {
                !it.is_loop && is_grouped(it) && is_mixed(it)
            }),
            AlsXz => chain(&[CELL | SET], Peers, 2..=2, has_set),
            AlsXyWing => chain(&[CELL | SET], Peers, 3..=3, has_set),
            AlsChain => chain(&[CELL | HOUSE | GROUPS | SET | BENT_SET], PeersOrCell, 2..=ANY, has_set),
            RuleChain => shape(&[CELL | HOUSE | GROUPS], Rules, 2..=ANY, |_| true),
            _ => return None,
        })
    }
}

/// Whether its two links are both in rows or both in columns, where both are in lines.
fn is_parallel(chain: &Chain) -> Option<bool> {
    let is_row = |link: &StrongLink| match link.bond {
        Bond::House(house) if house.is_line() => Some(house.is_row()),
        _ => None,
    };
    Some(is_row(chain.first())? == is_row(chain.last())?)
}

/// Whether two parallel links are level with each other at their inner ends, and at their outer ends.
fn level_ends(chain: &Chain) -> [bool; 2] {
    let (a, b) = (chain.first(), chain.last());
    [(a.on, b.off), (a.off, b.on)].map(|(a, b)| {
        let (a, b) = (chain.square.cell(a.first_cell()), chain.square.cell(b.first_cell()));
        a.row() == b.row() || a.column() == b.column()
    })
}

fn is_skyscraper(chain: &Chain) -> bool {
    is_parallel(chain) == Some(true) && level_ends(chain) == [true, false]
}

fn is_x_wing(chain: &Chain) -> bool {
    is_parallel(chain) == Some(true) && level_ends(chain) == [true, true]
}

fn is_kite(chain: &Chain) -> bool {
    is_parallel(chain) == Some(false)
}

fn is_empty_rectangle(chain: &Chain) -> bool {
    matches!(chain.last().bond, Bond::House(house) if house.is_region())
}

/// Whether it is neither all in one digit nor all of cells with two candidates.
fn is_mixed(chain: &Chain) -> bool {
    let digit = chain.first().off.digit;
    chain.links.iter().any(|link| link.off.digit != digit || link.on.digit != digit)
        && chain.links.iter().any(|link| link.bond != Bond::Cell)
}

fn is_grouped(chain: &Chain) -> bool {
    chain.links.iter().any(StrongLink::is_grouped)
}

fn has_set(chain: &Chain) -> bool {
    chain.links.iter().any(StrongLink::is_set)
}

/// Whether a loop is a naked triplet, or no more than a swordfish.
fn is_subset_or_fish(chain: &Chain) -> bool {
    chain.links.len() == 3 && !is_mixed(chain)
}
