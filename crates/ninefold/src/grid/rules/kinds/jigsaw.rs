use super::prelude::*;

/// Each region of the grid's size is a house. One region may have another size, and stands for the cells in none.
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
    extras: Extras { groups, fault, tool: Some(("Jigsaw region", Selection::Region)), ..Extras::GROUPS },
};

/// A jigsaw from any labels for its regions, one for each cell.
pub fn labelled<T: PartialEq>(labels: impl IntoIterator<Item = T>) -> Rule {
    JIGSAW.with(region_numbers(labels), [])
}

fn regions(rule: &Rule, shape: Shape) -> Vec<Group> {
    partition(shape, House::Region, |cell| Some(rule.numbers[cell] as usize))
}

fn groups(rule: &Rule, shape: Shape) -> Vec<Group> {
    regions(rule, shape).into_iter().filter(|(_, cells)| cells.len() == shape.size()).collect()
}

fn fault(rule: &Rule, shape: Shape) -> Option<String> {
    let lengths = regions(rule, shape).into_iter().map(|(_, cells)| cells.len());
    let odd: Vec<usize> = lengths.filter(|&length| length != shape.size()).take(4).collect();
    (odd.len() > 1)
        .then(|| format!("has regions of {} cells, where each needs {}", joined(odd, " and "), shape.size()))
}
