//! Sue de Coq: two or three cells where two houses cross, with a wing of other cells in each house. The wings
//! share none of the crossing's digits, so no digit can repeat; if there are only as many digits as cells, all
//! are used. A digit that the crossing lacks may be in both wings, and then counts twice.

use std::ops::ControlFlow;

use super::subsets::subset;
use crate::grid::{DigitSet, ones};
use crate::logic::bits::count;
use crate::logic::reasons::Pattern;
use crate::logic::sink::Sink;
use crate::logic::{Board, Step, Technique};
use crate::sort::SharedSort;

/// A player would not see a larger wing, and in large grids there are too many of them.
const MOST_WING_DIGITS: usize = 6;

/// Some places of a house, and their candidates.
#[derive(Clone, Copy, Default)]
struct Group {
    places: u64,
    digits: u64,
}

pub(super) fn find(board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    // A wing's spare digits must be made up for by the crossing's cells, which allows no more than two.
    let groups: Vec<Vec<Group>> = board.houses().map(|house| nearly_locked(board, house)).collect();
    let (mut cores, mut wings) = (Vec::new(), [Vec::new(), Vec::new()]);
    let mut steps = Vec::new();
    // In a grid without boxes, each row is listed twice.
    let crossings = board.geometry.crossings.iter().filter(|[a, b]| board.house(a.0) != board.house(b.0));
    for &[(first, shared), (second, _)] in crossings {
        let houses = [first, second];
        cores.clear();
        grow(board, first, shared, Group::default(), &mut |group| {
            let size = count(group.places);
            if size >= 2 && count(group.digits) >= size + 2 {
                cores.push(group);
            }
            size < 3
        });
        for core in &cores {
            let in_second = |cell| board.geometry.all_homes(cell).find(|home| home.0 == second);
            let homes = board.geometry.cells_at(first, core.places).filter_map(in_second);
            let taken = [core.places, homes.map(|(_, place)| 1 << place).sum()];
            for side in 0..2 {
                let helps = |wing: &&Group| wing.places & taken[side] == 0 && gain(wing, core) > 0;
                wings[side].clear();
                wings[side]
                    .extend(groups[houses[side]].iter().filter(helps).map(|&wing| (wing, gain(&wing, core))));
            }
            let spare = count(core.digits) - count(core.places);
            for (&(a, gain_a), &(b, gain_b)) in
                wings[0].iter().flat_map(|a| wings[1].iter().map(move |b| (a, b)))
            {
                if a.digits & b.digits & core.digits == 0 && gain_a + gain_b == spare {
                    steps.extend(step(board, houses, *core, taken, [a, b]));
                }
            }
        }
    }
    // A larger form often only repeats a smaller one.
    steps.shared_sort_by_key(|step: &Step| step.size);
    let mut seen = rustc_hash::FxHashSet::default();
    steps.into_iter().filter(|step| seen.insert(step.eliminations().to_vec())).try_for_each(sink)
}

/// How many of the core's digits a wing must take.
fn gain(wing: &Group, core: &Group) -> usize {
    count(wing.places).saturating_sub(count(wing.digits & !core.digits))
}

/// The groups of a house that have one or two more digits than cells.
fn nearly_locked(board: &Board, house: usize) -> Vec<Group> {
    let mut groups = Vec::new();
    grow(board, house, board.geometry.shape.digits().0, Group::default(), &mut |group| {
        let (cells, digits) = (count(group.places), count(group.digits));
        // The core needs two of the house's open cells.
        let fits = digits <= MOST_WING_DIGITS && cells + 2 <= board.empty_cells(house);
        if fits && (cells + 1..=cells + 2).contains(&digits) {
            groups.push(group);
        }
        fits
    });
    groups
}

/// Visits each way to add open cells at some places to a group, for as long as `visit` asks for more.
fn grow(board: &Board, house: usize, places: u64, group: Group, visit: &mut impl FnMut(Group) -> bool) {
    for place in ones(places) {
        let marks = board.marks[board.geometry.members[house][place]].0;
        let larger = Group { places: group.places | 1 << place, digits: group.digits | marks };
        if marks != 0 && visit(larger) {
            grow(board, house, places & (u64::MAX << place << 1), larger, visit);
        }
    }
}

/// `taken` has the core's places in each house.
fn step(board: &Board, houses: [usize; 2], core: Group, taken: [u64; 2], wings: [Group; 2]) -> Option<Step> {
    let cells = |side: usize| board.geometry.cells_at(houses[side], wings[side].places);
    if cells(0).any(|cell| cells(1).any(|other| other == cell)) {
        return None;
    }
    let central = core.digits & !(wings[0].digits | wings[1].digits);
    let others = |side: usize| {
        let digits = DigitSet(wings[side].digits | central);
        let places = board.places_of(houses[side], digits);
        board.among(
            board.geometry.cells_at(houses[side], places & !(taken[side] | wings[side].places)),
            digits,
        )
    };
    let step = Step::eliminating(Technique::SueDeCoq, [others(0), others(1)].concat(), || {
        let wing =
            |side: usize| subset(board, houses[side], wings[side].places, DigitSet(wings[side].digits));
        Pattern::SueDeCoq {
            core: board.geometry.cells_at(houses[0], core.places).map(|cell| board.cell(cell)).collect(),
            central: DigitSet(central),
            wings: [wing(0), wing(1)],
        }
    });
    step.map(|step| step.of_size([core, wings[0], wings[1]].iter().map(|it| count(it.places)).sum()))
}
