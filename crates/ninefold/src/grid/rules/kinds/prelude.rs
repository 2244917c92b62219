//! What a kind's file is written with.

pub(super) use crate::grid::rules::cell_set::CellSet;
pub(super) use crate::grid::rules::colour::Colour;
pub(super) use crate::grid::rules::constraint::*;
pub(super) use crate::grid::rules::cue::{Cue, Drawn, Look};
pub(super) use crate::grid::rules::figure::{Ends, Figure, Sign};
pub(super) use crate::grid::rules::kind::{Extras, Kind, Rule, Selection, Words};
pub(super) use crate::grid::rules::layout::{Group, Layout};
pub(super) use crate::grid::rules::outline::{Outline, VariableGroup};
pub(super) use crate::grid::rules::parameter::Parameter::*;
pub(super) use crate::grid::rules::parameter::{NEEDS_LINES, has_plain_lines, region_numbers, sets};
pub(super) use crate::grid::rules::reading::{BLANK, Reading, Span, count, may_include};
pub(super) use crate::grid::{Cell, DigitSet, House, Shape};
pub(super) use crate::names::joined;

/// In the grid, or in each of several: the cells of each part that some row and column are in, as houses of one name.
pub(super) fn partition(
    shape: Shape,
    name: fn(u8) -> House,
    part_of: impl Fn(usize, usize) -> Option<usize>,
) -> Vec<Group> {
    let (grid, corners) = (shape.one_grid(), shape.grids());
    let in_grid = |corner: &Cell| {
        let mut parts = vec![CellSet::EMPTY; grid.area()];
        for cell in grid.cells() {
            let number = shape.index(Cell::new(corner.row() + cell.row(), corner.column() + cell.column()));
            if let Some((part, number)) = part_of(cell.row().into(), cell.column().into()).zip(number) {
                parts[part].insert(number);
            }
        }
        parts.into_iter().filter(|cells| !cells.is_empty()).map(|cells| (Some(name), cells))
    };
    if corners.is_empty() {
        in_grid(&Cell::new(0, 0)).collect()
    } else {
        corners.iter().flat_map(in_grid).collect()
    }
}

/// Every two cells that are one of these moves apart, in rows and columns.
pub(super) fn moves(outline: &Outline, moves: &[(i8, i8)]) -> Vec<Group> {
    outline.shape.pairs_apart(moves).map(|pair| (None, outline.set_of(&pair))).collect()
}

/// The fault of a rule that a grid must have something for.
pub(super) fn needs(has: bool, what: &str) -> Option<String> {
    (!has).then(|| format!("needs {what}"))
}

pub(super) fn needs_a_square(_: &Rule, outline: &Outline) -> Option<String> {
    let grid = outline.shape.one_grid();
    needs(grid.rows() == grid.columns(), "a square grid")
}

pub(super) fn needs_lines(_: &Rule, outline: &Outline) -> Option<String> {
    (!has_plain_lines(outline.shape)).then(|| NEEDS_LINES.into())
}

pub(super) fn needs_digits_from_one(_: &Rule, outline: &Outline) -> Option<String> {
    needs(outline.shape.value(1) == 1, "digits that start at 1")
}

/// For a rule that is laid out by boxes of so many cells, whether or not they are houses.
pub(super) fn needs_boxes_of(cells: usize, rule: &Rule, outline: &Outline) -> Option<String> {
    let (shape, boxes) = (outline.shape, (outline.shape.box_height(), outline.shape.box_width()));
    let are_usual = !shape.has_boxes() || shape.boxes_of(shape.region_size()) == Some(boxes);
    let any = format!("boxes, which a {}x{} grid cannot have", shape.rows(), shape.columns());
    needs_a_square(rule, outline)
        .or_else(|| needs(shape.boxes_of(cells).is_some(), &any))
        .or_else(|| needs(are_usual, "the usual boxes"))
}

/// What so many cells that all differ do.
pub(super) fn every_digit_once(cells: usize, shape: Shape) -> &'static str {
    if cells == shape.size() { "holds every digit once" } else { "has no digit twice" }
}
