//! The techniques that are patterns of a fixed form. Each gives its steps to a sink, in a fixed order.

mod bug;
mod closed_sets;
mod colouring;
mod deadly;
mod exclusion;
mod fish;
mod focus;
mod locked;
mod rectangles;
mod singles;
mod subsets;
mod sue_de_coq;
mod unique_loops;
mod wings;

#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub(super) use focus::Focus;

use super::sink::{Sink, first_of, offer};
use super::{Board, Step, Technique};
use crate::grid::DigitSet;

/// Gives the sink every step of a technique that the board allows.
pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    find_in(technique, board, Focus::Everywhere, sink)
}

/// The same, but locked candidates, subsets and basic fish need only be sought in part of it.
pub(super) fn find_in(technique: Technique, board: &Board, focus: Focus, sink: &mut Sink) -> ControlFlow<()> {
    use Technique::*;
    match technique {
        FullHouse => singles::full_house(board, sink),
        HiddenSingle => singles::hidden(board, sink),
        NakedSingle => singles::naked(board, sink),
        DirectPointing | DirectClaiming | Pointing | Claiming => locked::find(technique, board, focus, sink),
        NakedPair => subsets::naked(technique, 2, board, focus, sink),
        NakedTriplet => subsets::naked(technique, 3, board, focus, sink),
        NakedQuad => subsets::naked(technique, 4, board, focus, sink),
        DirectHiddenPair | HiddenPair => subsets::hidden(technique, 2, board, focus, sink),
        DirectHiddenTriplet | HiddenTriplet => subsets::hidden(technique, 3, board, focus, sink),
        HiddenQuad => subsets::hidden(technique, 4, board, focus, sink),
        XWing => fish::basic(technique, 2, board, focus, sink),
        Swordfish => fish::basic(technique, 3, board, focus, sink),
        Jellyfish => fish::basic(technique, 4, board, focus, sink),
        XyWing | XyzWing => wings::find(technique, board, sink),
        UniqueRectangle | UniqueLoop => offer(unique_loops::easiest(board), sink),
        Bug => offer(bug::easiest(board), sink),
        AlignedPairExclusion => exclusion::pairs(board, sink),
        AlignedTripletExclusion => exclusion::triplets(board, u128::MAX, sink),
        FinnedXWing | SashimiXWing => fish::finned(technique, 2, board, sink),
        FinnedSwordfish | SashimiSwordfish => fish::finned(technique, 3, board, sink),
        FinnedJellyfish | SashimiJellyfish => fish::finned(technique, 4, board, sink),
        SimpleColouring => colouring::find(board, sink),
        UniqueRectangle1
        | UniqueRectangle2
        | UniqueRectangle3
        | UniqueRectangle4
        | UniqueRectangle5
        | UniqueRectangle6
        | HiddenUniqueRectangle => rectangles::find(technique, board, sink),
        SueDeCoq => sue_de_coq::find(board, sink),
        _ => ControlFlow::Continue(()),
    }
}

/// As [`find`], but a naked subset clears all the houses that it lies in at once, as a player would have it.
pub(super) fn each(technique: Technique, board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    use Technique::*;
    match technique {
        NakedPair | NakedTriplet | NakedQuad | UniqueRectangle3 => {
            find(technique, board, &mut |step| offer(subsets::in_all_houses(step, board), sink))
        }
        _ => find(technique, board, sink),
    }
}

/// The first step of a technique that the board allows.
pub(super) fn first(technique: Technique, board: &Board) -> Option<Step> {
    first_of(|sink| find(technique, board, sink))
}

/// The first aligned triplet exclusion on a board that had none with these `earlier` candidates, if any are given.
pub(super) fn first_triplet(board: &Board, earlier: &[DigitSet]) -> Option<Step> {
    let is_changed = |cell: &usize| earlier.get(*cell) != Some(&board.marks[*cell]);
    let changed = (0..board.marks.len()).filter(is_changed).map(|cell| 1 << cell).sum();
    first_of(|sink| exclusion::triplets(board, changed, sink))
}
