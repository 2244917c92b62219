use super::prelude::*;

/// Where there are more digits than a house has cells, the largest houses all hold the same ones.
pub static REGION_SAME_VALUES: Kind = Kind {
    name: "RegionSameValues",
    parameters: &[],
    noun: "shared digits",
    law: "gives the largest rows, columns and regions the same digits",
    meaning: "The largest of the rows, columns and regions all hold the same digits",
    figure: |_, _| Figure::Words,
    holds: |it| {
        let (these, those) = it.digits.split_at(it.digits.len() / 2);
        may_include(these, those) && may_include(those, these)
    },
    lower: |_, _, layout| {
        all(pairs(layout).map(|[these, those]| Constraint::SameDigits(these.clone(), those.clone())))
    },
    example: ["RegionSameValues", "", ""],
    extras: Extras {
        pieces: |_, layout| {
            pairs(layout)
                .map(|pair| pair.into_iter().flatten().map(|&cell| layout.cell(cell)).collect())
                .collect()
        },
        fault: needs_lines,
        ..Extras::NONE
    },
};

/// The first of the largest, with each of the others. If any house has every digit, nothing is asked.
fn pairs(layout: &Layout) -> impl Iterator<Item = [&Vec<usize>; 2]> {
    let counts =
        |house: &House| matches!(house, House::Row(_) | House::Column(_) | House::Box(_) | House::Region(_));
    let houses =
        layout.houses.iter().chain(&layout.short_houses).filter(move |it| counts(&it.0)).map(|it| &it.1);
    let longest = houses.clone().map(Vec::len).max().filter(|&longest| longest < layout.values.len());
    let mut largest = houses.filter(move |cells| Some(cells.len()) == longest);
    largest.next().into_iter().cycle().zip(largest).map(<[_; 2]>::from)
}
