//! What a variant's rules remove.
//!
//! Each rule has been compiled to parts, and every technique here asks a part the same question: which ways to fill
//! these cells are left? A part's form gives the step its name and its argument, so a new kind of rule needs nothing here.
//!
//! | File | Looks at |
//! |---|---|
//! | `inside` | One part's own cells |
//! | `limits` | The least and the most that a sum's cells can make |
//! | `outside` | The digits that a part or a house needs, and the cells that see them |
//! | `together`, `crowd` | One part with the houses that it lies in, or with its neighbour |

mod crowd;
mod inside;
mod limits;
mod outside;
mod together;

#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use self::together::Against;
use crate::grid::Candidate;
use crate::logic::compiled::{Form, Part, Source};
use crate::logic::sink::{Sink, offer};
use crate::logic::{Board, Technique};

/// Whether a technique is one of these.
pub fn has(technique: Technique) -> bool {
    technique.is_for_variants() && technique != Technique::RuleChain
}

/// How many tenths harder a technique is on a part of size one, two and so on.
fn by_size(technique: Technique) -> [u8; 6] {
    use Technique::*;
    match technique {
        CageCombination | RenbanRange => [0, 0, 4, 8, 12, 12],
        SumLimits => [0, 0, 0, 5, 9, 9],
        Rule => [0, 0, 6, 12, 18, 18],
        InniesAndOuties => [0, 6, 12, 20, 28, 36],
        RuleAndHouse => [0, 6, 10, 14, 18, 18],
        NeighbouringRules => [0, 0, 4, 8, 14, 14],
        SplitCage => [0, 0, 4, 8, 12, 16],
        _ => [0; 6],
    }
}

/// Those figures, each once.
pub fn surcharges(technique: Technique) -> impl Iterator<Item = u8> {
    let all = by_size(technique);
    (0..all.len()).filter(move |&at| at == 0 || all[at] != all[at - 1]).map(move |at| all[at])
}

/// A part's size is its open cells, and one more if it takes several houses to find. A line is followed a pair at a
/// time, so its size is one.
fn surcharge_of(technique: Technique, board: &Board, part: &Part) -> u8 {
    let is_wide = matches!(&part.source, Source::Remainder(remainder) if remainder.houses.len() > 1);
    let size = if part.form.is_line() { 1 } else { board.open_cells(part) + usize::from(is_wide) };
    by_size(technique)[size.clamp(1, 6) - 1]
}

/// Gives the sink every step of a technique that the board allows, easiest first, if the technique is one of these.
pub fn each(technique: Technique, board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    surcharges(technique)
        .filter(|_| has(technique))
        .try_for_each(|tenths| each_at(technique, tenths, board, sink))
}

/// The same for the steps that have one surcharge.
pub fn each_at(technique: Technique, surcharge: u8, board: &Board, sink: &mut Sink) -> ControlFlow<()> {
    let Some(rules) = &board.rules else { return ControlFlow::Continue(()) };
    let (own, sums) = match technique {
        Technique::LawOfLeftovers => return outside::leftovers(board, rules).try_for_each(sink),
        Technique::InniesAndOuties => (0, board.remainders()),
        Technique::SplitCage => (usize::MAX, board.remainders()),
        _ => (usize::MAX, &[][..]),
    };
    let parts = rules.open_parts(&board.digits).take(own).chain(sums);
    parts
        .filter(|part| surcharge_of(technique, board, part) == surcharge)
        .try_for_each(|part| each_on(technique, board, part, &[], sink))?;
    match technique {
        Technique::RequiredDigit => outside::required_by_houses(board).try_for_each(sink),
        _ => ControlFlow::Continue(()),
    }
}

/// The same for one part. If some candidates are `wanted`, steps that remove none of them may be left out.
pub fn each_on(
    technique: Technique,
    board: &Board,
    part: &Part,
    wanted: &[Candidate],
    sink: &mut Sink,
) -> ControlFlow<()> {
    use Technique::*;
    let tenths = surcharge_of(technique, board, part).into();
    let sink: &mut Sink = &mut |step| sink(step.called(technique).harder_by(tenths));
    let (is_sum, open) = (matches!(part.form, Form::Sum { .. }), board.open_cells(part));
    match technique {
        LastCell if is_sum && open == 1 => offer(inside::fit(board, part), sink),
        UniqueCombination if open > 1 => offer(inside::unique_combination(board, part), sink),
        CageCombination if is_sum && open > 1 => offer(inside::combinations(board, part), sink),
        RenbanRange if !is_sum => offer(inside::combinations(board, part), sink),
        SumLimits if open > 1 => limits::all(board, part).into_iter().try_for_each(sink),
        MissingPartner | ThermometerRange | HighAndLow | OddAndEven if part.form.is_line() => {
            offer(inside::fit(board, part).filter(|step| step.technique() == technique), sink)
        }
        Rule if !part.form.is_line() && (open > 1 || !is_sum) => offer(inside::fit(board, part), sink),
        RequiredDigit => {
            outside::required(board, part).chain(outside::confined(board, part)).try_for_each(sink)
        }
        BlockedRule => outside::blocking(board, part).try_for_each(sink),
        InniesAndOuties if open == 1 => offer(inside::fit(board, part), sink),
        InniesAndOuties => {
            offer(inside::unique_combination(board, part), sink)?;
            offer(inside::combinations(board, part), sink)?;
            limits::all(board, part).into_iter().try_for_each(&mut *sink)?;
            offer(inside::fit(board, part), sink)?;
            outside::required(board, part).try_for_each(sink)
        }
        RuleAndHouse => together::each(board, part, Against::Houses, wanted, sink),
        NeighbouringRules => together::each(board, part, Against::Rules, wanted, sink),
        SplitCage if matches!(part.source, Source::Remainder(_)) => {
            together::each(board, part, Against::Houses, wanted, sink)?;
            together::each(board, part, Against::Rules, wanted, sink)?;
            outside::confined(board, part).chain(outside::blocking(board, part)).try_for_each(sink)
        }
        SplitCage => together::each(board, part, Against::Remainders, wanted, sink),
        _ => ControlFlow::Continue(()),
    }
}
