//! What one part removes from its own cells.

use crate::grid::DigitSet;
use crate::logic::compiled::{Classes, Form, Part};
use crate::logic::reasons::Finding;
use crate::logic::{Board, Step, Technique};

/// The candidates that no way to fill a part uses; or, if every way has the same digit in some cell, that digit.
pub fn fit(board: &Board, part: &Part) -> Option<Step> {
    let domains = board.domains(&part.cells);
    let digits = part.support(&domains).digits;
    if digits == domains {
        return None;
    }
    let settled = (0..digits.len()).find(|&at| digits[at].len() == 1 && domains[at].len() > 1);
    let (technique, finding) = match part.form {
        Form::Rising => (Technique::ThermometerRange, Finding::Fits),
        Form::Pairs(classes) => classes
            .filter(|_| settled.is_none())
            .and_then(|classes| in_turn(board, classes, part, &domains, &digits))
            .unwrap_or((Technique::MissingPartner, Finding::Fits)),
        _ => (Technique::Rule, Finding::Fits),
    };
    let reason = board.reason(part, finding);
    match settled {
        Some(at) => {
            Some(Step::placing(technique, board.candidate(part.cells[at], digits[at].single()?), reason))
        }
        None => Step::eliminating(technique, board.all_but(part, &digits), || reason),
    }
}

/// The plainer account of a line, if its classes alone leave it these digits.
fn in_turn(
    board: &Board,
    classes: Classes,
    part: &Part,
    domains: &[DigitSet],
    digits: &[DigitSet],
) -> Option<(Technique, Finding)> {
    let sets = classes.digits(board.size());
    let class_of = |at: usize| (0..2).find(|&class| (domains[at] & sets[1 - class]).is_empty());
    let known = (0..domains.len()).find_map(|at| Some((at, class_of(at)?)));
    let allowed =
        |at: usize| known.map_or(sets[0] | sets[1], |(first, class)| sets[(class + at + first) % 2]);
    let technique =
        if classes == Classes::LowAndHigh { Technique::HighAndLow } else { Technique::OddAndEven };
    let known = known.map(|(at, class)| (board.cell(part.cells[at]), class));
    (0..domains.len())
        .all(|at| domains[at] & allowed(at) == digits[at])
        .then_some((technique, Finding::Alternates(classes, known)))
}

/// A set with one combination has no other digit, and the cells that see all of it lose those.
pub fn unique_combination(board: &Board, part: &Part) -> Option<Step> {
    let support = part.form.is_set().then(|| part.support(&board.domains(&part.cells)))?;
    let set = Some(support.required).filter(|set| set.len() == part.cells.len())?;
    let open: Vec<usize> = part.cells.iter().copied().filter(|&cell| board.digits[cell] == 0).collect();
    let mut eliminations = board.among(open.iter().copied(), DigitSet(!set.0));
    for digit in set.iter().filter(|&digit| open.iter().any(|&cell| board.marks[cell].contains(digit))) {
        eliminations.extend(board.seen_by_all(&open, digit));
    }
    let reason = || board.reason(part, Finding::Combinations(vec![set]));
    Step::eliminating(Technique::UniqueCombination, eliminations, reason)
}

/// The digits that are in none of a set's few combinations.
pub fn combinations(board: &Board, part: &Part) -> Option<Step> {
    let support = part.form.is_set().then(|| part.support(&board.domains(&part.cells)))?;
    let eliminations = board.among(part.cells.iter().copied(), DigitSet(!DigitSet::union(&support.digits).0));
    let sets = (!eliminations.is_empty()).then(|| part.combinations(&support.digits))??;
    Step::eliminating(Technique::CageCombination, eliminations, || {
        board.reason(part, Finding::Combinations(sets))
    })
}
