//! The techniques that players know, under the names that HoDoKu and SudokuWiki give them.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::ControlFlow;

use super::sink::{Sink, all_of};
use super::technique::Rung;
use super::{Board, Step, Technique, alternating, patterns, rules};
use crate::sort::SharedSort;

/// Which techniques a hint or an explanation uses, and in what order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Sudoku Explainer's, from which ratings come.
    Explainer,
    /// Those that players know by name, with forcing chains as the last resort.
    #[default]
    Player,
}

impl Style {
    /// The style called `explainer` or `player`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match name.to_ascii_lowercase().as_str() {
            "explainer" => Self::Explainer,
            "player" => Self::Player,
            _ => return None,
        })
    }
}

/// Plainest first.
pub(super) const TECHNIQUES: &[Technique] = {
    use Technique::*;
    &[
        FullHouse,
        HiddenSingle,
        NakedSingle,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriplet,
        HiddenTriplet,
        XWing,
        NakedQuad,
        HiddenQuad,
        Swordfish,
        Skyscraper,
        TwoStringKite,
        TurbotFish,
        EmptyRectangle,
        XyWing,
        XyzWing,
        WWing,
        RemotePairs,
        FinnedXWing,
        SashimiXWing,
        SimpleColouring,
        UniqueRectangle1,
        UniqueRectangle2,
        UniqueRectangle3,
        UniqueRectangle4,
        UniqueRectangle5,
        UniqueRectangle6,
        HiddenUniqueRectangle,
        Bug,
        Jellyfish,
        FinnedSwordfish,
        SashimiSwordfish,
        FinnedJellyfish,
        SashimiJellyfish,
        SingleDigitChain,
        XyChain,
        AlternatingLoop,
        AlternatingChain,
        GroupedXChain,
        GroupedLoop,
        GroupedChain,
        SueDeCoq,
        AlsXz,
        AlsXyWing,
        AlsChain,
    ]
};

/// Gives the sink every step of a technique that the board allows. Each family passes over the others' techniques.
pub(super) fn each(technique: Technique, board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    if board.needs_grids_for(technique) {
        return board.grids().try_for_each(|grid| each(technique, &grid, sink));
    }
    patterns::each(technique, board, sink)?;
    alternating::each(technique, board, sink)?;
    rules::each(technique, board, sink)
}

fn each_on(rung: &Rung, board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    match rules::has(rung.technique) {
        true => rules::each_at(rung.technique, rung.surcharge, board, sink),
        false => each(rung.technique, board, sink),
    }
}

/// A rung's steps, shortest first, with one for each conclusion.
pub(super) fn all(rung: &Rung, board: &Board) -> Vec<Step> {
    let (mut steps, mut seen) = (all_of(|sink| each_on(rung, board, sink)), HashSet::new());
    steps.shared_sort_by_key(|step| step.size);
    steps.retain(|step| seen.insert((step.placements().to_vec(), step.eliminations().to_vec())));
    steps
}

/// A rung's first placement, or else its shortest step, and of those the one that removes most. Chains and rules are
/// too slow to compare, and give their easiest first.
pub(super) fn best(rung: &Rung, board: &Board) -> Option<Step> {
    let cost = |step: &Step| (step.placements().is_empty(), step.size, Reverse(step.eliminations().len()));
    let mut best: Option<Step> = None;
    let _ = each_on(rung, board, &mut |step| {
        let is_best =
            !step.placements().is_empty() || alternating::has(rung.technique) || rules::has(rung.technique);
        if best.as_ref().is_none_or(|best| cost(&step) < cost(best)) {
            best = Some(step);
        }
        if is_best { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    best
}
