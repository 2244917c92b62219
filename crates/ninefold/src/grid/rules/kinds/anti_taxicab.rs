use super::prelude::*;

/// No digit is repeated as many steps away as it says, where a step is to a cell side by side.
pub static ANTI_TAXICAB: Kind = Kind {
    name: "AntiTaxicab",
    parameters: &[],
    noun: "anti-taxicab",
    law: "keeps a digit from repeating that many steps away",
    meaning: "No digit is repeated exactly that many steps away, counting steps along rows and columns",
    figure: |_, _| Figure::Words,
    holds: |it| it.digits != [steps(it.cells[0], it.cells[1]); 2],
    lower: |_, _, layout| {
        all(pairs(layout).map(|[a, b]| {
            let banned = steps(a, b);
            chain(&layout.numbers(&[a, b]), move |a, b| a != banned || b != banned)
        }))
    },
    example: ["AntiTaxicab", "33", "44"],
    extras: Extras {
        pieces: |_, layout| pairs(layout).map(Vec::from).collect(),
        fault: needs_digits_from_one,
        ..Extras::NONE
    },
};

fn steps(a: Cell, b: Cell) -> i32 {
    (a.row().abs_diff(b.row()) + a.column().abs_diff(b.column())).into()
}

/// Every two cells that are near enough, and that no other rule keeps apart.
fn pairs(layout: &Layout) -> impl Iterator<Item = [Cell; 2]> {
    let cells: Vec<Cell> = layout.shape.cells().collect();
    let count = cells.len();
    let apart = (0..count)
        .flat_map(move |a| (a + 1..count).map(move |b| [a, b]))
        .filter(|&[a, b]| !layout.peers[a].contains(b));
    apart.map(move |pair| pair.map(|cell| cells[cell])).filter(|&[a, b]| steps(a, b) <= layout.greatest())
}
