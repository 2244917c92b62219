//! The rules of f-puzzles that no ISS type says, as named tables of pairs.

use rustc_hash::FxHashSet;

use crate::grid::rules::Rule;
use crate::grid::rules::kinds::{PAIR_X, pair::named};
use crate::grid::rules::relation::Relation;
use crate::grid::{Cell, Shape};

/// The dots that need no number.
pub(super) const WHITE: Relation = Relation::Difference(1);
pub(super) const BLACK: Relation = Relation::Ratio(2);

/// A puzzle's dots, each with its two cells.
pub(super) type Dots = [(Relation, [Cell; 2])];

pub(super) fn slow_thermometer(shape: Shape) -> Rule {
    named("slow thermometer", shape, |a, b| a <= b, [])
}

pub(super) fn nabner(shape: Shape) -> Rule {
    let mut rule = named("nabner", shape, |a, b| a.abs_diff(b) >= 2, []);
    rule.kind = &PAIR_X;
    rule
}

/// A dot's key and its number.
pub(super) fn key_of(dot: Relation) -> Option<(&'static str, i32)> {
    match dot {
        Relation::Difference(difference) => Some(("difference", difference)),
        Relation::Ratio(ratio) => Some(("ratio", ratio)),
        _ => None,
    }
}

pub(super) fn dot(dot: Relation, shape: Shape, cells: [Cell; 2]) -> Rule {
    let name = key_of(dot).map_or(String::new(), |(key, number)| format!("{key} {number}"));
    named(&name, shape, |a, b| dot.holds(a, b), cells)
}

/// `nonconsecutive`, which spares the neighbours that have a dot of either colour.
pub(super) fn negative_difference(shape: Shape, dots: &Dots) -> Vec<Rule> {
    where_no_dot("not consecutive", shape, dots, &[WHITE])
}

/// Bans each ratio that some dot has, or 2 if there is none.
pub(super) fn negative_ratio(shape: Shape, dots: &Dots) -> Vec<Rule> {
    let ratios: Vec<_> =
        dots.iter().map(|&(dot, _)| dot).filter(|dot| matches!(dot, Relation::Ratio(_))).collect();
    where_no_dot("no ratio", shape, dots, if ratios.is_empty() { &[BLACK] } else { &ratios })
}

fn where_no_dot(name: &str, shape: Shape, dots: &Dots, banned: &[Relation]) -> Vec<Rule> {
    let table = named(name, shape, |a, b| !banned.iter().any(|dot| dot.holds(a, b)), []);
    let dotted: FxHashSet<[Cell; 2]> = dots.iter().map(|&(_, [a, b])| [a.min(b), a.max(b)]).collect();
    let bare = shape.pairs_apart(&[(0, 1), (1, 0)]).filter(|pair| !dotted.contains(pair));
    bare.map(|pair| table.moved_to(pair.into())).collect()
}
