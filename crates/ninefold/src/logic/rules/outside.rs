//! The digits that a part or a house cannot do without, and what that removes around it.

use crate::grid::DigitSet;
use crate::grid::rules::CellSet;
use crate::logic::compiled::{CompiledRules, Part, Source};
use crate::logic::reasons::{Finding, RuleReason};
use crate::logic::{Board, Step, Technique};

/// A reason that rests on some cells of a house, or of leftovers.
fn reason(
    board: &Board,
    source: &Source,
    cells: impl IntoIterator<Item = usize>,
    finding: Finding,
) -> RuleReason {
    let cells = cells.into_iter().map(|cell| (board.cell(cell), board.options(cell))).collect();
    RuleReason { shape: board.geometry.shape, source: source.clone(), part: None, cells, finding }
}

/// If every way to fill a part uses some digit, a cell that sees all of that digit's places there cannot hold it.
pub fn required(board: &Board, part: &Part) -> impl Iterator<Item = Step> {
    let digits = part.support(&board.domains(&part.cells)).required.iter();
    digits.filter_map(|digit| {
        seeing_all(board, &part.cell_set, digit, || board.reason(part, Finding::Requires(digit)))
    })
}

/// The same for a house, whose places a cell may see by way of a cage or a chess move.
pub fn required_by_houses(board: &Board) -> impl Iterator<Item = Step> {
    board.houses().flat_map(move |house| {
        let (source, cells) =
            (Source::House(board.house(house)), board.geometry.members[house].iter().copied().collect());
        // Without rules, overlapping grids leave what lies in one box to pointing and claiming.
        let is_usual = move |digit| {
            let boxes = board.holders(house, digit).map(|cell| board.geometry.homes[cell][0].0);
            let is_in_a_box = || boxes.clone().min() == boxes.clone().max();
            board.geometry.square.is_none() && !board.geometry.has_rules && is_in_a_box()
        };
        let digits = (board.places_in(house))
            .filter(move |&(digit, places)| places.count_ones() > 1 && !is_usual(digit));
        digits.filter_map(move |(digit, _)| {
            seeing_all(board, &cells, digit, || {
                reason(board, &source, board.holders(house, digit), Finding::Requires(digit))
            })
        })
    })
}

/// The step from knowing that one of some cells holds a digit.
fn seeing_all(
    board: &Board,
    cells: &CellSet,
    digit: u8,
    reason: impl FnOnce() -> RuleReason,
) -> Option<Step> {
    let technique = Technique::RequiredDigit;
    let places: Vec<usize> = cells.iter().filter(|&cell| board.options(cell).contains(digit)).collect();
    let eliminations = if places.is_empty() { Vec::new() } else { board.seen_by_all(&places, digit) };
    match places[..] {
        [cell] if board.digits[cell] == 0 => {
            Some(Step::placing(technique, board.candidate(cell, digit), reason()))
        }
        _ => Step::eliminating(technique, eliminations, reason),
    }
}

/// If all of a digit's places in a house lie within a part, only the ways that put it in one of them are left.
pub fn confined(board: &Board, part: &Part) -> impl Iterator<Item = Step> {
    let digits = board
        .houses()
        .flat_map(|house| board.places_in(house).map(move |(digit, places)| (house, digit, places)));
    digits.filter_map(|(house, digit, places)| {
        if places.count_ones() < 2 || !board.holders(house, digit).all(|cell| part.cell_set.contains(cell)) {
            return None;
        }
        let mut kept = vec![DigitSet::default(); part.cells.len()];
        for cell in board.holders(house, digit) {
            let support = part.support(&board.domains_with(&part.cells, cell, digit));
            kept.iter_mut().zip(support.digits).for_each(|(kept, digits)| *kept = *kept | digits);
        }
        let finding = Finding::Confines(
            board.house(house),
            digit,
            board.holders(house, digit).map(|it| board.cell(it)).collect(),
        );
        Step::eliminating(Technique::RequiredDigit, board.all_but(part, &kept), || {
            board.reason(part, finding)
        })
    })
}

/// The candidates that, if true, would remove their digit from so many of a part's cells that it could not be filled.
pub fn blocking(board: &Board, part: &Part) -> impl Iterator<Item = Step> {
    board.geometry.shape.digits().iter().filter_map(|digit| {
        let places = || part.cell_set.iter().filter(|&cell| board.marks[cell].contains(digit));
        // A candidate that touches only one of the part's places is left to the plainer techniques.
        let blocks = |&cell: &usize| {
            board.marks[cell].contains(digit)
                && places().filter(|&place| place == cell || board.geometry.sees(cell, place)).count() > 1
                && part.support(&board.domains_with(&part.cells, cell, digit)).is_empty()
        };
        let eliminations = board.among((0..board.marks.len()).filter(blocks), DigitSet::only(digit));
        Step::eliminating(Technique::BlockedRule, eliminations, || board.reason(part, Finding::Blocks(digit)))
    })
}

/// Neither side of the leftovers has a digit that the other lacks, and each holds the digits placed in the other.
pub fn leftovers(board: &Board, rules: &CompiledRules) -> impl Iterator<Item = Step> {
    rules.leftovers.iter().flat_map(move |leftovers| {
        let (source, [a, b]) = (Source::Leftovers(leftovers.clone()), leftovers.sides());
        let mut steps = Vec::new();
        for (side, other) in [(&a, &b), (&b, &a)] {
            let possible = other.iter().fold(DigitSet::default(), |all, cell| all | board.options(cell));
            let eliminations = board.among(side.iter(), DigitSet(!possible.0));
            let lacks = || reason(board, &source, other.iter(), Finding::Lacks);
            steps.extend(Step::eliminating(Technique::LawOfLeftovers, eliminations, lacks));
            let placed: DigitSet =
                other.iter().map(|cell| board.digits[cell]).filter(|&digit| digit != 0).collect();
            steps.extend(placed.iter().filter_map(|digit| {
                seeing_all(board, side, digit, || {
                    reason(board, &source, side.iter(), Finding::Requires(digit))
                })
            }));
        }
        steps.into_iter().map(move |step| step.called(Technique::LawOfLeftovers).of_size(a.len()))
    })
}
