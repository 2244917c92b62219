use super::prelude::*;

/// With the digits 0 to N in an N by N grid, each house has a 0 and lacks one other digit. No two rows lack the same
/// one, nor two columns or boxes, nor the three houses of a 0. A variable holds what each house lacks.
pub static DOPPELGANGER: Kind = Kind {
    name: "Doppelganger",
    parameters: &[],
    noun: "doppelganger",
    law: "lets no two rows, columns or boxes lack the same digit, nor the houses of a 0",
    meaning: "Each row, column and box has a 0 and lacks one other digit. No two rows, no two columns and no two boxes lack the same digit, and nor do the row, column and box of a 0",
    figure: |_, _| Figure::Words,
    holds: |it| match *it.digits {
        [zero] => zero == 0 || zero == BLANK,
        [_, _] => it.differ(),
        [digit, ref lacked @ ..] => {
            digit != 0 || lacked.iter().all(|&one| one == BLANK || count(lacked, one) == 1)
        }
        [] => true,
    },
    lower,
    example: ["Shape~9x9~0-9.Doppelganger", "", ""],
    extras: Extras {
        pieces: |rule, layout| {
            let singles = zeros(layout).into_iter().map(|cell| vec![cell]);
            singles.chain((Extras::GROUPS.pieces)(rule, layout)).chain(crossings(layout)).collect()
        },
        groups,
        variables: Some(variables),
        fault: |rule, outline @ &Outline { shape, .. }| {
            let sides = [shape.rows(), shape.columns(), shape.region_size()];
            let fits = shape.value(1) == 0 && sides == [shape.size() - 1; 3] && shape.size() > 2;
            needs_lines(rule, outline)
                .or_else(|| needs(fits, "a square grid with the digits from 0 to its size"))
        },
        ..Extras::NONE
    },
};

/// ISS's names. It lays the rows' variables out as a column, and so calls them that.
const ZERO: Cell = Cell::named("DGZ").unwrap();
const OF_ROWS: Cell = Cell::named("DGC").unwrap();
const OF_COLUMNS: Cell = Cell::named("DGR").unwrap();
const OF_BOXES: Cell = Cell::named("DGB").unwrap();

fn variables(_: &Rule, shape: Shape) -> Vec<VariableGroup> {
    let side = shape.rows();
    let boxes = shape.boxes_of(side).map(|(_, width)| VariableGroup::new(OF_BOXES, side, width));
    let groups = [(ZERO, 1), (OF_ROWS, side), (OF_COLUMNS, side)]
        .map(|(name, count)| VariableGroup::new(name, count, side));
    groups.into_iter().chain(boxes).collect()
}

/// Each house's cells, and the variable for what it lacks.
fn houses(shape: Shape) -> impl Iterator<Item = (Vec<usize>, Cell)> {
    shape.houses().into_iter().map(|(house, cells)| match house {
        House::Row(row) => (cells, OF_ROWS.numbered(usize::from(row) + 1)),
        House::Column(column) => (cells, OF_COLUMNS.numbered(usize::from(column) + 1)),
        House::Box(number) => (cells, OF_BOXES.numbered(usize::from(number) + 1)),
        _ => unreachable!("one grid has no other houses"),
    })
}

fn groups(_: &Rule, outline: &Outline) -> Vec<Group> {
    let names = [OF_ROWS, OF_COLUMNS, OF_BOXES].into_iter().take(2 + usize::from(outline.shape.has_boxes()));
    let kin = names.filter_map(|name| Some((outline.group(name)?.numbers().collect(), ZERO)));
    let completed =
        |(cells, last): (Vec<usize>, Cell)| cells.into_iter().chain(outline.index(last)).collect();
    houses(outline.shape)
        .chain(kin)
        .map(|group| (Some(House::Extra as fn(u8) -> House), completed(group)))
        .collect()
}

/// Without boxes, their variables stand for nothing.
fn zeros(layout: &Layout) -> Vec<Cell> {
    let unused = layout.group(OF_BOXES).filter(|_| !layout.shape.has_boxes());
    unused.into_iter().flat_map(VariableGroup::numbers).map(|cell| layout.cell(cell)).chain([ZERO]).collect()
}

/// Each cell, and the variables of its houses.
fn crossings(layout: &Layout) -> Vec<Vec<Cell>> {
    let mut crossings: Vec<Vec<Cell>> = layout.shape.cells().map(|cell| vec![cell]).collect();
    for (cells, lacked) in houses(layout.shape) {
        cells.into_iter().for_each(|cell| crossings[cell].push(lacked));
    }
    crossings
}

/// The state is 1 if the cell is a 0, and the digits that have been lacked since.
fn lower(rule: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let zero = |cell: Cell| Constraint::Domain(layout.number(cell), DigitSet::only(1));
    let crossing = |cells: Vec<Cell>| {
        automaton(&layout.numbers(&cells), |at, (is_zero, lacked), digit| match (at, is_zero) {
            (0, _) => Some(((digit == 0).into(), 0)),
            (_, 0) => Some((0, 0)),
            _ => (lacked >> digit & 1 == 0).then_some((1, lacked | 1 << digit)),
        })
    };
    let parts = zeros(layout).into_iter().map(zero).chain(crossings(layout).into_iter().map(crossing));
    all(parts.chain([rule.lower_groups(cells, layout)]))
}
