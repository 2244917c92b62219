use super::prelude::*;
use crate::grid::rules::parameter::Side;
use crate::names::symbol;

/// The digits between a line's least and its greatest have this sum.
pub static SANDWICH: Kind = Kind {
    name: "Sandwich",
    parameters: &[Number, Line],
    noun: "sandwich",
    law: "has that sum between its lowest digit and its highest",
    meaning: "the digits between the 1 and the N[ of its row or column|] add up to [the number|{n}]",
    figure: |rule, _| Figure::Outside(rule.numbers[0]),
    holds: |it| it.has_filling(it.numbers[0]),
    lower: |rule, cells, layout| filling(cells, rule.numbers[0], layout),
    example: ["Sandwich~5~R1", "159234678", "169234578"],
    extras: Extras { reword, tool: Some(("Sandwich", Selection::Lane)), cues: CUES, ..Extras::OUTSIDE },
};

const CUES: &[Cue] = &[Cue::new(Look::Outside, "sandwich|between the 1|between 1")
    .usual()
    .making(|it, _| vec![beside(Side::of(&it.numbers), it.numbers[0])])];

/// A sandwich is the same from either end.
pub fn beside(side: Side, sum: i32) -> Rule {
    SANDWICH.with(Side { is_at_end: false, ..side }.numbers(sum), [])
}

fn reword(rule: &Rule, shape: Shape, words: &mut Words) {
    (Extras::OUTSIDE.reword)(rule, shape, words);
    let crusts = match shape.size() == rule.reach(shape).len() {
        true => format!("{} and the {}", shape.value(1), symbol(*shape.values().end())),
        false => "lowest and the highest".into(),
    };
    words.meaning = words.meaning.replace("1 and the N", &crusts);
}
