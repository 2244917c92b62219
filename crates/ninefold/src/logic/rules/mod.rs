//! What a variant's rules remove.
//!
//! Each rule has been compiled to diagrams, and every technique here asks a diagram the same question: which ways to
//! fill these cells are left? So a new kind of rule needs nothing here.

#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use crate::grid::rules::CellSet;
use crate::grid::{Candidate, DigitSet};
use crate::logic::compiled::{CompiledRules, Part, Source};
use crate::logic::reasons::{Finding, RuleReason, Ways};
use crate::logic::sink::{Sink, offer};
use crate::logic::step::Reason;
use crate::logic::{Board, Step, Technique};

/// Gives the sink every step of a technique that the board allows, if the technique is one of these.
pub fn each(technique: Technique, board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    let Some(rules) = &board.rules else { return ControlFlow::Continue(()) };
    let mut open = rules.open_parts(&board.digits);
    match technique {
        Technique::Rule => open.filter_map(|part| unsupported(technique, board, part)).try_for_each(sink),
        Technique::RequiredDigit => {
            open.try_for_each(|part| {
                required(board, part).chain(confined(board, part)).try_for_each(&mut *sink)
            })?;
            required_by_houses(board).try_for_each(sink)
        }
        Technique::BlockedRule => open.flat_map(|part| blocking(board, part)).try_for_each(sink),
        Technique::InniesAndOuties => rules.remainders(&board.digits).try_for_each(|part| {
            let size = part.cells.len();
            let step = unsupported(technique, board, &part);
            offer(step.map(|step| step.harder_by(2 * (size - 1)).of_size(size)), sink)
        }),
        Technique::LawOfLeftovers => leftovers(board, rules).try_for_each(sink),
        _ => ControlFlow::Continue(()),
    }
}

/// A reason that rests on these cells, with the digits and candidates that they have on this board.
pub(super) fn rule_reason(
    board: &Board,
    source: &Source,
    cells: impl IntoIterator<Item = usize>,
    finding: Finding,
) -> Reason {
    let cells = cells.into_iter().map(|cell| (board.cell(cell), board.options(cell))).collect();
    Reason::Rule(Box::new(RuleReason { shape: board.geometry.shape, source: source.clone(), cells, finding }))
}

/// The candidates of a part's cells that are not among these digits.
fn outside(board: &Board, part: &Part, digits: &[DigitSet]) -> Vec<Candidate> {
    part.cells
        .iter()
        .zip(digits)
        .flat_map(|(&cell, digits)| board.among([cell], DigitSet(!digits.0)))
        .collect()
}

/// The candidates that no way to fill a part uses; or, if every way has the same digit in some cell, that digit.
fn unsupported(technique: Technique, board: &Board, part: &Part) -> Option<Step> {
    let domains = board.domains(&part.cells);
    let digits = part.support(&domains).digits;
    if digits == domains {
        return None;
    }
    let settled = (0..digits.len()).find(|&at| digits[at].len() == 1 && domains[at].len() > 1);
    let is_wanted = |at: usize| settled.is_none_or(|settled| settled == at);
    let gone: Vec<DigitSet> = (0..digits.len())
        .map(|at| if is_wanted(at) { domains[at] - digits[at] } else { DigitSet::default() })
        .collect();
    let ways = Ways::of(part, &digits, &gone);
    let (shape, source) = (board.geometry.shape, part.source.clone());
    let grounds = if ways == Ways::Unlisted { part.grounds(domains, &gone, shape) } else { domains };
    let cells = part.cells.iter().map(|&cell| board.cell(cell)).zip(grounds).collect();
    let reason = Reason::Rule(Box::new(RuleReason { shape, source, cells, finding: Finding::Fits(ways) }));
    match settled {
        Some(at) => {
            Some(Step::placing(technique, board.candidate(part.cells[at], digits[at].single()?), reason))
        }
        None => Step::eliminating(technique, outside(board, part, &digits), || reason),
    }
}

