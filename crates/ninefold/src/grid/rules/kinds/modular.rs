use super::prelude::*;

/// Any so many cells in a row differ modulo that number.
pub static MODULAR: Kind = Kind {
    name: "Modular",
    parameters: &[Number, Cells(1)],
    noun: "modular line",
    law: "takes each remainder in turn",
    meaning: "[with N the number, any N|any {n}] digits in a row leave different remainders when divided by [N|{n}]",
    figure: |rule, _| Figure::tagged(format!("M{}", rule.numbers[0])),
    holds: |it| it.pairs(it.numbers[0] as usize - 1, |a, b| (a - b) % it.numbers[0] != 0),
    lower: |rule, cells, _| {
        let modulus = rule.numbers[0];
        in_turn(cells, modulus as usize, move |digit| digit % modulus)
    },
    example: ["Modular~3~R1C1~R1C2~R1C3", "159", "157"],
    extras: Extras {
        title: Some("modular line (mod {n})"),
        fault: |rule, _| (rule.numbers == [0]).then(|| "needs a number above 0".into()),
        cues: CUES,
        ..Extras::NONE
    },
};

const CUES: &[Cue] = &[Cue::new(Look::Line, "modul| mod |1 4 7|147|remainder")
    .usually(Colour::Teal)
    .making(|it, _| vec![MODULAR.with([3], it.round_the_join())])];
