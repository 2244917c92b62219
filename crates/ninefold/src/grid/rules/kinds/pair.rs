use super::prelude::*;
use crate::grid::rules::relation::{self, Relation};

/// A table binds each cell to the next.
pub static PAIR: Kind = Kind {
    name: "Pair",
    parameters: &[TableAndLines],
    noun: "table of pairs",
    law: "allows only its own pairs",
    meaning: "each digit and the next",
    figure,
    holds: |it| it.pairs(1, |a, b| relation::allows(it.numbers, it.layout.shape, a, b)),
    lower: |rule, cells, layout| {
        let (table, shape) = (rule.numbers.clone(), layout.shape);
        chain(cells, move |a, b| relation::allows(&table, shape, a, b))
    },
    example: ["Pair~G~~R1C1~R1C2", "13", "14"],
    extras: Extras { reword, ..Extras::NONE },
};

/// The table of the pairs that pass a test, under a name.
pub fn named(
    name: &str,
    shape: Shape,
    test: impl Fn(i32, i32) -> bool,
    cells: impl IntoIterator<Item = Cell>,
) -> Rule {
    let mut rule = PAIR.with(relation::table(shape, test), cells);
    rule.name = name.into();
    rule
}

/// If the cell at position p of its box holds q, the one at position q holds p. ISS has no other way to say so.
pub fn box_indexer(shape: Shape, cell: Cell) -> Vec<Rule> {
    let number = shape.index(cell).map_or(0, |index| shape.houses_of(index)[0]);
    let members = shape.cells_of(House::Box(number as u8)).zip(1..);
    let own = members.clone().find(|&(member, _)| member == cell).map_or(0, |(_, position)| position);
    let points_at =
        |(other, position)| named("box indexer", shape, |a, b| a != position || b == own, [cell, other]);
    members.filter(|&(other, _)| other != cell).map(points_at).collect()
}

/// A dot here always has its number, since a negative rule spares only plain ones.
pub(super) fn figure(rule: &Rule, shape: Shape) -> Figure {
    let is_edge = rule.cells.len() == 2 && rule.neighbours().next().is_some();
    match Relation::of(&rule.numbers, shape) {
        Some(Relation::Difference(number)) if is_edge => Figure::Sign(Sign::White, Some(number as u8)),
        Some(Relation::Ratio(number)) if is_edge => Figure::Sign(Sign::Black, Some(number as u8)),
        Some(Relation::NeverFalling) => Figure::line(Ends::HollowBulb),
        _ if relation::is_symmetric(&rule.numbers, shape) => Figure::tagged("T?"),
        _ => Figure::Line(Ends::Directed, "T?".into()),
    }
}

pub(super) fn reword(rule: &Rule, shape: Shape, words: &mut Words) {
    let spelt = format!("{} {}", words.meaning, relation::in_words(&rule.numbers, shape));
    words.meaning = match figure(rule, shape) {
        Figure::Sign(Sign::White, _) => format!("[the two digits differ by that much|{spelt}]"),
        Figure::Sign(..) => format!("[one digit is that many times the other|{spelt}]"),
        Figure::Line(Ends::HollowBulb, _) => {
            format!("[from the bulb, the digits rise or stay the same|{spelt}]")
        }
        _ => spelt,
    };
}
