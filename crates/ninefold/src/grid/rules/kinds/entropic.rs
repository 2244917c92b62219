use super::prelude::*;
use crate::names::{list, symbol};

/// Cells one or two apart are in different thirds of the digits.
pub static ENTROPIC: Kind = Kind {
    name: "Entropic",
    parameters: &[Cells(1)],
    noun: "entropic line",
    law: "takes low, middle and high digits in turn",
    meaning: "any three in a row come one each from",
    figure: |_, _| Figure::tagged("E"),
    holds: |it| it.pairs(2, |a, b| third(a, it.layout.greatest()) != third(b, it.layout.greatest())),
    lower: |_, cells, layout| {
        let greatest = layout.greatest();
        in_turn(cells, 3, move |digit| third(digit, greatest))
    },
    example: ["Entropic~R1C1~R1C2~R1C3", "195", "192"],
    extras: Extras { reword, fault: needs_digits_from_one, cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] = &[Cue::new(Look::Line, "entrop| low &entrop| high ")
    .usually(Colour::Peach)
    .making(|it, _| vec![ENTROPIC.on(it.round_the_join())])];

/// Whether a digit is low (0), middle (1) or high (2). The low are as many as the high.
fn third(digit: i32, greatest: i32) -> i32 {
    let outer = (greatest + 1) / 3;
    i32::from(digit > outer) + i32::from(digit > greatest - outer)
}

fn reword(_: &Rule, shape: Shape, words: &mut Words) {
    let digits: Vec<i32> = shape.digits().iter().map(i32::from).collect();
    let thirds = digits.chunk_by(|&a, &b| third(a, digits.len() as i32) == third(b, digits.len() as i32));
    let range = |third: &[i32]| match *third {
        [low, .., high] => format!("{}-{}", symbol(low), symbol(high)),
        _ => symbol(third[0]).into(),
    };
    words.meaning += &format!(" {}", list(thirds.map(range), "and"));
}
