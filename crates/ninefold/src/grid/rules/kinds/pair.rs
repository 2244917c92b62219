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
    extras: Extras { reword, cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] = &[
Cue::new(Look::Bulb, "slow|stay the same|remain the same|not decrease|never decrease|or stay|or remain").making(|it, shape| vec![slow_thermometer(shape).moved_to(it.cells.clone())]),
Cue::new(Look::Line, "parity|alternat&parity| odd ").usually(Colour::Red).making(|it, shape| along(it, shape, &|a, b| (a + b) % 2 == 1)),
Cue::new(Look::Dot, "different parity|opposite parity|odd sum|sum to an odd|1 odd").making(|it, shape| along(it, shape, &|a, b| (a + b) % 2 == 1)),
Cue::new(Look::Line, "differ&at most #|no more than #|# or less").making(|it, shape| along(it, shape, &|a, b| (a - b).abs() <= it.numbers[0])),
Cue::new(Look::Line, "adjacent|neighbo&are consecutive|be consecutive|differ by 1 &! not | no |cannot").making(|it, shape| along(it, shape, &|a, b| (a - b).abs() == 1)),
Cue::new(Look::Line, "adjacent|neighbo&double|ratio").making(|it, shape| along(it, shape, &|a, b| a == 2 * b || b == 2 * a)),
Cue::new(Look::NoDot, " all &dots& given| shown|marked|provided&!not all|necessarily|black").with(1).making(|it, shape| never(Relation::Difference(1), it, shape)),
Cue::new(Look::NoDot, " all &dots& given| shown|marked|provided&!not all|necessarily|white").making(|it, shape| never(Relation::Ratio(2), it, shape)),
Cue::new(Look::NoNumeral, " all & x | xs & given| shown|marked|provided&!not all|necessarily| v | vs ").making(|it, shape| never(Relation::Sum(10), it, shape)),
Cue::new(Look::NoNumeral, " all & v | vs & given| shown|marked|provided&!not all|necessarily| x | xs ").making(|it, shape| never(Relation::Sum(5), it, shape)),
Cue::new(Look::Neighbours, "adjacent|neighbo|an edge|domino&sum to #|add to #|adding to #|add up to #|summing to #& not | no |cannot|never&!5 or 10|10 or 5| line| cage").making(|it, shape| never(Relation::Sum(it.numbers[0]), it, shape)),
];

fn along(line: &Drawn, shape: Shape, test: &dyn Fn(i32, i32) -> bool) -> Vec<Rule> {
    vec![named("", shape, test, line.cells.clone())]
}

/// A table for each two of a drawing's cells in turn, which bans a relation.
fn never(banned: Relation, pairs: &Drawn, shape: Shape) -> Vec<Rule> {
    let table = named("", shape, |a, b| !banned.holds(a, b), []);
    pairs.cells.chunks(2).map(|pair| table.moved_to(pair.into())).collect()
}

pub fn slow_thermometer(shape: Shape) -> Rule {
    named("slow thermometer", shape, |a, b| a <= b, [])
}

/// The rule that two cells are so related: a plain dot or letter if there is one for it, or else a table.
pub fn dot(relation: Relation, shape: Shape, cells: &[Cell]) -> Rule {
    let (name, plain) = match relation {
        Relation::Difference(gap) => (format!("difference {gap}"), (gap == 1).then_some(&super::WHITE_DOT)),
        Relation::Ratio(ratio) => (format!("ratio {ratio}"), (ratio == 2).then_some(&super::BLACK_DOT)),
        Relation::Sum(10) => (String::new(), Some(&super::X)),
        other => (String::new(), (other == Relation::Sum(5)).then_some(&super::V)),
    };
    let table = named(&name, shape, |a, b| relation.holds(a, b), cells.to_vec());
    plain.filter(|_| table.neighbours().next().is_some()).map_or(table, |kind| kind.on(cells.to_vec()))
}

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
    words.law = match figure(rule, shape) {
        Figure::Sign(Sign::White, _) => "joins digits that differ by that much",
        Figure::Sign(..) => "joins a digit and that many times it",
        Figure::Line(Ends::HollowBulb, _) => "never falls from its bulb",
        _ => words.law,
    };
    words.meaning = match figure(rule, shape) {
        Figure::Sign(Sign::White, _) => format!("[the two digits differ by that much|{spelt}]"),
        Figure::Sign(..) => format!("[one digit is that many times the other|{spelt}]"),
        Figure::Line(Ends::HollowBulb, _) => {
            format!("[from the bulb, the digits rise or stay the same|{spelt}]")
        }
        _ => spelt,
    };
}
