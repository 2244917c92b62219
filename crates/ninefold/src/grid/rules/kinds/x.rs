use super::prelude::*;
use crate::grid::rules::relation::Relation;

/// Those of its cells that are side by side add up to 10.
pub static X: Kind = Kind {
    name: "X",
    parameters: &[Cells(2)],
    noun: "X",
    law: "joins digits that add up to 10",
    meaning: "the two digits add up to 10",
    figure: |_, _| Figure::Sign(Sign::X, None),
    holds: |it| it.all_pairs(|a, b| a + b == 10),
    lower: |rule, _, layout| each_pair(layout.neighbours(rule), layout, |a, b| a == 10 - b),
    example: ["X~R1C1~R1C2", "46", "47"],
    extras: Extras { tool: Some(("X", Selection::Pair)), cues: CUES, ..Extras::NEIGHBOURS },
};

const CUES: &[Cue] = &[
    Cue::new(Look::Numeral, " sum| add|total| xv ").usual().making(sum_of_two),
    Cue::new(Look::Dot, "sum to #|add to #|add up to #|sum of #|summing to #|their sum|the sum")
        .making(sum_of_two),
];

fn sum_of_two(sign: &Drawn, shape: Shape) -> Vec<Rule> {
    sign.numbers.iter().map(|&sum| super::pair::dot(Relation::Sum(sum), shape, &sign.cells)).collect()
}
