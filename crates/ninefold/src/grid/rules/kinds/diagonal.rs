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
    extras: Extras { reword, groups, tool: Some(("Diagonals", Selection::Nothing)), ..Extras::GROUPS },
};

fn reword(rule: &Rule, _: Shape, words: &mut Words) {
    words.title = format!("{} diagonal", if rule.numbers == [1] { "rising" } else { "falling" });
    words.meaning = format!("[it|The {}] holds every digit once", words.title);
}

fn groups(rule: &Rule, shape: Shape) -> Vec<Group> {
    let (name, first, step): (fn(u8) -> House, _, _) = match rule.numbers[0] {
        1 => (|_| House::RisingDiagonal, shape.cell(shape.size() - 1), (1, -1)),
        _ => (|_| House::FallingDiagonal, shape.cell(0), (1, 1)),
    };
    vec![(Some(name), shape.ray(first, step).filter_map(|cell| shape.index(cell)).collect())]
}
