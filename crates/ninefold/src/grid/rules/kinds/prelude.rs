//! What a kind's file is written with.

pub(super) use crate::grid::rules::cell_set::CellSet;
pub(super) use crate::grid::rules::constraint::*;
pub(super) use crate::grid::rules::figure::{Ends, Figure, Sign};
pub(super) use crate::grid::rules::kind::{Extras, Kind, Rule, Selection, Words};
pub(super) use crate::grid::rules::layout::{Group, Layout};
pub(super) use crate::grid::rules::parameter::Parameter::*;
pub(super) use crate::grid::rules::parameter::{region_numbers, sets};
pub(super) use crate::grid::rules::reading::{Reading, Span, count, may_include};
pub(super) use crate::grid::{Cell, DigitSet, House, Shape};
pub(super) use crate::names::joined;

/// The cells of each part that some cell is in, as houses of one name.
pub(super) fn partition(
    shape: Shape,
    name: fn(u8) -> House,
    part_of: impl Fn(usize) -> Option<usize>,
) -> Vec<Group> {
    let mut parts = vec![CellSet::EMPTY; shape.area()];
    for (cell, part) in (0..shape.area()).filter_map(|cell| Some((cell, part_of(cell)?))) {
        parts[part] = parts[part] | CellSet::only(cell);
    }
    parts.into_iter().filter(|cells| !cells.is_empty()).map(|cells| (Some(name), cells)).collect()
}

/// Every two cells that are one of these moves apart, in rows and columns.
pub(super) fn moves(shape: Shape, moves: &[(i8, i8)]) -> Vec<Group> {
    shape.pairs_apart(moves).map(|pair| (None, CellSet::of(shape, &pair))).collect()
}

pub(super) fn needs_usual_boxes(_: &Rule, shape: Shape) -> Option<String> {
    match Shape::of_size(shape.size()) {
        Err(_) => Some(format!("needs boxes, which a {0}x{0} grid cannot have", shape.size())),
        Ok(usual) => (shape.has_boxes() && usual != shape).then(|| "needs the usual boxes".into()),
    }
}
