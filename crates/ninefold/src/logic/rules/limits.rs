//! A cell of a sum can be no more than the others leave room for, and no less than they fall short by.

use crate::grid::{Candidate, DigitSet};
use crate::logic::compiled::{Form, Part};
use crate::logic::reasons::{Finding, Limit};
use crate::logic::{Board, Step, Technique};
use crate::sort::SharedSort;

/// A step for each argument. Cells for which it is the same share one.
pub fn all(board: &Board, part: &Part) -> Vec<Step> {
    let Form::Sum { signs, total, .. } = &part.form else { return Vec::new() };
    let domains = board.domains(&part.cells);
    let digits = part.support(&domains).digits;
    let mut found: Vec<(Limit, Vec<Candidate>)> = Vec::new();
    for at in (0..domains.len()).filter(|&at| digits[at] != domains[at]) {
        let side = |sign: i32| (0..signs.len()).filter(move |&other| other != at && signs[other] == sign);
        let cells = |sign: i32| side(sign).map(|other| part.cells[other]).collect();
        for is_upper in [true, false] {
            let (own, other) =
                (extreme(board, cells(signs[at]), is_upper), extreme(board, cells(-signs[at]), !is_upper));
            let sum = |digits: &[u8]| digits.iter().map(|&digit| i32::from(digit)).sum::<i32>();
            let bound = signs[at] * total + sum(&other) - sum(&own);
            let is_past =
                |&digit: &u8| if is_upper { i32::from(digit) > bound } else { i32::from(digit) < bound };
            let gone = board.among([part.cells[at]], domains[at].iter().filter(is_past).collect());
            let limit = Limit { sign: signs[at], is_upper, bound, own, other };
            match found.iter_mut().find(|(known, _)| *known == limit) {
                Some((_, all)) => all.extend(gone),
                None => found.push((limit, gone)),
            }
        }
    }
    let step = |(limit, gone)| {
        Step::eliminating(Technique::SumLimits, gone, || board.reason(part, Finding::Limits(limit)))
    };
    found.into_iter().filter_map(step).collect()
}

/// Digits whose sum the cells cannot be below, or else above. Cells that all see each other take different ones.
fn extreme(board: &Board, mut cells: Vec<usize>, is_least: bool) -> Vec<u8> {
    let in_order = |digits: DigitSet| {
        let mut digits: Vec<u8> = digits.iter().collect();
        digits.shared_sort_by_key(|&digit| if is_least { digit } else { !digit });
        digits
    };
    let mut taken = Vec::new();
    while let Some(first) = cells.pop() {
        let mut run = vec![first];
        cells.retain(|&cell| {
            let joins = run.iter().all(|&other| board.geometry.sees(cell, other));
            run.extend(joins.then_some(cell));
            !joins
        });
        let domains = board.domains(&run);
        let mut pool = in_order(DigitSet::union(&domains));
        for end in domains.iter().filter_map(|&digits| in_order(digits).first().copied()) {
            let next = pool.iter().position(|&digit| if is_least { digit >= end } else { digit <= end });
            taken.push(next.map_or(end, |at| pool.remove(at)));
        }
    }
    taken.shared_sort();
    taken
}
