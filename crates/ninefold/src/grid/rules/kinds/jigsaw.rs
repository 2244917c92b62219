use super::prelude::*;

/// Each region of the right size is a house. One region may have another size, and stands for the cells in none.
pub static JIGSAW: Kind = Kind {
    name: "Jigsaw",
    parameters: &[Regions],
    noun: "jigsaw",
    law: "holds",
    meaning: "it holds every digit once",
    figure: |_, _| Figure::Region,
    holds: |it| it.differ(),
    lower: Rule::lower_groups,
    example: [
        "Jigsaw~000111222000111222000111222333444555333444555333444555666777888666777888666777888",
        "12",
        "11",
    ],
    extras: Extras {
        reword: |_, shape, words| {
            words.meaning = format!("it {}", every_digit_once(shape.region_size(), shape))
        },
        groups,
        fault,
        tool: Some(("Jigsaw region", Selection::Region)),
        ..Extras::GROUPS
    },
};

/// A jigsaw from any labels for its regions, one for each cell.
pub fn labelled<T: PartialEq>(labels: impl IntoIterator<Item = T>) -> Rule {
    JIGSAW.with(region_numbers(labels), [])
}

fn regions(rule: &Rule, shape: Shape) -> Vec<Group> {
    partition(shape, House::Region, |row, column| Some(rule.numbers[row * shape.columns() + column] as usize))
}

fn groups(rule: &Rule, &Outline { shape, .. }: &Outline) -> Vec<Group> {
    let is_region = |cells: &CellSet| cells.len() == shape.region_size() && cells.len() < shape.area();
    regions(rule, shape).into_iter().filter(|(_, cells)| is_region(cells)).collect()
}

fn fault(rule: &Rule, &Outline { shape, .. }: &Outline) -> Option<String> {
    let (size, regions) = (shape.region_size(), regions(rule, shape));
    let odd: Vec<usize> =
        regions.iter().map(|(_, cells)| cells.len()).filter(|&it| it != size).take(4).collect();
    match odd.len() {
        0 | 1 => needs(regions.len() <= 36, "36 regions at most"),
        _ => Some(format!("has regions of {} cells, where each needs {size}", joined(odd, " and "))),
    }
}
