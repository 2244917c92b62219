use super::prelude::*;

/// The digits differ. Half are odd and half even; half are low and half high, so none is the middle one.
pub static EQUALITY_CAGE: Kind = Kind {
    name: "EqualityCage",
    parameters: &[Cells(2)],
    noun: "equality cage",
    law: "has as many odd digits as even, and as many low as high",
    meaning: "its digits all differ; half are odd and half even, and half are below the middle digit and half above",
    figure: |_, _| Figure::Group("EQ".into()),
    holds,
    lower,
    example: ["EqualityCage~R1C1~R1C2", "27", "28"],
    extras: Extras { fault, ..Extras::DISTINCT },
};

fn holds(it: &Reading) -> bool {
    let ends = it.layout.least() + it.layout.greatest();
    let fits_half = |test: &dyn Fn(i32) -> bool| {
        2 * it.digits.iter().filter(|&&digit| digit != BLANK && test(digit)).count() <= it.digits.len()
    };
    it.differ()
        && fits_half(&|digit| digit % 2 == 0)
        && fits_half(&|digit| digit % 2 == 1)
        && fits_half(&|digit| 2 * digit <= ends)
        && fits_half(&|digit| 2 * digit >= ends)
}

/// The state is how far the odd digits lead the even, and how many are high.
fn lower(_: &Rule, cells: &[usize], layout: &Layout) -> Constraint {
    let (count, ends) = (cells.len(), layout.least() + layout.greatest());
    let balances = automaton(cells, move |at, (lead, high), digit| {
        let (lead, high) = (lead + digit % 2 * 2 - 1, high + u64::from(2 * digit > ends));
        (2 * digit != ends && (at + 1 < count || (lead, 2 * high) == (0, count as u64)))
            .then_some((lead, high))
    });
    all([distinct(cells), balances])
}

fn fault(rule: &Rule, outline: &Outline) -> Option<String> {
    (rule.cells.len() % 2 == 1)
        .then(|| "needs an even number of cells".into())
        .or_else(|| (Extras::DISTINCT.fault)(rule, outline))
}
