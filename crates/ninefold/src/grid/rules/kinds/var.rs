use super::prelude::*;

/// A group of cells outside the grid, for other rules to bind. Each holds one of the grid's digits.
pub static VAR: Kind = Kind {
    name: "Var",
    parameters: &[Declaration],
    noun: "group of variables",
    law: "holds",
    meaning: "{name}",
    figure: |_, _| Figure::Words,
    holds: |_| true,
    lower: Rule::lower_groups,
    example: ["Var~A~~2", "", ""],
    extras: Extras {
        reword,
        reach: |_, _| Vec::new(),
        variables: Some(|rule, shape| vec![group(rule, shape)]),
        ..Extras::GROUPS
    },
};

fn group(rule: &Rule, shape: Shape) -> VariableGroup {
    let [count, columns] = [0, 1].map(|at| rule.numbers[at].max(0) as usize);
    VariableGroup::new(rule.cells[0], count, if columns == 0 { shape.columns() } else { columns })
}

fn reword(rule: &Rule, shape: Shape, words: &mut Words) {
    let group = group(rule, shape);
    words.title += &format!(" {}", group.name);
    let cells = match group.count {
        1 => format!("{} is a cell", group.name),
        count => format!("{} to {} are cells", group.cell(0), group.cell(count - 1)),
    };
    let rows =
        if group.count > group.columns { format!(", in rows of {}", group.columns) } else { String::new() };
    let called = if rule.name.is_empty() { "" } else { ", called" };
    words.meaning = format!("{cells} outside the grid{rows}{called}{{name}}");
}
