use super::prelude::*;

/// A killer cage: different digits with this sum, or with any if it is 0.
pub static CAGE: Kind = Kind {
    name: "Cage",
    parameters: &[NumberOr(0), Cells(1)],
    noun: "cage",
    law: "needs different digits with that sum",
    meaning: "its digits all differ and add up to [the number|{n}]",
    figure: |rule, _| {
        Figure::Cage(if rule.numbers == [0] { String::new() } else { rule.numbers[0].to_string() })
    },
    holds: |it| it.differ() && (it.numbers == [0] || it.sum(it.digits).has(it.numbers[0])),
    lower: |rule, cells, _| match rule.numbers[0] {
        0 => distinct(cells),
        total => all([distinct(cells), sum(cells, total)]),
    },
    example: ["Cage~7~R1C1~R1C2", "25", "26"],
    extras: Extras {
        title: Some("cage of {n}"),
        reword,
        tool: Some(("Cage", Selection::Group)),
        cues: CUES,
        ..Extras::DISTINCT
    },
};

const CUES: &[Cue] = &[
    Cue::new(Look::Cage, " sum| add|total|killer").usual(),
    Cue::new(Look::BareCage, " cage&sum to #|add to #|add up to #|total of #|sums to #"),
    Cue::new(
        Look::BareCage,
        "not repeat|cannot repeat|no repeat|without repe|different digits|killer|1 9|1 to 9",
    )
    .usual()
    .with(0),
];

fn reword(rule: &Rule, _: Shape, words: &mut Words) {
    if rule.numbers == [0] {
        *words = Words {
            title: "cage".into(),
            law: "has no digit twice",
            meaning: "its digits all differ".into(),
        };
    }
}
