//! The rules of f-puzzles that no ISS type says, as named tables of pairs.

use crate::grid::rules::Rule;
use crate::grid::rules::relation::Relation;
use crate::grid::{Cell, Shape};
use crate::text::codes::game::where_unmarked;

/// The dots that need no number.
pub(super) const WHITE: Relation = Relation::Difference(1);
pub(super) const BLACK: Relation = Relation::Ratio(2);

/// A puzzle's dots, each with its two cells.
pub(super) type Dots = [(Relation, [Cell; 2])];

/// A dot's key and its number.
pub(super) fn key_of(dot: Relation) -> Option<(&'static str, i32)> {
    match dot {
        Relation::Difference(difference) => Some(("difference", difference)),
        Relation::Ratio(ratio) => Some(("ratio", ratio)),
        _ => None,
    }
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
    where_unmarked(name, banned, &Vec::from_iter(dots.iter().map(|(_, cells)| cells.to_vec())), shape)
}
