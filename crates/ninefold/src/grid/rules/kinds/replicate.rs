use super::prelude::*;
use crate::grid::rules::fitting::{MOST_RULES, too_many, weight};

/// Its rules are copied to each of some cells, as they stand from its own.
pub static REPLICATE: Kind = Kind {
    name: "Replicate",
    parameters: &[CellsFrom, Nested],
    noun: "set of copies",
    example: ["Replicate~F~R1C1.Thermo~R1C1~R1C2.End", "", ""],
    extras: Extras { unfold: Some(unfold), ..Extras::NESTED },
    ..Kind::SHORTHAND
};

/// Each rule's copies stay together, so that they can share an item.
fn unfold(rule: Rule, outline: &Outline) -> Result<Vec<Rule>, String> {
    let origin = rule.cells[0];
    let bits = rule.numbers.iter().flat_map(|bits| (0..6).map(move |bit| bits >> bit & 1 == 1));
    let targets = bits.zip(outline.number(origin)..).filter(|target| target.0).map(|target| target.1);
    let targets: Vec<usize> = targets.take(outline.count() + 1).collect();
    if targets.len() * weight(&rule.children) > MOST_RULES {
        return Err(too_many());
    }
    let copy = |child: &Rule, target: usize| {
        let target = (target < outline.count()).then(|| outline.cell(target))?;
        let is_alike = |cell: Cell| cell.numbered(0) == origin.numbered(0);
        let [[top, left], [row, column]] = [origin, target].map(|cell| outline.place(cell));
        moved(child, &|cell| {
            outline.step(cell, row - top, column - left).filter(|&it| is_alike(it) && is_alike(target))
        })
    };
    let copies = rule.children.iter().flat_map(|child| targets.iter().map(move |&target| (child, target)));
    let failure = |child: &Rule| {
        format!("the {} cannot be copied to all the cells that its Replicate names", child.kind.noun)
    };
    copies.map(|(child, target)| copy(child, target).ok_or_else(|| failure(child))).collect()
}

/// A clue outside the grid cannot be moved.
fn moved(rule: &Rule, shift: &dyn Fn(Cell) -> Option<Cell>) -> Option<Rule> {
    let cells = rule.cells.iter().map(|&cell| shift(cell)).collect::<Option<_>>()?;
    let children = rule.children.iter().map(|child| moved(child, shift)).collect::<Option<_>>()?;
    let is_outside = matches!(rule.kind.parameters, [.., Line | ClueAtEachEnd | OneCell]);
    (!is_outside).then(|| rule.moved_to(cells).over(children))
}