/// If every way to fill a part uses some digit, a cell that sees all of that digit's places there cannot hold it.
fn required(board: &Board, part: &Part) -> impl Iterator<Item = Step> {
    part.support(&board.domains(&part.cells))
        .required
        .iter()
        .filter_map(|digit| seeing_all(Technique::RequiredDigit, board, &part.source, &part.cell_set, digit))
}

/// The same for a house, whose places a cell may see by way of a cage or a chess move.
fn required_by_houses(board: &Board) -> impl Iterator<Item = Step> {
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
        digits
            .filter_map(move |(digit, _)| seeing_all(Technique::RequiredDigit, board, &source, &cells, digit))
    })
}

/// The step from knowing that one of some cells holds a digit.
fn seeing_all(
    technique: Technique,
    board: &Board,
    source: &Source,
    cells: &CellSet,
    digit: u8,
) -> Option<Step> {
    let places: Vec<usize> = cells.iter().filter(|&cell| board.options(cell).contains(digit)).collect();
    let eliminations = if places.is_empty() { Vec::new() } else { board.seen_by_all(&places, digit) };
    let reason = || rule_reason(board, source, places.iter().copied(), Finding::Requires(digit));
    match places[..] {
        [cell] if board.digits[cell] == 0 => {
            Some(Step::placing(technique, board.candidate(cell, digit), reason()))
        }
        _ => Step::eliminating(technique, eliminations, reason),
    }
}

/// If all of a digit's places in a house lie within a part, only the ways that put it in one of them are left.
fn confined(board: &Board, part: &Part) -> impl Iterator<Item = Step> {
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
        Step::eliminating(Technique::RequiredDigit, outside(board, part, &kept), || {
            rule_reason(
                board,
                &part.source,
                part.cells.iter().copied(),
                Finding::Confines(board.house(house), digit),
            )
        })
    })
}

/// The candidates that, if true, would remove their digit from so many of a part's cells that it could not be filled.
fn blocking(board: &Board, part: &Part) -> impl Iterator<Item = Step> {
    board.geometry.shape.digits().iter().filter_map(|digit| {
        let places = || part.cell_set.iter().filter(|&cell| board.marks[cell].contains(digit));
        // A candidate that touches only one of the part's places is left to the plainer techniques.
        let blocks = |&cell: &usize| {
            board.marks[cell].contains(digit)
                && places().filter(|&place| place == cell || board.geometry.sees(cell, place)).count() > 1
                && part.support(&board.domains_with(&part.cells, cell, digit)).is_empty()
        };
        let eliminations = board.among((0..board.marks.len()).filter(blocks), DigitSet::only(digit));
        Step::eliminating(Technique::BlockedRule, eliminations, || {
            rule_reason(board, &part.source, part.cells.iter().copied(), Finding::Blocks(digit))
        })
    })
}

/// Neither side of the leftovers has a digit that the other lacks, and each holds the digits placed in the other.
fn leftovers(board: &Board, rules: &CompiledRules) -> impl Iterator<Item = Step> {
    rules.leftovers.iter().flat_map(move |leftovers| {
        let (source, [a, b]) = (Source::Leftovers(leftovers.clone()), leftovers.sides());
        let mut steps = Vec::new();
        for (side, other) in [(&a, &b), (&b, &a)] {
            let possible = other.iter().fold(DigitSet::default(), |all, cell| all | board.options(cell));
            let eliminations = board.among(side.iter(), DigitSet(!possible.0));
            let reason = || rule_reason(board, &source, other.iter(), Finding::Lacks);
            steps.extend(Step::eliminating(Technique::LawOfLeftovers, eliminations, reason));
            let placed: DigitSet =
                other.iter().map(|cell| board.digits[cell]).filter(|&digit| digit != 0).collect();
            steps.extend(
                placed
                    .iter()
                    .filter_map(|digit| seeing_all(Technique::LawOfLeftovers, board, &source, side, digit)),
            );
        }
        steps.into_iter().map(move |step| step.of_size(a.len()))
    })
}
