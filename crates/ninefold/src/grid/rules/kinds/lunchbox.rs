use super::prelude::*;

/// The digits differ, and those that stand between the lowest and the highest have this sum.
pub static LUNCHBOX: Kind = Kind {
    name: "Lunchbox",
    parameters: &[Number, Cells(2)],
    noun: "lunchbox",
    law: "has that sum between its lowest digit and its highest",
    meaning: "its digits differ, and those between the lowest and the highest add up to [the number|{n}]",
    figure: |rule, _| Figure::tagged(format!("LB{}", rule.numbers[0])),
    holds: |it| it.has_filling(it.numbers[0]),
    lower,
    example: ["Lunchbox~5~R1C1~R1C2~R1C3", "258", "268"],
    extras: Extras { title: Some("lunchbox of {n}"), ..Extras::DISTINCT },
};

/// The state is the sum between the lowest digit so far and the highest, and the sum since the later of them.
fn lower(rule: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let (count, sum) = (cells.len(), rule.numbers[0]);
    if count == layout.values.len() {
        return all([distinct(cells), filling(cells, sum, layout)]);
    }
    let step = move |at, (sums, ends): State, digit| {
        let (between, since) = (sums >> 10, sums & 1023);
        let (earlier, later) = ((ends >> 8) as i32, (ends & 255) as i32);
        let (between, since, earlier, later) = match at {
            0 => (0, 0, 0, digit),
            _ if digit == earlier || digit == later => return None,
            1 => (0, 0, later, digit),
            _ if (digit < earlier) != (digit < later) => (between, since + digit, earlier, later),
            _ if (digit < later) == (later < earlier) => (between + later + since, 0, earlier, digit),
            _ => (since, 0, later, digit),
        };
        let capped = |part: i32| part.min(sum + 1).min(1023);
        (at + 1 < count || between == sum)
            .then_some((capped(between) << 10 | capped(since), (earlier << 8 | later) as u64))
    };
    all([distinct(cells), automaton(cells, step)])
}
