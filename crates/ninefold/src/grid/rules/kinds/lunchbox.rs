use super::prelude::*;

/// The digits differ, and those that stand between the lowest and the highest have this sum.
pub static LUNCHBOX: Kind = Kind {
    name: "Lunchbox",
    parameters: &[Number, Cells(2)],
    noun: "lunchbox",
    law: "has that sum between its lowest digit and its highest",
    meaning: "its digits differ, and those between the lowest and the highest add up to [the number|{n}]",
    figure: |rule, _| Figure::tagged(format!("LB{}", rule.numbers[0])),
    holds: |it| it.has_filling(it.numbers[0]),
    lower: |rule, cells, layout| all([distinct(cells), filling(cells, rule.numbers[0], layout)]),
    example: ["Lunchbox~5~R1C1~R1C2~R1C3", "258", "268"],
    extras: Extras { title: Some("lunchbox of {n}"), ..Extras::DISTINCT },
};
