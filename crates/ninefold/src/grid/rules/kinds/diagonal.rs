use super::prelude::*;

/// The diagonal from the bottom left, or with -1 from the top left, is a house.
pub static DIAGONAL: Kind = Kind {
    name: "Diagonal",
    parameters: &[Choice(&[("1", 1), ("-1", -1)])],
    noun: "diagonal",
    law: "holds",
    meaning: "[it|The diagonal] holds every digit once",
    figure: |rule, _| Figure::Diagonal(rule.numbers == [1]),
    holds: |it| it.differ(),
    lower: Rule::lower_groups,
    example: ["Diagonal~1", "12", "11"],
    extras: Extras {
        reword,
        groups,
        fault: needs_a_square,
        tool: Some(("Diagonals", Selection::Nothing)),
        cues: CUES,
        ..Extras::GROUPS
    },
};

const CUES: &[Cue] = &[
    Cue::new(Look::Diagonal, "repeat|1 9|1 to 9|once|different|unique")
        .usual()
        .making(|it, _| vec![DIAGONAL.with(it.numbers.clone(), [])]),
    Cue::new(
        Look::Grid,
        "main diagonals|both diagonals|long diagonals|each main diagonal&not repeat|cannot repeat|1 9|1 to 9",
    )
    .making(|_, _| [1, -1].map(|slope| DIAGONAL.with([slope], [])).into()),
];

fn reword(rule: &Rule, shape: Shape, words: &mut Words) {
    words.title = format!("{} diagonal", if rule.numbers == [1] { "rising" } else { "falling" });
    words.meaning = format!("[it|The {}] {}", words.title, every_digit_once(shape.one_grid().rows(), shape));
}

/// Overlapping grids have one each.
fn groups(rule: &Rule, outline: &Outline) -> Vec<Group> {
    let (shape, is_rising) = (outline.shape, rule.numbers == [1]);
    let name: fn(u8) -> House = match is_rising {
        _ if shape != shape.one_grid() => House::Extra,
        true => |_| House::RisingDiagonal,
        false => |_| House::FallingDiagonal,
    };
    let last = shape.one_grid().rows() - 1;
    partition(shape, name, |row, column| (column == if is_rising { last - row } else { row }).then_some(0))
}
