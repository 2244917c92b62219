use super::prelude::*;
use crate::sort::SharedSort;

/// A digit that is in the cells at all is there as many times as it says.
pub static COUNTING_CIRCLES: Kind = Kind {
    name: "CountingCircles",
    parameters: &[Cells(1)],
    noun: "set of counting circles",
    law: "holds each of its digits that many times",
    meaning: "each digit counts how many of them hold that digit",
    figure: |_, _| Figure::Words,
    holds: |it| {
        let missing = |digit: i32| (digit as usize).checked_sub(count(it.digits, digit));
        it.digits
            .iter()
            .all(|&digit| digit == BLANK || missing(digit).is_some_and(|missing| missing <= it.blanks()))
    },
    lower,
    example: ["CountingCircles~R1C1~R4C4~R7C7", "212", "211"],
    extras: Extras { cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] =
    &[Cue::new(Look::Circle, "counting circle|how many circles|number of circles|many times&circle")];

/// The digits that occur add up to the number of cells, which says much about which of them do.
fn lower(_: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let each = all(layout.values.iter().map(|&digit| occurs(cells, digit, [0, digit])));
    let facts = layout.values.iter().map(|&digit| Fact::Occurs(cells.into(), digit)).collect();
    let (values, no) = (layout.values.clone(), layout.least());
    let total = cells.len() as i32 + no * values.iter().sum::<i32>();
    let kinds: [fn(&House) -> bool; 3] = [
        |house| matches!(house, House::Row(_)),
        |house| matches!(house, House::Column(_)),
        |house| !matches!(house, House::Row(_) | House::Column(_)),
    ];
    let orders = kinds.map(|is_wanted| by_house(cells, is_wanted, layout));
    let together = move |facts: &[usize]| {
        let digits = || values.iter().copied().zip(facts.iter().copied());
        let counts = orders
            .iter()
            .flat_map(|order| digits().map(move |(digit, fact)| counted(order, digit, fact, no)));
        all(counts.chain([Constraint::Linear(Sum::new(digits(), total))]))
    };
    all([each, Constraint::About(facts, Box::new(together))])
}

/// The cells, with those that share a house of some kind together. Each says whether it is the last of those.
fn by_house(cells: &[usize], is_wanted: fn(&House) -> bool, layout: &Layout) -> Vec<(usize, bool)> {
    let houses = || layout.houses.iter().chain(&layout.short_houses);
    let home = |&cell: &usize| houses().position(|(house, own)| is_wanted(house) && own.contains(&cell));
    let mut cells: Vec<_> = cells.iter().map(|cell| (home(cell), *cell)).collect();
    cells.shared_sort();
    let shares = |at: usize| {
        cells
            .get(at + 1)
            .is_some_and(|next| next.0.is_some() && next.0 == cells[at].0 && next.1 != cells[at].1)
    };
    (0..cells.len()).map(|at| (cells[at].1, !shares(at))).collect()
}

/// A digit that occurs needs as many houses as it says. The state is how many are still to come, and 1 if this house
/// has had it.
fn counted(cells: &[(usize, bool)], wanted: i32, fact: usize, no: i32) -> Constraint {
    let (cells, ends): (Vec<usize>, Vec<bool>) = [(fact, true)].iter().chain(cells).copied().unzip();
    automaton(&cells, move |at, (left, has_had), digit| {
        let is_here = at > 0 && digit == wanted;
        let left = if at == 0 { wanted * (digit - no) } else { left - i32::from(is_here) };
        let fits = (0..(ends.len() - at) as i32).contains(&left) && !(is_here && has_had == 1);
        fits.then_some((left, (!ends[at] && (is_here || has_had == 1)).into()))
    })
}
