//! Naked and hidden subsets: some cells of a house that must hold just as many digits.

use std::ops::ControlFlow;

use super::Focus;
use super::closed_sets::closed_sets;
use crate::grid::DigitSet;
use crate::logic::reasons::{Escape, Pattern, Subset};
use crate::logic::sink::{Sink, offer};
use crate::logic::step::Reason;
use crate::logic::{Board, Step, Technique};

pub(super) fn subset(board: &Board, house: usize, places: u64, digits: DigitSet) -> Subset {
    let cells = board.geometry.cells_at(house, places).map(|cell| board.cell(cell)).collect();
    Subset { house: board.house(house), cells, digits }
}

/// Cells with only so many candidates between them keep those digits from the rest of the house.
pub(super) fn naked(
    technique: Technique,
    size: usize,
    board: &Board,
    focus: Focus,
    sink: &mut Sink,
) -> ControlFlow<()> {
    // With no other open cell in the house, there is nothing to eliminate.
    let is_due = |house| board.empty_cells(house) > size && !focus.digits_in(house, board).is_empty();
    for (house, members) in board.geometry.members.iter().enumerate().filter(|&(house, _)| is_due(house)) {
        closed_sets(members.iter().map(|&cell| board.marks[cell].0), size, &mut |places, digits| {
            let digits = DigitSet(digits);
            let others = board.places_of(house, digits) & !places;
            if others == 0 {
                return ControlFlow::Continue(());
            }
            let eliminations = board.among(board.geometry.cells_at(house, others), digits);
            offer(
                Step::eliminating(technique, eliminations, || {
                    Pattern::NakedSet(subset(board, house, places, digits), Vec::new())
                }),
                sink,
            )
        })?;
    }
    ControlFlow::Continue(())
}

/// A naked subset's step, with what it removes from its cells' other houses too. The subset is found in each of
/// those, so this is `None` unless its own house is the first.
pub(super) fn in_all_houses(step: Step, board: &Board) -> Option<Step> {
    let technique = step.technique();
    let Reason::Pattern(mut pattern) = step.reason else { return None };
    let (set, further_houses, guardians) = match &mut pattern {
        Pattern::NakedSet(set, houses) => (set, houses, &[][..]),
        Pattern::Deadly { escape: Escape::NakedSet(set, houses), guardians, .. } => {
            (set, houses, &guardians[..])
        }
        _ => return None,
    };
    let cells = set.cells.iter().chain(guardians.iter().map(|guardian| &guardian.cell));
    let own: Vec<usize> = cells.map(|&cell| board.index(cell)).collect();
    let (mut houses, mut eliminations) = (Vec::new(), Vec::new());
    for (house, _) in board.geometry.all_homes(own[0]) {
        let members = &board.geometry.members[house];
        if own.iter().all(|cell| members.contains(cell)) {
            let others = board.among(members.iter().copied().filter(|cell| !own.contains(cell)), set.digits);
            if others.iter().any(|candidate| !eliminations.contains(candidate)) {
                houses.push(board.house(house));
                eliminations.extend(others);
            }
        }
    }
    *further_houses = houses.strip_prefix(&[set.house])?.to_vec();
    Step::eliminating(technique, eliminations, || pattern)
}

/// Digits with only so many places between them keep other digits from those cells. In the direct
/// form, that leaves one of the others a single place.
pub(super) fn hidden(
    technique: Technique,
    size: usize,
    board: &Board,
    focus: Focus,
    sink: &mut Sink,
) -> ControlFlow<()> {
    let is_direct = matches!(technique, Technique::DirectHiddenPair | Technique::DirectHiddenTriplet);
    let is_due =
        |&house: &usize| board.empty_cells(house) > size && !focus.scarce_in(house, size, board).is_empty();
    for house in board.houses().filter(is_due) {
        closed_sets(board.places_in(house).map(|(_, places)| places), size, &mut |digits, places| {
            if board.geometry.cells_at(house, places).all(|cell| board.marks[cell].0 & !digits == 0) {
                return ControlFlow::Continue(());
            }
            let reason = || Pattern::HiddenSet(subset(board, house, places, DigitSet(digits)));
            if !is_direct {
                let eliminations = board.among(board.geometry.cells_at(house, places), DigitSet(!digits));
                return offer(Step::eliminating(technique, eliminations, reason), sink);
            }
            for (digit, own) in board
                .places_in(house)
                .filter(|(_, own)| own & places != 0 && (own & !places).is_power_of_two())
            {
                let cell = board.geometry.members[house][(own & !places).trailing_zeros() as usize];
                sink(Step::placing(technique, board.candidate(cell, digit), reason()))?;
            }
            ControlFlow::Continue(())
        })?;
    }
    ControlFlow::Continue(())
}
