use super::prelude::*;

/// Cells equally far from the middle have one sum, which is the middle digit if there is one.
pub static ZIPPER: Kind = Kind {
    name: "Zipper",
    parameters: &[Cells(1)],
    noun: "zipper",
    law: "has one sum at every distance from its middle",
    meaning: "digits equally far from the middle have one sum, which is the middle digit if there is one",
    figure: |rule, _| Figure::open_line("Z", &rule.cells),
    holds,
    lower,
    example: ["Zipper~R1C1~R1C2~R1C3", "275", "276"],
    extras: Extras { cues: CUES, ..Extras::NONE },
};

const CUES: &[Cue] = &[Cue::new(Look::Line, "zipper|equal distance|same distance|equidistant|equally far")
    .usually(Colour::Lavender)];

fn holds(it: &Reading) -> bool {
    let middle = (it.digits.len() % 2 == 1).then(|| it.sum(&[it.digits[it.digits.len() / 2]]));
    Span::all_meet(it.mirrored().map(|pair| it.sum(&pair)).chain(middle))
}

fn lower(_: &Rule, cells: &[usize], _: &Layout) -> Constraint {
    let count = cells.len();
    let pairs: Vec<[usize; 2]> = (0..count / 2).map(|at| [cells[at], cells[count - 1 - at]]).collect();
    let middle = (count % 2 == 1).then(|| &cells[count / 2..][..1]);
    one_sum(&pairs.iter().map(|pair| &pair[..]).chain(middle).collect::<Vec<_>>())
}
