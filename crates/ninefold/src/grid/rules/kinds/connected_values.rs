use std::ops::Range;

use super::prelude::*;
use crate::names::{list, symbol};

/// In the grid or in a group of variables, the cells that hold some digits are one piece, perhaps of a given size.
pub static CONNECTED_VALUES: Kind = Kind {
    name: "ConnectedValues",
    parameters: &[LayerDigitsAndCount],
    noun: "connected area",
    law: "is in one piece",
    meaning: "",
    figure: |_, _| Figure::Words,
    holds,
    lower: |rule, _, layout| {
        let digits = layout.digits_where(|digit| rule.numbers[1..].contains(&digit));
        let count = (rule.numbers[0] > 0).then_some(rule.numbers[0] as usize);
        Constraint::Connected(Connected::new(layer(rule, layout), digits, count, layout))
    },
    example: ["ConnectedValues~~1_2_3_4_5_6", "", ""],
    extras: Extras {
        reword,
        reach: |_, _| Vec::new(),
        pieces: |rule, layout| vec![layer(rule, layout).map(|cell| layout.cell(cell)).collect()],
        ..Extras::NONE
    },
};

fn layer(rule: &Rule, layout: &Layout) -> Range<usize> {
    rule.cells
        .first()
        .and_then(|&name| layout.group(name))
        .map_or(0..layout.shape.area(), VariableGroup::numbers)
}

fn holds(it: &Reading) -> bool {
    it.may_be_one_piece(|digit| it.numbers[1..].contains(&digit), it.numbers[0] as usize)
}

fn reword(rule: &Rule, _: Shape, words: &mut Words) {
    let layer = rule.cells.first().map_or("the grid".into(), Cell::to_string);
    let digits = list(rule.numbers[1..].iter().map(|&digit| symbol(digit)), "or");
    let count = if rule.numbers[0] > 0 { " of {n}" } else { "" };
    words.title += &format!(" of {digits} in {layer}");
    words.meaning =
        format!("The cells of {layer} that hold {digits} make one area{count}, joined side by side");
}
